//! Drives the stages: each way to the target becomes formulas and classes as soon as it is found.
//!
//! That lets a watcher see the first solution, or stop the search, long before the end.

use std::ops::ControlFlow;

use super::common::{Number, growth, insertion_sort};
use super::formulas::{Arena, Expander, NodeRef};
use super::problem::Problem;
use super::solutions::{Classes, FRACTION, Found, Rank, Ranking};
use super::values::extras::MAX_UNARY_IN_A_ROW;
use super::values::{CardSet, Finder, Progress, Roles, Section, Way};
use super::watcher::{Event, Watcher};
use super::writing::{least_awkward_form, least_awkwardness, natural_form};
use crate::engine::Puzzle;

/// Seven cards, any of which may be left out, with a zero among them and for the target.
const MOST_FOUND: usize = 1_600_000;

/// Runs the search. The arena holds the operands of the ranked formulas.
pub fn collect<N: Number>(problem: &Problem, watcher: Watcher) -> (Arena<N>, Ranking) {
    let target = N::from_rational(problem.target);
    let mut cards = [target; Puzzle::MAX_CARDS];
    let cards = &mut cards[..problem.values.len()];
    for (card, &value) in cards.iter_mut().zip(&problem.values) {
        *card = N::from_rational(value);
    }
    // Any fixed order will do, so that the order dealt changes nothing.
    insertion_sort(cards, |a, b| a.precedes(*b));
    let mut finder = Finder::new(cards, problem.searched_ops());
    let mut expander = Expander::new(finder.hand, problem.searched_ops().has_extras());
    let mut collector = Collector {
        problem,
        target,
        all_cards: finder.hand.all,
        all_natural: problem.has_only_natural_writings(),
        classes: Classes::new(),
        found: Vec::new(),
        watcher,
    };
    collector.search(&mut finder, &mut expander);
    // Ranking needs memory of its own.
    drop(finder);
    (expander.arena, Ranking::new(collector.found, &mut collector.classes))
}

/// Takes the finder's formulas for the whole hand, and keeps those that count.
struct Collector<'a, 'w, N> {
    problem: &'a Problem,
    target: N,
    all_cards: CardSet,
    all_natural: bool,
    classes: Classes<N>,
    found: Vec<Found>,
    watcher: Watcher<'w>,
}

impl<N: Number> Collector<'_, '_, N> {
    fn search(&mut self, finder: &mut Finder<N>, expander: &mut Expander<N>) {
        if self.problem.rules.may_leave_cards() {
            // The fewest cards first, so that the first solution is a short one.
            for cards in 1..self.all_cards.count_ones() {
                for set in finder.hand.sets().filter(|set| set.count_ones() == cards) {
                    self.search_set(finder, expander, set);
                }
            }
        }
        self.search_set(finder, expander, self.all_cards);
    }

    fn search_set(&mut self, finder: &mut Finder<N>, expander: &mut Expander<N>, set: CardSet) {
        let wanted = self.target.magnitude();
        if finder.has_table(set) {
            let subtotal = finder.graph.find(Section::table(set), wanted);
            let formulas = subtotal.map_or(0..0, |id| expander.formulas(&mut finder.graph, id));
            for formula in formulas.map(NodeRef::to) {
                finder.halted = finder.halted || self.take(expander, set, formula).is_break();
            }
            return;
        }
        let mut halves = finder.known_halves_of(set);
        let mut progress = (set == self.all_cards && !self.problem.is_instant())
            .then(|| Progress::new(&finder.known_halves[halves.clone()]));
        while !halves.is_empty() && !finder.halted {
            let step = progress
                .as_mut()
                .map(|progress| progress.advance(&finder.known_halves[halves.clone()]));
            let end = step.map_or(halves.end, |(count, _)| halves.start + count);
            finder.each_binary(
                halves.start..end,
                wanted,
                finder.candidates(Roles::NONE, wanted),
                &mut |finder, way| {
                    self.take_way(finder, expander, set, way);
                },
            );
            halves.start = end;
            if let Some((_, share)) = step {
                finder.halted |= (self.watcher)(Event::Progress(share)).is_break();
            }
        }
        finder.each_unary(set, wanted, MAX_UNARY_IN_A_ROW, &mut |finder, way| {
            self.take_way(finder, expander, set, way);
        });
    }

    /// Takes each formula of a way. None stays in the arena.
    fn take_way(
        &mut self,
        finder: &mut Finder<N>,
        expander: &mut Expander<N>,
        set: CardSet,
        way: Way,
    ) {
        if finder.halted {
            return;
        }
        let wanted = self.target.magnitude();
        let flow = expander.each_formula(&mut finder.graph, way, wanted, |expander, node| {
            let flow = self.take(expander, set, node);
            expander.arena.truncate(node.index());
            flow
        });
        finder.halted = flow.is_break();
    }

    /// Keeps a formula of the target's magnitude, with each sign that makes it the target.
    fn take(&mut self, expander: &mut Expander<N>, set: CardSet, node: NodeRef) -> ControlFlow<()> {
        if !expander.is_new(set, node, None) {
            return ControlFlow::Continue(());
        }
        let arena = &mut expander.arena;
        let is_plain = self.target.signum() >= 0 && arena.signs(node).allows_plain();
        if is_plain {
            self.keep(arena, set, node)?;
        }
        // Both signs count for a target of 0, unless they are one formula.
        if self.target.signum() <= 0
            && arena.signs(node).allows_negated()
            && !(is_plain && arena.fingerprint(node) == arena.fingerprint(-node))
        {
            self.keep(arena, set, -node)?;
        }
        ControlFlow::Continue(())
    }

    /// A formula that the rules forbid is not listed, but still links those that it drops to.
    fn keep(&mut self, arena: &mut Arena<N>, set: CardSet, formula: NodeRef) -> ControlFlow<()> {
        let rules = self.problem.rules;
        let all_natural = self.all_natural;
        let class = if rules.may_leave_cards() {
            self.classes.own_class(arena, formula, |arena, rest| {
                all_natural || least_awkwardness(arena, rest, rules).is_some()
            })
        } else {
            Some(self.classes.class_of(arena, formula))
        };
        let Some(class) = class else { return ControlFlow::Continue(()) };
        let node = &arena[formula];
        let awkwardness = if all_natural {
            if node.needs_fraction() { FRACTION } else { 0 }
        } else if let Some(awkwardness) = least_awkwardness(arena, formula, rules) {
            awkwardness
        } else {
            return ControlFlow::Continue(());
        };
        let rank = Rank::new(set.count_ones(), awkwardness, node.cost.points());
        let found = Found { recipe: node.recipe, negated: formula.is_negated(), class, rank };
        growth::push_up_to(&mut self.found, found, MOST_FOUND);
        if self.found.len() > 1 {
            return ControlFlow::Continue(());
        }
        let write = || {
            if all_natural {
                natural_form(arena, formula)
            } else {
                least_awkward_form(arena, formula, rules, awkwardness)
            }
        };
        (self.watcher)(Event::First(&write))
    }
}
