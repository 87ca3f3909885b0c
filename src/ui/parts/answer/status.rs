//! The answer box, and the verdict on what it holds.

use leptos::prelude::*;

use super::Board;
use super::unknowns::Unknowns;
use crate::game::answer::{Attempt, Input, Method};
use crate::game::judge::Verdict;
use crate::notation::{Span, excerpt};
use crate::ui::hooks::use_announcement;
use crate::ui::parts::{BigBox, math};
use crate::words::play;

#[component]
pub fn AnswerLine(board: Board, #[prop(into)] is_live: Signal<bool>) -> impl IntoView {
    // Not from the memo: the box must be put right even when a keystroke changes nothing.
    let text = move || board.read(Attempt::text);
    let board = board.memoised();
    let is_shown = move || is_live.get() || board.read(Attempt::has_verdict);
    let message = move || if is_shown() { board.read(play::status) } else { String::new() };
    use_announcement(Signal::derive(move || board.read(play::news)));
    let placeholder = move || {
        String::from(if board.is_tapping() {
            play::TAP_PLACEHOLDER
        } else {
            play::TYPE_PLACEHOLDER
        })
    };
    let aside = move || board.attempt.read().as_ref().map(aside).into_any();
    view! {
        <Unknowns board is_live />
        <div class="answer" data-state=move || board.read(Attempt::state).to_owned()>
            <BigBox
                node=board.text_box
                id="answer"
                label=play::YOUR_ANSWER
                placeholder
                status="answer-status"
                is_invalid=move || board.read(Attempt::is_faulty)
                text
                on_input=move |text| board.send(Input::Text(text))
            />
            <p
                id="answer-status"
                class="status"
                data-testid="answer-status"
                data-state=move || board.read(Attempt::state).to_owned()
            >
                <span>{message}</span>
                {aside}
            </p>
        </div>
    }
}

/// The place of a fault, or else the value so far.
fn aside(attempt: &Attempt) -> AnyView {
    match (&attempt.judgement.verdict, attempt.judgement.running_value()) {
        (Verdict::Invalid(_, place), _) => {
            view! { <Pointer text=attempt.text() place=place.clone() /> }.into_any()
        }
        (Verdict::Incomplete(_), Some(value)) if attempt.method == Method::Typing => {
            view! { <span class="running">{play::SO_FAR.text()} " " <b>{math(&attempt.judgement.board.shown(value))}</b></span> }
                .into_any()
        }
        _ => ().into_any(),
    }
}

/// The text around a fault, with the fault marked.
#[component]
fn Pointer(text: String, place: Span) -> impl IntoView {
    const AROUND: usize = 12;
    let end = place.end.min(place.start + 2 * AROUND);
    view! {
        <span class="pointer">
            {excerpt(&text, place.start.saturating_sub(AROUND)..place.start)}
            <mark>{excerpt(&text, place.start..end)}</mark>
            {excerpt(&text, end..end + AROUND)}
        </span>
    }
}
