//! The help given on this hand, and the solutions found for it.

use leptos::prelude::*;

use super::sitting::Sitting;
use crate::engine::{Puzzle, Step};
use crate::game::answer::Input;
use crate::game::play::Action;
use crate::game::play::hints::{Remark, Tip};
use crate::game::play::modes::Mode;
use crate::game::play::modes::find_all::FindAll;
use crate::game::play::round::Round;
use crate::notation::print::{AsIn, Operation};
use crate::ui::hooks::use_announcement;
use crate::ui::parts::answer::Board;
use crate::ui::parts::{Keyed, math};
use crate::words::{common, learn, play};

#[component]
pub fn Coach(
    round: Signal<Option<Round>>,
    board: Board,
    /// Offered once the hints have run out.
    #[prop(optional)]
    on_show_the_rest: Option<Callback<()>>,
) -> impl IntoView {
    let help = Memo::new(move |_| {
        round.read().as_ref().map(|round| (round.tips(), round.remark.clone())).unwrap_or_default()
    });
    let hand = move || round.read_untracked().as_ref().map(Round::in_play);
    use_announcement(Signal::derive(move || match help.get() {
        (_, Some(remark)) => Some(play::remark(&remark, &hand()?)),
        (tips, None) => Some(play::tip(tips.last()?, &hand()?)),
    }));
    let draw = move |(tips, remark): (Vec<Tip>, Option<Remark>)| {
        let state =
            if remark.as_ref().is_some_and(Remark::is_dead_end) { "dead-end" } else { "hint" };
        hand().filter(|_| !tips.is_empty() || remark.is_some()).map(|hand| {
            view! {
                <div class="coach" data-testid="coach" data-state=state>
                    {remark.map(|remark| view! { <RemarkLine on_show_the_rest board remark hand=hand.clone() /> })}
                    {tips.into_iter().map(|tip| view! { <TipLine tip hand=hand.clone() /> }).collect_view()}
                </div>
            }
        })
    };
    view! { <Keyed value=move || help.get() children=draw /> }
}

#[component]
pub fn TipLine(tip: Tip, hand: Puzzle) -> impl IntoView {
    let (before, after) = play::tip_phrase(&tip).around();
    let step = match &tip {
        &Tip::Technique(technique) => {
            return view! {
                <p class="tip" data-technique=technique.key()>
                    <b>{learn::name(technique).text()}</b>
                    <span class="idea">{common::STOP.text()} {before}</span>
                </p>
            }
            .into_any();
        }
        Tip::NeedsFraction(_) => None,
        Tip::AimFor(step) => Some(math(&AsIn(hand.cards(), &Operation(step)))),
        Tip::Try(step) => Some(math(&AsIn(hand.cards(), step))),
    };
    view! { <p class="tip">{before} <b>{step}</b> {after}</p> }.into_any()
}

#[component]
fn RemarkLine(
    on_show_the_rest: Option<Callback<()>>,
    board: Board,
    remark: Remark,
    hand: Puzzle,
) -> impl IntoView {
    let (text, more) = match &remark {
        &Remark::DeadEnd { live, .. } => {
            let go_back = move |_| {
                board.send(Input::Rewind(live));
                board.focus();
            };
            let button =
                view! { <button class="button" on:click=go_back>{play::GO_BACK.text()}</button> };
            (play::remark(&remark, &hand), button.into_any())
        }
        Remark::NoMoreHints => {
            let button = on_show_the_rest.map(|show| {
                view! { <button class="button" on:click=move |_| show.run(())>{play::SHOW_ANSWER.text()}</button> }
            });
            (play::remark(&remark, &hand), button.into_any())
        }
        Remark::TheRest(steps) => (
            play::THE_REST.into(),
            view! { <Steps steps=steps.clone() hand=hand.clone() /> }.into_any(),
        ),
        _ => (play::remark(&remark, &hand), ().into_any()),
    };
    view! { <div class="remark"><span>{text}</span> {more}</div> }
}

#[component]
fn Steps(steps: Vec<Step>, hand: Puzzle) -> impl IntoView {
    view! { <ol class="finds">{steps.iter().map(|step| view! { <li>{math(&AsIn(hand.cards(), step))}</li> }).collect_view()}</ol> }
}

/// In "find all": the answers so far, and what the one on the board is worth.
#[component]
pub fn Finds(sitting: Sitting, board: Board) -> impl IntoView {
    let is_hunting =
        move || matches!(sitting.game.read().mode, Mode::FindAll(_)) && sitting.is_running();
    let find = Memo::new(move |_| is_hunting().then(|| sitting.round(FindAll::find)).flatten());
    let answers = move || if is_hunting() { sitting.round(Round::answers) } else { Vec::new() };
    use_announcement(Signal::derive(move || find.get().map(play::find)));
    let another = move |_| {
        sitting.act(Action::FindAnother);
        board.focus();
    };
    view! {
        <Keyed value=answers let:answers>
            {(!answers.is_empty()).then(|| view! {
                <ol class="finds">{answers.iter().map(|answer| view! { <li>{math(answer)}</li> }).collect_view()}</ol>
            })}
        </Keyed>
        <Keyed value=move || find.get() let:find>
            {find.map(|find| view! {
                <div class="coach remark" data-testid="found-news">
                    <span>{play::find(find)}</span>
                    <button class="button primary" on:click=another>{play::FIND_ANOTHER.text()}</button>
                </div>
            })}
        </Keyed>
    }
}
