//! The components that screens share.

mod buttons;
mod cards;
mod choices;
mod decks;
mod dialog;
mod explanation;
mod fields;
mod flow;
mod icon;
mod math;
mod months;
mod notice;
mod pager;
mod qr_code;
mod replay;
mod reports;
mod rules;
mod solutions;

pub use buttons::{CopyButton, FilePicker, LongLink, Place, ShareButton, Tabs, TextPicker};
pub use cards::{CardFace, HandAndTarget, HandOnShow, HandTiles, Tiles, value_face};
pub use choices::Choices;
pub use decks::{DeckChoice, LevelChoice, OrderPicker, TechniqueChoice};
pub use dialog::{Confirm, Dialog, DialogButton};
pub use explanation::{HowToFind, WhyNot};
pub use fields::{
    BigBox, Choice, DropDown, Field, NameBox, PasteBox, Pointer, SettingSwitch, Switch, keep_focus,
};
pub use flow::{Keyed, When};
pub use icon::{Glyph, Icon};
pub use math::{math, math_list, sentence};
pub use months::Months;
pub use notice::{BadLink, Notice, TaskStatus};
pub use pager::Pager;
pub use qr_code::QrCode;
pub use replay::{ReplayCards, ReplayControls, ReplaySteps};
pub use reports::{Figure, ROWS_A_PAGE, ReportLine};
pub use rules::{AdvancedRules, DealingRules, PresetChoice, TargetField};
pub use solutions::Solutions;
