//! What to offer for a hand that cannot be done: the nearest results, and a card to swap.

use num_traits::Signed;
use serde::{Deserialize, Serialize};

use super::{Card, Expr, MAX_CARDS_WITH_EXTRAS, Problem, Puzzle, Rules};

/// With extra operations, the target's neighbours are searched for one by one, this far each way.
const REACH_WITH_EXTRAS: i128 = 100;

/// The nearest whole numbers below and above the target that the search reaches, with a way to make
/// each. The nearer comes first. `progress` hears the share done.
pub fn nearest(puzzle: &Puzzle, progress: &mut dyn FnMut(f32)) -> Vec<(i128, Expr)> {
    let (problem, target) = (puzzle.problem(), i128::from(puzzle.target()));
    let (mut candidates, listed): (Vec<i128>, f32) =
        match problem.whole_results_beside(target, progress) {
            Some(beside) => (beside.into_iter().flatten().collect(), 1.0),
            None => ((target - REACH_WITH_EXTRAS..=target + REACH_WITH_EXTRAS).collect(), 0.0),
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

/// The smallest such change, to a card that the rules' own deck has to spare, or else to a playing card
/// or a neighbour of a larger one.
pub fn swap(puzzle: &Puzzle, progress: &mut dyn FnMut(f32)) -> Option<Swap> {
    let cards = puzzle.cards();
    let (preset, deck) = (puzzle.rules().preset, puzzle.rules().preset.deck());
    let copies = |cards: &[Card], card| cards.iter().filter(|&&it| it == card).count();
    let mut changes = Vec::new();
    for (at, &out) in cards.iter().enumerate().filter(|(at, card)| !cards[..*at].contains(card)) {
        let nearby = |by: i128| Card::new((out.value().to_integer() + by) as i32).ok();
        let neighbours = (-2..=2).filter_map(nearby);
        let others: Vec<Card> = if preset.is_open() {
            Card::ranks().chain(neighbours.filter(|_| !out.is_rank())).collect()
        } else {
            deck.iter().copied().filter(|&card| copies(&deck, card) > copies(cards, card)).collect()
        };
        changes.extend(others.into_iter().filter(|&with| with != out).map(|with| (at, out, with)));
    }
    changes.sort_by_key(|&(_, out, with)| ((out.value() - with.value()).abs(), out, with));
    changes.dedup();
    changes.iter().enumerate().find_map(|(tried, &(at, out, with))| {
        progress(tried as f32 / changes.len() as f32);
        let mut cards = cards.to_vec();
        cards[at] = with;
        let puzzle = Puzzle::new(cards, puzzle.target(), puzzle.rules()).ok()?;
        puzzle.problem().any_solution().map(|_| Swap { out, with, puzzle })
    })
}
