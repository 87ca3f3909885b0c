//! Pupils by hands.

use std::sync::Arc;

use leptos::prelude::*;

use crate::browser::dom;
use crate::engine::Puzzle;
use crate::notation::print;
use crate::sets::{Markbook, Row};
use crate::words::{self, Language, results, teach};

#[component]
pub fn Grid(book: Arc<Markbook>, on_choose: Callback<(Arc<Markbook>, Row)>) -> impl IntoView {
    let hands = &book.columns;
    // A hand that was swapped out has no number now.
    let number =
        |at: usize| if at < book.set.hands().len() { (at + 1).to_string() } else { "–".into() };
    let heading = |(at, hand): (usize, &Puzzle)| {
        view! { <th scope="col"><span class="upright">{print::hand(hand, " ")}</span> {number(at)}</th> }
    };
    let headings = hands.iter().enumerate().map(heading).collect_view();
    let line = |row: &Row| {
        let cell = |at| {
            let (sign, state) = results::sign(row.marked(at).map(|(_, mark)| mark));
            view! { <td data-state=state>{row.columns.contains(&at).then_some(sign)}</td> }
        };
        let chosen = (book.clone(), row.clone());
        let show = move |_| on_choose.run(chosen.clone());
        view! {
            <tr class:repeat=row.is_repeat>
                <th scope="row"><button on:click=show><bdi>{results::name(&row.pupil)}</bdi></button> <small>{results::remark(&book, row)}</small></th>
                <td><b>{results::score(row)}</b></td>
                <td>{words::clock(row.pupil.ms())}</td>
                {(0..hands.len()).map(cell).collect_view()}
            </tr>
        }
    };
    let mut rows: Vec<_> = book.rows.iter().collect();
    rows.sort_by(|one, other| {
        dom::compare_names(&one.pupil.name, &other.pupil.name, Language::current().code())
    });
    let lines = rows.into_iter().map(line).collect_view();
    view! {
        <div class="panel stack">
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
    }
}
