//! What the keyboard does at the table, where several people share it.

use super::{Action, Phase, Table};
use crate::game::answer::Method;
use crate::game::judge::Verdict;
use crate::game::key::Key;

/// One for each seat: the four corners of a QWERTY keyboard.
pub const BUZZER_KEYS: [char; 4] = ['q', 'p', 'z', 'm'];

/// For this long after the table changes, a key was meant for what came before.
const REACTION_MS: u32 = 1_500;

#[derive(Clone, Debug, PartialEq)]
pub enum KeyUse {
    Act(Action),
    /// It must reach neither the answer box nor the cards.
    Swallow,
    /// It is not the table's business.
    Pass,
}

impl Table {
    pub fn use_of(&self, key: &Key) -> KeyUse {
        let seat_at = |letter| BUZZER_KEYS.iter().position(|&buzzer| Some(buzzer) == letter);
        let seat = seat_at(key.place).or(seat_at(key.character()));
        let is_late = key.is_repeat || self.phase_ms < REACTION_MS;
        // Of the buzzers' letters only Q, a queen, has a use in an answer.
        let types_nothing_useful = matches!(key.character(), Some('p' | 'z' | 'm'));
        match (&self.phase, seat) {
            (Phase::Open, Some(seat)) if !key.is_repeat => KeyUse::Act(Action::Buzz(seat)),
            (Phase::Answering(_), Some(_)) if is_late || types_nothing_useful => KeyUse::Swallow,
            (Phase::Answering(_), _) if key.is_enter() => match self.attempt(Method::Typing) {
                None => KeyUse::Act(Action::MakeCall),
                Some(attempt) if matches!(attempt.judgement.verdict, Verdict::Wrong(_)) => {
                    KeyUse::Act(Action::Concede)
                }
                Some(_) => KeyUse::Pass,
            },
            (Phase::Settled(_), _) if key.is_enter() && !is_late => KeyUse::Act(Action::Deal),
            _ => KeyUse::Pass,
        }
    }
}
