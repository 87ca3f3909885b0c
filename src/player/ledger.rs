//! A player's record as it is saved and exported.
//!
//! Every part only grows, and merges by union or by taking the larger. So merging is commutative,
//! associative and idempotent, and files and tabs can meet in any order, any number of times.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::journal::{Journal, SprintScore, join_runs};
use super::lineage::Lineage;
use super::log::Log;
use super::play::{Beat, DAILY_HANDS, ModeName, Play, Totals};
use super::review::ReviewNote;
use super::skill::Skill;
use crate::notation::{Day, Link};
use crate::store::Id;

/// Hands to review and hands cleared from review, together.
pub const MAX_MARKS: usize = 400;
/// The length of sprint that `bests` are for.
pub const USUAL_SPRINT_SECONDS: u32 = 120;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger {
    pub(super) logs: Vec<Log>,
    pub(super) lineages: Vec<Lineage>,
    // The rest is noted from the plays as they come, so that it outlasts them.
    pub(super) best_streak: u32,
    /// The highest score under each name.
    pub(super) bests: Vec<(String, u32)>,
    /// The first and last day of each run of finished dailies.
    pub(super) daily_runs: Vec<(Day, Day)>,
    /// The latest for each hand, newest first.
    pub(super) marks: Vec<ReviewNote>,
    #[serde(default, skip_serializing_if = "Journal::is_empty")]
    pub(super) journal: Journal,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Play(Play),
    Sprint(SprintScore),
    /// A day on which a hand of any kind was finished.
    Day(Day),
    Lesson {
        key: &'static str,
        stars: u32,
    },
}

pub(super) fn sprint_name(class: &str) -> String {
    format!("sprint {class}")
}

pub(super) fn lesson_name(key: &str) -> String {
    format!("lesson {key}")
}

impl Ledger {
    pub fn apply(&mut self, device: Id, change: Change) {
        match change {
            Change::Play(play) if self.plays().any(|known| known.id == play.id) => {}
            Change::Play(play) => self.record(device, play),
            Change::Sprint(score) => {
                let class = score.class.as_ref().filter(|_| score.seconds == USUAL_SPRINT_SECONDS);
                self.bests.extend(class.map(|class| (sprint_name(class), score.solved)));
                self.journal.sprints.push(score);
            }
            Change::Day(day) => self.journal.days.push((day, day)),
            Change::Lesson { key, stars } => self.bests.push((lesson_name(key), stars)),
        }
        self.journal =
            self.journal_so_far(&self.history().into_iter().cloned().collect::<Vec<_>>());
        self.tidy_notes();
    }

    /// The journal, with the days and ratings that only the `history` has yet.
    pub(super) fn journal_so_far(&self, history: &[Play]) -> Journal {
        let mut journal = self.journal.clone();
        let dated = history.iter().filter(|play| {
            play.mode != ModeName::PastDaily
                && journal.easy_dailies.binary_search(&play.id).is_err()
        });
        journal
            .days
            .extend(dated.map(|play| (play.day, play.day)).chain(self.daily_runs.iter().copied()));
        // A rating is worked out from the latest hands, so only the last day's is as it was then.
        let by_day = Skill::of(history).by_day;
        let is_new = |it: &&(Day, i64, u32)| {
            Some(*it) == by_day.last() || self.journal.ratings.iter().all(|own| own.0 != it.0)
        };
        journal.ratings.extend(by_day.iter().filter(is_new));
        journal.tidy();
        journal
    }

    /// Whether they began as one player's.
    pub(super) fn is_akin_to(&self, other: &Ledger) -> bool {
        self.logs.iter().any(|own| other.logs.iter().any(|it| it.device == own.device))
    }

    pub fn merge(&mut self, other: Ledger) {
        self.logs.extend(other.logs);
        self.lineages.extend(other.lineages);
        self.best_streak = self.best_streak.max(other.best_streak);
        self.bests.extend(other.bests);
        self.daily_runs.extend(other.daily_runs);
        self.marks.extend(other.marks);
        self.journal.merge(other.journal);
        self.tidy_plays();
        self.tidy_notes();
    }

    fn plays(&self) -> impl Iterator<Item = &Play> {
        let inherited = self.lineages.iter().flat_map(|lineage| &lineage.plays);
        inherited.chain(self.logs.iter().flat_map(|log| &log.plays))
    }

    fn record(&mut self, device: Id, play: Play) {
        let inherited = self.lineages.iter().map(|lineage| lineage.last_order().saturating_add(1));
        let known = self.plays().map(|play| play.order).chain(self.marks.iter().map(|it| it.order));
        let after = known.chain(inherited).max().map(|last| last.saturating_add(1));
        let (order, day) = (play.at.max(after.unwrap_or(play.at)), play.day);
        let mut play = Play { order, ..play };
        if play.mode == ModeName::EasyDaily {
            self.journal.easy_dailies.push(play.id);
            self.journal.tidy();
            play.mode = ModeName::Practice;
        }
        let last = self.marks.iter().find(|mark| mark.hand.is_same_as(&play.hand));
        self.marks.extend(ReviewNote::after(&play, last));
        let own =
            self.logs.binary_search_by_key(&device, |log| log.device).unwrap_or_else(|place| {
                self.logs.insert(place, Log::new(device));
                place
            });
        // A merge may have lengthened the streak that this play ends.
        let before = self.streak();
        self.logs[own].append(play);
        self.best_streak = self.best_streak.max(before).max(self.streak());
        let dailies = self.plays().filter(|play| play.mode == ModeName::Daily && play.day == day);
        if dailies.map(|play| &play.hand).collect::<FxHashSet<_>>().len() >= DAILY_HANDS {
            self.daily_runs.push((day, day));
        }
    }

    /// Oldest first. Of a hand that two tabs finished unaware of each other, the first play counts.
    pub(super) fn history(&self) -> Vec<&Play> {
        let (mut history, mut ids): (Vec<_>, _) = (self.plays().collect(), FxHashSet::default());
        history.sort_by_key(|play| (play.order, play.id));
        history.retain(|play| ids.insert(play.id));
        history
    }

    pub(super) fn streak(&self) -> u32 {
        let aged = self.logs.iter().flat_map(Log::aged_beats);
        let aged = aged.chain(self.lineages.iter().map(Lineage::aged_beat)).flatten();
        Beat::streak(self.history().iter().map(|play| Beat::of(play)).chain(aged))
    }

    pub(super) fn aged_totals(&self) -> Totals {
        let inherited = self.lineages.iter().map(Lineage::aged_totals);
        self.logs
            .iter()
            .map(Log::aged_totals)
            .chain(inherited)
            .fold(Totals::default(), Totals::plus)
    }

    fn tidy_plays(&mut self) {
        self.logs.sort_by_key(|log| log.device);
        let copies = self.logs.chunk_by(|one, other| one.device == other.device);
        self.logs = copies.map(Log::of_copies).collect();

        self.lineages = Lineage::join(std::mem::take(&mut self.lineages));
    }

    /// Puts each list in order, and folds together the items that are about the same thing.
    fn tidy_notes(&mut self) {
        self.bests.sort_unstable_by(|one, other| other.cmp(one));
        self.bests.dedup_by(|lower, higher| lower.0 == higher.0);

        join_runs(&mut self.daily_runs);

        let rank = |mark: &ReviewNote| (mark.order, mark.is_cleared, mark.at, mark.stage);
        let name = |mark: &ReviewNote| Link::query_of(&mark.hand);
        self.marks.sort_by(|one, other| {
            rank(other).cmp(&rank(one)).then_with(|| name(one).cmp(&name(other)))
        });
        let mut marked = FxHashSet::default();
        self.marks.retain(|mark| marked.insert(mark.hand.sorted()));
        self.marks.truncate(MAX_MARKS);
    }
}
