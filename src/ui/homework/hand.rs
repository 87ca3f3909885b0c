//! A hand of a set, on the game's own board.

use leptos::html;
use leptos::prelude::*;

use super::Desk;
use crate::browser::dom::{self, Focus};
use crate::engine::Puzzle;
use crate::game::set::homework::{Action, Ending, Stage};
use crate::notation::print::Print;
use crate::ui::hooks::{catch_lost_focus, use_announcement, use_keys};
use crate::ui::parts::answer::{AnswerLine, Board, CardsInPlay, Keys, MethodButton};
use crate::ui::parts::{When, keep_focus};
use crate::ui::play::Medal;
use crate::words::{Phrase, homework, play};

#[component]
pub fn Hand(desk: Desk) -> impl IntoView {
    let hand = desk.homework.read_untracked().hand()?.clone();
    let board = Board::new(
        Signal::derive(move || desk.homework.read().attempt(desk.app.usual_method())),
        Callback::new(move |input| desk.act(Action::Input(input))),
    );
    let ending = Memo::new(move |_| desk.homework.read().ending());
    use_keys(move |key, focus| {
        let is_onward = key.is_enter() && focus != Focus::Control && ending.get().is_some();
        is_onward.then(|| desk.act(Action::Next)).is_some() || board.press(key, focus)
    });
    dom::announce(&play::dealt(&hand));
    let is_live = Signal::derive(move || ending.get().is_none());
    let is_won = move || ending.get() == Some(Ending::Solved);
    let made = hand.target().pretty();
    Some(view! {
        <div class="hand" class:won=is_won>
            <CardsInPlay board is_live />
            <When when=is_won><Medal made=Some(made.clone()) /></When>
        </div>
        <div class="console">
            <AnswerLine board is_live />
            <When when=is_live><Controls desk board hand=hand.clone() /></When>
            <When when=move || !is_live.get()><Onward desk /></When>
        </div>
    })
}

#[component]
fn Controls(desk: Desk, board: Board, hand: Puzzle) -> impl IntoView {
    let (may_be_impossible, stage) =
        desk.homework.with_untracked(|it| (it.may_be_impossible(), it.stage()));
    Effect::new(move || if stage == Stage::Hand(0) { board.focus_box() } else { board.focus() });
    let button = move |label: Phrase, action: Action, hook: Option<&'static str>| {
        view! { <button class="button quiet" data-testid=hook on:click=move |_| desk.act(action.clone())>{label.text()}</button> }
    };
    view! {
        <Keys board ops=hand.rules().ops />
        <div class="actions" on:mousedown=keep_focus>
            <MethodButton board />
            {matches!(stage, Stage::Redoing(_)).then(|| button(homework::STOP_REDOING, Action::StopRedoing, None))}
            {may_be_impossible.then(|| button(play::NO_SOLUTION, Action::CallImpossible, None))}
            {button(play::SKIP, Action::Skip, Some("give-up"))}
        </div>
    }
}

/// Takes the place of the keys, with the way on well clear of where "Skip" comes.
#[component]
fn Onward(desk: Desk) -> impl IntoView {
    let next = NodeRef::<html::Button>::new();
    catch_lost_focus(next);
    let label = homework::onward(&desk.homework.read_untracked());
    let ending = move || desk.homework.read().ending().and_then(homework::ending).map(String::from);
    use_announcement(Signal::derive(ending));
    view! {
        <button node_ref=next class="button primary next" data-testid="next" on:click=move |_| desk.act(Action::Next)>
            {label.text()}
        </button>
        <div class="outcome" data-testid="outcome">
            <p>{move || ending().unwrap_or_default()}</p>
            <When when=move || ending().is_some()>
                <button class="button quiet" on:click=move |_| desk.act(Action::Resume)>{homework::KEEP_TRYING.text()}</button>
            </When>
        </div>
    }
}
