//! The search: every distinct solution of a hand, under any rules.
//!
//! [`finder`] works on values alone, and records in a [`graph`] the ways that reach the target.
//! [`expansion`] turns those ways into formulas, [`sameness`] groups the formulas into solutions,
//! and [`listing`] ranks them. [`natural`] and [`forms`] write expressions when asked.

// A WebAssembly call saves every register, so hot helpers are inlined, though not in the page.
#![allow(clippy::inline_always)]

mod awkward;
mod cost;
mod expansion;
mod extras;
mod finder;
mod fingerprint;
mod forms;
mod formula;
mod graph;
mod hand;
mod join;
mod joins;
mod listing;
mod natural;
mod number;
mod progress;
mod room;
mod run;
mod sameness;
mod signs;
mod table;

use std::ops::ControlFlow;

pub use extras::MAX_CARDS_WITH_EXTRAS;
use listing::Listing;
use num_traits::Signed;
use number::{Narrow, Wide};

use super::{Expr, OpSet, Rational, Rules, Token};

/// Values to make a target from: a dealt hand, or what is left of one in mid-play.
#[derive(Clone, Debug)]
pub struct Problem {
    /// One to seven of them.
    pub values: Vec<Rational>,
    pub target: Rational,
    pub rules: Rules,
}

/// What a running search reports.
#[derive(Clone, Copy)]
pub enum Event<'a> {
    /// The share of the work done, from 0 to 1.
    Progress(f32),
    /// There is a solution, which this writes down.
    First(&'a dyn Fn() -> Option<Expr>),
}

type Watcher<'a> = &'a mut dyn FnMut(Event) -> ControlFlow<()>;

impl Problem {
    pub fn solve(&self) -> Solutions {
        self.solve_watched(&mut |_| ControlFlow::Continue(()))
    }

    /// Solves, reporting to `watcher`, which may stop the search.
    pub fn solve_watched(&self, watcher: Watcher) -> Solutions {
        let inputs = self.values.iter().copied().chain([self.target]);
        // The page solves only small hands, and is lighter with one number type.
        let wants_speed = !cfg!(feature = "page");
        Solutions(if wants_speed && !self.searched_ops().has_extras() && Narrow::holds(inputs) {
            Box::new(Listing::<Narrow>::search(self, watcher))
        } else {
            Box::new(Listing::<Wide>::search(self, watcher))
        })
    }

    /// Whichever solution is found first.
    pub fn any_solution(&self) -> Option<Expr> {
        let stop_at_first = &mut |event: Event| match event {
            Event::First(_) => ControlFlow::Break(()),
            Event::Progress(_) => ControlFlow::Continue(()),
        };
        self.solve_watched(stop_at_first).expr(0)
    }

    /// The simplest solution where finding them all is quick, and otherwise any.
    pub fn good_solution(&self) -> Option<Expr> {
        if self.values.len() <= 6 { self.solve().expr(0) } else { self.any_solution() }
    }

    /// Whether finding nothing proves that there is nothing. The extra operations are searched
    /// within bounds, so with them it does not.
    pub fn is_decidable(&self) -> bool {
        !self.rules.ops.has_extras()
    }

    /// Whether the whole search fits easily within one frame.
    pub fn is_instant(&self) -> bool {
        self.values.len() <= 4 && self.is_decidable()
    }

    /// Whether the forms are few enough to count.
    pub fn has_countable_forms(&self) -> bool {
        self.values.len() <= 5 && self.is_decidable()
    }

    fn searched_ops(&self) -> OpSet {
        if self.values.len() <= MAX_CARDS_WITH_EXTRAS {
            self.rules.ops
        } else {
            self.rules.ops.basic_only()
        }
    }

    /// Whether each formula's natural writing is certain to be legal and the least awkward.
    fn has_only_natural_writings(&self) -> bool {
        let Rules { ops, fractions, negatives, .. } = self.rules;
        let any_negative = self.target.is_negative() || self.values.iter().any(Signed::is_negative);
        ops.has_all_basic() && fractions && negatives && !any_negative
    }
}

/// A [`Listing`] of either number type.
trait Listed {
    fn len(&self) -> usize;
    fn needs_fractions(&self) -> bool;
    fn write(&mut self, solution: usize, tokens: &mut Vec<Token>);
    fn forms(&mut self, solution: usize, most: usize) -> Vec<Expr>;
    fn form_count(&mut self) -> usize;
    fn position(&mut self, answer: &Expr) -> Option<usize>;
}

/// The distinct solutions of a problem, simplest first. Expressions are written on demand.
pub struct Solutions(Box<dyn Listed>);

impl Solutions {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Whether there are solutions, and every one passes through a fraction.
    pub fn needs_fractions(&self) -> bool {
        self.0.needs_fractions()
    }

    /// The most natural form of a solution.
    pub fn expr(&mut self, solution: usize) -> Option<Expr> {
        let mut tokens = Vec::with_capacity(16);
        self.write(solution, &mut tokens);
        Expr::from_tokens(&mut tokens.iter())
    }

    /// Appends the same as [`Solutions::expr`] gives, without the cost of a tree.
    pub fn write(&mut self, solution: usize, tokens: &mut Vec<Token>) {
        self.0.write(solution, tokens);
    }

    pub fn exprs(&mut self) -> impl Iterator<Item = Expr> {
        (0..self.len()).filter_map(|solution| self.expr(solution))
    }

    /// Up to `most` forms of a solution.
    pub fn forms(&mut self, solution: usize, most: usize) -> Vec<Expr> {
        self.0.forms(solution, most)
    }

    /// The number of forms of all the solutions together.
    pub fn form_count(&mut self) -> usize {
        self.0.form_count()
    }

    /// The solution that a right answer is a form of.
    pub fn position(&mut self, answer: &Expr) -> Option<usize> {
        self.0.position(answer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The page searches with one and the worker with the other.
    #[test]
    fn both_number_types_list_the_same_solutions_in_the_same_order() {
        let go_on = &mut |_: Event| ControlFlow::Continue(());
        for code in 0..13_i128.pow(4) {
            let cards = [1, 13, 169, 2197].map(|place| code / place % 13 + 1);
            if cards.is_sorted() {
                let values = cards.map(Rational::from).into();
                let problem = Problem { values, target: 24.into(), rules: Rules::default() };
                let mut narrow = Solutions(Box::new(Listing::<Narrow>::search(&problem, go_on)));
                let mut wide = Solutions(Box::new(Listing::<Wide>::search(&problem, go_on)));
                assert!(narrow.exprs().eq(wide.exprs()), "{cards:?}");
                assert_eq!(narrow.form_count(), wide.form_count(), "{cards:?}");
            }
        }
    }
}
