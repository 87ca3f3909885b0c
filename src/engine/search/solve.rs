//! The way in: solves a problem with the number type that suits it.

use std::ops::ControlFlow;

use super::common::{Narrow, Surd, Wide};
use super::listing::{AnyListing, Listing};
use super::problem::Problem;
use super::watcher::{Event, Watcher};
use crate::engine::{Expr, Token};

impl Problem {
    pub fn solve(&self) -> Solutions {
        self.solve_watched(&mut |_| ControlFlow::Continue(()))
    }

    /// Solves, reporting to `watcher`, which may stop the search.
    pub fn solve_watched(&self, watcher: Watcher) -> Solutions {
        let inputs = self.values.iter().copied().chain([self.target]);
        // The page solves only small hands, and is lighter with one number type.
        Solutions(if cfg!(feature = "page") || self.searched_ops().has_extras() {
            Box::new(Listing::<Surd>::search(self, watcher))
        } else if Narrow::can_hold(inputs) {
            Box::new(Listing::<Narrow>::search(self, watcher))
        } else {
            Box::new(Listing::<Wide>::search(self, watcher))
        })
    }

    /// Whichever solution is found first.
    pub fn any_solution(&self) -> Option<Expr> {
        if self.is_out_of_reach() {
            return None;
        }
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
}

/// The distinct solutions of a problem, simplest first. Expressions are written on demand.
pub struct Solutions(Box<dyn AnyListing>);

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

    /// The solution that a right answer is a form of, or drops to.
    pub fn position(&mut self, answer: &Expr) -> Option<usize> {
        self.0.position(answer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Rational, Rules};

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
                let mut surd = Solutions(Box::new(Listing::<Surd>::search(&problem, go_on)));
                assert!(narrow.exprs().eq(surd.exprs()), "{cards:?}");
                assert_eq!(narrow.form_count(), surd.form_count(), "{cards:?}");
            }
        }
    }
}
