//! One pupil's answers, each with its mark and the reason for it.

use std::sync::Arc;

use leptos::prelude::*;

use crate::sets::{Markbook, Row};
use crate::ui::parts::HandAndTarget;
use crate::words::{self, results};

#[component]
pub fn PupilsAnswers(book: Arc<Markbook>, row: Row, on_remove: Callback<Row>) -> impl IntoView {
    let answer = |&at: &usize| {
        let hand = &book.columns[at];
        let (answer, mark) = row.marked(at).unzip();
        let (sign, state) = results::sign(mark);
        view! {
            <li>
                <div class="row spread">
                    <HandAndTarget hand=hand.clone() usual=book.set.target() />
                    <span class="muted">{answer.map(|it| words::seconds(it.ms))}</span>
                </div>
                <p class="grade" data-state=state>
                    <span>{sign}</span>
                    <b><bdi>{answer.map(|it| it.text.clone())}</bdi></b>
                    <span>{results::reason(&book, &row, at)}</span>
                </p>
            </li>
        }
    };
    let removed = row.clone();
    view! {
        <p class="headline"><bdi>{results::name(&row.pupil)}</bdi></p>
        <ol class="pupil-answers">{row.columns.iter().map(answer).collect_view()}</ol>
        <button class="button danger" on:click=move |_| on_remove.run(removed.clone())>{results::REMOVE.text()}</button>
    }
}
