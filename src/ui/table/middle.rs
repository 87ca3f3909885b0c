//! The middle of the table: the cards, the news, and what can be done about it.

use leptos::html;
use leptos::prelude::*;

use super::answering::Answering;
use super::call::NamingLastStep;
use super::host::Host;
use crate::browser::dom;
use crate::engine::{Card, Puzzle};
use crate::table::{GameEnd, Phase, Table, TableCommand};
use crate::ui::board::CardsInPlay;
use crate::ui::hooks::catch_lost_focus;
use crate::ui::parts::{Glyph, HandOnShow, Icon, math};
use crate::words::table;

/// Drawn afresh for each turn, from the table as it then stands.
#[component]
pub fn Middle(host: Host, table: Table) -> impl IntoView {
    // A computer player's miss is news without being a new turn.
    let spoken = Memo::new(move |_| host.read(table::spoken_news));
    Effect::new(move || dom::announce(&spoken.read()));
    let (hand, controls) = match (&table.phase, table.puzzle().cloned()) {
        (&Phase::Over(ending), _) => (emblem(&table), view! { <Over host ending /> }.into_any()),
        (Phase::Dealing(_), _) | (_, None) => (().into_any(), ().into_any()),
        (Phase::Open, Some(hand)) => (on_show(&hand), view! { <Open host /> }.into_any()),
        (Phase::Answering(turn), Some(hand)) if turn.naming().is_some() => {
            (on_show(&hand), view! { <NamingLastStep host hand /> }.into_any())
        }
        (Phase::Answering(_), _) => (
            view! { <CardsInPlay board=host.board /> }.into_any(),
            view! { <Answering host /> }.into_any(),
        ),
        (Phase::Settled(_), Some(hand)) => {
            (on_show(&hand), view! { <Settled host table=table.clone() /> }.into_any())
        }
    };
    // The focus rests on the news and not on a button, which a late Enter would press.
    let news = NodeRef::<html::P>::new();
    if table.turn().is_none() {
        catch_lost_focus(news);
    }
    let has_far_side = table.setup.is_face_to_face() && table.turn().is_none();
    view! {
        {has_far_side.then(|| view! { <FarSide host table=table.clone() /> })}
        <div class="hand">{hand}</div>
        <div class="console unasked">
            <p node_ref=news class="news" tabindex="-1" data-testid="table-news">{move || host.read(table::news)}</p>
            <p class="aside" data-testid="table-miss">{move || host.read(table::miss)}</p>
            {controls}
        </div>
    }
}

fn on_show(hand: &Puzzle) -> AnyView {
    let shown = |cards: &[Card]| view! { <HandOnShow cards=cards.to_vec() /> }.into_any();
    if hand.second_hand().is_empty() {
        return shown(hand.cards());
    }
    let both = [hand.cards(), hand.second_hand()].map(|cards| view! { <div>{shown(cards)}</div> });
    view! { <div class="two-hands">{both}</div> }.into_any()
}

fn emblem(table: &Table) -> AnyView {
    let is_won = !table.winners().is_empty();
    view! { <span class="emblem" class:lit=is_won><Icon glyph=Glyph::People /></span> }.into_any()
}

/// The cards and the news again, the right way up for the player opposite.
#[component]
fn FarSide(host: Host, table: Table) -> impl IntoView {
    let hand = if table.is_over() { Some(emblem(&table)) } else { table.puzzle().map(on_show) };
    let terms = (table.phase == Phase::Open).then(|| table::terms(&table));
    view! {
        <div class="far-side" aria-hidden="true">
            <div class="hand">{hand}</div>
            <div class="far-news">
                <p class="news">{move || host.read(table::news)}</p>
                <p class="aside">{move || host.read(table::miss)}</p>
                <p class="hand-terms">{terms}</p>
                {shown_answer(&table)}
            </div>
        </div>
    }
}

#[component]
fn Open(host: Host) -> impl IntoView {
    view! {
        <p class="hand-terms">{untrack(|| host.read(table::terms))}</p>
        <button class="button quiet" on:click=move |_| host.obey(TableCommand::AllGiveUp)>
            {table::ALL_GIVE_UP.text()}
        </button>
    }
}

#[component]
fn Settled(host: Host, table: Table) -> impl IntoView {
    view! {
        {shown_answer(&table)}
        <button class="button primary next" data-testid="next" on:click=move |_| host.next()>
            {table::onward(&table).text()}
        </button>
    }
}

/// Once a hand is settled: the winner's answer, or else one that would have done.
fn shown_answer(table: &Table) -> Option<AnyView> {
    let given = table.winning_answer();
    let label = given.is_none().then(|| view! { <small>{table::ONE_WAY.text()}</small> });
    let answer = given.or_else(|| table.solution())?.parts(math);
    Some(view! { <p class="shown-answer">{label} {answer}</p> }.into_any())
}

#[component]
fn Over(host: Host, ending: GameEnd) -> impl IntoView {
    view! {
        <p class="muted">{table::ending(ending)}</p>
        <button class="button primary next" on:click=move |_| host.obey(TableCommand::End)>{table::NEW_GAME.text()}</button>
    }
}
