//! Pupils by hands, and each pupil's answers.

use std::sync::Arc;

use leptos::prelude::*;

use crate::engine::Puzzle;
use crate::game::set::hand_in::Pupil;
use crate::game::set::markbook::{Markbook, Row};
use crate::notation::print;
use crate::ui::parts::{Dialog, HandAndTarget};
use crate::words::{self, results, teach};

#[component]
pub fn Grid(book: Arc<Markbook>, on_remove: Callback<Pupil>) -> impl IntoView {
    let (chosen, is_open) = (RwSignal::new(0), RwSignal::new(false));
    let hands = book.set.hands();
    let heading = |(at, hand): (usize, &Puzzle)| {
        view! { <th scope="col"><span class="upright">{print::hand(hand, " ")}</span> {(at + 1).to_string()}</th> }
    };
    let headings = hands.iter().enumerate().map(heading).collect_view();
    let line = |(place, row): (usize, &Row)| {
        let cell = |at| {
            let (sign, state) = results::sign(row.marked(at).map(|(_, mark)| mark));
            view! { <td data-state=state>{sign}</td> }
        };
        let show = move |_| {
            chosen.set(place);
            is_open.set(true);
        };
        view! {
            <tr>
                <th scope="row"><button on:click=show><bdi>{results::name(&row.pupil)}</bdi></button></th>
                <td><b>{format!("{}/{}", row.score(), hands.len())}</b></td>
                <td>{words::clock(row.pupil.ms())}</td>
                {(0..hands.len()).map(cell).collect_view()}
            </tr>
        }
    };
    let lines = book.rows.iter().enumerate().map(line).collect_view();
    view! {
        <div class="panel stack">
            <h2>{results::COUNT.with(&[&book.rows.len()])} " · " {teach::size(&book.set)}</h2>
            <div class="markbook" role="region" tabindex="0" aria-label=results::HEADING.text()>
                <table>
                    <thead>
                        <tr>
                            <th scope="col">{teach::NAME.text()}</th>
                            <th scope="col">{teach::SCORE.text()}</th>
                            <th scope="col">{teach::TIME_TAKEN.text()}</th>
                            {headings}
                        </tr>
                    </thead>
                    <tbody>{lines}</tbody>
                </table>
            </div>
            <p class="caption">{results::LEGEND.text()} <span class="screen-only">{results::CHOOSE_A_NAME.text()}</span></p>
        </div>
        <Dialog title=results::ANSWERS is_open>
            {book.rows.get(chosen.get_untracked()).map(|row| answers(&book, row, on_remove))}
        </Dialog>
    }
}

fn answers(book: &Markbook, row: &Row, on_remove: Callback<Pupil>) -> impl IntoView + use<> {
    let answer = |(at, hand): (usize, &Puzzle)| {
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
                    <span>{results::reason(book, row, at)}</span>
                </p>
            </li>
        }
    };
    let pupil = row.pupil.clone();
    view! {
        <p class="headline"><bdi>{results::name(&row.pupil)}</bdi></p>
        <ol class="pupil-answers">{book.set.hands().iter().enumerate().map(answer).collect_view()}</ol>
        <button class="button danger" on:click=move |_| on_remove.run(pupil.clone())>{results::REMOVE.text()}</button>
    }
}
