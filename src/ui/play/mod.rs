//! The game, in each of its modes.

mod aftermath;
mod calendar;
mod cheers;
mod coach;
mod options;
mod rest;
mod round;
mod scorebar;
mod sitting;
mod sprint;
mod ways;

use leptos::prelude::*;

pub use aftermath::Medal;
pub use coach::{Coach, TipLine};
pub use ways::Ways;

use super::address::use_address;
use super::app::use_app;
use super::parts::{Keyed, TaskStatus, When};
use crate::browser::clock;
use crate::game::play::Game;
use crate::notation::link::{Link, LinkError};
use crate::words::play;
use aftermath::AllSolutions;
use cheers::Cheers;
use rest::Rest;
use round::Round;
use scorebar::Scorebar;
use sitting::Sitting;

pub fn open(link: &Link) -> Result<Game, LinkError> {
    use_app().with_saves(|saves| Game::open(link, saves, clock::now()))
}

#[component]
pub fn Play(opened: Game) -> impl IntoView {
    let (app, mode) = (use_app(), opened.mode.way().name());
    let sitting = Sitting::begin(opened);
    use_address().follow(Signal::derive(move || sitting.game.read().link(&app.settings())));
    let has_round = move || sitting.game.read().round().is_some();
    view! {
        <div class="felt arena">
            <h1 class="unseen">{play::mode(mode).text()}</h1>
            <Ways current=Some(mode.tab()) />
            <div class="stage">
                <Scorebar sitting />
                <When when=has_round><Round sitting /></When>
                <When when=move || !has_round()><Rest sitting /></When>
            </div>
            <Cheers />
            <div class="afloat"><TaskStatus task=sitting.task /></div>
        </div>
        <Keyed value=move || sitting.finished_hand() let:hand>
            {hand.map(|puzzle| view! { <AllSolutions sitting puzzle /> })}
        </Keyed>
    }
}
