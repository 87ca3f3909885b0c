//! The atlas: every hand of a deck, for one target.

mod chart;

use std::rc::Rc;

use leptos::prelude::*;

use super::parts::busy::job_status;
use super::parts::controls::{button, choice, field};
use super::parts::pager::pager;
use super::parts::reactive::{dynamic, when};
use super::parts::rows::{Batch, ROWS_A_PAGE, report_line, reports};
use super::parts::rules::{deck_choice, level_choice, target_field};
use super::parts::{each, figures, group, heading, hooked, list, paragraph, subheading};
use crate::browser::{address, files};
use crate::desk::Job;
use crate::engine::Puzzle;
use crate::engine::difficulty::Level;
use crate::game::atlas::{self, Filter, Show, Sort};
use crate::game::deck::Deck;
use crate::game::report::{self, Report};
use crate::notation::link::{Link, LinkError};
use crate::notation::{hand, print};
use crate::words::{self, common, faults, tools};

#[derive(Clone)]
struct Query {
    deck: Deck,
    target: i32,
    filter: Filter,
    /// The first row on show.
    from: usize,
}

impl Query {
    fn from_link(link: &Link) -> Result<Query, LinkError> {
        let filter = Filter {
            holding: hand::read(link.get("holding").unwrap_or_default())?.cards,
            level: link.choice("level", &Level::ALL, Level::key)?,
            show: link.choice("show", &Show::ALL, Show::key)?.unwrap_or(Show::All),
            sort: link.choice("sort", &Sort::ALL, Sort::key)?.unwrap_or(Sort::Cards),
        };
        let deck = link.choice("deck", &Deck::ALL, Deck::key)?.unwrap_or(Deck::ToKing);
        Ok(Query { deck, target: link.target()?, filter, from: 0 })
    }

    fn link(&self) -> Link {
        let Filter { holding, level, show, sort } = &self.filter;
        Link::to("atlas")
            .with("deck", self.deck.key())
            .with_target(self.target)
            .with("holding", &print::cards(holding, ","))
            .with("level", level.map_or("", Level::key))
            .with("show", show.key())
            .with("sort", sort.key())
    }
}

#[derive(Clone, Copy)]
struct Atlas {
    query: RwSignal<Query>,
    batch: Batch,
}

impl Atlas {
    fn compute(self) {
        let Query { deck, target, .. } = self.query.get_untracked();
        self.batch.start(Job::Reports(atlas::hands(deck, target)));
    }

    fn change(self, change: &dyn Fn(&mut Query)) {
        let before = self.query.get_untracked();
        let mut query = Query { from: 0, ..before.clone() };
        change(&mut query);
        address::record(&query.link().href(), false);
        let is_new = (query.deck, query.target) != (before.deck, before.target);
        self.query.set(query);
        if is_new {
            self.compute();
        }
    }

    /// Reads the hands that pass the filter, in order.
    fn shown<T>(self, read: impl FnOnce(&[&Report]) -> T) -> T {
        let rows = self.batch.rows.read();
        read(&self.query.read().filter.apply(&reports(&rows).collect::<Vec<_>>()))
    }
}

pub fn screen(link: &Link) -> Result<AnyView, LinkError> {
    let atlas = Atlas { query: RwSignal::new(Query::from_link(link)?), batch: Batch::new() };
    atlas.compute();
    let query = atlas.query;
    let deck = deck_choice(
        move || query.read().deck,
        move |deck| atlas.change(&|query| query.deck = deck),
    );
    let target = target_field(query.read().target, move |target| {
        if let Ok(target) = target {
            atlas.change(&|query| query.target = target);
        }
    });
    Ok(group(
        "screen",
        vec![
            heading("", tools::ATLAS),
            group("fields", vec![deck, target]),
            job_status(atlas.batch.busy, Rc::new(move || atlas.compute())),
            when(
                move || !atlas.batch.rows.read().is_empty(),
                move || each([overview(atlas), filters(atlas), rows(atlas)]),
            ),
        ],
    ))
}

fn overview(atlas: Atlas) -> AnyView {
    dynamic(move || {
        let rows = atlas.batch.rows.read();
        let all: Vec<&Report> = reports(&rows).collect();
        let count = |show: Show| {
            (
                words::count(all.iter().filter(|report| show.admits(report)).count()),
                tools::show(show),
            )
        };
        let solutions =
            (words::count(all.iter().map(|report| report.solutions).sum()), tools::SOLUTIONS);
        let totals = [
            count(Show::All),
            count(Show::Solvable),
            count(Show::Unsolvable),
            solutions,
            count(Show::NeedsFractions),
        ];
        let is_estimate = all.iter().any(|report| {
            report.rating.is_some() && report.puzzle.target() != Puzzle::USUAL_TARGET
        });
        let caveat = each(is_estimate.then(|| paragraph("muted", tools::LEVELS_ESTIMATED)));
        let chart = group(
            "panel",
            vec![subheading(tools::CHART), chart::view(&atlas::by_total(&all)), caveat],
        );
        hooked("atlas-totals", "stack", vec![figures(&totals), chart])
    })
}

fn filters(atlas: Atlas) -> AnyView {
    let query = atlas.query;
    let holding =
        field(tools::HOLDING, print::cards(&query.read().filter.holding, " "), move |text| {
            match hand::read(&text) {
                Ok(typed) => {
                    atlas.change(&|query| query.filter.holding.clone_from(&typed.cards));
                    None
                }
                Err(error) => Some(faults::hand(&error)),
            }
        });
    group(
        "fields",
        vec![
            holding,
            choice(
                tools::SHOW,
                &Show::ALL,
                |show| tools::show(show).into(),
                move || query.read().filter.show,
                move |show| {
                    atlas.change(&|query| query.filter.show = show);
                },
            ),
            level_choice(
                move || query.read().filter.level,
                move |level| atlas.change(&|query| query.filter.level = level),
            ),
            choice(
                tools::SORT,
                &Sort::ALL,
                |sort| tools::sort(sort).into(),
                move || query.read().filter.sort,
                move |sort| {
                    atlas.change(&|query| query.filter.sort = sort);
                },
            ),
        ],
    )
}

fn rows(atlas: Atlas) -> AnyView {
    let total = move || atlas.shown(|shown| shown.len());
    let save = button("button", common::SAVE_CSV, move || {
        let csv = untrack(|| {
            atlas.shown(|shown| report::csv(&mut shown.iter().map(|report| Ok(*report))))
        });
        files::save("twenty-four-atlas.csv", &csv);
    });
    let page = dynamic(move || {
        let from = atlas.query.read().from;
        list(
            "reports",
            atlas.shown(|shown| {
                shown
                    .iter()
                    .skip(from)
                    .take(ROWS_A_PAGE)
                    .map(|report| report_line(report))
                    .collect()
            }),
        )
    });
    each([
        group(
            "row spread",
            vec![
                dynamic(move || subheading(tools::MATCHING.with(&[&words::count(total())]))),
                save,
            ],
        ),
        pager(
            ROWS_A_PAGE,
            move || (atlas.query.read().from, total()),
            move |from| atlas.query.write().from = from,
        ),
        page,
    ])
}
