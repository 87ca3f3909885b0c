//! Hints, and the check on whether the player is still on track.

use leptos::prelude::*;

use super::game::Game;
use crate::browser::dom;
use crate::desk::{Job, Reply};
use crate::game::board::Move;
use crate::game::coach::{Advice, Hint};
use crate::game::judge::Verdict;
use crate::ui::app::now;
use crate::ui::jobs;
use crate::ui::parts::answer::Answer;
use crate::ui::parts::busy::Busy;
use crate::ui::parts::controls::{button, button_of};
use crate::ui::parts::reactive::{dynamic, soon, text};
use crate::ui::parts::{each, hooked, nothing, span};
use crate::words::play;

#[derive(Clone, Default)]
pub struct Coaching {
    message: String,
    /// How many moves to go back to, after a dead end.
    live: Option<usize>,
    /// Whether the message is about the position alone, and so goes stale with the next move.
    is_fleeting: bool,
    /// The last hint, and the moves it was given after.
    last: Option<(Hint, Vec<Move>)>,
}

impl Game {
    fn moves(self) -> Vec<Move> {
        self.answer.entry.read().judgement.board.moves()
    }

    /// A hint stands until the player takes back a step that it built on.
    pub fn drop_stale_advice(self) {
        let (moves, mut coaching) = (untrack(|| self.moves()), self.coaching.write());
        let is_undone = coaching.last.as_ref().is_some_and(|(_, after)| !moves.starts_with(after));
        if coaching.is_fleeting || is_undone {
            (coaching.message, coaching.live) = (String::new(), None);
        }
    }

    /// Hints grow stronger, but a player who has moved since the last is never handed the solution.
    fn next_hint(self) -> Hint {
        match &self.coaching.read().last {
            None => Hint::Fraction,
            Some((last, moves)) if *moves == self.moves() => last.stronger(),
            Some((last, _)) => last.stronger().min(Hint::NextStep),
        }
    }

    /// Asks about the position after `moves`, and passes the advice on if the hand is still in play.
    fn consult(self, moves: Vec<Move>, then: impl Fn(Advice) + 'static) {
        let Some(round) = self.session.get_untracked().map(|session| session.round) else { return };
        jobs::cancel();
        self.search.busy.set(Busy::Working(0.0));
        jobs::ask(
            Job::Advise { puzzle: round.puzzle().clone(), moves, found: round.answers() },
            move |reply| {
                Busy::follow(self.search.busy, &reply);
                if let Reply::Advice(advice) = reply {
                    then(advice);
                }
            },
        );
    }

    fn say(self, message: String, live: Option<usize>, is_fleeting: bool) {
        dom::announce(&message);
        let mut coaching = self.coaching.write();
        (coaching.message, coaching.live, coaching.is_fleeting) = (message, live, is_fleeting);
    }

    fn advise(self, hint: Option<Hint>) {
        let is_invalid =
            matches!(self.answer.entry.read_untracked().judgement.verdict, Verdict::Invalid(..));
        if is_invalid && hint.is_none() {
            return self.say(play::MEND_FIRST.into(), None, true);
        }
        let moves = untrack(|| self.moves());
        self.consult(moves.clone(), move |advice| {
            let hint = hint.filter(|_| matches!(advice, Advice::Way { .. }));
            let live = if let Advice::DeadEnd { live, .. } = advice { Some(live) } else { None };
            let target = untrack(|| self.read(|session| session.round.puzzle().target()));
            self.act(&|session| {
                session.round.hinted |= advice != Advice::CannotTell;
                if hint == Some(Hint::Solution) { session.give_up(now()) } else { Vec::new() }
            });
            self.say(play::advice(&advice, hint, target), live, hint.is_none());
            if let Some(hint) = hint {
                self.coaching.write().last = Some((hint, moves.clone()));
            }
        });
    }

    pub fn call_impossible(self) {
        self.consult(Vec::new(), move |advice| {
            if advice == Advice::CannotTell {
                return self.say(play::CANNOT_CALL.into(), None, true);
            }
            self.act(&|session| session.call_impossible(advice == Advice::Impossible, now()));
            if advice != Advice::Impossible {
                self.say(play::NOT_IMPOSSIBLE.into(), None, true);
            }
        });
    }

    pub fn coach_buttons(self) -> AnyView {
        let label = text(move || {
            if self.next_hint() == Hint::Solution { play::SHOW_ANSWER } else { play::HINT }.into()
        });
        each([
            button_of(
                "button",
                label,
                None,
                Box::new(move || self.advise(Some(untrack(|| self.next_hint())))),
            ),
            button("button", play::ON_TRACK, move || self.advise(None)),
        ])
    }

    pub fn coach_message(self) -> AnyView {
        dynamic(move || {
            let Coaching { message, live, .. } = self.coaching.get();
            if message.is_empty() {
                return nothing();
            }
            let go_back = live.map(|live| {
                button("button", play::GO_BACK, move || {
                    self.answer.rewind(live);
                    soon(Answer::focus);
                })
            });
            hooked("coach", "coach", vec![span("", message), each(go_back)])
        })
    }
}
