//! A hand in play.

use leptos::prelude::*;

use super::aftermath::{Aftermath, Medal, ShownAnswer};
use super::cheers::RoundFinish;
use super::coach::{Coach, Finds};
use super::sitting::Sitting;
use crate::browser::dom::{self, Focus};
use crate::engine::Puzzle;
use crate::game::course::{LESSONS, Place};
use crate::game::play::tens::Ten;
use crate::game::play::{Action, countdown};
use crate::game::progress::Outcome;
use crate::notation::print::Print;
use crate::ui::app::use_app;
use crate::ui::hooks::use_keys;
use crate::ui::parts::answer::{AnswerLine, Board, CardsInPlay, Keys, MethodButton};
use crate::ui::parts::{Glyph, Icon, Keyed, When, keep_focus};
use crate::words::{learn, play};

#[component]
pub fn Round(sitting: Sitting) -> impl IntoView {
    let (app, game) = (use_app(), sitting.game);
    let board = Board::new(
        Signal::derive(move || game.read().attempt(app.usual_method())),
        Callback::new(move |input| sitting.act(Action::Input(input))),
    );
    use_keys(move |key, focus| {
        let onward =
            game.read().action_for(key).filter(|_| !key.is_enter() || focus != Focus::Control);
        onward.map(|action| sitting.act(action)).is_some() || board.press(key, focus)
    });
    let is_live = Signal::derive(move || sitting.is_running());
    let is_won = move || sitting.round(|round| round.outcome.is_some_and(Outcome::is_win));
    let made = move || {
        sitting.round(|round| (!round.found.is_empty()).then(|| round.puzzle().target().pretty()))
    };
    let finished_ten = move || sitting.ten().filter(Ten::is_complete);
    let is_newcomer = move || app.progress().is_newcomer() && game.read().may_offer_the_course();
    view! {
        <div class="hand" class:won=move || is_won() || finished_ten().is_some()>
            <Keyed value=move || sitting.hand() let:hand>
                {hand.map(|_| view! { <CardsInPlay board is_live /> })}
            </Keyed>
            <When when=move || is_won() && finished_ten().is_none()><Medal made=untrack(made) /></When>
            <Keyed value=finished_ten let:ten>{ten.map(|ten| view! { <RoundFinish ten /> })}</Keyed>
        </div>
        <div class="console">
            <Finds sitting board />
            <When when=is_newcomer>
                <a class="button quiet newcomer" href=Place::link_to(LESSONS[0]).href()>{learn::NEWCOMER.text()}</a>
            </When>
            <Coach
                round=Signal::derive(move || game.read().round().cloned())
                board
                on_show_the_rest=Callback::new(move |()| sitting.act(Action::ShowTheRest))
            />
            <ShownAnswer sitting />
            <AnswerLine board is_live />
            <Keyed value=move || (sitting.hand(), sitting.is_running()) let:state>
                {match state {
                    (Some(hand), true) => view! { <Controls sitting board hand /> }.into_any(),
                    (Some(_), false) => view! { <Aftermath sitting /> }.into_any(),
                    (None, _) => ().into_any(),
                }}
            </Keyed>
        </div>
    }
}

#[component]
fn Controls(sitting: Sitting, board: Board, hand: Puzzle) -> impl IntoView {
    let (app, game) = (use_app(), sitting.game);
    let (gives_hints, is_linked) = game.with_untracked(|game| {
        (game.mode.way().gives_hints(), game.mode.way().linked_hand().is_some())
    });
    let target = hand.target();
    dom::announce(&play::dealt(&hand));
    // A link to one hand promises the answer box.
    Effect::new(move || if is_linked { board.focus_box() } else { board.focus() });
    let may_be_impossible = move || {
        sitting.round(|round| game.read().mode.way().may_be_impossible(round, &app.settings()))
    };
    view! {
        <Keyed value=move || game.read().near_miss() let:near_miss>
            {near_miss.map(|value| view! {
                <button class="button primary" data-testid="declare" on:click=move |_| sitting.act(Action::Declare)>
                    {play::DECLARE.with(&[&value, &countdown::points_for(value, target)])}
                </button>
            })}
        </Keyed>
        <Keys board ops=hand.rules().ops />
        <div class="actions" on:mousedown=keep_focus>
            <When when=gives_hints>
                <button class="button" data-testid="hint" on:click=move |_| sitting.act(Action::AskForHint)>
                    <Icon glyph=Glyph::Bulb />
                    {play::HINT.text()}
                </button>
            </When>
            <MethodButton board />
            <When when=may_be_impossible>
                <button class="button quiet" on:click=move |_| sitting.act(Action::CallImpossible)>
                    {play::NO_SOLUTION.text()}
                </button>
            </When>
            <button class="button quiet" data-testid="give-up" on:click=move |_| sitting.act(Action::GiveUp)>
                {if gives_hints { play::GIVE_UP } else { play::SKIP }.text()}
            </button>
        </div>
    }
}
