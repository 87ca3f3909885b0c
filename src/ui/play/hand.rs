//! A hand of the game.

use leptos::prelude::*;

use super::aftermath::{Aftermath, Afterwards, ShownAnswer};
use super::cheers::RoundFinish;
use crate::browser::dom;
use crate::course::{LESSONS, Place};
use crate::engine::Puzzle;
use crate::play::{Game, Ten, mode_link};
use crate::player::ModeName;
use crate::ui::app::use_app;
use crate::ui::board::{AnswerLine, Coach, Controls, HandOnBoard};
use crate::ui::live::Live;
use crate::ui::parts::{Keyed, ReplayCards, When};
use crate::words::{board, learn, play};

#[component]
pub fn HandInGame(game: Live<Game>, after: Afterwards) -> impl IntoView {
    let (app, board) = (use_app(), game.board);
    let finished_ten = move || game.with(|game| game.ten(&app.progress())).filter(Ten::is_complete);
    let is_newcomer = move || app.progress().is_newcomer() && game.with(Game::may_offer_the_course);
    let is_stuck_on_daily = move || {
        let is_lost = board.with(|it| it.hand.ending.filter(|ending| !ending.is_right())).is_some();
        is_lost && app.progress().is_beginner() && game.with(|it| it.mode.name() == ModeName::Daily)
    };
    let controls = move |hand: Puzzle| {
        dom::announce(&board::dealt(&hand));
        // A link to one hand promises the answer box.
        view! { <Controls board wants_box=game.with(|it| it.mode.linked_hand().is_some() && it.run().is_none()) /> }
    };
    let missed = Memo::new(move |_| board.with(|it| after.missed_answer(it)));
    // A pair, since an `RwSignal` would hold on to the readers of every hand.
    let (shown, set_shown) = signal(0);
    Effect::watch(move || missed.with(|_| ()), move |(), _, _| set_shown.set(0), false);
    let replayed = move || missed.get().filter(|_| shown.get() > 0);
    view! {
        <Keyed value=replayed let:answer>
            {match answer {
                Some(answer) => view! { <div class="hand"><ReplayCards answer shown /></div> }.into_any(),
                None => view! {
                    <HandOnBoard board is_covered=move || finished_ten().is_some()>
                        <Keyed value=finished_ten let:ten>{ten.map(|ten| view! { <RoundFinish ten /> })}</Keyed>
                    </HandOnBoard>
                }
                .into_any(),
            }}
        </Keyed>
        <div class="console">
            <When when=is_newcomer>
                <a class="button quiet newcomer" href=Place::start_of(LESSONS[0]).link().href()>{learn::NEWCOMER.text()}</a>
            </When>
            <When when=is_stuck_on_daily>
                <a class="button quiet newcomer" href=mode_link(ModeName::EasyDaily).href()>{play::TRY_EASY.text()}</a>
            </When>
            <Coach board />
            <Keyed value=move || missed.get() let:answer>{answer.map(|answer| view! { <ShownAnswer answer shown set_shown /> })}</Keyed>
            <AnswerLine board />
            <Keyed value=move || (board.puzzle(), board.is_live()) let:state>
                {state.0.map(|hand| if state.1 { controls(hand).into_any() } else { view! { <Aftermath game after /> }.into_any() })}
            </Keyed>
        </div>
    }
}
