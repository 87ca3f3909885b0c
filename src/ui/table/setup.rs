//! Choosing the game and its players.

use leptos::prelude::*;

use crate::browser::clock;
use crate::game::deck::Deck;
use crate::game::table::{Game, Player, SEATS, Setup, Strength, Table};
use crate::ui::parts::controls::{button, choice, field};
use crate::ui::parts::reactive::{dynamic, keyed, when};
use crate::ui::parts::rules::deck_choice;
use crate::ui::parts::{each, group, heading, paragraph};
use crate::words::{common, table};

const PERSON: Player = Player { name: String::new(), computer: None };

pub fn usual() -> Setup {
    Setup {
        game: Game::Short,
        deck: Deck::ToTen,
        players: vec![PERSON; 2],
        answer_ms: 20_000,
        limit: Some(20),
    }
}

pub fn view(draft: RwSignal<Setup>, start: impl Fn(Table) + 'static) -> AnyView {
    let game_name = |game| if game == Game::Short { table::SHORT } else { table::LONG }.into();
    let game = choice(
        common::GAME,
        &[Game::Short, Game::Long],
        game_name,
        move || draft.read().game,
        move |game| draft.write().game = game,
    );
    let deck = deck_choice(move || draft.read().deck, move |deck| draft.write().deck = deck);
    let rules = dynamic(move || {
        paragraph(
            "muted",
            if draft.read().game == Game::Short { table::SHORT_RULES } else { table::LONG_RULES },
        )
    });
    let count = move || draft.read().players.len();
    let players = choice(
        table::PLAYERS,
        &SEATS.collect::<Vec<_>>(),
        |count| count.to_string(),
        count,
        move |count| draft.write().players.resize(count, PERSON),
    );
    let seconds = |ms: u32| common::SECONDS.with(&[&(ms / 1000)]);
    let time = choice(
        table::ANSWER_TIME,
        &[10_000, 20_000, 40_000, 200_000],
        seconds,
        move || draft.read().answer_ms,
        move |ms| draft.write().answer_ms = ms,
    );
    let limit = when(
        move || draft.read().game == Game::Long,
        move || {
            let name = |limit: Option<u32>| {
                limit.map_or(table::NO_LIMIT.into(), |limit| limit.to_string())
            };
            choice(
                table::LIMIT,
                &[Some(10), Some(20), Some(50), None],
                name,
                move || draft.read().limit,
                move |limit| draft.write().limit = limit,
            )
        },
    );
    group(
        "screen narrow",
        vec![
            heading("", table::HEADING),
            paragraph("muted", table::ABOUT),
            group(
                "panel stack",
                vec![
                    group("fields", vec![game, deck]),
                    rules,
                    group("fields", vec![players, time, limit]),
                ],
            ),
            group(
                "panel stack",
                vec![keyed(
                    move || count().to_string(),
                    move || each((0..count()).map(|seat| player(draft, seat))),
                )],
            ),
            button("button primary", table::DEAL, move || {
                start(Table::new(draft.get_untracked(), clock::seed()));
            }),
        ],
    )
}

fn player(draft: RwSignal<Setup>, seat: usize) -> AnyView {
    let change = move |change: &dyn Fn(&mut Player)| {
        draft.write().players.get_mut(seat).into_iter().for_each(change);
    };
    let name = field(
        table::NAME.with(&[&(seat + 1)]),
        draft.read().players[seat].name.clone(),
        move |name| {
            change(&|player| player.name.clone_from(&name));
            None
        },
    );
    let kinds: Vec<_> = [None].into_iter().chain(Strength::ALL.map(Some)).collect();
    let kind = choice(
        table::PLAYED_BY.with(&[&(seat + 1)]),
        &kinds,
        |kind| table::seat(kind).into(),
        move || draft.read().players.get(seat).and_then(|player| player.computer),
        move |computer| change(&|player| player.computer = computer),
    );
    group("fields", vec![name, kind])
}
