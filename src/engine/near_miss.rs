//! What to offer for a hand that cannot be done: the nearest results, and a card to swap.

use num_traits::Signed;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::rational::apply;
use super::{Card, Expr, MAX_CARDS_WITH_EXTRAS, Op, Problem, Puzzle, Rational, Rules};

/// Listing every value of a larger hand takes too long, as it does with extra operations. Then the
/// target's neighbours are tried one by one, as far as the cost of a search allows.
const MAX_CARDS_LISTED: usize = 6;
const REACH_OF_LARGE_HANDS: i128 = 20;
const REACH_WITH_EXTRAS: i128 = 100;

/// The nearest whole numbers below and above the target that the search reaches, with a way to make
/// each. The nearer comes first. `progress` hears the share done.
pub fn nearest(puzzle: &Puzzle, progress: &mut dyn FnMut(f32)) -> Vec<(i128, Expr)> {
    let (problem, target) = (puzzle.problem(), i128::from(puzzle.target()));
    let within = |reach| (target - reach..=target + reach).collect();
    let (mut candidates, listed): (Vec<i128>, f32) = if problem.searched_ops().has_extras() {
        (within(REACH_WITH_EXTRAS), 0.0)
    } else if problem.values.len() > MAX_CARDS_LISTED {
        (within(REACH_OF_LARGE_HANDS), 0.0)
    } else {
        (whole_results(&problem, progress), 1.0)
    };
    candidates.retain(|&value| value != target);
    candidates.sort_unstable_by_key(|&value| ((value - target).abs(), value));

    let mut found: Vec<(i128, Expr)> = Vec::new();
    for (tried, &value) in candidates.iter().enumerate() {
        if found.iter().all(|&(nearer, _)| (nearer < target) != (value < target)) {
            progress(listed.max(tried as f32 / candidates.len() as f32));
            let way = Problem { target: value.into(), ..problem.clone() }.good_solution();
            found.extend(way.map(|way| (value, way)));
        }
    }
    found
}

/// Builds the values of every subset of the cards from those of smaller subsets.
fn whole_results(problem: &Problem, progress: &mut dyn FnMut(f32)) -> Vec<i128> {
    let rules = problem.rules;
    let all = (1usize << problem.values.len()) - 1;
    // Keyed by the reduced terms, which hash far faster than a fraction does.
    let mut reached = vec![FxHashSet::<(i128, i128)>::default(); all + 1];
    for set in 1..=all {
        progress(set as f32 / (all + 1) as f32);
        let mut values = FxHashSet::default();
        if set.is_power_of_two() {
            values.insert(problem.values[set.ilog2() as usize].into_raw());
        }
        for part in (1..set).filter(|part| part & set == *part) {
            let commutes_later = |op: &Op| matches!(op, Op::Add | Op::Mul) && part > set ^ part;
            for op in problem.searched_ops().iter().filter(|op| !commutes_later(op)) {
                for &left in &reached[part] {
                    for &right in &reached[set ^ part] {
                        let raw = |(numer, denom)| Rational::new_raw(numer, denom);
                        let legal = apply(op, raw(left), raw(right)).ok().filter(|value| {
                            let fault =
                                rules.step_fault(value.is_integer(), *value.signum().numer());
                            fault.is_none() && (set != all || value.is_integer())
                        });
                        values.extend(legal.map(Rational::into_raw));
                    }
                }
            }
        }
        reached[set] = values;
    }
    let finished = if rules.may_leave_cards() { 1 } else { all };
    let results = reached[finished..].iter().flatten();
    results.filter(|(_, denom)| *denom == 1).map(|(numer, _)| *numer).collect()
}

/// The same hand with every extra operation on, if that would search further.
pub fn with_more_operations(puzzle: &Puzzle) -> Option<Puzzle> {
    let rules = Rules { ops: puzzle.rules().ops.with_all_extras(), ..puzzle.rules() };
    let could_help = rules != puzzle.rules() && puzzle.cards().len() <= MAX_CARDS_WITH_EXTRAS;
    could_help.then(|| puzzle.with_rules(rules))
}

/// A change of one card that makes a hand solvable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Swap {
    pub out: Card,
    pub with: Card,
    pub puzzle: Puzzle,
}

/// The smallest such change, to a playing card or to a neighbour of a larger card.
pub fn swap(puzzle: &Puzzle, progress: &mut dyn FnMut(f32)) -> Option<Swap> {
    let cards = puzzle.cards();
    let mut changes = Vec::new();
    for (at, &out) in cards.iter().enumerate().filter(|(at, card)| !cards[..*at].contains(card)) {
        let neighbours = (-2..=2).filter_map(|by| Card::new(out.number() + by).ok());
        let others = Card::ranks().chain(neighbours.filter(|_| !out.is_rank()));
        changes.extend(others.filter(|&with| with != out).map(|with| (at, out, with)));
    }
    changes.sort_by_key(|&(_, out, with)| ((out.number() - with.number()).abs(), out, with));
    changes.iter().enumerate().find_map(|(tried, &(at, out, with))| {
        progress(tried as f32 / changes.len() as f32);
        let mut cards = cards.to_vec();
        cards[at] = with;
        let puzzle = Puzzle::new(cards, puzzle.target(), puzzle.rules()).ok()?;
        puzzle.problem().any_solution().map(|_| Swap { out, with, puzzle })
    })
}
