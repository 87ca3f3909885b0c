//! The words behind the player's own button.

use super::{Phrase, phrases};

phrases!("player");
