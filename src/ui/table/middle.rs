//! The middle of the table: the cards, the news, and what can be done about it.

use leptos::html;
use leptos::prelude::*;

use super::host::Host;
use crate::browser::dom::{self, Focus};
use crate::game::judge::judge;
use crate::game::table::{Action, KeyUse, Phase, Table};
use crate::notation::print::Equation;
use crate::ui::app::use_app;
use crate::ui::hooks::{catch_lost_focus, use_keys};
use crate::ui::parts::answer::{AnswerLine, Board, CardsInPlay, Keys, MethodButton};
use crate::ui::parts::{Glyph, HandOnShow, Icon, keep_focus, math};
use crate::words::{play, table};

/// Drawn afresh for each turn, from the table as it then stands.
#[component]
pub fn Middle(host: Host, table: Table) -> impl IntoView {
    let app = use_app();
    let board = Board::new(
        Signal::derive(move || host.read(|table| table.attempt(app.usual_method()))),
        Callback::new(move |input| host.act(Action::Input(input))),
    );
    use_keys(move |key, focus| match host.read(|table| Some(table.use_of(key))) {
        _ if key.text == "enter" && focus == Focus::Control => false,
        Some(KeyUse::Act(action)) => {
            host.act(action);
            true
        }
        Some(KeyUse::Swallow) => true,
        _ => board.press(key, focus),
    });
    dom::announce(&table::spoken_news(&table));
    let cards = table.puzzle().cards().to_vec();
    let (hand, controls) = match &table.phase {
        Phase::Open => (
            view! { <HandOnShow cards /> }.into_any(),
            view! {
                <button class="button quiet" on:click=move |_| host.act(Action::AllGiveUp)>
                    {table::ALL_GIVE_UP.text()}
                </button>
            }
            .into_any(),
        ),
        Phase::Answering { .. } => (
            view! { <CardsInPlay board is_live=true /> }.into_any(),
            view! { <Answering host board table=table.clone() /> }.into_any(),
        ),
        Phase::Settled { answer, .. } => (
            view! { <HandOnShow cards /> }.into_any(),
            view! { <Settled host table=table.clone() answer=answer.clone() /> }.into_any(),
        ),
        Phase::Over => (
            view! { <span class="emblem lit"><Icon glyph=Glyph::People /></span> }.into_any(),
            view! { <Over host stranded=table.cards_stranded() /> }.into_any(),
        ),
    };
    // The focus rests on the news and not on a button, which a late Enter would press.
    let news = NodeRef::<html::P>::new();
    if !matches!(table.phase, Phase::Answering { .. }) {
        catch_lost_focus(news);
    }
    view! {
        <div class="hand">{hand}</div>
        <div class="console unasked">
            <p node_ref=news class="news" tabindex="-1" data-testid="table-news">{table::news(&table)}</p>
            {controls}
        </div>
    }
}

#[component]
fn Answering(host: Host, board: Board, table: Table) -> impl IntoView {
    Effect::new(move || board.focus());
    view! {
        <div class="answering" data-testid="answering">
            <AnswerLine board is_live=true />
            <Keys board ops=table.puzzle().rules().ops />
            <div class="actions" on:mousedown=keep_focus>
                <MethodButton board />
                <button class="button quiet" on:click=move |_| host.act(Action::Concede)>
                    {table::CONCEDE.text()}
                </button>
            </div>
        </div>
    }
}

#[component]
fn Settled(host: Host, table: Table, answer: Option<String>) -> impl IntoView {
    let puzzle = table.puzzle();
    let answer = answer.and_then(|text| judge(&puzzle, &text).answer().cloned());
    view! {
        <p class="shown-answer">{answer.map(|answer| math(&Equation(&answer, puzzle.target().into())))}</p>
        <button class="button primary next" data-testid="next" on:click=move |_| host.act(Action::Deal)>
            {if table.is_finished() { play::SEE_RESULT } else { play::NEXT_HAND }.text()}
        </button>
    }
}

#[component]
fn Over(host: Host, stranded: Option<usize>) -> impl IntoView {
    view! {
        <p class="muted">{stranded.map(|cards| table::NONE_SOLVABLE.with(&[&cards]))}</p>
        <button class="button primary next" on:click=move |_| host.leave()>{table::NEW_GAME.text()}</button>
    }
}
