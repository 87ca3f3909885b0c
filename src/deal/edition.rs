//! The decks that are not playing cards. A hand is made up afresh, and its level says what a pupil
//! must do: it is read off the hand, and has not been measured on anyone.

use std::ops::RangeInclusive;

use super::random::Random;
use crate::engine::{Card, Exact, Level, Op, OpSet, Part, Puzzle, Rules, Term};
use crate::notation::hand;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edition {
    /// Small cards and a small target, with one operation and its inverse.
    Beginner(Op, Op),
    TwoDigit,
    Negatives,
    Fractions,
    Decimals,
    MissingNumber,
    Algebra,
}

const FRACTIONS: &str = "1/2 1/3 2/3 1/4 3/4 1/5 2/5 1/6 5/6 1/8 3/8";
const DECIMALS: &str = "0.1 0.2 0.25 0.4 0.5 0.6 0.75 0.8 1.2 1.5 2.5";
const PLAIN_TERMS: &str = "x+1 x+2 x+3 x+4 x+5 x-1 10-x 2x 3x 2y y+1 y+3 y+6 2x+1";
const HARD_TERMS: &str = "x^2 y^2 x^2-1 x^2+1 2(x+1) 2(x+y) 3(x-1) x(x+1)";

impl Edition {
    pub const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

    pub fn has_own_targets(self) -> bool {
        matches!(self, Edition::Beginner(..))
    }

    /// The rules that it is played by, where the player has `chosen` some.
    pub fn rules(self, chosen: Rules) -> Rules {
        let Edition::Beginner(forward, backward) = self else { return chosen };
        let ops = only(&[forward, backward]);
        Rules { ops, fractions: false, negatives: false, ..Rules::default() }
    }

    /// A hand that may or may not be solvable.
    pub fn draw(self, random: &mut Random, target: i32, rules: Rules) -> Option<Puzzle> {
        let (size, few) = (2 + random.below(2), 1 + random.below(3));
        let mut cards = match self {
            Edition::Beginner(forward, backward) => {
                return for_beginners(random, [forward, backward], size, self.rules(rules));
            }
            Edition::MissingNumber => {
                let mut hand = || [numbers(random, 1..=16, 2), some_of(random, "x", 1)].concat();
                let both = Puzzle::new(hand(), target, rules).ok()?.sharing_with(hand()).ok()?;
                let sorted = both.sorted();
                return (sorted.cards() != sorted.second_hand()).then_some(both);
            }
            Edition::TwoDigit => {
                [numbers(random, 10..=24, few), numbers(random, 1..=9, 4 - few)].concat()
            }
            Edition::Negatives => numbers(random, -9..=-1, size - 1),
            Edition::Fractions => some_of(random, FRACTIONS, few),
            Edition::Decimals => some_of(random, DECIMALS, few),
            Edition::Algebra if few == 3 => {
                [some_of(random, HARD_TERMS, 1), some_of(random, PLAIN_TERMS, size - 2)].concat()
            }
            Edition::Algebra => some_of(random, PLAIN_TERMS, few),
        };
        cards.extend(numbers(random, 1..=9, 4 - cards.len()));
        random.shuffle(&mut cards);
        Puzzle::new(cards, target, rules).ok()
    }

    /// Whether the hand is of this deck's kind.
    pub fn holds(self, hand: &Puzzle) -> bool {
        let (cards, has_two) = (hand.cards(), !hand.second_hand().is_empty());
        let has = |is_wanted: fn(&Card) -> bool| cards.iter().any(is_wanted);
        match self {
            Edition::Beginner(..) => hand.rules() == self.rules(hand.rules()),
            Edition::TwoDigit => has(|card| card.whole() >= Some(10)),
            Edition::Negatives => has(|card| card.whole().is_some_and(i32::is_negative)),
            Edition::Fractions => has(|card| card.is_fraction() && !card.is_decimal()),
            Edition::Decimals => has(|card| card.is_decimal()),
            Edition::MissingNumber => has_two,
            Edition::Algebra => hand.has_unknowns() && !has_two,
        }
    }

    /// The level of a solvable hand that it [holds](Edition::holds).
    pub fn level(self, hand: &Puzzle) -> Level {
        let suffices =
            |ops| hand.with_rules(Rules { ops: only(ops), ..hand.rules() }).is_solvable();
        let terms = hand.cards().iter().filter_map(|card| card.term());
        let steps_up = match self {
            Edition::Beginner(..) if hand.cards().len() == 2 => 0,
            Edition::Beginner(ref forward, _) => {
                2 - usize::from(suffices(std::slice::from_ref(forward)))
            }
            Edition::Fractions | Edition::Decimals => {
                hand.cards().iter().filter(|card| card.is_fraction()).count().saturating_sub(1)
            }
            Edition::Algebra if terms.clone().any(has_power_or_bracket) => 2,
            Edition::Algebra => usize::from(terms.count() > 1),
            _ if suffices(&Op::BASIC[..2]) => 0,
            _ => 2 - usize::from(suffices(&Op::BASIC[..3])),
        };
        Edition::LEVELS[steps_up.min(2)]
    }
}

/// The target is what the cards make with some signs between them, if that is small.
fn for_beginners(random: &mut Random, ops: [Op; 2], size: usize, rules: Rules) -> Option<Puzzle> {
    let (lowest, highest_target) = if ops[0] == Op::Add { (1, 20) } else { (2, 60) };
    let mut cards = numbers(random, lowest..=9, size);
    let step =
        |so_far: Exact, &card: &Card| rules.apply(ops[random.below(2)], &so_far, &card.into()).ok();
    let made =
        cards[1..].iter().try_fold(cards[0].into(), step)?.as_rational()?.to_integer() as i32;
    random.shuffle(&mut cards);
    Puzzle::new(cards, made, rules).ok().filter(|_| (lowest..=highest_target).contains(&made))
}

fn has_power_or_bracket(term: Term) -> bool {
    let starts_with_product = term.parts().next() == Some(Part::Op(Op::Mul));
    let has_sum = term.has(Part::Op(Op::Add)) || term.has(Part::Op(Op::Sub));
    term.has(Part::Op(Op::Pow)) || starts_with_product && has_sum
}

fn only(ops: &[Op]) -> OpSet {
    Op::BASIC.iter().fold(OpSet::BASIC, |set, op| set.with(*op, ops.contains(op)))
}

fn numbers(random: &mut Random, range: RangeInclusive<i32>, count: usize) -> Vec<Card> {
    (0..count).filter_map(|_| Card::new(random.within(range.clone())).ok()).collect()
}

/// Different cards of a list.
fn some_of(random: &mut Random, list: &str, count: usize) -> Vec<Card> {
    let mut written: Vec<&str> = list.split(' ').collect();
    random.shuffle(&mut written);
    hand::read_listed(&written[..count].join(",")).unwrap_or_default()
}
