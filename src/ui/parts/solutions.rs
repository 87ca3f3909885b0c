//! The list of a hand's solutions, each of which opens to its steps and its forms.

use leptos::prelude::*;

use super::{Choices, CopyButton, Glyph, Icon, Keyed, Pager, TaskStatus, When, math};
use crate::engine::{Card, Expr, Puzzle, Technique};
use crate::game::course::{Lesson, Place, Topic};
use crate::game::paging::Paging;
use crate::game::solver::List;
use crate::jobs::{FORMS_SHOWN, ListForms, ListPage, PER_PAGE, Solve};
use crate::notation::print::{AsIn, Equation, Print};
use crate::ui::task::{Replies, use_job};
use crate::words::{common, learn, solve};

#[component]
pub fn Solutions(
    puzzle: Puzzle,
    search: Replies<Solve>,
    #[prop(into)] list: Signal<List>,
    on_change: Callback<List>,
) -> impl IntoView {
    let puzzle = StoredValue::new(puzzle);
    // Those of a hand with unknowns are listed under its choices.
    let is_ordinary = !puzzle.read_value().has_unknowns();
    let total =
        move || search.reply().filter(|_| is_ordinary).map_or(0, |solved| solved.report.solutions);
    let paging = Memo::new(move |_| Paging::new(list.read().page, PER_PAGE, total()));
    let later_page = use_job(move || {
        let page = paging.get().page;
        (page > 0).then(|| ListPage { puzzle: puzzle.get_value(), page })
    });
    // Each with its place in the list, which the first found lacks until the search ends.
    let shown = move || -> Vec<(Expr, Option<usize>)> {
        let exprs = match (search.reply(), paging.get().page) {
            (None, _) => return search.early().map(|first| (first, None)).into_iter().collect(),
            (Some(solved), 0) => solved.first_page.clone(),
            _ => later_page.reply().map(|page| page.to_vec()).unwrap_or_default(),
        };
        exprs.into_iter().zip(paging.get().items().map(Some)).collect()
    };
    let solution = move |(expr, place): (Expr, Option<usize>)| {
        let found =
            search.reply().zip(place).is_some_and(|(solved, at)| solved.found.contains(&at));
        let is_open = Signal::derive(move || list.read().opened.contains(&place.unwrap_or(0)));
        let toggle = move || on_change.run(list.get_untracked().toggled(place.unwrap_or(0)));
        view! { <Solution puzzle expr place is_yours=found is_open on_toggle=toggle /> }
    };
    let choices =
        move || search.reply().map(|solved| solved.report.choices.clone()).unwrap_or_default();
    view! {
        <Keyed value=choices let:choices><Choices puzzle=puzzle.get_value() choices /></Keyed>
        <Pager paging on_turn=move |page| on_change.run(List { page, ..List::default() }) />
        <TaskStatus task=later_page.task />
        <ol class="solutions" aria-label=solve::SOLUTION_LIST.text()>
            <Keyed value=shown let:shown>{shown.into_iter().map(solution).collect_view()}</Keyed>
        </ol>
    }
}

#[component]
fn Solution(
    puzzle: StoredValue<Puzzle>,
    expr: Expr,
    place: Option<usize>,
    is_yours: bool,
    is_open: Signal<bool>,
    #[prop(into)] on_toggle: Callback<()>,
) -> impl IntoView {
    let (bare, written) = (expr.bare(), math(&AsIn(puzzle.read_value().cards(), &expr)));
    let technique = Technique::of(&puzzle.read_value(), &expr);
    let lesson_link = |technique| {
        let lesson = Place::link_to(Lesson(Topic::Idea(technique)));
        view! { <a class="technique" href=lesson.href()><Icon glyph=Glyph::Book /> {learn::name(technique).text()}</a> }
    };
    let toggle = move |event: leptos::ev::MouseEvent| {
        event.prevent_default();
        on_toggle.run(());
    };
    let mark = is_yours.then(|| {
        view! { <span class="badge good"><Icon glyph=Glyph::Check /> {solve::YOURS.text()}</span> }
    });
    view! {
        <li data-testid="solution" data-expr=bare data-technique=technique.map(Technique::key)>
            <details open=move || is_open.get()>
                <summary on:click=toggle>{written} {mark}</summary>
                <When when=is_open><Working puzzle=puzzle.get_value() expr=expr.clone() place /></When>
            </details>
            {technique.map(lesson_link)}
        </li>
    }
}

#[component]
fn Working(puzzle: Puzzle, expr: Expr, place: Option<usize>) -> impl IntoView {
    let steps = expr.steps(puzzle.rules()).unwrap_or_default();
    let cards = puzzle.cards().to_vec();
    let steps =
        steps.iter().map(|step| view! { <li>{math(&AsIn(&cards, step))}</li> }).collect_view();
    let text = AsIn(&cards, &Equation(&expr, puzzle.target().into())).pretty();
    let forms =
        use_job(move || place.map(|solution| ListForms { puzzle: puzzle.clone(), solution }));
    let several = move || forms.reply().filter(|forms| forms.len() > 1).map(|forms| forms.to_vec());
    view! {
        <div class="working">
            <ol class="steps">{steps}</ol>
            <CopyButton label=common::COPY text />
            <TaskStatus task=forms.task />
            {move || several().map(|forms| view! { <Forms forms cards=cards.clone() /> }).into_any()}
        </div>
    }
}

#[component]
fn Forms(forms: Vec<Expr>, cards: Vec<Card>) -> impl IntoView {
    let title = if forms.len() > FORMS_SHOWN {
        solve::FIRST_FORMS.with(&[&FORMS_SHOWN])
    } else {
        solve::FORMS.with(&[&forms.len()])
    };
    let form = |form: &Expr| view! { <li>{math(&AsIn(&cards, form))}</li> };
    view! {
        <p class="caption">{title}</p>
        <ol class="forms">{forms.iter().take(FORMS_SHOWN).map(form).collect_view()}</ol>
    }
}
