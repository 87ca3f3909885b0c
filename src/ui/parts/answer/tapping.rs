//! Tap a card, a sign and a card, and they merge. Each tap has a single key too.

use leptos::prelude::*;

use super::Answer;
use crate::browser::{Listener, dom};
use crate::engine::{Op, Puzzle};
use crate::game::board::Move;
use crate::game::round::Work;
use crate::notation::print;
use crate::ui::parts::controls::{self, key, keypad};
use crate::ui::parts::math::math;
use crate::ui::parts::reactive::{dynamic, flag, keep};
use crate::ui::parts::{each, group, paragraph};
use crate::words::{play, spoken};

pub const SLOT_KEYS: [&str; Puzzle::MAX_CARDS] = ["a", "s", "d", "f", "g", "h", "j"];
/// For each operation in order: its sign, and a key under the left hand.
const OP_KEYS: [&str; 9] = ["+=q", "-w", "*xe", "/:r", "^t", "y", "l", "v", "!b"];

impl Answer {
    /// What has been merged so far, and in the end the whole expression.
    pub(super) fn tapped_line(self) -> AnyView {
        keep(Listener::on_window("keydown", move |event| {
            let key = dom::plain_key(&event)
                .filter(|_| !dom::is_within(&event, "input[type=text], select"));
            if key.is_some_and(|key| self.press(&key)) {
                event.prevent_default();
            }
        }));
        let merged = dynamic(move || {
            let entry = self.entry.read();
            let tiles = entry.judgement.board.tiles().filter(|(_, tile)| tile.expr.op().is_some());
            each(tiles.map(|(_, tile)| math(&tile.expr)))
        });
        group("entry tapped", vec![merged])
    }

    pub(super) fn sign_keys(self) -> AnyView {
        let sign = |op: Op| {
            view! {
                <button
                    type="button"
                    class=controls::key_class(print::sign(op))
                    aria-label=spoken::sign(op).text()
                    aria-pressed=flag(move || self.entry.read().op == Some(op))
                    on:click=move |_| self.tap_sign(op)
                >
                    {print::sign(op)}
                </button>
            }
            .into_any()
        };
        let mut keys: Vec<_> = self.entry.read().puzzle().rules().ops.iter().map(sign).collect();
        keys.push(key(play::UNDO.text(), play::UNDO.into(), move || self.undo()));
        keys.push(key(play::RESTART.text(), play::RESTART.into(), move || self.restart()));
        each([
            keypad("keypad signs", play::KEYPAD, keys),
            paragraph("muted keys-help", play::TAP_KEYS),
        ])
    }

    /// Says whether the key meant anything.
    fn press(self, key: &str) -> bool {
        let ops = self.entry.read_untracked().puzzle().rules().ops;
        if let Some(slot) =
            SLOT_KEYS.iter().position(|slot| *slot == key).or_else(|| self.slot_worth(key))
        {
            self.tap_tile(slot);
        } else if let Some(op) =
            ops.iter().find(|&op| key.len() == 1 && OP_KEYS[op as usize].contains(key))
        {
            self.tap_sign(op);
        } else if matches!(key, "backspace" | "z") {
            self.undo();
        } else if key == "escape" {
            self.restart();
        } else {
            return false;
        }
        true
    }

    /// A digit picks a tile of that value, and 0 a ten.
    fn slot_worth(self, digit: &str) -> Option<usize> {
        let value: i32 = if digit == "0" { 10 } else { digit.parse().ok()? };
        let entry = self.entry.read_untracked();
        let mut tiles = entry.judgement.board.tiles();
        tiles
            .find(|(slot, tile)| tile.value == value.into() && Some(*slot) != entry.picked)
            .map(|(slot, _)| slot)
    }

    pub(super) fn tap_tile(self, slot: usize) {
        let mut entry = self.entry.write();
        if entry.judgement.board.tile(slot).is_none() {
            return;
        }
        if let (Some(left), Some(op)) = (entry.picked.filter(|&left| left != slot), entry.op) {
            drop(entry);
            return self.make(Move { op, left, right: Some(slot) });
        }
        entry.picked = (entry.picked != Some(slot)).then_some(slot);
        (entry.op, entry.refused) = (None, None);
    }

    fn tap_sign(self, op: Op) {
        let Some(left) = self.entry.read_untracked().picked else { return };
        if op.is_unary() {
            self.make(Move { op, left, right: None });
        } else {
            let mut entry = self.entry.write();
            (entry.op, entry.refused) = (Some(op), None);
        }
    }

    fn make(self, next: Move) {
        let mut board = self.entry.read_untracked().judgement.board.clone();
        match board.play(next) {
            Ok(_) => {
                if let Some((_, step)) = board.history.last() {
                    dom::announce(&spoken::math(step));
                }
                self.submit(Work::tapped(board.moves()));
            }
            Err(fault) => self.entry.write().refused = Some(fault),
        }
    }

    fn undo(self) {
        let made = self.entry.read_untracked().work.moves.len();
        self.put_down();
        self.rewind(made.saturating_sub(1));
    }

    fn restart(self) {
        self.put_down();
        self.rewind(0);
    }

    fn put_down(self) {
        let mut entry = self.entry.write();
        (entry.picked, entry.op, entry.refused) = (None, None, None);
    }
}
