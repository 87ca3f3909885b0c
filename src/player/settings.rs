//! The choices that are remembered. Rules are not among them: those live in the address.

use serde::{Deserialize, Serialize};

use crate::deal::Deck;
use crate::engine::Level;
use crate::hand::Method;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Settings {
    /// The code of a catalogue, such as `zh`. `None` follows the browser.
    pub language: Option<String>,
    pub deck: Deck,
    pub level: Option<Level>,
    pub mix_impossible: bool,
    /// `None` follows the screen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tapping: Option<bool>,
    pub hide_timer: bool,
    pub verdict_only: bool,
    /// With no level chosen, whether Practice deals any hand, and not one for the player's rating.
    pub any_level: bool,
    pub next_at_once: bool,
    pub sound: bool,
}

impl Settings {
    pub fn method(&self, is_touch_screen: bool) -> Method {
        if self.tapping.unwrap_or(is_touch_screen) { Method::Tapping } else { Method::Typing }
    }

    pub fn prefer(&mut self, method: Method) {
        self.tapping = Some(method == Method::Tapping);
    }
}
