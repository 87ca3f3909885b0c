//! The words that teach the game.

use super::{Phrase, phrases};

phrases!("learn");
