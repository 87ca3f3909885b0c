//! An exact solver for the 24 game.
//!
//! ```
//! assert_eq!(twenty_four::solve(&[3, 3, 8, 8], 24)?, ["8/(3-8/3)"]);
//! assert!(twenty_four::solve(&[1, 1, 1, 1], 24)?.is_empty());
//! assert!(twenty_four::is_solution(&[4, 7, 8, 8], 24, "(7 − 8 ÷ 8) × 4")?);
//! # Ok::<(), twenty_four::OutOfRange>(())
//! ```
//!
//! A [`Hand`] takes other rules, and gives its reasons:
//!
//! ```
//! use twenty_four::{Error, Hand};
//!
//! let hand = "25 50 75 100 3 6 = 952".parse::<Hand>()?.with_rules("rules=countdown")?;
//! assert_eq!((hand.solutions().len(), hand.judge("no solution").state), (2, "wrong"));
//! assert_eq!(hand.judge("100 × 6 + 75").reason, "That makes 675, not 952.");
//!
//! assert_eq!("A J Q 10000".parse::<Hand>(), Err(Error::CardOutOfRange));
//! assert!(hand.with_rules("countdown").is_err());
//! # Ok::<(), Error>(())
//! ```
//!
//! What this page shows is the whole of the stable API. The hidden modules are the app's own, and
//! may change in any release.

mod api;
#[cfg(all(feature = "page", target_arch = "wasm32"))]
mod browser;
#[doc(hidden)]
pub mod course;
#[doc(hidden)]
pub mod deal;
#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod explore;
#[doc(hidden)]
pub mod export;
#[doc(hidden)]
pub mod hand;
#[doc(hidden)]
pub mod lists;
#[doc(hidden)]
pub mod route;
#[doc(hidden)]
pub mod sitting;

#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod player;
#[doc(hidden)]
pub mod school;
#[doc(hidden)]
pub mod sets;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod table;

#[doc(hidden)]
pub mod jobs;
#[doc(hidden)]
pub mod notation;
#[cfg(all(feature = "page", target_arch = "wasm32"))]
#[doc(hidden)]
pub mod ui;
#[doc(hidden)]
pub mod words;

pub use api::{Error, Hand, Verdict};
use engine::{Card, Puzzle, Rules};

/// A hand is two to seven cards within ±9,999, and a target is within ±999,999.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OutOfRange;

impl std::fmt::Display for OutOfRange {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let [card, target] =
            [Card::MAX, Puzzle::MAX_TARGET].map(|most| words::count(most as usize));
        let (fewest, most) = Puzzle::HAND_SIZES.into_inner();
        write!(
            f,
            "a hand is {fewest} to {most} cards within ±{card}, and a target is within ±{target}"
        )
    }
}

impl std::error::Error for OutOfRange {}

fn classic(cards: &[i32], target: i32) -> Result<Puzzle, OutOfRange> {
    Puzzle::of_numbers(cards, target, Rules::default()).map_err(|_| OutOfRange)
}

/// One expression for each distinct way to make `target` from all the cards with `+ - * /`,
/// simplest first. Which expression stands for a solution, and their order, may change.
pub fn solve(cards: &[i32], target: i32) -> Result<Vec<String>, OutOfRange> {
    Ok(notation::print::solutions(&mut classic(cards, target)?.problem().solve()))
}

/// Whether `answer`, in any ordinary spelling, makes `target` from all the cards with `+ - * /`.
pub fn is_solution(cards: &[i32], target: i32, answer: &str) -> Result<bool, OutOfRange> {
    Ok(crate::hand::judge(&classic(cards, target)?, answer).answer().is_some())
}
