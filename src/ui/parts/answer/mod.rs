//! The one board on which an answer is typed or tapped, in the game and at the table.

mod tapping;
mod typing;

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;

use super::math::math;
use super::reactive::{attribute, dynamic, effect, keyed, soon, text};
use super::{cards, controls, each, group, nothing, span};
use crate::browser::clock::Timer;
use crate::browser::dom;
use crate::engine::{Op, Puzzle, StepFault};
use crate::game::board::Board;
use crate::game::judge::{Judgement, Verdict};
use crate::game::round::Work;
use crate::notation::link::Link;
use crate::notation::print::{self, Print};
use crate::notation::{Span, excerpt};
use crate::ui::app::App;
use crate::words::{faults, play, solve, spoken};

/// A verdict is spoken once the player has paused for this long, not at every keystroke.
const PAUSE_MS: i32 = 900;

pub struct Entry {
    pub work: Work,
    pub judgement: Judgement,
    /// While tapping: the tile and the sign picked so far, and why the last move was refused.
    picked: Option<usize>,
    op: Option<Op>,
    refused: Option<StepFault>,
}

impl Entry {
    fn new(puzzle: &Puzzle, work: Work) -> Entry {
        let judgement = work.judge(puzzle);
        // The latest result stays picked, ready for the next step.
        let picked =
            work.moves.last().map(|last| last.slot()).filter(|_| judgement.answer().is_none());
        Entry { work, judgement, picked, op: None, refused: None }
    }

    fn puzzle(&self) -> &Puzzle {
        &self.judgement.board.puzzle
    }
}

type Submit = Rc<dyn Fn(Work)>;

#[derive(Clone, Copy)]
pub struct Answer {
    pub entry: RwSignal<Entry, LocalStorage>,
    pub tapping: RwSignal<bool>,
    submit: StoredValue<Option<Submit>, LocalStorage>,
}

impl Answer {
    pub fn new(tapping: bool) -> Answer {
        Answer {
            entry: RwSignal::new_local(Entry::new(&Puzzle::classic([1; 4]), Work::default())),
            tapping: RwSignal::new(tapping),
            submit: StoredValue::new_local(None),
        }
    }

    /// The board changes nothing itself: it passes the player's work to `submit`, whose owner keeps
    /// it and calls [`Answer::show`].
    pub fn on_work(self, submit: Submit) {
        self.submit.set_value(Some(submit));
    }

    fn submit(self, work: Work) {
        if let Some(submit) = self.submit.try_get_value().flatten() {
            submit(work);
        }
    }

    pub fn show(self, puzzle: &Puzzle, work: &Work) {
        let entry = self.entry.read_untracked();
        let is_shown = entry.puzzle() == puzzle && entry.work == *work;
        drop(entry);
        if !is_shown {
            self.entry.set(Entry::new(puzzle, work.clone()));
        }
        let tapping =
            !work.moves.is_empty() || work.text.is_empty() && self.tapping.get_untracked();
        if tapping != self.tapping.get_untracked() {
            self.tapping.set(tapping);
        }
    }

    /// Keeps only the first `count` steps of the work.
    pub fn rewind(self, count: usize) {
        let entry = self.entry.read_untracked();
        let work = entry.work.first_steps(entry.puzzle(), count, self.tapping.get_untracked());
        drop(entry);
        self.submit(work);
    }

    /// Puts the keyboard where the next key belongs.
    pub fn focus() {
        if dom::has_keyboard() {
            dom::focus(typing::BOX.0);
        }
        dom::rescue_focus("main");
    }

    /// The dealt cards, which are buttons too.
    pub fn cards(self) -> AnyView {
        let count = move || self.entry.read().puzzle().cards().len();
        keyed(
            move || count().to_string(),
            move || {
                controls::keypad(
                    "cards",
                    solve::YOUR_CARDS,
                    (0..count()).map(|slot| self.slot(slot)).collect(),
                )
            },
        )
    }

    fn slot(self, slot: usize) -> AnyView {
        let is_used = move || self.entry.read().judgement.used.get(slot) == Some(&true);
        let merged = move || {
            let entry = self.entry.read();
            entry
                .judgement
                .board
                .tile(slot)
                .filter(|_| self.tapping.get() && entry.judgement.used[slot])
                .map(|tile| tile.value.clone())
        };
        let cards = move || self.entry.read().puzzle().cards().to_vec();
        let name = move || match merged() {
            Some(value) => Some(spoken::math(&value)),
            None => cards()
                .get(slot)
                .map(|&card| spoken::card(card))
                .map(|name| if is_used() { spoken::USED.with(&[&name]) } else { name }),
        };
        let class = move || match (is_used(), self.tapping.get(), merged()) {
            (true, false, _) if self.state() != "correct" => "card used",
            (true, true, None) => "card gone",
            _ => "card",
        };
        let face = keyed(
            move || merged().map_or_else(|| print::cards(&cards(), " "), |value| value.bare()),
            move || match merged() {
                Some(value) => cards::value_face("face merged", &value),
                None if slot < cards().len() => cards::face(&cards(), slot),
                None => nothing(),
            },
        );
        let is_picked = move || (self.entry.read().picked == Some(slot)).to_string();
        let key = move || tapping::SLOT_KEYS[slot].to_ascii_uppercase();
        let press = move |_| {
            if self.tapping.get_untracked() { self.tap_tile(slot) } else { self.type_card(slot) }
        };
        view! {
            <button
                type="button"
                class=attribute(move || Some(class().into()))
                aria-label=attribute(name)
                aria-pressed=attribute(move || self.tapping.get().then(is_picked))
                data-key=attribute(move || self.tapping.get().then(key))
                on:click=press
            >
                {face}
            </button>
        }
        .into_any()
    }

    /// The text box or the signs, and the verdict.
    pub fn controls(self) -> AnyView {
        let rules = move || Link::default().with_rules(self.entry.read().puzzle().rules()).query();
        let mode = move || self.tapping.get().to_string();
        let line =
            keyed(
                mode,
                move || if self.tapping.get() { self.tapped_line() } else { self.text_box() },
            );
        let keys = keyed(
            move || mode() + &rules(),
            move || if self.tapping.get() { self.sign_keys() } else { self.typing_keys() },
        );
        each([line, self.status(), keys])
    }

    /// Changes between typing and tapping, keeping the steps taken, and remembers the choice.
    pub fn mode_button(self, app: App) -> AnyView {
        let label =
            text(move || if self.tapping.get() { play::TYPE_MODE } else { play::TAP_MODE }.into());
        // Half a step cannot be tapped, so the text comes back if no tap has changed the position.
        let set_aside = RefCell::new(None::<(Board, Work)>);
        let switch = move || {
            let tapping = !self.tapping.get_untracked();
            self.tapping.set(tapping);
            app.change_settings(&|settings| settings.tapping = tapping);
            let entry = self.entry.read_untracked();
            let board = &entry.judgement.board;
            let before = set_aside.replace(Some((board.clone(), entry.work.clone())));
            let typed = before.filter(|(before, work)| {
                !tapping
                    && before.puzzle == board.puzzle
                    && before.moves() == board.moves()
                    && work.moves.is_empty()
            });
            drop(entry);
            match typed {
                Some((_, work)) => self.submit(work),
                None => self.rewind(usize::MAX),
            }
            // Off this button, or Enter would press it again.
            dom::focus("main");
            soon(Answer::focus);
        };
        controls::button_of("button quiet", label, None, Box::new(switch))
    }

    pub fn message(self) -> String {
        let entry = self.entry.read();
        match (entry.refused, &entry.judgement.verdict) {
            (Some(fault), _) => faults::step(fault),
            (_, Verdict::Empty) if self.tapping.get() => play::TAP_PROMPT.into(),
            _ => faults::answer(&entry.judgement, &entry.work.text),
        }
    }

    fn state(self) -> &'static str {
        let entry = self.entry.read();
        if entry.refused.is_some() { "invalid" } else { entry.judgement.verdict.state() }
    }

    fn status(self) -> AnyView {
        let pause = StoredValue::new_local(None::<Timer>);
        effect(move || {
            let (message, is_news) =
                (self.message(), !matches!(self.state(), "empty" | "incomplete"));
            let wait = if self.state() == "correct" { 0 } else { PAUSE_MS };
            pause.set_value(is_news.then(|| Timer::after(wait, move || dom::announce(&message))));
        });
        let content = dynamic(move || {
            let entry = self.entry.read();
            let aside = match (&entry.judgement.verdict, entry.judgement.running_value()) {
                (Verdict::Invalid(_, place), _) => pointer(&entry.work.text, place.clone()),
                (Verdict::Incomplete(_), Some(value)) if !self.tapping.get() => {
                    group("running", vec![span("muted", play::SO_FAR), math(value)])
                }
                _ => nothing(),
            };
            drop(entry);
            each([span("message", self.message()), aside])
        });
        let state = attribute(move || Some(self.state().into()));
        view! {
            <div id="answer-status" class="status" data-testid="answer-status" data-state=state>
                {content}
            </div>
        }
        .into_any()
    }
}

/// The text around a fault, with the fault marked.
fn pointer(text: &str, place: Span) -> AnyView {
    const AROUND: usize = 16;
    let end = place.end.min(place.start + 2 * AROUND);
    let before = excerpt(text, place.start.saturating_sub(AROUND)..place.start);
    let (marked, after) = (excerpt(text, place.start..end), excerpt(text, end..end + AROUND));
    view! { <span class="pointer">{before}<mark>{marked}</mark>{after}</span> }.into_any()
}
