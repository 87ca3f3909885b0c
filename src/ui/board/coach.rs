//! The help given on this hand, and the solutions found for it.

use leptos::prelude::*;

use super::view::BoardView;
use crate::engine::{Expr, Puzzle};
use crate::hand::{Action, Advice, Input, Remark, Work};
use crate::notation::{AsIn, Operation};
use crate::ui::hooks::use_announcement;
use crate::ui::parts::{Keyed, math, math_list};
use crate::words::{Phrase, board, common, learn};

#[component]
pub fn Coach(board: BoardView) -> impl IntoView {
    let help = Memo::new(move |_| {
        board.with(|it| {
            (
                it.advice
                    .iter()
                    .map(|advice| (advice.clone(), it.uses(advice)))
                    .collect::<Vec<_>>(),
                it.remark(),
            )
        })
    });
    let hand = move || untrack(|| board.read(|attempt| Some(attempt.puzzle().clone())));
    use_announcement(Signal::derive(move || match help.get() {
        (_, Some(remark)) => Some(board::remark(&remark, &hand()?)),
        (advice, None) => Some(board::advice(&advice.last()?.0, &hand()?)),
    }));
    view! {
        <Finds board />
        <Keyed value=move || help.get() let:help>
            {hand().filter(|_| !help.0.is_empty() || help.1.is_some()).map(|hand| {
                let (advice, remark) = help;
                let state = if remark.as_ref().is_some_and(Remark::is_dead_end) { "dead-end" } else { "hint" };
                view! {
                    <div class="coach" data-testid="coach" data-state=state>
                        {remark.map(|remark| view! { <RemarkLine board remark hand=hand.clone() /> })}
                        {advice.into_iter().map(|(advice, uses)| view! { <AdviceLine advice uses hand=hand.clone() /> }).collect_view()}
                    </div>
                }
            })}
        </Keyed>
    }
}

/// `uses` is for advice that names a step.
#[component]
pub fn AdviceLine(advice: Advice, uses: Option<String>, hand: Puzzle) -> impl IntoView {
    let (before, after) = board::advice_phrase(&advice).around();
    let step = match &advice {
        &Advice::Technique(technique) => {
            return view! {
                <p class="tip" data-technique=technique.key()>
                    <b>{learn::name(technique).text()}</b>
                    <span class="idea">{common::STOP.text()} {before}</span>
                </p>
            }
            .into_any();
        }
        Advice::NeedsFraction(_) => None,
        Advice::AimFor(step) => Some(math(&AsIn(hand.cards(), &Operation(step)))),
        Advice::Try(step) => Some(math(&AsIn(hand.cards(), step))),
    };
    let hook = uses.as_ref().map(|_| "advice");
    view! { <p class="tip" data-testid=hook data-uses=uses>{before} <b>{step}</b> {after}</p> }
        .into_any()
}

fn button(board: BoardView, label: Phrase, action: Action, is_primary: bool) -> AnyView {
    let press = move |_| {
        board.act(action.clone());
        board.focus();
    };
    view! { <button class="button" class:primary=is_primary on:click=press>{label.text()}</button> }
        .into_any()
}

#[component]
fn RemarkLine(board: BoardView, remark: Remark, hand: Puzzle) -> impl IntoView {
    let may_give_up = untrack(|| board.with(|it| it.policy.way_out.is_some()));
    let more = match &remark {
        &Remark::DeadEnd { live, .. } => {
            button(board, board::GO_BACK, Action::Input(Input::Rewind(live)), false)
        }
        Remark::NoMoreHints if may_give_up => {
            button(board, board::SHOW_ANSWER, Action::GiveUp, false)
        }

        _ => ().into_any(),
    };

    view! { <div class="remark"><span>{board::remark(&remark, &hand)}</span> {more}</div> }
}

/// Where several solutions are wanted: the answers so far, and what the one on the board is worth.
#[component]
fn Finds(board: BoardView) -> impl IntoView {
    let find = Memo::new(move |_| board.with(|it| it.hand.find(&it.policy)));
    let answers =
        move || board.with(|it| if it.is_live() { it.hand.answers() } else { Vec::new() });
    use_announcement(Signal::derive(move || find.get().map(board::find)));
    view! {
        <Keyed value=answers let:answers>{(!answers.is_empty()).then(|| math_list(&answers))}</Keyed>
        <Readings board />
        <Keyed value=move || find.get() let:find>
            {find.map(|find| view! {
                <div class="coach remark" data-testid="found-news">
                    <span>{board::find(find)}</span>
                    {button(board, board::FIND_ANOTHER, Action::FindAnother, true)}
                </div>
            })}
        </Keyed>
    }
}

/// Asks which solution some typed steps stand for.
#[component]
pub fn Readings(board: BoardView) -> impl IntoView {
    let readings = move || board.with(|it| it.hand.readings(&it.policy));
    let choice = move |(at, (_, answer)): (usize, &(Work, Expr))| {
        let mean = move |_| {
            board.act(Action::Mean(at));
            board.focus();
        };
        view! { <button type="button" class="button" data-testid="reading" on:click=mean>{math(answer)}</button> }
    };
    view! {
        <Keyed value=readings let:readings>
            {(!readings.is_empty()).then(|| view! {
                <div class="coach" role="alert">
                    <p>{board::WHICH_MEANT.text()}</p>
                    <div class="readings">{readings.iter().enumerate().map(choice).collect_view()}</div>
                </div>
            })}
        </Keyed>
    }
}
