//! Hands worked through for a class: a hint, and then the steps of the easiest way.

use serde::{Deserialize, Serialize};

use super::draft::Draft;
use crate::deal::{Deal, Order};
use crate::engine::{Assignment, Level, Puzzle, Step, Technique};
use crate::hand::{Advice, FullAnswer, Question, Report, winning_step};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wanted {
    /// The hand at a place in the set.
    Hand(usize),
    /// The same, among hands of two other levels, from the easiest.
    ThreeLevels(usize),
    /// A hand like the easiest that is not in the set, and so gives no answer away.
    Example,
}

impl Wanted {
    /// The same set always gives the same hands. One that cannot be dealt is left out.
    pub fn work_out(self, draft: &Draft) -> Vec<Slide> {
        let hands = &draft.set.hands;
        let level = |&at: &usize| draft.order.level_of(&hands[at]).unwrap_or(Level::Expert);
        let at = match self {
            Wanted::Hand(at) | Wanted::ThreeLevels(at) => at,
            Wanted::Example => (0..hands.len()).min_by_key(level).unwrap_or(0),
        };
        let Some(hand) = hands.get(at) else { return Vec::new() };
        let own = Slide::of(hand, draft.order);
        let deal = |order: Order| {
            let seed = (draft.set.id().0 as u32).wrapping_add(at as u32);
            let hand = draft.fresh(
                Deal { dealer: order.dealer(), seed, count: 1, recent: draft.set.hands.clone() }
                    .hands(&mut |_| {}),
            )?;
            Some(Slide::of(&hand, order))
        };
        let like = |level| draft.order_like(hand, level);
        match self {
            Wanted::Hand(_) => vec![own],
            Wanted::Example => deal(like(own.level)).into_iter().collect(),
            Wanted::ThreeLevels(_) => {
                let own_place = own.level.unwrap_or(Level::Hard).min(Level::Hard);
                let at_level = |level| {
                    if level == own_place {
                        Some(own.clone())
                    } else {
                        deal(like(Some(level)).with_technique(None))
                    }
                };
                [Level::Easy, Level::Medium, Level::Hard].into_iter().filter_map(at_level).collect()
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slide {
    pub hand: Puzzle,
    pub level: Option<Level>,
    /// `None` if no way was found.
    pub answer: Option<FullAnswer>,
}

impl Slide {
    fn of(hand: &Puzzle, order: Order) -> Slide {
        let answer = if hand.has_unknowns() {
            Report::new(hand).key()
        } else {
            let way = Question { leaning: order.technique, ..Question::of(hand) }.way();
            way.map(|way| FullAnswer::plain(hand, way))
        };
        Slide {
            hand: hand.clone(),
            level: answer.as_ref().and_then(|_| order.level_of(hand)),
            answer,
        }
    }

    /// Of any unknowns. They are the hint.
    pub fn values(&self) -> Option<Assignment> {
        self.answer.as_ref().filter(|_| self.hand.has_unknowns()).map(|answer| answer.values)
    }

    pub fn steps(&self) -> Vec<Step> {
        self.answer.iter().flat_map(FullAnswer::steps).collect()
    }

    pub fn advice(&self) -> Vec<Advice> {
        let Some(way) = self.answer.as_ref().and_then(FullAnswer::expr) else { return Vec::new() };
        let aim = winning_step(&self.hand, &self.steps()).cloned().map(Advice::AimFor);
        Technique::of(&self.hand, &way).map(Advice::Technique).into_iter().chain(aim).collect()
    }
}
