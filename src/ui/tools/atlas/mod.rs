//! The atlas: every hand of a deck, for one target.

mod chart;

use std::sync::Arc;

use leptos::prelude::*;

use crate::browser::files::FileType;
use crate::explore::{Filter, Paging, Query, Show, Sort, atlas_hands, by_total};
use crate::export::reports_csv;
use crate::hand::{Report, solvable_hands};
use crate::jobs::{Reports, SolvedBy};
use crate::notation::{hand, print};
use crate::ui::address::use_address;
use crate::ui::parts::{
    Choice, DeckChoice, Field, Figure, Keyed, LevelChoice, Pager, ROWS_A_PAGE, ReportLine,
    TargetField, TaskStatus, TechniqueChoice, When,
};
use crate::ui::task::use_job;
use crate::ui::teach::MakeASet;
use crate::ui::toast::use_toast;
use crate::words::{self, common, faults, tools};
use chart::Chart;

#[component]
pub fn Atlas(opened: Query) -> impl IntoView {
    let query = RwSignal::new(opened);
    use_address().follow(Signal::derive(move || query.read().link()));
    let hands = Memo::new(move |_| query.with(|query| (query.deck, query.target)));
    let census =
        use_job(move || hands.with(|&(deck, target)| Some(Reports(atlas_hands(deck, target)))));
    let reports = Signal::derive(move || census.reply().unwrap_or_default());
    let restart = move |changed: Query| query.set(Query { page: 0, ..changed });
    view! {
        <div class="screen">
            <h1>{tools::ATLAS.text()}</h1>
            <div class="fields">
                <DeckChoice
                    deck=move || query.read().deck
                    on_change=move |deck| restart(Query { deck, ..query.get_untracked() })
                />
                <TargetField
                    target=move || query.read().target
                    on_change=move |target| restart(Query { target, ..query.get_untracked() })
                />
            </div>
            <TaskStatus task=census.task />
            <When when=move || !reports.read().is_empty()>
                {move || view! { <Overview reports=reports.get() /> }.into_any()}
                <Filters
                    filter=Signal::derive(move || query.get().filter)
                    on_change=Callback::new(move |filter| restart(Query { filter, ..query.get_untracked() }))
                />
                <Rows reports query />
            </When>
        </div>
    }
}

#[component]
fn Overview(reports: Arc<Vec<Report>>) -> impl IntoView {
    let figure = |show: Show| {
        let number = reports.iter().filter(|report| show.admits(report)).count();
        view! { <Figure number caption=tools::show(show) /> }
    };
    let is_estimate = reports.iter().any(|it| it.rating.is_some() && !it.puzzle.is_standard());
    view! {
        <div class="figures" data-testid="atlas-totals">
            {[Show::All, Show::Solvable, Show::Unsolvable].map(figure).collect_view()}
            <Figure number=reports.iter().map(|report| report.solutions).sum() caption=tools::SOLUTIONS />
            {figure(Show::NeedsFractions)}
        </div>
        <div class="panel stack">
            <h2>{tools::CHART.text()}</h2>
            <Chart columns=by_total(&reports) />
            <When when=is_estimate><p class="muted">{tools::LEVELS_ESTIMATED.text()}</p></When>
        </div>
    }
}

#[component]
fn Filters(filter: Signal<Filter>, on_change: Callback<Filter>) -> impl IntoView {
    let holding = RwSignal::new(print::cards(&filter.get_untracked().holding, " "));
    let hold = move |text: String| {
        if let Ok(holding) = hand::read_cards(&text) {
            on_change.run(Filter { holding, ..filter.get_untracked() });
        }
        holding.set(text);
    };
    let fault =
        Signal::derive(move || hand::read_cards(&holding.read()).err().as_ref().map(faults::hand));
    view! {
        <div class="fields">
            <Field label=tools::HOLDING placeholder="8 8" text=holding fault on_input=hold />
            <Choice
                label=tools::SHOW
                options=Show::ALL.into()
                name=|show| tools::show(show).into()
                value=move || filter.get().show
                on_change=move |show| on_change.run(Filter { show, ..filter.get_untracked() })
                folded=true
            />
            <LevelChoice
                level=move || filter.get().level
                on_change=move |level| on_change.run(Filter { level, ..filter.get_untracked() })
                folded=true
            />
            <TechniqueChoice
                technique=move || filter.get().technique
                on_change=move |technique| on_change.run(Filter { technique, ..filter.get_untracked() })
            />
            <Choice
                label=tools::SORT
                options=Sort::ALL.into()
                name=|sort| tools::sort(sort).into()
                value=move || filter.get().sort
                on_change=move |sort| on_change.run(Filter { sort, ..filter.get_untracked() })
                folded=true
            />
        </div>
    }
}

#[component]
fn Rows(reports: Signal<Arc<Vec<Report>>>, query: RwSignal<Query>) -> impl IntoView {
    let wanted = Memo::new(move |_| {
        query.with(|query| Some((query.filter.technique?, query.deck, query.target)))
    });
    let solved_by = use_job(move || {
        wanted.get().map(|(technique, deck, target)| SolvedBy(technique, atlas_hands(deck, target)))
    });
    let shown = Memo::new(move |_| -> Vec<Report> {
        query
            .read()
            .filter
            .apply(&reports.read(), &solved_by.reply().unwrap_or_default())
            .into_iter()
            .cloned()
            .collect()
    });
    let paging = move || Paging::new(query.read().page, ROWS_A_PAGE, shown.read().len());
    let toast = use_toast();
    let save = move |_| {
        toast.save_file("twenty-four-atlas", FileType::Csv, reports_csv(&shown.read_untracked()));
    };
    view! {
        <TaskStatus task=solved_by.task />
        <div class="row spread" hidden=move || wanted.get().is_some() && solved_by.reply().is_none()>
            <h2>{move || tools::MATCHING.with(&[&words::count(paging().total)])}</h2>
            <div class="row">
                <Keyed value=move || (solvable_hands(shown.read().iter()), query.read().link().query()) let((hands, atlas))>
                    <MakeASet hands atlas />
                </Keyed>
                <button class="button" on:click=save>{common::SAVE_CSV.text()}</button>
            </div>
        </div>
        <Pager paging=Signal::derive(paging) on_turn=move |page| query.write().page = page />
        <ol class="reports">
            <Keyed value=move || shown.read()[paging().items()].to_vec() let:page>
                {page.into_iter().map(|report| view! { <li><ReportLine report /></li> }).collect_view()}
            </Keyed>
        </ol>
    }
}
