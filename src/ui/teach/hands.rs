//! Making a set: its title and time, how it is dealt, and each of its hands.

use std::sync::Arc;

use leptos::prelude::*;

use super::bench::{Bench, DealingStatus, SetHead};
use super::kept::{Folders, KeepButton};
use crate::browser::{clock, dom};
use crate::engine::Puzzle;
use crate::game::set::HandSet;
use crate::game::set::draft::{Brief, Draft, Edit, easy_to_hard};
use crate::jobs::Deal;
use crate::notation::link::Link;
use crate::notation::route::Route;
use crate::notation::{MAX_CHARS, print};
use crate::ui::app::use_app;
use crate::ui::parts::{
    Choice, DealerPicker, DealingRules, Field, Glyph, HandAndTarget, Icon, Keyed, TaskStatus,
    TechniqueChoice, When,
};
use crate::ui::task::Task;
use crate::words::{Phrase, common, play, teach, tools};

#[component]
pub fn Hands(opened: Draft) -> impl IntoView {
    let bench = Bench::new(opened, |draft| draft.link(Route::Hands));
    let (draft, briefs) = (bench.draft, bench.use_briefs());
    let folders = Folders::follow();
    let has_results = move || folders.of(&draft.read().set).is_some_and(|it| !it.pupils.is_empty());
    // The hands that stay keep their small print while a new one is looked into.
    let known = Memo::new(move |last: Option<&Arc<Vec<Brief>>>| {
        briefs.reply().or(last.cloned()).unwrap_or_default()
    });
    let order = move |_| {
        if let Some(briefs) = untrack(|| briefs.reply()) {
            bench.edit(Edit::Reorder(easy_to_hard(&briefs)));
        }
    };
    view! {
        <div class="screen bench">
            <SetHead draft current=Route::Hands />
            <Choices bench />
            <div class="stack">
                <div class="row">
                    <button class="button" on:click=move |_| bench.edit(Edit::Deal(draft.get_untracked().dealer))>
                        {teach::DEAL_AGAIN.text()}
                    </button>
                    <When when=move || bench.is_ready()>
                        <button class="button" aria-disabled=move || briefs.reply().is_none().to_string() on:click=order>
                            {teach::EASY_TO_HARD.text()}
                        </button>
                        <KeepButton draft folders />
                    </When>
                </div>
                <When when=has_results><p class="notice">{teach::HAS_RESULTS.text()}</p></When>
                <DealingStatus bench />
                <ol class="reports set-hands" class:other-turn=move || draft.read().set.hands().len() % 2 == 1>
                    <For each=move || 0..draft.read().set.hands().len() key=|&at| at let:at>
                        <Line bench known at />
                    </For>
                </ol>
                <TaskStatus task=briefs.task can_stop=true />
                <OtherSources />
            </div>
        </div>
    }
}

#[component]
fn Choices(bench: Bench) -> impl IntoView {
    let Bench { draft, set_draft, .. } = bench;
    let dealer = Signal::derive(move || draft.read().dealer);
    let on_change = Callback::new(move |dealer| bench.edit(Edit::Deal(dealer)));
    let time_limits = draft.read_untracked().time_limits();
    view! {
        <div class="panel stack">
            <div class="fields">
                <Field
                    label=teach::TITLE
                    text=move || draft.read().set.title.clone()
                    most_chars=MAX_CHARS
                    on_input=move |title| set_draft.write().set.title = title
                />
            </div>
            <div class="fields pair">
                <Keyed value=move || draft.read().counts() let:counts>
                    <Choice
                        label=teach::HOW_MANY
                        options=counts
                        name=|count| count.to_string()
                        value=move || draft.read().count
                        on_change=move |count| bench.edit(Edit::Resize(count))
                        folded=true
                    />
                </Keyed>
                <Choice
                    label=teach::TIME_LIMIT
                    options=time_limits
                    name=teach::time_limit
                    value=move || draft.read().set.minutes
                    on_change=move |minutes| set_draft.write().set.minutes = minutes
                    folded=true
                />
            </div>
            <DealerPicker dealer on_change />
            <details class="fold" open=draft.read_untracked().dealer.technique.is_some()>
                <summary>{teach::TECHNIQUE_AND_RULES.text()}</summary>
                <div class="stack">
                    <When when=move || dealer.get().is_rated()>
                        <TechniqueChoice
                            technique=move || dealer.get().technique
                            on_change=move |technique| on_change.run(dealer.get_untracked().with_technique(technique))
                        />
                    </When>
                    <DealingRules dealer on_change />
                </div>
            </details>
        </div>
    }
}

/// It belongs to a place and not to a hand, so that its buttons keep the focus.
#[component]
fn Line(bench: Bench, known: Memo<Arc<Vec<Brief>>>, at: usize) -> impl IntoView {
    let hand = Memo::new(move |_| bench.draft.read().set.hands().get(at).cloned());
    let brief = move || {
        let hand = hand.get()?;
        known.read().iter().find(|brief| brief.report.puzzle == hand).cloned()
    };
    let (swapping, irreplaceable) = (Task::new(), RwSignal::new(None::<Puzzle>));
    let swap = move |_| {
        let (Some(old), draft) = (hand.get_untracked(), bench.draft.get_untracked()) else {
            return;
        };
        let dealer = draft.dealer_like(&old, untrack(brief).and_then(|brief| brief.level));
        let job = Deal { dealer, seed: clock::seed(), count: 1, recent: draft.set.hands().into() };
        let old = StoredValue::new(old);
        swapping.start(job, move |dealt| {
            match bench.draft.with_untracked(|draft| draft.fresh(dealt)) {
                Some(new) => {
                    dom::announce(&play::dealt(&new));
                    bench.edit(Edit::Swap { old: old.get_value(), new });
                }
                None => irreplaceable.set(Some(old.get_value())),
            }
        });
    };
    let naming = move |action: Phrase| {
        move || {
            format!("{action} {}", hand.get().map(|it| print::hand(&it, " ")).unwrap_or_default())
        }
    };
    let is_irreplaceable = move || hand.get().is_some() && irreplaceable.get() == hand.get();
    view! {
        <li class="report">
            <Keyed value=move || hand.get() let:hand>
                {hand.map(|hand| view! { <HandAndTarget hand usual=Some(Puzzle::USUAL_TARGET) /> })}
            </Keyed>
            <div class="facts">
                <span class="muted">{move || brief().as_ref().map(teach::brief).unwrap_or_default()}</span>
                <When when=is_irreplaceable><span class="fault" role="alert">{teach::NO_OTHER.text()}</span></When>
                <TaskStatus task=swapping />
            </div>
            <span class="row snug">
                <button class="button quiet square" aria-label=naming(teach::SWAP) title=teach::SWAP.text() on:click=swap>
                    <Icon glyph=Glyph::Swap />
                </button>
                <button
                    class="button quiet square"
                    aria-label=naming(teach::REMOVE)
                    title=teach::REMOVE.text()
                    disabled=move || bench.draft.read().set.hands().len() == 1
                    on:click=move |_| bench.edit(Edit::Remove(at))
                >
                    <Icon glyph=Glyph::Close />
                </button>
            </span>
        </li>
    }
}

#[component]
fn OtherSources() -> impl IntoView {
    let progress = untrack(|| use_app().progress());
    let review = HandSet::of(progress.review.iter().map(|mark| mark.hand.0.clone()));
    let source =
        |link: Link, name: String| view! { <a class="button quiet" href=link.href()>{name}</a> };
    let from_review = (!review.hands().is_empty()).then(|| {
        let name = teach::FROM_REVIEW.with(&[&review.hands().len()]);
        source(Draft::of(review).link(Route::Hands), name)
    });
    view! {
        <div class="row sources">
            <span class="muted">{teach::START_FROM.text()}</span>
            {source(Draft::default().link(Route::Hands), teach::A_NEW_SET.into())}
            {source(Link::to(Route::Atlas), common::screen(Route::Atlas).into())}
            {source(Link::to(Route::Check), tools::A_LIST.into())}
            {from_review}
        </div>
    }
}

/// The way from a list of hands to a set of them.
#[component]
pub fn MakeASet(hands: Vec<Puzzle>) -> impl IntoView {
    let found = hands.len();
    let set = HandSet::of(hands);
    (found > 0).then(|| {
        let label = teach::make_a_set(&set, found);
        view! { <a class="button" href=Draft::of(set).link(Route::Hands).href()>{label}</a> }
    })
}
