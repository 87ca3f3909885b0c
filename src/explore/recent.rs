//! The last few hands that were solved, to come back to.

use serde::{Deserialize, Serialize};

use crate::engine::Puzzle;
use crate::notation::print;
use crate::player::Saves;
use crate::store::Saved;

const NAME: &str = "recent-hands";
const MOST_HANDS: usize = 7;

/// The latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recent(Vec<Puzzle>);

impl Saved for Recent {
    const VERSION: u64 = 3;
}

impl Recent {
    /// Notes the hand on show, and gives the others to offer. They are as many with a hand as without,
    /// so that its last card does not redraw them.
    pub fn beside(on_show: Option<&Puzzle>, saves: &mut Saves) -> Vec<Puzzle> {
        let Recent(hands) = match on_show {
            Some(hand) => Recent::note(hand, saves),
            None => Recent::recall(saves),
        };
        hands.into_iter().skip(on_show.iter().len()).take(MOST_HANDS - 1).collect()
    }

    fn recall(saves: &mut Saves) -> Recent {
        saves.load(NAME).unwrap_or_default()
    }

    /// A hand takes the place of one that was only on the way to it, as `1 2 3 1` is to `1 2 3 12`.
    fn note(hand: &Puzzle, saves: &mut Saves) -> Recent {
        let Recent(mut hands) = Recent::recall(saves);
        if hands
            .first()
            .is_some_and(|last| print::hand(hand, " ").starts_with(&print::hand(last, " ")))
        {
            hands.remove(0);
        }
        hands.retain(|other| !other.is_same_as(hand));
        let recent = Recent([hand.clone()].into_iter().chain(hands).take(MOST_HANDS).collect());
        saves.save(NAME, &recent);
        recent
    }
}
