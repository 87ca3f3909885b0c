//! The game, in each of its modes.

mod aftermath;
mod calendar;
mod cheers;
mod hand;
mod options;
mod rest;
mod scorebar;
mod sprint;
mod ways;

pub use ways::Ways;

use leptos::prelude::*;

use super::address::use_address;
use super::live::use_live;
use super::parts::{Keyed, When};
use super::task::use_job;
use crate::jobs::Solve;
use crate::play::{Game, GameCommand, GameLink};
use crate::player::ModeName;
use crate::sitting::Event;
use crate::words::play;
use aftermath::{Afterwards, AllSolutions};
use cheers::Cheers;
use hand::HandInGame;
use rest::Rest;
use scorebar::Scorebar;

#[component]
pub fn PlayScreen(asked: GameLink) -> impl IntoView {
    let game = use_live(|context| Game::open(asked, context));
    game.serve(|game| game.deal.clone(), |hands| Event::Own(GameCommand::Dealt(hands)));
    use_address().follow(Signal::derive(move || game.with(Game::link)));
    let (board, mode) = (game.board, untrack(|| game.with(|game| game.mode.name())));
    let order = move || game.with(|game| (mode == ModeName::Practice).then_some(game.order));
    let finished = move || {
        board.with(|it| it.hand.ending.map(|_| (it.hand.puzzle.clone(), it.hand.answers())))
    };
    let search = use_job(move || finished().map(|(puzzle, answers)| Solve { puzzle, answers }));
    let after = Afterwards { search, solutions: NodeRef::new() };
    view! {
        <div class="felt arena">
            <h1 class="unseen">{play::mode(mode).text()}</h1>
            <Ways current=Some(mode.tab()) order />
            <div class="stage">
                <Scorebar game />
                <When when=move || board.puzzle().is_some()><HandInGame game after /></When>
                <When when=move || board.puzzle().is_none()><Rest game /></When>
            </div>
            <Cheers />
            {game.status()}
        </div>
        <Keyed value=finished let:hand>{hand.map(|(puzzle, _)| view! { <AllSolutions after puzzle /> })}</Keyed>
    }
}
