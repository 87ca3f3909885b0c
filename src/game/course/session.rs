//! One go through a lesson. There is no clock, and no way to fail: help costs only stars.

use super::{LESSONS, Lesson, MOST_STARS, Support, Topic};
use crate::engine::{Puzzle, Step};
use crate::game::answer::{Attempt, Input, Method, Work};
use crate::game::board::{Board, Move};
use crate::game::coach::{Advice, advise};
use crate::game::play::hints::{Tip, winning_step};
use crate::game::play::round::Round;
use crate::game::progress::{Change, Outcome, Progress};
use crate::game::saves::Id;
use crate::notation::link::{Link, LinkError};
use crate::notation::route::Route;

/// How far a player has got, as the address holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub lesson: Lesson,
    pub seed: u32,
    /// The hands that are behind them.
    pub stage: usize,
    /// A bit for each hand that they asked for help with.
    helped: u32,
}

impl Place {
    /// `None` for the map. `seed` is for a lesson that is being begun.
    pub fn from_link(link: &Link, seed: u32) -> Result<Option<Place>, LinkError> {
        let Some(lesson) = link.choice("lesson", &LESSONS, Lesson::key)? else { return Ok(None) };
        let number = |name| link.read(name, |text| text.parse::<u32>().ok());
        Ok(Some(Place {
            lesson,
            seed: number("deal")?.unwrap_or(seed),
            stage: (number("done")?.unwrap_or(0) as usize).min(lesson.supports().len()),
            helped: number("helped")?.unwrap_or(0),
        }))
    }

    /// The finish is shown only to someone who has been there. Anyone else starts the lesson.
    #[must_use]
    pub fn for_player(self, progress: &Progress) -> Place {
        let is_unearned =
            self.stage == self.lesson.supports().len() && progress.stars(self.lesson.key()) == 0;
        if is_unearned { Place { stage: 0, helped: 0, ..self } } else { self }
    }

    pub fn link_to(lesson: Lesson) -> Link {
        Link::to(Route::Learn).with("lesson", lesson.key())
    }

    pub fn link(self) -> Link {
        let unless_none = |count: usize| if count == 0 { String::new() } else { count.to_string() };
        Place::link_to(self.lesson)
            .with("deal", &self.seed.to_string())
            .with("done", &unless_none(self.stage))
            .with("helped", &unless_none(self.helped as usize))
    }

    pub fn stars(self) -> u32 {
        MOST_STARS.saturating_sub(self.helped.count_ones()).max(1)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Input(Input),
    AskForHint,
    /// Shows the next step, or moves on from a hand that is done.
    Next,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    pub place: Place,
    hands: Vec<Puzzle>,
    /// `None` once the lesson is over.
    pub round: Option<Round>,
    /// The easiest way through the hand on show.
    way: Vec<Move>,
}

impl Session {
    /// `hands` are those [of the lesson](Lesson::hands).
    pub fn new(place: Place, hands: Vec<Puzzle>) -> Session {
        let round = hands.get(place.stage).map(|hand| Round::new(Id::default(), hand.clone()));
        let way = match round.as_ref().map(|round| advise(round.puzzle(), &[], &[])) {
            Some(Advice::Way(way)) => way.moves,
            _ => Vec::new(),
        };
        let mut session = Session { place, hands, round, way };
        if session.support() == Some(Support::Begun) {
            session.take_steps(1);
        }
        session
    }

    pub fn support(&self) -> Option<Support> {
        self.round.as_ref().and(self.place.lesson.supports().get(self.place.stage).copied())
    }

    pub fn attempt(&self) -> Option<Attempt> {
        self.round.as_ref().map(|round| Attempt::new(round.puzzle(), &round.work, Method::Tapping))
    }

    pub fn is_solved(&self) -> bool {
        self.round.as_ref().is_some_and(|round| round.outcome.is_some())
    }

    /// The step that the hand on show is heading for.
    pub fn aim(&self) -> Option<Step> {
        let hand = self.round.as_ref()?.puzzle();
        let begun = usize::from(self.support() == Some(Support::Begun));
        winning_step(
            hand,
            Board::after(hand, &self.way).history.into_iter().skip(begun).map(|(_, step)| step),
        )
    }

    /// Where a reload should come back to: past a hand that is solved.
    pub fn place_to_resume(&self) -> Place {
        Place { stage: self.place.stage + usize::from(self.is_solved()), ..self.place }
    }

    /// Gives the stars to be saved, as the last hand is solved.
    pub fn act(&mut self, action: Action) -> Option<Change> {
        let (support, is_solved) = (self.support()?, self.is_solved());
        let round = self.round.as_mut()?;
        match action {
            Action::Next if is_solved => {
                *self = Session::new(self.place_to_resume(), self.hands.clone());
            }
            Action::Next if support == Support::Shown => {
                let taken = round.moves().len();
                self.take_steps(taken + 1);
            }
            _ if support == Support::Shown => {}
            // Typing may go on to its `= 24`.
            Action::Input(input) if !is_solved || matches!(input, Input::Text(_)) => {
                round.work.apply(&round.hand.0, input);
                round.remark = None;
            }
            Action::AskForHint if !is_solved => self.help(),
            _ => {}
        }
        let round = self
            .round
            .as_mut()
            .filter(|it| it.outcome.is_none() && it.judgement().answer().is_some())?;
        round.outcome = Some(Outcome::Solved);
        let reached = self.place_to_resume();
        (reached.stage == self.hands.len())
            .then(|| Change::Lesson { key: reached.lesson.key(), stars: reached.stars() })
    }

    fn take_steps(&mut self, steps: usize) {
        if let Some(round) = &mut self.round {
            round.work = Work::tapped(self.way.iter().copied().take(steps).collect());
        }
    }

    /// Passes over the hints that the lesson has given already, or that would mean nothing yet.
    fn help(&mut self) {
        let (topic, is_alone) = (self.place.lesson.0, self.support() == Some(Support::Alone));
        let Some(round) = &mut self.round else { return };
        let is_worth_telling = |tip| match (topic, tip) {
            (Topic::Mix(_), _) | (_, Tip::Try(_)) => true,
            (Topic::Idea(_), Tip::AimFor(_)) => is_alone,
            _ => false,
        };
        self.place.helped |= 1 << self.place.stage;
        loop {
            round.heed(advise(round.puzzle(), &round.moves(), &[]));
            if round.remark.is_some() || round.tips().pop().is_none_or(is_worth_telling) {
                break;
            }
        }
    }
}
