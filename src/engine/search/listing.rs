//! One finished search: the formulas found, grouped into solutions and ranked.

use std::ops::ControlFlow;

use super::awkward::{Awkwardness, FRACTION, least_awkwardness, writing};
use super::expansion::Expansion;
use super::extras::MAX_UNARY_IN_A_ROW;
use super::finder::Finder;
use super::forms::Forms;
use super::formula::{Arena, Node, Recipe, Ref};
use super::graph::{Shelf, Way};
use super::hand::Set;
use super::join::Roles;
use super::natural::{natural, write_natural};
use super::number::Number;
use super::progress::Progress;
use super::room;
use super::sameness::Sameness;
use super::{Event, Listed, Problem, Watcher};
use crate::engine::insertion_sort;
use crate::engine::{Expr, Puzzle, Rules, Token};

/// Seven cards, any of which may be left out, with a zero among them and for the target.
const MOST_FOUND: usize = 1_600_000;

/// A formula that reaches the target and has a legal writing. Millions may be kept, so it is only
/// the last step, over operands that are in the arena.
#[derive(Clone, Copy)]
struct Found {
    /// `None` where a card is the target.
    recipe: Option<Recipe>,
    negated: bool,
    group: u32,
    rank: Rank,
}

/// Lower is simpler: fewest cards, then least awkward, then lowest cost.
#[derive(Clone, Copy)]
struct Rank(u32);

impl Rank {
    fn new(cards: u32, awkwardness: Awkwardness, points: u16) -> Rank {
        Rank(cards << 24 | u32::from(awkwardness) << 16 | u32::from(points))
    }

    fn awkwardness(self) -> Awkwardness {
        (self.0 >> 16) as u8
    }

    /// Sorts by rank and then by place in the list, which can be read back from its low half.
    fn key(self, at: usize) -> u64 {
        u64::from(self.0) << 32 | at as u64
    }
}

pub struct Listing<N> {
    arena: Arena<N>,
    target: N,
    rules: Rules,
    all_natural: bool,
    found: Vec<Found>,
    /// For each solution, simplest first, the [`Rank::key`] of the formula that stands for it.
    solutions: Vec<u64>,
}

impl<N: Number> Listing<N> {
    pub fn search(problem: &Problem, watcher: Watcher) -> Listing<N> {
        let target = N::from_rational(problem.target);
        let mut cards = [target; Puzzle::MAX_CARDS];
        let cards = &mut cards[..problem.values.len()];
        for (card, &value) in cards.iter_mut().zip(&problem.values) {
            *card = N::from_rational(value);
        }
        // Any fixed order will do, so that the order dealt changes nothing.
        insertion_sort(cards, |a, b| a.precedes(*b));
        let mut finder = Finder::new(cards, problem.searched_ops());
        let mut expansion = Expansion::new(finder.hand, problem.searched_ops().has_extras());
        let mut collector = Collector {
            problem,
            target,
            all_cards: finder.hand.all,
            all_natural: problem.has_only_natural_writings(),
            sameness: Sameness::new(),
            found: Vec::new(),
            watcher,
        };
        collector.search(&mut finder, &mut expansion);
        let Collector { mut sameness, mut found, all_natural, .. } = collector;
        let Expansion { arena, .. } = expansion;
        drop(finder);

        let mut best = vec![u64::MAX; sameness.len()];
        for (at, found) in found.iter_mut().enumerate() {
            found.group = sameness.root(found.group);
            best[found.group as usize] = found.rank.key(at).min(best[found.group as usize]);
        }
        best.retain(|&key| key != u64::MAX);
        best.sort_unstable();
        Listing { arena, target, rules: problem.rules, all_natural, found, solutions: best }
    }

    fn at(&self, key: u64) -> Found {
        self.found[key as u32 as usize]
    }

    /// Runs `read` with a found formula put back in the arena.
    fn with_formula<T>(&mut self, found: Found, read: impl FnOnce(&Arena<N>, Ref) -> T) -> T {
        let nodes = self.arena.len();
        let node =
            found.recipe.and_then(|Recipe { op, left, right }| self.arena.step(op, left, right));
        let card = || Node::card(self.target);
        let node = node.unwrap_or_else(|| self.arena.push(card())).unsigned();
        let result = read(&self.arena, node.negated_if(found.negated));
        self.arena.truncate(nodes);
        result
    }
}

impl<N: Number> Listed for Listing<N> {
    fn len(&self) -> usize {
        self.solutions.len()
    }

    fn needs_fractions(&self) -> bool {
        !self.found.is_empty()
            && self.found.iter().all(|found| found.rank.awkwardness() & FRACTION != 0)
    }

    fn write(&mut self, solution: usize, tokens: &mut Vec<Token>) {
        let Some(found) = self.solutions.get(solution).map(|&key| self.at(key)) else { return };
        let (rules, all_natural) = (self.rules, self.all_natural);
        self.with_formula(found, |arena, formula| {
            if all_natural {
                write_natural(arena, formula, tokens);
            } else if let Some(expr) = writing(arena, formula, rules, found.rank.awkwardness()) {
                expr.push_tokens(tokens);
            }
        });
    }

    fn forms(&mut self, solution: usize, most: usize) -> Vec<Expr> {
        let Some(&best) = self.solutions.get(solution) else { return Vec::new() };
        let group = self.at(best).group;
        let members = self.found.iter().enumerate().filter(|(_, found)| found.group == group);
        let mut members: Vec<u64> = members.map(|(at, found)| found.rank.key(at)).collect();
        members.sort_unstable();
        let mut forms = Vec::new();
        for key in members {
            if forms.len() < most {
                let (rules, most) = (self.rules, most - forms.len());
                forms.extend(self.with_formula(self.at(key), |arena, formula| {
                    Forms::new(arena, rules, most).exprs(formula)
                }));
            }
        }
        forms
    }

    fn form_count(&mut self) -> usize {
        let rules = self.rules;
        let count = |arena: &Arena<N>, formula| Forms::new(arena, rules, usize::MAX).count(formula);
        (0..self.found.len()).map(|at| self.with_formula(self.found[at], count)).sum()
    }

    fn position(&mut self, answer: &Expr) -> Option<usize> {
        let nodes = self.arena.len();
        let wanted = self.arena.read(answer).map(|formula| self.arena.fingerprint(formula));
        self.arena.truncate(nodes);
        let at = (0..self.found.len())
            .find(|&at| Some(self.with_formula(self.found[at], Arena::fingerprint)) == wanted)?;
        let group = self.found[at].group;
        self.solutions.iter().position(|&best| self.at(best).group == group)
    }
}

/// Takes the finder's formulas for the whole hand, and keeps those that count.
struct Collector<'a, 'w, N> {
    problem: &'a Problem,
    target: N,
    all_cards: Set,
    all_natural: bool,
    sameness: Sameness<N>,
    found: Vec<Found>,
    watcher: Watcher<'w>,
}

impl<N: Number> Collector<'_, '_, N> {
    fn search(&mut self, finder: &mut Finder<N>, expansion: &mut Expansion<N>) {
        if self.problem.rules.may_leave_cards() {
            // The fewest cards first, so that the first solution is a short one.
            for size in 1..self.all_cards.count_ones() {
                for set in finder.hand.sets().filter(|set| set.count_ones() == size) {
                    self.search_set(finder, expansion, set);
                }
            }
        }
        self.search_set(finder, expansion, self.all_cards);
    }

    fn search_set(&mut self, finder: &mut Finder<N>, expansion: &mut Expansion<N>, set: Set) {
        let wanted = self.target.size();
        if finder.has_table(set) {
            let entry = finder.graph.find(Shelf::table(set), wanted);
            let formulas = entry.map_or(0..0, |id| expansion.formulas(&mut finder.graph, id));
            for formula in formulas.map(Ref::to) {
                finder.halted = finder.halted || self.take(expansion, set, formula).is_break();
            }
            return;
        }
        let mut halves = finder.halves_of(set);
        let mut progress = (set == self.all_cards && !self.problem.is_instant())
            .then(|| Progress::new(&finder.halves[halves.clone()]));
        while !halves.is_empty() && !finder.halted {
            let step =
                progress.as_mut().map(|progress| progress.advance(&finder.halves[halves.clone()]));
            let end = step.map_or(halves.end, |(count, _)| halves.start + count);
            finder.each_across(
                halves.start..end,
                wanted,
                finder.joins(Roles::NONE, wanted),
                &mut |finder, way| {
                    self.take_way(finder, expansion, set, way);
                },
            );
            halves.start = end;
            if let Some((_, share)) = step {
                finder.halted |= (self.watcher)(Event::Progress(share)).is_break();
            }
        }
        finder.each_unary(set, wanted, MAX_UNARY_IN_A_ROW, &mut |finder, way| {
            self.take_way(finder, expansion, set, way);
        });
    }

    /// Takes each formula of a way. None stays in the arena.
    fn take_way(
        &mut self,
        finder: &mut Finder<N>,
        expansion: &mut Expansion<N>,
        set: Set,
        way: Way,
    ) {
        if finder.halted {
            return;
        }
        let wanted = self.target.size();
        let flow = expansion.each_formula(&mut finder.graph, way, wanted, |expansion, node| {
            let flow = self.take(expansion, set, node);
            expansion.arena.truncate(node.index());
            flow
        });
        finder.halted = flow.is_break();
    }

    /// Keeps a formula of the target's size, with each sign that makes it the target.
    fn take(&mut self, expansion: &mut Expansion<N>, set: Set, node: Ref) -> ControlFlow<()> {
        if !expansion.is_new(set, node, None) {
            return ControlFlow::Continue(());
        }
        let arena = &mut expansion.arena;
        let is_plain = self.target.signum() >= 0 && arena.signs(node).plain();
        if is_plain {
            self.keep(arena, set, node)?;
        }
        // Both signs count for a target of 0, unless they are one formula.
        if self.target.signum() <= 0
            && arena.signs(node).negated()
            && !(is_plain && arena.fingerprint(node) == arena.fingerprint(-node))
        {
            self.keep(arena, set, -node)?;
        }
        ControlFlow::Continue(())
    }

    /// A formula that the rules forbid is not listed, but still links those that it drops to.
    fn keep(&mut self, arena: &mut Arena<N>, set: Set, formula: Ref) -> ControlFlow<()> {
        let rules = self.problem.rules;
        let group = if set == self.all_cards {
            self.sameness.group_of(arena, formula)
        } else {
            self.sameness.group_of_part_hand(arena, formula)
        };
        let node = &arena[formula];
        let awkwardness = if self.all_natural {
            if node.needs_fraction() { FRACTION } else { 0 }
        } else if let Some(awkwardness) = least_awkwardness(arena, formula, rules) {
            awkwardness
        } else {
            return ControlFlow::Continue(());
        };
        let rank = Rank::new(set.count_ones(), awkwardness, node.cost.points());
        let found = Found { recipe: node.recipe, negated: formula.is_negated(), group, rank };
        room::push_up_to(&mut self.found, found, MOST_FOUND);
        if self.found.len() > 1 {
            return ControlFlow::Continue(());
        }
        let all_natural = self.all_natural;
        let write = || {
            if all_natural {
                natural(arena, formula)
            } else {
                writing(arena, formula, rules, awkwardness)
            }
        };
        (self.watcher)(Event::First(&write))
    }
}
