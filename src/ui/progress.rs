//! The player's record, and the ways to take it elsewhere or erase it.

use std::rc::Rc;

use leptos::prelude::*;

use super::app::{App, now};
use super::parts::controls::{button, confirmed, file_picker, link_of};
use super::parts::pager::pager;
use super::parts::reactive::{dynamic, text};
use super::parts::{
    cards, each, figures, group, heading, hooked, list, nothing, paragraph, span, subheading,
};
use crate::browser::files::{self, Contents};
use crate::engine::difficulty::Level;
use crate::game::daily;
use crate::game::dealer::Order;
use crate::game::deck::Deck;
use crate::game::progress::{Change, Play, Progress, median};
use crate::game::saved::{self, SaveError};
use crate::notation::link::Link;
use crate::notation::print;
use crate::words::{self, common, faults, play, tools};

const LATEST: usize = 20;
const PLAYS_A_PAGE: usize = 10;
/// Many times the largest file that this release writes.
const MAX_IMPORT_BYTES: usize = 2_000_000;

pub fn screen(app: App) -> AnyView {
    let record = dynamic(move || {
        let progress = app.progress.read();
        let (played, solved) = progress.totals();
        let figure = |number: u32, caption| (words::count(number as usize), caption);
        let totals = figures(&[
            figure(played, tools::PLAYED),
            figure(solved, tools::SOLVED),
            figure(progress.streak, play::STREAK),
            figure(progress.best_streak, tools::BEST_STREAK),
            figure(progress.days_in_a_row(now().day), tools::DAILY_DAYS),
        ]);
        each([totals, times(&progress), sprints(&progress)])
    });
    group("screen narrow", vec![heading("", tools::PROGRESS), record, history(app), data(app)])
}

fn times(progress: &Progress) -> AnyView {
    let medians = Level::ALL.map(|level| {
        let times = progress.solve_times(level);
        let (before, latest) = times.split_at(times.len().saturating_sub(LATEST));
        [median(latest), median(before)]
    });
    let content = medians.iter().flatten().flatten().max().map_or_else(
        || paragraph("muted", tools::NO_TIMES),
        |&longest| {
            let bar = |class: &'static str, ms: u32, caption: String| {
                let width = format!("{}%", 1 + u64::from(ms) * 55 / u64::from(longest.max(1)));
                let bar = view! { <div class=class style:width=width></div> }.into_any();
                group("bar", vec![bar, span("", words::seconds(ms)), span("muted", caption)])
            };
            let level = |(level, [latest, before]): (Level, [Option<u32>; 2])| {
                let has_both = before.is_some();
                let latest = latest.map(|ms| {
                    bar(
                        "band medium",
                        ms,
                        if has_both { tools::LATEST.with(&[&LATEST]) } else { String::new() },
                    )
                });
                let before = before.map(|ms| bar("band unrated", ms, tools::BEFORE.into()));
                [
                    span("", common::level(Some(level))),
                    group("", vec![latest.unwrap_or_else(|| span("muted", "–")), each(before)]),
                ]
            };
            group("bars", Level::ALL.into_iter().zip(medians).flat_map(level).collect())
        },
    );
    hooked("solve-times", "panel", vec![subheading(tools::TIME_BY_LEVEL), content])
}

fn sprints(progress: &Progress) -> AnyView {
    let mut lines = Vec::new();
    for deck in Deck::ALL {
        for level in [None].into_iter().chain(Level::ALL.map(Some)) {
            lines.extend(
                progress.sprint_best(&Order { level, ..Order::classic(deck) }.class()).map(
                    |best| {
                        let class = format!("{} · {}", common::deck(deck), common::level(level));
                        group(
                            "row spread",
                            vec![span("", class), span("name", play::SPRINT_SCORE.with(&[&best]))],
                        )
                    },
                ),
            );
        }
    }
    if lines.is_empty() {
        nothing()
    } else {
        group("panel", vec![subheading(tools::SPRINT_BESTS), each(lines)])
    }
}

fn history(app: App) -> AnyView {
    let from = RwSignal::new(0);
    let line = |play: &Play| {
        let hand = &play.hand.0;
        let name = tools::SOLVE_HAND.with(&[&print::cards(hand.cards(), " ")]);
        let link = link_of(
            "hand-link",
            Link::to("solve").with_puzzle(hand).href(),
            cards::tiles(hand.cards()),
            Some(name),
        );
        let outcome =
            span("", format!("{} · {}", play::outcome(play.outcome), words::clock(play.ms)));
        let when = span("muted", format!("{} · {}", play::mode(play.mode), daily::date(play.day)));
        group("report", vec![link, group("facts", vec![outcome, when])])
    };
    let page = dynamic(move || {
        let lines: Vec<_> = app
            .progress
            .read()
            .history
            .iter()
            .rev()
            .skip(from.get())
            .take(PLAYS_A_PAGE)
            .map(line)
            .collect();
        if lines.is_empty() {
            nothing()
        } else {
            each([subheading(tools::HISTORY), list("reports single", lines)])
        }
    });
    each([
        page,
        pager(
            PLAYS_A_PAGE,
            move || (from.get(), app.progress.read().history.len()),
            move |at| from.set(at),
        ),
    ])
}

fn data(app: App) -> AnyView {
    let message = RwSignal::new(String::new());
    let export = button("button", tools::EXPORT, move || {
        app.record(Vec::new());
        files::save(
            &format!("twenty-four-{}.json", daily::date(now().day)),
            &saved::encode(&*app.progress.read_untracked()),
        );
    });
    let import = move |event| {
        files::open(&event, MAX_IMPORT_BYTES, move |_, contents| {
            message.try_set(import(app, contents).into());
        });
    };
    let kept = dynamic(move || {
        message.track();
        each(app.with_vault(|vault| vault.kept_aside()).into_iter().map(|(key, text)| {
            let name = key.replace(':', "-") + ".json";
            button("button", tools::DOWNLOAD_KEPT.with(&[&name]), move || files::save(&name, &text))
        }))
    });
    let erase = move || {
        let language = words::language();
        app.erase();
        message.set(tools::ERASED.into());
        if language != words::language() {
            app.redraw();
        }
    };
    each([
        subheading(tools::YOUR_DATA),
        group(
            "row",
            vec![export, file_picker(tools::IMPORT, "import-file", Box::new(import)), kept],
        ),
        confirmed(tools::ERASE, tools::ERASE_QUESTION, Rc::new(erase)),
        view! { <p role="status" data-testid="data-status">{text(move || message.get())}</p> }
            .into_any(),
    ])
}

fn import(app: App, contents: Contents) -> words::Phrase {
    let progress = match contents {
        Contents::Bytes(bytes) => saved::decode(&String::from_utf8_lossy(&bytes)),
        Contents::TooLarge => Err(SaveError::Unreadable),
        Contents::Unreadable => return faults::FILE_UNREADABLE,
    };
    match progress {
        Ok(progress) => {
            app.record(vec![Change::Import(progress)]);
            tools::IMPORTED
        }
        Err(SaveError::Newer) => tools::IMPORT_NEWER,
        Err(SaveError::Unreadable) => tools::IMPORT_UNREADABLE,
    }
}
