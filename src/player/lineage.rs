//! Plays that come from version 1, whose saves say nothing of where they were made.
//!
//! Such a save is a window on the last 1,000 plays of some history. Windows that overlap or meet are
//! of one history, a lineage. Those that do not are taken to be of different ones, so that nothing
//! is lost. A lineage keeps all its plays, since they are what shows the next overlap.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::play::{Beat, Outcome, Play, Totals, unite};
use crate::store::Id;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineage {
    windows: Vec<Window>,
    pub plays: Vec<Play>,
}

/// What one save said beyond its plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Window {
    start: Edge,
    end: Edge,
    streak: u32,
}

/// A point in a history: the totals up to it, and the time of the last play among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Edge {
    pub totals: Totals,
    pub at: i64,
}

/// What two lineages share only if they are one.
#[derive(PartialEq, Eq, Hash)]
enum Trace {
    Play(i64, Id),
    Edge(i64, u32),
}

impl Lineage {
    pub fn of_save(start: Edge, history: Vec<Play>, streak: u32) -> Lineage {
        let end = Edge {
            totals: start.totals.plus(Totals::of(&history)),
            at: history.last().map_or(start.at, |last| last.at),
        };
        let mut lineage =
            Lineage { windows: vec![Window { start, end, streak }], plays: Vec::new() };
        unite(&mut lineage.plays, history);
        lineage
    }

    fn traces(&self) -> impl Iterator<Item = Trace> {
        // Every history starts from nothing, so that edge is no trace.
        let starts = self.windows.iter().map(|it| it.start).filter(|edge| edge.totals.played > 0);
        let edges = starts.chain(self.windows.iter().map(|window| window.end));
        let plays = self.plays.iter().map(|play| Trace::Play(play.order, play.id));
        edges.map(|edge| Trace::Edge(edge.at, edge.totals.played)).chain(plays)
    }

    /// Joins the lineages that are one, and puts them in order.
    pub fn join(lineages: Vec<Lineage>) -> Vec<Lineage> {
        // A forest, in which each lineage points to an earlier one that it is part of, or to itself.
        let mut parents: Vec<usize> = (0..lineages.len()).collect();
        let mut first_with = FxHashMap::default();
        for (at, lineage) in lineages.iter().enumerate() {
            for trace in lineage.traces() {
                let other = *first_with.entry(trace).or_insert(at);
                let (own, other) = (root(&mut parents, at), root(&mut parents, other));
                parents[own.max(other)] = own.min(other);
            }
        }
        let mut joined = vec![Lineage::default(); lineages.len()];
        for (at, lineage) in lineages.into_iter().enumerate() {
            let whole = &mut joined[root(&mut parents, at)];
            whole.windows.extend(lineage.windows);
            whole.plays.extend(lineage.plays);
        }
        joined.retain(|lineage| !lineage.windows.is_empty());
        for lineage in &mut joined {
            lineage.windows.sort_unstable();
            lineage.windows.dedup();
            unite(&mut lineage.plays, []);
        }
        joined.sort_by_key(|lineage| lineage.windows[0]);
        joined
    }

    /// The plays that no window showed.
    pub fn aged_totals(&self) -> Totals {
        let before = self.windows.first().map(|first| first.start.totals).unwrap_or_default();
        let most = self.windows.iter().map(|window| window.end.totals).max().unwrap_or_default();
        let shown = Totals::of(&self.plays);
        Totals {
            played: before.played.max(most.played.saturating_sub(shown.played)),
            solved: before.solved.max(most.solved.saturating_sub(shown.solved)),
        }
    }

    /// What must be added to the plays for them to give the streak that the latest save stated.
    pub fn aged_beat(&self) -> Option<Beat> {
        let latest = self.windows.iter().max_by_key(|window| window.end)?;
        let run = self.plays.iter().rev().take_while(|play| play.outcome != Outcome::GaveUp);
        let wins: Vec<i64> = run.filter(|it| it.outcome.is_win()).map(|play| play.order).collect();
        if let Some(&one_too_many) = wins.get(latest.streak as usize) {
            return Some(Beat::Break(one_too_many));
        }
        let first = wins.last().copied().unwrap_or(self.last_order().saturating_add(1));
        Some(Beat::Wins(first, latest.streak - wins.len() as u32))
    }

    pub fn last_order(&self) -> i64 {
        let ends = self.windows.iter().map(|window| window.end.at);
        ends.chain(self.plays.last().map(|last| last.order)).max().unwrap_or(0)
    }
}

fn root(parents: &mut [usize], mut at: usize) -> usize {
    while parents[at] != at {
        parents[at] = parents[parents[at]];
        at = parents[at];
    }
    at
}
