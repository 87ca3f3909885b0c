//! How far a player has got in a lesson, as the address holds it.

use serde::{Deserialize, Serialize};

use super::lessons::{LESSONS, Lesson, MOST_STARS};
use crate::notation::{Link, LinkError, Screen};
use crate::store::Id;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub lesson: Lesson,
    /// `None` until its hands have been chosen.
    pub seed: Option<u32>,
    /// The hands that are behind them.
    pub stage: usize,
    /// A bit for each hand that they were helped with.
    pub(super) helped: u32,
    /// Who got so far. A link written by hand is for anyone.
    pub(super) player: Option<Id>,
}

impl Place {
    pub fn start_of(lesson: Lesson) -> Place {
        Place { lesson, seed: None, stage: 0, helped: 0, player: None }
    }

    /// `None` for the map.
    pub fn from_link(link: &Link) -> Result<Option<Place>, LinkError> {
        let Some(lesson) = link.choice("lesson", &LESSONS, Lesson::key)? else { return Ok(None) };
        let number = |name| link.read(name, |text| text.parse::<u32>().ok());
        Ok(Some(Place {
            lesson,
            seed: number("deal")?,
            stage: (number("done")?.unwrap_or(0) as usize).min(lesson.supports().len()),
            helped: number("helped")?.unwrap_or(0),
            player: link.read("player", |text| text.parse().ok().map(Id))?,
        }))
    }

    pub fn link(self) -> Link {
        let unless_none = |count: u64| if count == 0 { String::new() } else { count.to_string() };
        let player = self.player.filter(|_| self.stage > 0).unwrap_or_default();
        Link::to(Screen::Learn)
            .with("lesson", self.lesson.key())
            .with("deal", &self.seed.map(|seed| seed.to_string()).unwrap_or_default())
            .with("player", &unless_none(player.0))
            .with("done", &unless_none(self.stage as u64))
            .with("helped", &unless_none(self.helped.into()))
    }

    pub fn is_finished(self) -> bool {
        self.stage >= self.lesson.supports().len()
    }

    pub fn stars(self) -> u32 {
        MOST_STARS.saturating_sub(self.helped.count_ones()).max(1)
    }
}
