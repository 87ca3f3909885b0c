//! What to offer for a hand that cannot be done: the nearest results, and a card to swap.

use num_traits::Signed;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::rational::apply;
use super::{Card, Expr, MAX_CARDS_WITH_EXTRAS, Op, Problem, Puzzle, Rational, Rules};

/// Listing every value of a larger hand takes too long, so its neighbours are tried one by one.
const MAX_CARDS_LISTED: usize = 6;
const NEIGHBOURS_TRIED: i128 = 20;

/// The nearest whole numbers below and above the target that `+ − × ÷` reach under the rules, with
/// a way to make each. The nearer comes first.
pub fn nearest(puzzle: &Puzzle) -> Vec<(i128, Expr)> {
    let rules = Rules { ops: puzzle.rules().ops.basic_only(), ..puzzle.rules() };
    let problem = puzzle.with_rules(rules).problem();
    let target = i128::from(puzzle.target());
    let mut candidates = if problem.values.len() <= MAX_CARDS_LISTED {
        whole_results(&problem)
    } else {
        (target - NEIGHBOURS_TRIED..=target + NEIGHBOURS_TRIED).collect()
    };
    candidates.retain(|&value| value != target);

    let mut found = Vec::new();
    while let Some(&value) = candidates.iter().min_by_key(|&&value| ((value - target).abs(), value))
    {
        match (Problem { target: value.into(), ..problem.clone() }).good_solution() {
            Some(expr) => {
                found.push((value, expr));
                candidates.retain(|&other| (other < target) != (value < target));
            }
            None => candidates.retain(|&other| other != value),
        }
    }
    found
}

/// Builds the values of every subset of the cards from those of smaller subsets.
fn whole_results(problem: &Problem) -> Vec<i128> {
    let rules = problem.rules;
    let all = (1usize << problem.values.len()) - 1;
    // Keyed by the reduced terms, which hash far faster than a fraction does.
    let mut reached = vec![FxHashSet::<(i128, i128)>::default(); all + 1];
    for set in 1..=all {
        let mut values = FxHashSet::default();
        if set.is_power_of_two() {
            values.insert(problem.values[set.ilog2() as usize].into_raw());
        }
        for part in (1..set).filter(|part| part & set == *part) {
            let commutes_later = |op: &Op| matches!(op, Op::Add | Op::Mul) && part > set ^ part;
            for op in rules.ops.iter().filter(|op| !commutes_later(op)) {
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
pub fn swap(puzzle: &Puzzle) -> Option<Swap> {
    let cards = puzzle.cards();
    let mut changes = Vec::new();
    for (at, &out) in cards.iter().enumerate().filter(|(at, card)| !cards[..*at].contains(card)) {
        let neighbours = (-2..=2).filter_map(|by| Card::new(out.number() + by).ok());
        let others = Card::ranks().chain(neighbours.filter(|_| !out.is_rank()));
        changes.extend(others.filter(|&with| with != out).map(|with| (at, out, with)));
    }
    changes.sort_by_key(|&(_, out, with)| ((out.number() - with.number()).abs(), out, with));
    changes.into_iter().find_map(|(at, out, with)| {
        let mut cards = cards.to_vec();
        cards[at] = with;
        let puzzle = Puzzle::new(cards, puzzle.target(), puzzle.rules()).ok()?;
        puzzle.problem().any_solution().map(|_| Swap { out, with, puzzle })
    })
}
