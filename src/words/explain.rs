//! The words that explain a hand.

use super::{Phrase, phrases};
use crate::engine::Op;
use crate::explore::{Thought, Turning};
use crate::hand::Pieces;

phrases!("explain");

/// It takes the card that is kept, the step in mind, what is needed, and each of the other cards.
pub fn question(turn: Turning) -> Phrase {
    match turn {
        Turning::Keep(_) => KEEP,
        Turning::Again => AGAIN,
        Turning::ThenKeep(_) => THEN_KEEP,
        Turning::FirstPair => FIRST_PAIR,
        Turning::OtherPair => OTHER_PAIR,
    }
}

pub fn reply(thought: &Thought) -> Phrase {
    match (thought.lead.is_made, &thought.by) {
        (false, _) => NO,
        (true, None) => YES,
        (true, Some(_)) => YES_BY,
    }
}

/// It takes the size of a piece, how many there are, their total, and the step.
pub fn pieces(op: Op, pieces: Pieces) -> Phrase {
    match op {
        Op::Div => PIECES_FIT,
        _ if pieces.count.is_integer() => PIECES_FILL,
        _ => PART_OF,
    }
}
