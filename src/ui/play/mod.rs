//! The game, in each of its ways to play.

mod between;
mod coach;
mod game;
mod round;

use std::rc::Rc;

use leptos::prelude::*;

use super::app::App;
use super::parts::busy::job_status;
use super::parts::controls::{fold, switch};
use super::parts::reactive::{keyed, live};
use super::parts::rules::{self, Binding};
use super::parts::{each, group, heading};
use crate::engine::Preset;
use crate::game::dealer::Order;
use crate::game::session::Mode;
use crate::notation::link::{Link, LinkError};
use crate::words::{common, play};
use game::Game;

pub fn screen(app: App, link: &Link) -> Result<AnyView, LinkError> {
    let mode = link.choice("mode", &Mode::ALL, Mode::key)?.unwrap_or(Mode::Practice);
    let settings = app.settings.get();
    let mut order =
        Order::from_link(link, Order { level: settings.level, ..Order::classic(settings.deck) })?;
    let linked = match mode {
        Mode::Sprint => link.hands()?,
        Mode::Practice => link.puzzle()?.into_iter().collect(),
        Mode::All => {
            link.puzzle()?.filter(|hand| hand.problem().is_instant()).into_iter().collect()
        }
        Mode::Daily | Mode::Review => Vec::new(),
    };
    if mode != Mode::Practice {
        order = Order { level: order.level, ..Order::classic(order.deck) };
    } else if let Some(hand) = linked.first() {
        (order.size, order.target) = (hand.cards().len(), hand.target());
    }
    let game = Game::open(app, mode, order, linked);
    let has_round = move || game.read(|session| session.sprint.is_none() || session.is_running());
    let stage = keyed(
        move || has_round().to_string(),
        move || if has_round() { round::view(game) } else { between::view(game) },
    );
    let retry = move || {
        if game.read(|session| session.round.outcome.is_some()) {
            game.list_solutions();
        } else {
            game.deal();
        }
    };
    Ok(group(
        "screen narrow game",
        vec![
            heading("unseen", play::HEADING),
            tabs(mode),
            job_status(game.search.busy, Rc::new(retry)),
            stage,
            options(game),
        ],
    ))
}

fn tabs(current: Mode) -> AnyView {
    let tab = |mode: Mode| {
        let href = Link::to("play")
            .with("mode", if mode == Mode::Practice { "" } else { mode.key() })
            .href();
        let is_current = (mode == current).then(|| String::from("page"));
        view! { <a href=href aria-current=is_current>{play::mode(mode).text()}</a> }.into_any()
    };
    view! { <nav class="tabs" aria-label=play::WAYS.text()>{each(Mode::ALL.map(tab))}</nav> }
        .into_any()
}

fn options(game: Game) -> AnyView {
    let app = game.app;
    let order = Binding::new(
        move || game.order.get(),
        move |order: Order| {
            game.order.set(order);
            app.change_settings(&|settings| {
                (settings.deck, settings.level) = (order.deck, order.level);
            });
            // A sprint starts only when the player is ready.
            if game.mode != Mode::Sprint {
                game.next();
            }
        },
    );
    let has_deck = !matches!(game.mode, Mode::Daily | Mode::Review);
    let mut controls =
        Vec::from_iter(has_deck.then(|| group("fields", vec![rules::deck_and_level(order)])));
    controls.push(switch(
        play::HIDE_TIMER,
        move || app.settings.read().hide_timer,
        move |on| {
            app.change_settings(&|settings| settings.hide_timer = on);
        },
    ));
    let is_practice = game.mode == Mode::Practice;
    controls.extend(is_practice.then(|| {
        switch(
            play::MIX_IMPOSSIBLE,
            move || app.settings.read().mix_impossible,
            move |on| {
                app.change_settings(&|settings| settings.mix_impossible = on);
            },
        )
    }));
    let summary = live(move || {
        let order = game.order.get();
        let deck = (has_deck && order.rules.preset == Preset::Classic)
            .then(|| common::deck(order.deck).text());
        let level = (has_deck && order.has_levels()).then(|| common::level(order.level).text());
        [deck, level].into_iter().flatten().collect::<Vec<_>>().join(" · ")
    });
    let rules = is_practice.then(|| {
        let summary = live(move || rules::summary(game.order.get().rules, game.order.get().target));
        fold(common::RULES, summary, vec![rules::dealing_rules(order)])
    });
    group("folds", vec![fold(play::OPTIONS, summary, controls), each(rules)])
}
