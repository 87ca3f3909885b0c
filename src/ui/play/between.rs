//! What is on show when no hand is: a sprint's start and score, the daily result, an empty review.

use leptos::prelude::*;

use super::game::Game;
use crate::browser::clock::Timer;
use crate::browser::{address, dom};
use crate::game::session::{Mode, Sprint};
use crate::notation::link::Link;
use crate::ui::app::now;
use crate::ui::parts::busy::Busy;
use crate::ui::parts::controls::{button, copy_button};
use crate::ui::parts::reactive::{dynamic, keep, soon};
use crate::ui::parts::{each, group, hooked, nothing, paragraph, subheading};
use crate::words::{self, play};

pub fn view(game: Game) -> AnyView {
    soon(|| {
        dom::rescue_focus("main");
        dom::focus("main:focus .start");
    });
    dynamic(move || {
        let content = match game.mode {
            Mode::Sprint => sprint(game),
            Mode::Daily => daily(game),
            Mode::Review => review(game),
            _ if game.search.busy.get() == Busy::No => vec![paragraph("", play::NOTHING_FITS)],
            _ => return nothing(),
        };
        hooked("between", "panel between", content)
    })
}

fn sprint(game: Game) -> Vec<AnyView> {
    let is_shared = !game.linked.read().is_empty();
    let finished = game.read(|session| session.sprint.clone());
    let class = finished
        .as_ref()
        .map_or((!is_shared).then(|| game.order.get().class()), |sprint| sprint.class.clone());
    let best = class.and_then(|class| game.app.progress.read().sprint_best(&class));
    let best = each(best.map(|best| paragraph("muted", play::PERSONAL_BEST.with(&[&best]))));
    let Some(Sprint { hands, solved, .. }) = finished else {
        return vec![
            subheading(play::SPRINT),
            paragraph("", play::SPRINT_INTRO),
            if is_shared { paragraph("muted", play::SHARED_SPRINT) } else { best },
            button("button primary start", play::START, move || game.deal()),
        ];
    };
    let score = play::SPRINT_SCORE.with(&[&solved]);
    dom::announce(&score);
    let hands: Vec<_> = hands.into_iter().map(|hand| hand.0).collect();
    let rules = hands.first().map(crate::engine::Puzzle::rules).unwrap_or_default();
    let link =
        Link::to("play").with("mode", Mode::Sprint.key()).with_rules(rules).with_hands(&hands);
    let buttons = vec![
        button("button primary", play::NEW_SPRINT, move || game.next()),
        copy_button(play::CHALLENGE, move || address::absolute(&link.href())),
    ];
    vec![subheading(score), best, group("row", buttons)]
}

fn daily(game: Game) -> Vec<AnyView> {
    let (today, progress) = (now().day, game.app.progress.read());
    let result = play::daily_result(today, &progress.daily(today).cloned().collect::<Vec<_>>());
    let link = address::absolute(&game.link().href());
    vec![
        subheading(play::DAILY_DONE),
        paragraph("selectable", &result),
        copy_button(play::COPY_RESULT, move || [&result, "\n", &link].concat()),
        paragraph("muted", play::DAILY_RUN.with(&[&progress.days_in_a_row(today)])),
    ]
}

fn review(game: Game) -> Vec<AnyView> {
    const MINUTE_MS: i64 = 60_000;
    let progress = game.app.progress.read();
    let Some(next) = progress.next_review() else {
        return vec![subheading(play::REVIEW_EMPTY), paragraph("", play::REVIEW_ABOUT)];
    };
    let wait = next.due.saturating_sub(now().at).clamp(1, 24 * 60 * MINUTE_MS);
    keep(Timer::after(wait.min(MINUTE_MS) as i32, move || {
        game.deal();
        game.app.progress.notify();
    }));
    vec![
        subheading(play::REVIEW_LEFT.with(&[&words::count(progress.review.len())])),
        paragraph("", play::REVIEW_WAIT.with(&[&((wait - 1) / MINUTE_MS + 1)])),
        paragraph("muted", play::REVIEW_ABOUT),
    ]
}
