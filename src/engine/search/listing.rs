//! One finished search: the formulas found, grouped into solutions and ranked.

use std::ops::ControlFlow;

use super::extras::MAX_UNARY_IN_A_ROW;
use super::finder::{Book, Finder};
use super::formula::{Arena, Node, Recipe, Ref};
use super::hand::Set;
use super::number::Number;
use super::sameness::Sameness;
use super::writing::{Forms, natural};
use super::{Event, Listed, Problem, Watcher};
use crate::engine::{Expr, Rules};

/// Which awkward steps a formula's best writing has: bit 1 a fraction, bit 0 a negative.
type Awkwardness = u8;
const FRACTION: Awkwardness = 2;
const NEGATIVE: Awkwardness = 1;

/// A formula that reaches the target and has a legal writing. Millions may be kept, so it is only
/// the last step, over operands that are in the arena.
#[derive(Clone, Copy)]
struct Found {
    /// `None` where a card is the target.
    recipe: Option<Recipe>,
    negated: bool,
    group: u32,
    /// Lower is simpler: fewest cards, then least awkward, then lowest cost.
    rank: (u8, Awkwardness, u16),
}

pub struct Listing<N> {
    arena: Arena<N>,
    problem: Problem,
    found: Vec<Found>,
    /// For each solution, simplest first, the index of the formula that stands for it.
    solutions: Vec<u32>,
}

impl<N: Number> Listing<N> {
    pub fn search(problem: Problem, watcher: Watcher) -> Listing<N> {
        let mut finder = Finder::new(&problem.values, problem.searched_ops());
        let mut collector = Collector {
            problem: &problem,
            target: N::from_rational(problem.target),
            all_natural: problem.has_only_natural_writings(),
            sameness: Sameness::new(),
            found: Vec::new(),
            watcher,
        };
        collector.search(&mut finder);
        let Collector { mut sameness, mut found, .. } = collector;
        let arena = finder.into_arena();

        let mut best = vec![u32::MAX; sameness.len()];
        for at in 0..found.len() {
            found[at].group = sameness.root(found[at].group);
            let best = &mut best[found[at].group as usize];
            if found.get(*best as usize).is_none_or(|best| found[at].rank < best.rank) {
                *best = at as u32;
            }
        }
        best.retain(|&at| at != u32::MAX);
        best.sort_unstable_by_key(|&at| (found[at as usize].rank, at));
        Listing { arena, problem, found, solutions: best }
    }

    /// Runs `read` with a found formula put back in the arena.
    fn with_formula<T>(&mut self, found: Found, read: impl FnOnce(&Arena<N>, Ref) -> T) -> T {
        let nodes = self.arena.len();
        let node = found.recipe.and_then(|recipe| self.arena.make(recipe));
        let node = self.arena.push(node.unwrap_or_else(|| Node::card(self.problem.target)));
        let result = read(&self.arena, node.negated_if(found.negated));
        self.arena.truncate(nodes);
        result
    }

    fn forms_of(&mut self, found: Found, most: usize) -> Vec<Expr> {
        let rules = self.problem.rules;
        self.with_formula(found, |arena, formula| Forms { arena, rules, most }.of(formula))
    }
}

impl<N: Number> Listed for Listing<N> {
    fn len(&self) -> usize {
        self.solutions.len()
    }

    fn needs_fractions(&self) -> bool {
        !self.found.is_empty() && self.found.iter().all(|found| found.rank.1 & FRACTION != 0)
    }

    fn expr(&mut self, solution: usize) -> Option<Expr> {
        let found = self.found[*self.solutions.get(solution)? as usize];
        let (rules, all_natural) = (self.problem.rules, self.problem.has_only_natural_writings());
        self.with_formula(found, |arena, formula| {
            if all_natural {
                return Some(natural(arena, formula));
            }
            best_writing(arena, formula, rules).map(|(expr, _)| expr)
        })
    }

    fn forms(&mut self, solution: usize, most: usize) -> Vec<Expr> {
        let Some(&best) = self.solutions.get(solution) else { return Vec::new() };
        let group = self.found[best as usize].group;
        let mut members: Vec<u32> = (0..self.found.len() as u32).collect();
        members.retain(|&at| self.found[at as usize].group == group);
        members.sort_unstable_by_key(|&at| (self.found[at as usize].rank, at));
        let mut forms = Vec::new();
        for at in members {
            if forms.len() < most {
                let more = self.forms_of(self.found[at as usize], most - forms.len());
                forms.extend(more);
            }
        }
        forms
    }

    fn form_count(&mut self) -> usize {
        (0..self.found.len()).map(|at| self.forms_of(self.found[at], usize::MAX).len()).sum()
    }

    fn position(&mut self, answer: &Expr) -> Option<usize> {
        let nodes = self.arena.len();
        let wanted = self.arena.read(answer).map(|formula| self.arena.fingerprint(formula));
        self.arena.truncate(nodes);
        let at = (0..self.found.len())
            .find(|&at| Some(self.with_formula(self.found[at], Arena::fingerprint)) == wanted)?;
        let group = self.found[at].group;
        self.solutions.iter().position(|&best| self.found[best as usize].group == group)
    }
}

/// Takes the finder's formulas for the whole hand, and keeps those that count.
struct Collector<'a, 'w, N> {
    problem: &'a Problem,
    target: N,
    all_natural: bool,
    sameness: Sameness<N>,
    found: Vec<Found>,
    watcher: Watcher<'w>,
}

impl<N: Number> Collector<'_, '_, N> {
    fn search(&mut self, finder: &mut Finder<N>) {
        let (hand, cards) = (finder.hand, self.problem.values.len() as u32);
        let wanted = self.target.negated_if(self.target.signum() < 0);
        let fewest = if self.problem.rules.may_leave_cards() { 1 } else { cards };
        // The work for a cut grows about eightfold with each card of its larger half.
        let work = |large: Set| (1u32 << (3 * large.count_ones())) as f32;
        let all_work: f32 = hand.splits(hand.all).map(|split| work(split.large)).sum();
        let mut done = 0.0;
        for set in (fewest..=cards).flat_map(|size| hand.sets(size)) {
            if finder.has_table(set) {
                finder.each_in_table(set, wanted, &mut |finder, node| self.take(finder, set, node));
                continue;
            }
            for split in hand.splits(set) {
                finder.each_across(split, wanted, &mut |finder, node| self.take(finder, set, node));
                if set == hand.all {
                    done += work(split.large);
                    self.tell(finder, Event::Progress(done / all_work));
                }
            }
            finder.each_unary(set, wanted, MAX_UNARY_IN_A_ROW, &mut |finder, node| {
                self.take(finder, set, node)
            });
        }
    }

    fn tell(&mut self, finder: &mut Finder<N>, event: Event) {
        finder.halted |= (self.watcher)(event) == ControlFlow::Break(());
    }

    fn take(&mut self, finder: &mut Finder<N>, set: Set, node: Node<N>) {
        if !finder.is_new(set, &node, Book::Solutions) {
            return;
        }
        let nodes = finder.arena.len();
        let size = finder.arena.push(node);
        // Both signs count for a target of 0, unless they are one formula.
        let both = self.target.is_zero()
            && finder.arena.fingerprint(size) != finder.arena.fingerprint(-size);
        let signed =
            size.negated_if(self.target.signum() < 0 || self.target.is_zero() && !node.signs.plain);
        for formula in [signed, -signed].into_iter().take(1 + usize::from(both)) {
            if finder.arena.signs(formula).plain {
                self.keep(finder, set, formula);
            }
        }
        finder.arena.truncate(nodes);
    }

    /// A formula that the rules forbid is not listed, but still links those that it drops to.
    fn keep(&mut self, finder: &mut Finder<N>, set: Set, formula: Ref) {
        let (arena, rules) = (&mut finder.arena, self.problem.rules);
        let group = if set == finder.hand.all {
            self.sameness.group_of(arena, formula)
        } else {
            self.sameness.group_of_part_hand(arena, formula)
        };
        let node = arena[formula];
        let awkwardness = if self.all_natural {
            if node.needs_fraction() { FRACTION } else { 0 }
        } else {
            let Some((_, awkwardness)) = best_writing(arena, formula, rules) else { return };
            awkwardness
        };
        let rank = (set.count_ones() as u8, awkwardness, node.cost);
        self.found.push(Found { recipe: node.recipe, negated: formula.is_negated(), group, rank });
        if self.found.len() == 1 {
            let arena = &finder.arena;
            let first = || best_writing(arena, formula, rules).map(|(expr, _)| expr);
            finder.halted |= (self.watcher)(Event::First(&first)).is_break();
        }
    }
}

/// The least awkward legal writing of a formula, if it has one.
fn best_writing<N: Number>(
    arena: &Arena<N>,
    formula: Ref,
    rules: Rules,
) -> Option<(Expr, Awkwardness)> {
    (0..=FRACTION | NEGATIVE).find_map(|awkwardness| {
        let (fractions, negatives) = (awkwardness & FRACTION != 0, awkwardness & NEGATIVE != 0);
        let allowed = (rules.fractions || !fractions) && (rules.negatives || !negatives);
        if !allowed || !fractions && arena[formula].needs_fraction() {
            return None;
        }
        let strict = Rules { fractions, negatives, ..rules };
        let any = Forms { arena, rules: strict, most: 1 }.of(formula).pop()?;
        let natural = natural(arena, formula);
        Some((if natural.steps(strict).is_ok() { natural } else { any }, awkwardness))
    })
}
