//! The choices that are remembered. Rules are not among them: those live in the address.

use serde::{Deserialize, Serialize};

use super::deck::Deck;
use super::saved::Saved;
use crate::engine::difficulty::Level;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh")]
    Chinese,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Settings {
    /// `None` follows the browser.
    pub language: Option<Language>,
    pub deck: Deck,
    pub level: Option<Level>,
    pub mix_impossible: bool,
    pub tapping: bool,
    pub hide_timer: bool,
    pub verdict_only: bool,
}

impl Saved for Settings {}
