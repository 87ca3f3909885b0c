//! How long a sprint lasts, and the friend's times that it is run against.

use serde::{Deserialize, Serialize};

use crate::notation::{Link, LinkError, MAX_HANDS};
use crate::player::USUAL_SPRINT_SECONDS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pace {
    pub seconds: u32,
    /// One for each hand that the friend got through.
    pub rival: Vec<Lap>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lap {
    pub ms: u32,
    pub is_solved: bool,
    /// Whether the time ran out on it.
    #[serde(default)]
    pub is_cut_short: bool,
}

impl Default for Pace {
    fn default() -> Pace {
        Pace { seconds: USUAL_SPRINT_SECONDS, rival: Vec::new() }
    }
}

impl Pace {
    pub const SECONDS: [u32; 3] = [30, 60, USUAL_SPRINT_SECONDS];

    /// `times` has tenths of a second, after an `s` for a hand that was skipped: `42,s13,80`.
    pub fn from_link(link: &Link) -> Result<Pace, LinkError> {
        let lap = |text: &str| {
            let tenths: u16 = text.strip_prefix('s').unwrap_or(text).parse().ok()?;
            Some(Lap {
                ms: 100 * u32::from(tenths),
                is_solved: !text.starts_with('s'),
                is_cut_short: false,
            })
        };
        let seconds =
            link.read("seconds", |text| text.parse().ok().filter(|it| Pace::SECONDS.contains(it)))?;
        let rival =
            link.read("times", |text| text.split(',').take(MAX_HANDS).map(lap).collect())?;
        Ok(Pace {
            seconds: seconds.unwrap_or(USUAL_SPRINT_SECONDS),
            rival: rival.unwrap_or_default(),
        })
    }

    pub fn write(&self, link: Link) -> Link {
        let lap = |lap: &Lap| {
            format!("{}{}", if lap.is_solved { "" } else { "s" }, lap.ms.saturating_add(50) / 100)
        };
        let seconds =
            Some(self.seconds).filter(|it| *it != USUAL_SPRINT_SECONDS).map(|it| it.to_string());
        link.with("seconds", &seconds.unwrap_or_default())
            .with("times", &self.rival.iter().map(lap).collect::<Vec<_>>().join(","))
    }

    pub fn rival_score(&self) -> Option<u32> {
        (!self.rival.is_empty())
            .then(|| self.rival.iter().filter(|lap| lap.is_solved).count() as u32)
    }
}
