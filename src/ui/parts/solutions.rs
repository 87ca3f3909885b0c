//! The list of a hand's solutions, each of which opens to its steps and its forms.

use leptos::prelude::*;

use super::{
    Choices, CopyButton, Glyph, HowToFind, Icon, Keyed, Pager, ReplayCards, ReplayControls,
    ReplaySteps, TaskStatus, When, math,
};
use crate::course::{Lesson, Place, Topic};
use crate::engine::{Card, Expr, Puzzle, Technique};
use crate::explore::{List, Paging};
use crate::hand::FullAnswer;
use crate::jobs::{FORMS_SHOWN, ListForms, ListPage, PER_PAGE, Solve};
use crate::notation::{AsIn, Equation, Print};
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
        let is_yours = Signal::derive(move || {
            search.reply().zip(place).is_some_and(|(solved, at)| solved.found.contains(&at))
        });
        let is_open = Signal::derive(move || list.read().opened.contains(&place.unwrap_or(0)));
        let toggle = move || on_change.run(list.get_untracked().toggled(place.unwrap_or(0)));
        view! { <Solution puzzle expr place is_yours is_open on_toggle=toggle /> }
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
    is_yours: Signal<bool>,
    is_open: Signal<bool>,
    #[prop(into)] on_toggle: Callback<()>,
) -> impl IntoView {
    let (bare, written) = (expr.bare(), math(&AsIn(puzzle.read_value().cards(), &expr)));
    let technique = Technique::of(&puzzle.read_value(), &expr);
    let lesson_link = |technique| {
        let lesson = Place::start_of(Lesson(Topic::Idea(technique))).link();
        view! { <a class="technique" href=lesson.href()><Icon glyph=Glyph::Book /> {learn::name(technique).text()}</a> }
    };
    let toggle = move |event: leptos::ev::MouseEvent| {
        event.prevent_default();
        on_toggle.run(());
    };

    view! {
        <li data-testid="solution" data-expr=bare data-technique=technique.map(Technique::key)>
            <details open=move || is_open.get()>
                <summary on:click=toggle>
                    {written}
                    <When when=is_yours><span class="badge good"><Icon glyph=Glyph::Check /> {solve::YOURS.text()}</span></When>
                </summary>
                <When when=is_open><Working puzzle=puzzle.get_value() expr=expr.clone() place /></When>
            </details>
            {technique.map(lesson_link)}
        </li>
    }
}

#[component]
fn Working(puzzle: Puzzle, expr: Expr, place: Option<usize>) -> impl IntoView {
    let text = AsIn(puzzle.cards(), &Equation(&expr, puzzle.target().into())).pretty();
    let (answer, (shown, set_shown)) = (FullAnswer::plain(&puzzle, expr.clone()), signal(0));
    let (wants_forms, cards, hand) =
        (RwSignal::new(false), puzzle.cards().to_vec(), puzzle.clone());
    let forms = use_job(move || {
        place
            .filter(|_| wants_forms.get())
            .map(|solution| ListForms { puzzle: hand.clone(), solution })
    });
    view! {
        <div class="working">
            <div class="replay">
                <div class="hand"><ReplayCards answer=answer.clone() shown is_aside=true /></div>
                <ReplayControls answer=answer.clone() shown set_shown />
                <ReplaySteps answer shown lists_all=true has_room=true />
            </div>
            <HowToFind puzzle solution=expr />
            <details class="fold" on:toggle=move |_| wants_forms.set(true)>
                <summary>{solve::OTHER_FORMS.text()}</summary>
                <TaskStatus task=forms.task />
                {move || forms.reply().map(|forms| view! { <Forms forms=forms.to_vec() cards=cards.clone() /> }).into_any()}
            </details>
            <CopyButton label=common::COPY text />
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
