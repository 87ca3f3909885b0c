//! Hands worked through for a class: a hint, and then the steps of the easiest way.

use serde::{Deserialize, Serialize};

use super::draft::Draft;
use crate::engine::difficulty::Level;
use crate::engine::{Assignment, Puzzle, Step, Technique};
use crate::game::answer::FullAnswer;
use crate::game::board::{Board, Move};
use crate::game::coach::{Advice, advise};
use crate::game::dealer::Dealer;
use crate::game::judge::Judgement;
use crate::game::play::hints::{Tip, winning_step};
use crate::game::report::Report;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wanted {
    /// The hand at a place in the set.
    Hand(usize),
    /// The same, among hands of two other levels, from the easiest.
    ThreeLevels(usize),
    /// A hand like the first that is not in the set, and so gives no answer away.
    Example,
}

impl Wanted {
    /// The same set always gives the same hands. One that cannot be dealt is left out.
    pub fn work_out(self, draft: &Draft) -> Vec<Working> {
        let at = if let Wanted::Hand(at) | Wanted::ThreeLevels(at) = self { at } else { 0 };
        let Some(hand) = draft.set.hands.get(at) else { return Vec::new() };
        let own = Working::of(hand, draft.dealer);
        let deal = |dealer: Dealer| {
            let seed = (draft.set.id().0 as u32).wrapping_add(at as u32);
            let hand = draft.fresh(dealer.deal(seed, 1, &draft.set.hands, &mut |_| {}))?;
            Some(Working::of(&hand, dealer))
        };
        let like = |level| draft.dealer_like(hand, level);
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
pub struct Working {
    pub hand: Puzzle,
    pub level: Option<Level>,
    /// Of any unknowns.
    pub values: Option<Assignment>,
    /// The moves for each of its hands, or none if no way was found.
    ways: Vec<Vec<Move>>,
}

impl Working {
    fn of(hand: &Puzzle, dealer: Dealer) -> Working {
        let values = hand.has_unknowns().then(|| Report::new(hand).key_values()).flatten();
        let way = |given: &Puzzle| match advise(given, &[], &[]) {
            Advice::Way(way) => Some(way.moves),
            _ => None,
        };
        let ways: Option<Vec<_>> = hand.given(values.unwrap_or_default()).iter().map(way).collect();
        let level = ways.as_ref().and_then(|_| dealer.level_of(hand));
        Working { hand: hand.clone(), level, values, ways: ways.unwrap_or_default() }
    }

    fn boards(&self) -> impl Iterator<Item = Board> {
        let hands = self.hand.given(self.values.unwrap_or_default());
        hands.into_iter().zip(&self.ways).map(|(hand, moves)| Board::after(&hand, moves))
    }

    pub fn steps(&self) -> Vec<Step> {
        self.boards().flat_map(|board| board.history).map(|(_, step)| step).collect()
    }

    /// With unknowns, their values are the hint.
    pub fn tips(&self) -> Vec<Tip> {
        let Some(board) = self.boards().next().filter(|_| self.values.is_none()) else {
            return Vec::new();
        };
        let technique = board.tiles().find_map(|(_, tile)| Technique::of(&self.hand, &tile.expr));
        let aim = winning_step(&self.hand, self.steps().into_iter());
        technique.map(Tip::Technique).into_iter().chain(aim.map(Tip::AimFor)).collect()
    }

    pub fn answer(&self) -> Option<FullAnswer> {
        let judged = self.boards().map(Judgement::of_board);
        let last = judged.reduce(|first, second| second.after(first.board))?;
        FullAnswer::of(&self.hand, &Judgement { values: self.values.unwrap_or_default(), ..last })
    }
}
