//! How a solution is found, and why a hand has none.

use leptos::html;
use leptos::prelude::*;

use super::{Glyph, Icon, When, math, sentence};
use crate::browser::dom;
use crate::engine::{Card, Expr, Puzzle};
use crate::explore::{Kept, Lead, Thought, can_explain, every_last_step, how_to_find};
use crate::notation::{AsIn, Operation, Print};
use crate::words::explain;

/// Nothing, for a solution that has no such explanation.
#[component]
pub fn HowToFind(puzzle: Puzzle, solution: Expr) -> impl IntoView {
    can_explain(&puzzle).then_some(())?;
    let (puzzle, told) = (StoredValue::new(puzzle), RwSignal::new(0));
    let thoughts =
        Memo::new(move |_| how_to_find(&puzzle.read_value(), &solution).unwrap_or_default());
    let list = NodeRef::<html::Ol>::new();
    let tell = move |_| {
        let all = thoughts.read_untracked().len();
        told.update(|told| *told = if dom::prefers_no_motion() { all } else { *told + 1 });
        // The button is about to go.
        if let Some(list) = list.get_untracked().filter(|_| told.get_untracked() >= all) {
            dom::focus(&list);
        }
    };
    let line = move |at: usize| {
        let (thought, puzzle) = (thoughts.read_untracked()[at].clone(), puzzle.read_value());
        let Thought { turn, lead, by } = &thought;
        let (kept, cards) = (turn.card().unwrap_or(lead.from[0]), puzzle.cards());
        let question = sentence(
            explain::question(*turn),
            cards,
            &and_cards(&[&kept, &lead.step, &lead.need], &lead.from),
        );
        let reply = sentence(explain::reply(&thought), cards, &[by.as_ref().unwrap_or(&lead.step)]);
        view! { <LeadItem lead=lead.clone()>{question} " " <span class="reply">{reply}</span></LeadItem> }
    };
    Some(view! {
        <div class="how">
            <ol node_ref=list class="leads" tabindex="-1" aria-live="polite" aria-label=explain::HOW.text()>
                <For each=move || 0..told.get() key=|&at| at children=line />
            </ol>
            <When when=move || told.get() == 0 || { told.get() < thoughts.read().len() }>
                <button class="button" class:primary=move || told.get() == 0 data-testid="explain" on:click=tell>
                    <Icon glyph=Glyph::Bulb />
                    {move || String::from(if told.get() == 0 { explain::HOW } else { explain::GO_ON })}
                </button>
            </When>
        </div>
    })
}

fn and_cards<'a>(parts: &[&'a dyn Print], cards: &'a [Card]) -> Vec<&'a dyn Print> {
    parts.iter().copied().chain(cards.iter().map(|card| card as &dyn Print)).collect()
}

#[component]
fn LeadItem(lead: Lead, children: Children) -> impl IntoView {
    let from = lead
        .from
        .iter()
        .map(|card| card.shown_as_decimal(false).bare())
        .collect::<Vec<_>>()
        .join(" ");
    let state = if lead.is_made { "yes" } else { "no" };
    view! { <li data-testid="lead" data-from=from data-need=lead.need.bare() data-state=state>{children()}</li> }
}

/// For a hand that is impossible.
#[component]
pub fn WhyNot(puzzle: Puzzle) -> impl IntoView {
    can_explain(&puzzle).then_some(())?;
    let is_open = RwSignal::new(false);
    Some(view! {
        <details class="fold proof" on:toggle=move |_| is_open.set(true)>
            <summary data-testid="explain">{explain::WHY_NOT.text()}</summary>
            <When when=is_open><Proof puzzle=puzzle.clone() /></When>
        </details>
    })
}

#[component]
fn Proof(puzzle: Puzzle) -> impl IntoView {
    let (cards, target) = (puzzle.cards(), puzzle.target());
    let way = |(kept, leads): (Kept, Vec<Lead>)| {
        let from = leads.first().map(|lead| lead.from.clone()).unwrap_or_default();
        let (phrase, kept): (_, &dyn Print) = match &kept {
            Kept::Card(card) => (explain::KEPT_CARD, card),
            Kept::Pair(step) => (explain::KEPT_PAIR, step),
        };
        let phrase = if leads.is_empty() { explain::NO_SIGN } else { phrase };
        let need = |lead: Lead| {
            let (need, step) =
                (math(&AsIn(cards, &lead.need)), math(&AsIn(cards, &Operation(&lead.step))));
            view! { <LeadItem lead><b>{need}</b> <small>{step}</small></LeadItem> }
        };
        view! {
            <li>
                <p>{sentence(phrase, cards, &and_cards(&[kept, &target], &from))}</p>
                <ul class="needs">{leads.into_iter().map(need).collect_view()}</ul>
            </li>
        }
    };
    let (singles, pairs): (Vec<_>, _) =
        every_last_step(&puzzle).into_iter().partition(|it| matches!(it.0, Kept::Card(_)));
    view! {
        <p>{sentence(explain::PROOF, cards, &[&target])}</p>
        <ol>{singles.into_iter().map(way).collect_view()}</ol>
        <details class="fold">
            <summary>{explain::PAIRS.text()}</summary>
            <ol>{pairs.into_iter().map(way).collect_view()}</ol>
        </details>
        <p><b>{sentence(explain::PROVED, cards, &[&target])}</b></p>
    }
}
