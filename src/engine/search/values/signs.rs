//! The signs with which a formula can be written.
//!
//! There is no leading minus in the game, so `a + b` can be written but not its negation, while
//! `a − b` can be written both ways round.

use std::ops::BitOr;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Signs(u8);

impl Signs {
    pub const NONE: Signs = Signs(0);
    pub const PLAIN: Signs = Signs(1);
    const NEGATED: Signs = Signs(2);

    pub fn allows_plain(self) -> bool {
        self.0 & Signs::PLAIN.0 != 0
    }

    pub fn allows_negated(self) -> bool {
        self.0 & Signs::NEGATED.0 != 0
    }

    pub fn flipped_if(self, flip: bool) -> Signs {
        // Two copies side by side turn a shift into a swap.
        Signs((self.0 << 2 | self.0) >> u8::from(flip) & 3)
    }

    pub fn times(self, other: Signs) -> Signs {
        let kept = if other.allows_plain() { self } else { Signs::NONE };
        kept | if other.allows_negated() { self.flipped_if(true) } else { Signs::NONE }
    }
}

/// The signs of a sum: any one term can lead it, and the others are added or subtracted.
impl BitOr for Signs {
    type Output = Signs;

    fn bitor(self, other: Signs) -> Signs {
        Signs(self.0 | other.0)
    }
}
