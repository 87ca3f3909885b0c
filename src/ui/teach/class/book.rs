//! Pupils by sets, and one pupil's term.

use std::slice;
use std::sync::Arc;

use leptos::prelude::*;

use crate::engine::Technique;
use crate::notation::{Screen, calendar};
use crate::school::{ClassBook, ClassLink, Folder, Register};
use crate::sets::{Missed, percent_right};
use crate::ui::office::Office;
use crate::ui::parts::NameBox;
use crate::ui::teach::results::practice;
use crate::words::{self, class, learn, results, teach};

fn set_link((folder, set): &(Folder, Register)) -> impl IntoView + use<> {
    let href = folder.draft().link(Screen::Results).href();
    view! { <a href=href><bdi>{teach::title(&set.book.set)}</bdi> <small>{calendar::date(folder.made.day)}</small></a> }
}

#[component]
pub fn PupilsBySets(book: Arc<ClassBook>, place: ClassLink) -> impl IntoView {
    let figures = |pupils: &[String]| {
        let attainment = book.attainment(pupils);
        view! { <td><b>{class::percent(attainment.average)}</b></td> <td>{class::trend(&attainment)}</td> }
    };
    let line = |(at, pupil): (usize, &String)| {
        let cell = |(_, set): &(Folder, Register)| {
            view! { <td data-state=set.status_of(pupil)>{class::result(set, pupil)}</td> }
        };
        view! {
            <tr>
                <th scope="row"><a href=ClassLink { pupil: Some(at), ..place }.link().href()><bdi>{pupil.clone()}</bdi></a></th>
                {figures(slice::from_ref(pupil))}
                {book.sets.iter().map(cell).collect_view()}
            </tr>
        }
    };
    let average = |(_, set): &(Folder, Register)| {
        view! { <td>{class::percent(percent_right(book.class.pupils.iter().filter_map(|pupil| set.row_of(pupil))))}</td> }
    };
    view! {
        <div class="panel stack">
            <h2><bdi>{class::heading(&book)}</bdi></h2>
            <div class="markbook class-book" role="region" tabindex="0" aria-label=class::HEADING.text()>
                <table>
                    <thead>
                        <tr>
                            <th scope="col">{teach::NAME.text()}</th>
                            <th scope="col">{class::AVERAGE.text()}</th>
                            <th scope="col">{class::TREND.text()}</th>
                            {book.sets.iter().map(|set| view! { <th scope="col">{set_link(set)}</th> }).collect_view()}
                        </tr>
                    </thead>
                    <tbody>{book.class.pupils.iter().enumerate().map(line).collect_view()}</tbody>
                    <tfoot>
                        <tr>
                            <th scope="row">{teach::CLASS.text()}</th>
                            {figures(&book.class.pupils)}
                            {book.sets.iter().map(average).collect_view()}
                        </tr>
                    </tfoot>
                </table>
            </div>
            <p class="caption">{if book.sets.is_empty() { class::NO_SETS } else { class::LEGEND }.text()}</p>
        </div>
        {weaknesses(&book, &book.class.pupils)}
    }
}

fn weaknesses(book: &ClassBook, pupils: &[String]) -> Option<AnyView> {
    let (weak, (_, latest)) = (book.attainment(pupils).weak, book.sets.last()?);
    let line = |&(technique, Missed { missed, of }): &(Technique, Missed)| {
        view! {
            <li class="row spread">
                <a class="hand-link" href=practice(&latest.book.set, technique).href()><u>{learn::name(technique).text()}</u></a>
                <span class="muted">{results::MISSED.with(&[&missed, &of])}</span>
            </li>
        }
    };
    (!weak.is_empty()).then(|| {
        view! {
            <div class="panel stack">
                <h2>{results::MISSED_TECHNIQUES.text()}</h2>
                <ol>{weak.iter().map(line).collect_view()}</ol>
                <p class="caption screen-only">{results::TECHNIQUES_MEAN.text()}</p>
            </div>
        }
        .into_any()
    })
}

#[component]
pub fn PupilsTerm(
    office: Office,
    book: Arc<ClassBook>,
    pupil: String,
    place: ClassLink,
    on_rename: Callback<()>,
) -> impl IntoView {
    let line = |set: &(Folder, Register)| {
        let rows = set.1.book.rows.iter().filter(|row| row.pupil.name == pupil);
        let later: Vec<_> = rows.skip(1).map(results::score).collect();
        view! {
            <tr>
                <th scope="row">{set_link(set)}</th>
                <td data-state=set.1.status_of(&pupil)>{class::result(&set.1, &pupil)}</td>
                <td>{set.1.row_of(&pupil).map(|row| words::clock(row.pupil.ms()))}</td>
                <td>{later.join(", ")}</td>
            </tr>
        }
    };
    let (id, old) = (book.class.id, pupil.clone());
    let rename = move |new: String| {
        let (message, old) = (class::IDENTIFIED.with(&[&old, &new]), old.clone());
        on_rename.run(());
        office.change_with_undo(message, move |school| {
            school.change_class(id, |it| it.identify(&old, &new))
        });
    };
    view! {
        <a class="screen-only" href=ClassLink { pupil: None, ..place }.link().href()>{class::WHOLE_CLASS.text()}</a>
        <div class="panel stack pupils-term">
            <h2><bdi>{pupil.clone()}</bdi></h2>
            <p>{class::in_brief(&book.attainment(slice::from_ref(&pupil)))}</p>
            <div class="markbook class-book" role="region" tabindex="0" aria-label=pupil.clone()>
                <table>
                    <thead>
                        <tr>{[teach::SET, teach::SCORE, teach::TIME_TAKEN, class::LATER].map(|it| view! { <th scope="col">{it.text()}</th> }).collect_view()}</tr>
                    </thead>
                    <tbody>{book.sets.iter().map(line).collect_view()}</tbody>
                </table>
            </div>
        </div>
        {weaknesses(&book, slice::from_ref(&pupil))}
        <div class="screen-only"><NameBox label=class::RENAME name=pupil.clone() on_change=rename /></div>
    }
}
