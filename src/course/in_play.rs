//! One go through a lesson. There is no clock, and no way to fail: help costs only stars.

use serde::{Deserialize, Serialize};

use super::lessons::{Lesson, Support, Topic};
use super::place::Place;
use crate::engine::{Puzzle, Step, Technique};
use crate::hand::{
    Advice, Board, Ending, Entry, FullAnswer, HandInPlay, Help, Hint, Move, Policy, Question,
    winning_step,
};
use crate::player::{Change, Saves};
use crate::sitting::{Activity, Context};
use crate::store::Saved;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    place: Place,
    hand: HandInPlay,
}

impl Saved for Bookmark {
    const VERSION: u64 = 3;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonInPlay {
    pub place: Place,
    /// Empty until they are dealt.
    hands: Vec<Puzzle>,
    hand: Option<HandInPlay>,
    /// The easiest way through the hand on show.
    way: Help,
}

impl LessonInPlay {
    /// Another player's place, or a finish that was not reached, gives way to the player's own.
    pub fn open(asked: Place, saves: &mut Saves) -> LessonInPlay {
        let is_unearned = asked.is_finished() && saves.progress().stars(asked.lesson.key()) == 0;
        let is_theirs = asked.player.is_none_or(|player| player == saves.player()) && !is_unearned;
        let place = if is_theirs { asked } else { Place::start_of(asked.lesson) };
        let mut lesson =
            LessonInPlay { place, hands: Vec::new(), hand: None, way: Help::default() };
        let is_asked_for = |Bookmark { place: left, .. }: &Bookmark| match place.seed {
            Some(_) => (left.seed, left.stage) == (place.seed, place.stage),
            None => place.stage == 0 || left.stage == place.stage,
        };
        if let Some(Bookmark { place, hand }) = saves.load(&lesson.name()).filter(is_asked_for) {
            (lesson.place, lesson.hand) = (place, Some(hand));
        }
        lesson.place.seed.get_or_insert(saves.new_id().0 as u32);
        lesson.place.player = Some(saves.player());
        lesson
    }

    /// The lesson and seed whose [hands](Lesson::hands) it is waiting for.
    pub fn lacking(&self) -> Option<(Lesson, u32)> {
        self.place.seed.filter(|_| self.hands.is_empty()).map(|seed| (self.place.lesson, seed))
    }

    pub fn support(&self) -> Option<Support> {
        self.hand().and(self.place.lesson.supports().get(self.place.stage).copied())
    }

    pub fn is_solved(&self) -> bool {
        self.hand().is_some_and(|hand| hand.ending.is_some())
    }

    pub fn answer(&self) -> Option<FullAnswer> {
        Some(FullAnswer::plain(&self.hand()?.puzzle, self.way.way.clone()?))
    }

    /// The step that the way through the hand leads up to. A plain sum is taken a card at a time.
    pub fn aim(&self) -> Option<Step> {
        let is_sum =
            matches!(self.place.lesson.0, Topic::Idea(Technique::AddAll | Technique::AddSubtract));
        let hand = &self.hand().filter(|_| !is_sum)?.puzzle;
        winning_step(hand, &self.way.way.as_ref()?.steps(hand.rules()).ok()?).cloned()
    }

    /// What the lesson's own prompt tells, for as long as the board is on the way to it.
    pub fn prompted(&self) -> Option<Advice> {
        let hand = self.hand()?;
        let step = winning_step(&hand.puzzle, &hand.steps_left(&self.way)?)?.clone();
        match self.support()? {
            Support::Told => Some(Advice::Try(step)),
            Support::Begun => self.aim().and(Some(Advice::AimFor(step))),
            _ => None,
        }
    }

    /// Where a reload should come back to: past a hand that is solved.
    pub fn place_to_resume(&self) -> Place {
        Place { stage: self.place.stage.saturating_add(self.is_solved().into()), ..self.place }
    }

    fn moves_along_way(&self, count: usize) -> Vec<Move> {
        let finished =
            || Board::new(self.hands.get(self.place.stage)?).along(self.way.way.as_ref()?);
        finished().iter().flat_map(Board::moves).take(count).collect()
    }

    fn given_moves(&self) -> Vec<Move> {
        let is_begun = self.place.lesson.supports().get(self.place.stage) == Some(&Support::Begun);
        self.moves_along_way(is_begun.into())
    }

    /// Sets out the hand that is due, keeping any work on it.
    fn set_out(&mut self) {
        let puzzle = self.hands.get(self.place.stage).cloned();
        self.way = puzzle
            .as_ref()
            .and_then(|it| Question::of(it).way())
            .map(Help::along)
            .unwrap_or_default();
        let kept = self.hand.take().filter(|hand| Some(&hand.puzzle) == puzzle.as_ref());
        self.hand = kept.or(puzzle.map(|puzzle| HandInPlay::begun(puzzle, self.given_moves())));
    }
}

impl Activity for LessonInPlay {
    /// Its hands.
    type Command = Vec<Puzzle>;
    type Saved = Bookmark;

    fn name(&self) -> String {
        format!("lesson:{}", self.place.lesson.key())
    }

    fn to_save(&self) -> Option<Bookmark> {
        let hand = self.hand.clone().filter(|_| !self.place_to_resume().is_finished())?;
        Some(Bookmark { place: self.place, hand })
    }

    /// Another tab may be having a go of its own, at other hands.
    fn take_up(&mut self, saved: Option<Bookmark>, _: &mut Context) -> bool {
        let saved = saved.filter(|it| it.place.seed == self.place.seed && !self.hands.is_empty());
        let Some(Bookmark { place, hand }) = saved else { return false };
        (self.place, self.hand) = (place, Some(hand));
        self.set_out();
        true
    }

    fn hand(&self) -> Option<&HandInPlay> {
        self.hand.as_ref().filter(|_| !self.hands.is_empty())
    }

    fn hands_mut(&mut self) -> Vec<&mut HandInPlay> {
        self.hand.iter_mut().collect()
    }

    /// Hints pass over what the lesson has told already.
    fn policy(&self, _: &Saves) -> Policy {
        let (entry, hints) = match (self.place.lesson.0, self.support()) {
            (_, Some(Support::Shown)) => (Entry::Watched, &[][..]),
            (Topic::Mix(_), _) => (Entry::TapsFirst, Hint::ALL),
            (Topic::Idea(_), Some(Support::Alone)) => {
                (Entry::TapsFirst, &[Hint::LastStep, Hint::NextStep][..])
            }
            _ => (Entry::TapsFirst, &[Hint::NextStep][..]),
        };
        Policy { entry, hints, given: self.given_moves(), ..Policy::default() }
    }

    fn after_move(&mut self, ending: Option<Ending>, context: &mut Context) {
        // To be told again what the prompt says costs nothing.
        if self.hand().is_some_and(|hand| hand.help.was_given)
            && self.support() != Some(Support::Told)
        {
            self.place.helped |= 1 << self.place.stage;
        }
        let reached = self.place_to_resume();
        if ending.is_some() && reached.is_finished() {
            context
                .saves
                .record([Change::Lesson { key: reached.lesson.key(), stars: reached.stars() }]);
        }
    }

    /// Shows the next step, or moves on from a hand that is done.
    fn next(&mut self, _: &mut Context) {
        if self.is_solved() {
            (self.place, self.hand) = (self.place_to_resume(), None);
            self.set_out();
        } else if let Some(hand) = self.hand().filter(|_| self.support() == Some(Support::Shown)) {
            let moves = self.moves_along_way(hand.board().history.len() + 1);
            self.hand = Some(HandInPlay::begun(hand.puzzle.clone(), moves));
        }
    }

    fn obey(&mut self, hands: Vec<Puzzle>, _: &mut Context) {
        self.hands = hands;
        self.set_out();
    }

    fn pass_time(&mut self, _: u32, _: &mut Context) -> bool {
        false
    }

    fn clock_seconds(&self) -> Option<u32> {
        None
    }

    fn lingers(&self, _: &Saves) -> bool {
        self.is_solved() && self.support() == Some(Support::Shown)
    }
}
