//! The ways through a hand, in the order in which people find them.

use super::{Technique, structure};
use crate::engine::difficulty;
use crate::engine::{Exact, Expr, Puzzle, Step};

/// Three steps from the deal to 24.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Approach {
    pub steps: [Step; 3],
    pub technique: Technique,
}

/// None, unless the hand is rated. A solution is as easy as all the paths to it put together. The
/// easiest solution's paths come first, and of those the easiest that shows its technique.
pub fn approaches(hand: &Puzzle) -> Vec<Approach> {
    let Some(cards) = hand.four_numbers().filter(|_| hand.is_standard()) else { return Vec::new() };
    let mut solutions = hand.problem().solve();
    let named: Vec<_> = solutions.exprs().map(|solution| structure::classify(&solution)).collect();
    let mut eases = vec![0.0; named.len()];
    let place = |(steps, ease): ([Step; 3], f64)| {
        let formula = formula(hand, &steps)?;
        let (solution, technique) = (solutions.position(&formula)?, structure::classify(&formula)?);
        eases[solution] += ease;
        Some((Approach { steps, technique }, solution, ease))
    };
    let mut paths: Vec<_> =
        difficulty::paths(cards, hand.target()).into_iter().filter_map(place).collect();
    // Positive floats are in the order of their bits.
    paths.sort_by_key(|(approach, solution, ease)| {
        let is_as_named = named[*solution] == Some(approach.technique);
        std::cmp::Reverse((is_as_named, eases[*solution].to_bits(), ease.to_bits()))
    });
    paths.into_iter().map(|(approach, ..)| approach).collect()
}

/// A value is an earlier result if it can be, as in a typed answer.
fn formula(hand: &Puzzle, steps: &[Step]) -> Option<Expr> {
    let mut tiles: Vec<(Exact, Expr)> =
        hand.cards().iter().map(|&card| (card.into(), Expr::card(card))).collect();
    for step in steps {
        let mut take =
            |value: &Exact| Some(tiles.remove(tiles.iter().rposition(|tile| tile.0 == *value)?).1);
        let made = Expr::binary(step.op, take(&step.left)?, take(step.right.as_ref()?)?);
        tiles.push((step.result.clone(), made));
    }
    tiles.pop().map(|(_, formula)| formula)
}
