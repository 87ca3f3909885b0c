//! What the keyboard does at the table, where several people share it.

use super::moves::TableCommand;
use super::state::{Phase, Table};
use crate::hand::{Key, Method, Verdict};
use crate::sitting::{Event, KeyUse};

/// One for each seat: the four corners of a QWERTY keyboard.
pub const BUZZER_KEYS: [char; 4] = ['q', 'p', 'z', 'm'];

/// For this long after the table changes, a key was meant for what came before.
const REACTION_MS: u32 = 1_500;

impl Table {
    pub fn use_of(&self, key: &Key) -> Option<KeyUse<TableCommand>> {
        let seat_at = |letter| BUZZER_KEYS.iter().position(|&buzzer| Some(buzzer) == letter);
        let seat = seat_at(key.place).or(seat_at(key.character()));
        let is_late = key.is_repeat || self.phase_ms < REACTION_MS;
        let obey = |command| Some(KeyUse::Act(Event::Own(command)));
        match (&self.phase, seat) {
            (Phase::Open, Some(seat)) if !key.is_repeat => obey(TableCommand::Buzz(seat)),
            (Phase::Answering(turn), Some(_)) => {
                let attempt = turn.hand.attempt(&turn.policy(), Method::Typing);
                let text = turn.naming().map_or(attempt.text(), String::from);
                // A letter may begin or continue a word, as in "8 plus 8". Q is also a queen, and +.
                let may_be_word = key.is_in_box()
                    && text.ends_with(|c: char| c == ' ' || c.is_alphabetic() || !is_late);
                let has_other_use = !matches!(key.character(), Some('p' | 'z' | 'm'));
                let is_meant = !key.is_repeat && (may_be_word || has_other_use && !is_late);
                (!is_meant).then_some(KeyUse::Swallow)
            }
            (Phase::Answering(turn), _) if key.is_enter() => match turn.hand.judgement().verdict {
                _ if turn.naming().is_some() => obey(TableCommand::MakeCall),
                Verdict::Wrong(_) => obey(TableCommand::Concede),
                _ => None,
            },
            (Phase::Settled(_), _) if key.is_enter() && !is_late => Some(KeyUse::Act(Event::Next)),
            _ => None,
        }
    }
}
