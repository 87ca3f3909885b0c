//! The components that screens share.

pub mod answer;
mod buttons;
mod cards;
mod choices;
mod decks;
mod dialog;
mod fields;
mod flow;
mod icon;
mod math;
mod notice;
mod pager;
mod qr_code;
mod reports;
mod rules;
mod solutions;

pub use buttons::{CopyButton, FilePicker, Place, Tabs};
pub use cards::{CardFace, HandAndTarget, HandOnShow, HandTiles, Tiles, rank, value_face};
pub use choices::Choices;
pub use decks::{DealerPicker, DeckChoice, LevelChoice, TechniqueChoice};
pub use dialog::{Confirm, Dialog, DialogButton};
pub use fields::{BigBox, Choice, Field, PasteBox, Switch, keep_focus};
pub use flow::{Keyed, When};
pub use icon::{Glyph, Icon};
pub use math::math;
pub use notice::{BadLink, Notice, TaskStatus};
pub use pager::Pager;
pub use qr_code::QrCode;
pub use reports::{Figure, ROWS_A_PAGE, ReportLine};
pub use rules::{AdvancedRules, DealingRules, PresetChoice, TargetField};
pub use solutions::Solutions;
