//! The answer box, and the verdict on what it holds.

use leptos::prelude::*;

use super::unknowns::Unknowns;
use super::view::BoardView;
use crate::hand::{Attempt, Input, Method, OnShow, Verdict};
use crate::ui::hooks::use_announcement;
use crate::ui::parts::{BigBox, Pointer, math};
use crate::words::board;

#[component]
pub fn AnswerLine(board: BoardView) -> impl IntoView {
    let text = move || board.read(Attempt::text);
    use_announcement(Signal::derive(move || board.with(board::news)));
    let state = move || board.with(OnShow::state).to_owned();
    let placeholder = move || {
        String::from(if board.is_tapping() {
            board::TAP_PLACEHOLDER
        } else {
            board::TYPE_PLACEHOLDER
        })
    };
    let aside = move || board.shown.read().as_ref().map(|shown| aside(&shown.attempt)).into_any();
    view! {
        <Unknowns board />
        <div class="answer" data-state=state>
            <BigBox
                node=board.text_box
                id="answer"
                label=board::YOUR_ANSWER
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
                data-state=state
            >
                <span>{move || board.with(board::status)}</span>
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
            view! { <span class="running">{board::SO_FAR.text()} " " <b>{math(&attempt.judgement.board.shown(value))}</b></span> }
                .into_any()
        }
        _ => ().into_any(),
    }
}
