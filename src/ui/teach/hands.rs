//! Making a set: its title and time, how it is dealt, and each of its hands.

use std::sync::Arc;

use leptos::prelude::*;

use super::bench::{Bench, DealingStatus, MergedNotice, SetHead};
use crate::browser::{clock, dom};
use crate::deal::{Deal, Random};
use crate::engine::Puzzle;
use crate::jobs::FromAtlas;
use crate::notation::{Link, MAX_CHARS, Screen, print};
use crate::sets::{Brief, Draft, DraftEdit, HandSet, easy_to_hard};
use crate::store::Id;
use crate::ui::app::use_app;
use crate::ui::parts::{
    Choice, DealingRules, Field, Glyph, HandAndTarget, Icon, Keyed, OrderPicker, TaskStatus,
    TechniqueChoice, When,
};
use crate::ui::task::Task;
use crate::words::{Phrase, board, common, teach, tools};

#[component]
pub fn Hands(opened: Draft) -> impl IntoView {
    let bench = Bench::new(opened, |draft| draft.link(Screen::Hands));
    let (draft, briefs) = (bench.draft, bench.use_briefs());
    let copy = move || {
        let mut copy = draft.get();
        copy.set.origin = Some(Id::from_bits(clock::unique_seed()));
        copy.link(Screen::Hands).href()
    };
    // The hands that stay keep their small print while a new one is looked into.
    let known = Memo::new(move |last: Option<&Arc<Vec<Brief>>>| {
        briefs.reply().or(last.cloned()).unwrap_or_default()
    });
    let order = move |_| {
        if let Some(briefs) = untrack(|| briefs.reply()) {
            bench.edit(DraftEdit::Reorder(easy_to_hard(&briefs)));
        }
    };
    view! {
        <div class="screen bench">
            <SetHead draft current=Screen::Hands />
            <Choices bench />
            <div class="stack">
                <div class="row">
                    <button class="button" on:click=move |_| bench.edit(DraftEdit::Deal(draft.get_untracked().order))>
                        {teach::DEAL_AGAIN.text()}
                    </button>
                    <When when=move || bench.is_ready()>
                        <button class="button" aria-disabled=move || briefs.reply().is_none().to_string() on:click=order>
                            {teach::EASY_TO_HARD.text()}
                        </button>
                    </When>
                    <When when=move || bench.is_ready() && bench.merged_into().is_none()>
                        <button class="button" on:click=move |_| bench.keep_as_latest()>
                            <When when=move || bench.is_saved()><Icon glyph=Glyph::Check /> {teach::KEPT.text()}</When>
                            <When when=move || !bench.is_saved()>{teach::KEEP.text()}</When>
                        </button>
                    </When>
                </div>
                <When when=move || bench.is_kept() && bench.merged_into().is_none()>
                    <p class="muted">{teach::STAYS_THE_SAME.text()} <a href=copy>{teach::MAKE_A_COPY.text()}</a></p>
                </When>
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
    let draft = bench.draft;
    let order = Signal::derive(move || draft.read().order);
    let on_change = Callback::new(move |order| bench.edit(DraftEdit::Deal(order)));
    let time_limits = draft.read_untracked().time_limits();
    view! {
        <div class="panel stack">
            <MergedNotice bench to=Screen::Hands />
            <div class="fields">
                <Field
                    label=teach::TITLE
                    text=move || draft.read().set.title.clone()
                    most_chars=MAX_CHARS
                    on_input=move |title| bench.set_terms(|set| set.title = title)
                />
            </div>
            <div class="fields pair">
                <Keyed value=move || draft.read().counts() let:counts>
                    <Choice
                        label=teach::HOW_MANY
                        options=counts
                        name=|count| count.to_string()
                        value=move || draft.read().count
                        on_change=move |count| bench.edit(DraftEdit::Resize(count))
                        folded=true
                    />
                </Keyed>
                <Choice
                    label=teach::TIME_LIMIT
                    options=time_limits
                    name=teach::time_limit
                    value=move || draft.read().set.minutes
                    on_change=move |minutes| bench.set_terms(|set| set.minutes = minutes)
                    folded=true
                />
            </div>
            <OrderPicker order on_change />
            <details class="fold" open=draft.read_untracked().order.technique.is_some()>
                <summary>{teach::TECHNIQUE_AND_RULES.text()}</summary>
                <div class="stack">
                    <When when=move || order.get().has_techniques()>
                        <TechniqueChoice
                            technique=move || order.get().technique
                            on_change=move |technique| on_change.run(order.get_untracked().with_technique(technique))
                        />
                    </When>
                    <DealingRules order on_change />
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
        let order = draft.order_like(&old, untrack(brief).and_then(|brief| brief.level));
        let old = StoredValue::new(old);
        let take = move |mut offered: Vec<Puzzle>| {
            Random::new(clock::seed().into()).shuffle(&mut offered);
            match bench.draft.with_untracked(|draft| draft.fresh(offered)) {
                Some(new) => {
                    dom::announce(&board::dealt(&new));
                    bench.edit(DraftEdit::Swap { old: old.get_value(), new });
                }
                None => irreplaceable.set(Some(old.get_value())),
            }
        };
        match draft.atlas {
            Some(query) => swapping.start(FromAtlas(query), take),
            None => swapping.start(
                Deal {
                    dealer: order.dealer(),
                    seed: clock::seed(),
                    count: 1,
                    recent: bench.hands_to_avoid(),
                },
                take,
            ),
        }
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
                    on:click=move |_| bench.edit(DraftEdit::Remove(at))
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
    let review = HandSet::of(progress.review.iter().map(|mark| mark.hand.clone()));
    let source =
        |link: Link, name: String| view! { <a class="button quiet" href=link.href()>{name}</a> };
    let from_review = (!review.hands().is_empty()).then(|| {
        let name = teach::FROM_REVIEW.with(&[&review.hands().len()]);
        source(Draft::of(review).link(Screen::Hands), name)
    });
    view! {
        <div class="row sources">
            <span class="muted">{teach::START_FROM.text()}</span>
            {source(Draft::default().link(Screen::Hands), teach::A_NEW_SET.into())}
            {source(Link::to(Screen::Atlas), common::screen(Screen::Atlas).into())}
            {source(Link::to(Screen::Check), tools::A_LIST.into())}
            {from_review}
        </div>
    }
}

/// The way from a list of hands to a set of them.
#[component]
pub fn MakeASet(hands: Vec<Puzzle>, #[prop(optional)] atlas: Option<String>) -> impl IntoView {
    let found = hands.len();
    let set = HandSet::of(hands);
    (found > 0).then(|| {
        let label = teach::make_a_set(&set, found);
        let mut draft = Draft::of(set);
        draft.atlas = atlas;
        view! { <a class="button" href=draft.link(Screen::Hands).href()>{label}</a> }
    })
}
