//! One finished search, which writes its solutions on request.

use super::collector::collect;
use super::common::Number;
use super::formulas::{Arena, Node, NodeRef, Recipe};
use super::problem::Problem;
use super::solutions::{Dropper, Found, Ranking};
use super::watcher::Watcher;
use super::writing::{Forms, least_awkward_form, write_natural};
use crate::engine::{Expr, Rules, Token};

/// A [`Listing`] of any number type.
pub trait AnyListing {
    fn len(&self) -> usize;
    fn needs_fractions(&self) -> bool;
    fn write(&mut self, solution: usize, tokens: &mut Vec<Token>);
    fn forms(&mut self, solution: usize, most: usize) -> Vec<Expr>;
    fn form_count(&mut self) -> usize;
    fn position(&mut self, answer: &Expr) -> Option<usize>;
}

pub struct Listing<N> {
    rebuilder: Rebuilder<N>,
    ranking: Ranking,
    rules: Rules,
    all_natural: bool,
}

impl<N: Number> Listing<N> {
    pub fn search(problem: &Problem, watcher: Watcher) -> Listing<N> {
        let (arena, ranking) = collect(problem, watcher);
        Listing {
            rebuilder: Rebuilder { arena, target: N::from_rational(problem.target) },
            ranking,
            rules: problem.rules,
            all_natural: problem.has_only_natural_writings(),
        }
    }
}

impl<N: Number> AnyListing for Listing<N> {
    fn len(&self) -> usize {
        self.ranking.len()
    }

    fn needs_fractions(&self) -> bool {
        self.ranking.needs_fractions()
    }

    fn write(&mut self, solution: usize, tokens: &mut Vec<Token>) {
        let Some(found) = self.ranking.best(solution) else { return };
        let (rules, all_natural) = (self.rules, self.all_natural);
        self.rebuilder.with_formula(found, |arena, formula| {
            if all_natural {
                write_natural(arena, formula, tokens);
            } else if let Some(expr) =
                least_awkward_form(arena, formula, rules, found.rank.awkwardness())
            {
                expr.push_tokens(tokens);
            }
        });
    }

    fn forms(&mut self, solution: usize, most: usize) -> Vec<Expr> {
        let Some(best) = self.ranking.best(solution) else { return Vec::new() };
        let mut forms = Vec::new();
        for found in self.ranking.members(best.class) {
            if forms.len() < most {
                let (rules, most) = (self.rules, most - forms.len());
                forms.extend(self.rebuilder.with_formula(found, |arena, formula| {
                    Forms::new(arena, rules, most).exprs(formula)
                }));
            }
        }
        forms
    }

    fn form_count(&mut self) -> usize {
        let rules = self.rules;
        let count = |arena: &Arena<N>, formula| Forms::new(arena, rules, usize::MAX).count(formula);
        self.ranking.found().iter().map(|&found| self.rebuilder.with_formula(found, count)).sum()
    }

    fn position(&mut self, answer: &Expr) -> Option<usize> {
        let found = self.rebuilder.fingerprints_of(answer).into_iter().find_map(|wanted| {
            let is_wanted =
                |found: &&Found| self.rebuilder.with_formula(**found, Arena::fingerprint) == wanted;
            self.ranking.found().iter().find(is_wanted)
        })?;
        self.ranking.position(found.class)
    }
}

/// Makes a whole formula for as long as it is read, and leaves the arena as it was.
struct Rebuilder<N> {
    arena: Arena<N>,
    target: N,
}

impl<N: Number> Rebuilder<N> {
    /// Runs `read` with a found formula put back in the arena.
    fn with_formula<T>(&mut self, found: Found, read: impl FnOnce(&Arena<N>, NodeRef) -> T) -> T {
        let nodes = self.arena.len();
        let node =
            found.recipe.and_then(|Recipe { op, left, right }| self.arena.step(op, left, right));
        let card = || Node::card(self.target);
        let node = node.unwrap_or_else(|| self.arena.push(card())).unsigned();
        let result = read(&self.arena, node.negated_if(found.negated));
        self.arena.truncate(nodes);
        result
    }

    /// Of an expression's formula, and then of all that dropping its idle parts leaves.
    fn fingerprints_of(&mut self, expr: &Expr) -> Vec<u64> {
        let (nodes, mut dropper, mut fingerprints) = (self.arena.len(), Dropper::new(), Vec::new());
        dropper.remainders.extend(self.arena.read(expr));
        while let Some(formula) = dropper.remainders.pop() {
            let fingerprint = self.arena.fingerprint(formula);
            if !fingerprints.contains(&fingerprint) {
                fingerprints.push(fingerprint);
                dropper.drop_once(&mut self.arena, formula);
            }
        }
        self.arena.truncate(nodes);
        fingerprints
    }
}
