//! Both solvers behind one interface, for `solvers.js` to time.

use std::hint::black_box;

use inrust::calc24::{DynProg, Rational, calc24_coll};
use twenty_four::jobs::{Cache, FindNearest, Job, Message, Solve};
use twenty_four::notation::Link;
use wasm_bindgen::prelude::wasm_bindgen;

/// Solves each hand of `size` cards in `cards` with one call, and counts the solutions' texts.
#[wasm_bindgen]
pub fn ours(cards: &[i32], size: usize, target: i32) -> usize {
    let solve = |hand| black_box(twenty_four::solve(hand, target)).map_or(0, |texts| texts.len());
    cards.chunks(size).map(solve).sum()
}

/// The same for the peer.
#[wasm_bindgen]
pub fn peer(cards: &[i32], size: usize, target: i32) -> usize {
    let solve = |hand: &[i32]| {
        let hand: Vec<Rational> = hand.iter().map(|&card| card.into()).collect();
        black_box(calc24_coll(&target.into(), &hand, DynProg)).len()
    };
    cards.chunks(size).map(solve).sum()
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Does what the worker does for a solver link. Gives the milliseconds to the first solution and to
/// the end, and the number of solutions.
#[wasm_bindgen]
pub fn job(address: &str) -> Vec<f64> {
    let Ok(Some(puzzle)) = Link::parse(address).puzzle() else { return Vec::new() };
    let (start, mut first) = (now(), f64::NAN);
    let solved = Solve { puzzle, answers: Vec::new() }.run(&mut Cache::default(), &mut |message| {
        if let Message::Early(_) = message {
            first = now() - start;
        }
    });
    let count = u32::try_from(solved.report.solutions).unwrap_or(u32::MAX);
    vec![first, now() - start, count.into()]
}

/// Does what the worker does for the nearest results of a solver link, and counts them.
#[wasm_bindgen]
pub fn nearest(address: &str) -> usize {
    let Ok(Some(puzzle)) = Link::parse(address).puzzle() else { return 0 };
    FindNearest(puzzle).run(&mut Cache::default(), &mut |_| {}).len()
}
