//! Printable sheets of hands, with an answer key.

use std::rc::Rc;

use leptos::prelude::*;

use super::jobs;
use super::parts::busy::{Busy, job_status};
use super::parts::controls::{button, choice, copy_button, fold};
use super::parts::math::math;
use super::parts::reactive::{dynamic, live, when};
use super::parts::rows::{Batch, reports};
use super::parts::rules::{self, Binding};
use super::parts::{cards, each, group, heading, list, nothing, paragraph, span, subheading};
use crate::browser::{address, clock, dom};
use crate::desk::{Job, Reply};
use crate::engine::difficulty::Level;
use crate::engine::{OpSet, Puzzle, Rules};
use crate::game::dealer::Order;
use crate::game::deck::Deck;
use crate::game::report::Report;
use crate::notation::link::{Link, LinkError, MAX_HANDS};
use crate::notation::print::Print;
use crate::words::{common, play, solve, tools};

const USUAL_COUNT: usize = 10;

#[derive(Clone, Copy)]
struct Sheet {
    order: RwSignal<Order>,
    count: RwSignal<usize>,
    batch: Batch,
    /// Says that fewer hands fit than were asked for.
    shortfall: RwSignal<String>,
}

impl Sheet {
    fn deal(self) {
        let (order, count) = (self.order.get_untracked(), self.count.get_untracked());
        self.batch.clear();
        self.batch.busy.set(Busy::Working(0.0));
        self.shortfall.set(String::new());
        let dealt = std::cell::Cell::new(Vec::new());
        jobs::ask(
            Job::Deal { order, seed: clock::seed(), count, recent: Vec::new() },
            move |reply| match reply {
                Reply::Dealt(hands) => dealt.set(hands),
                Reply::Done => {
                    let hands = dealt.take();
                    let link =
                        order.write_rules(Link::to("worksheet")).with("deck", order.deck.key());
                    let link = link
                        .with("level", order.level.map_or("", Level::key))
                        .with("count", &count.to_string());
                    address::record(&link.with_hands(&hands).href(), false);
                    self.show(hands);
                }
                _ => Busy::follow(self.batch.busy, &reply),
            },
        );
    }

    fn show(self, hands: Vec<Puzzle>) {
        let count = self.count.get_untracked();
        if hands.len() < count {
            let phrase = if hands.is_empty() { play::NOTHING_FITS } else { tools::FEWER_FIT };
            self.shortfall.set(phrase.with(&[&hands.len(), &count]));
        }
        self.batch.start(Job::Reports(hands));
    }
}

pub fn screen(link: &Link) -> Result<AnyView, LinkError> {
    let hands = link.hands()?;
    let count = link
        .read("count", |text| text.parse().ok().filter(|count| (1..=MAX_HANDS).contains(count)))?;
    let count = count.unwrap_or(if hands.is_empty() { USUAL_COUNT } else { hands.len() });
    let sheet = Sheet {
        order: RwSignal::new(Order::from_link(link, Order::classic(Deck::ToTen))?),
        count: RwSignal::new(count),
        batch: Batch::new(),
        shortfall: RwSignal::default(),
    };
    if hands.is_empty() {
        sheet.deal();
    } else {
        sheet.show(hands);
    }
    let shortfall =
        move || view! { <p class="notice" role="alert">{sheet.shortfall.get()}</p> }.into_any();
    let tools = vec![
        heading("", tools::WORKSHEET),
        options(sheet),
        job_status(sheet.batch.busy, Rc::new(move || sheet.deal())),
        when(move || !sheet.shortfall.read().is_empty(), shortfall),
    ];
    let pages = dynamic(move || pages(&reports(&sheet.batch.rows.read()).collect::<Vec<_>>()));
    Ok(group("screen worksheet", vec![group("stack screen-only", tools), pages]))
}

fn options(sheet: Sheet) -> AnyView {
    let order = Binding::new(
        move || sheet.order.get(),
        move |order| {
            sheet.order.set(order);
            sheet.deal();
        },
    );
    let counts: Vec<usize> = (1..=MAX_HANDS)
        .filter(|count| count % 5 == 0 || *count <= 30 || *count == sheet.count.get())
        .collect();
    let count = choice(
        tools::HOW_MANY,
        &counts,
        |count| count.to_string(),
        move || sheet.count.get(),
        move |count| {
            sheet.count.set(count);
            sheet.deal();
        },
    );
    let summary = live(move || rules::summary(sheet.order.get().rules, sheet.order.get().target));
    each([
        group("fields", vec![rules::deck_and_level(order), count]),
        fold(common::RULES, summary, vec![rules::dealing_rules(order)]),
        group(
            "row",
            vec![
                button("button primary", tools::PRINT, dom::print),
                button("button", tools::NEW_SHEET, move || sheet.deal()),
                copy_button(common::COPY_LINK, || address::absolute(&address::current())),
            ],
        ),
    ])
}

fn pages(reports: &[&Report]) -> AnyView {
    let Some(first) = reports.first().map(|report| &report.puzzle) else { return nothing() };
    let shares_target = reports.iter().all(|report| report.puzzle.target() == first.target());
    let hand = |report: &Report| {
        let target = (!shares_target)
            .then(|| span("own-target", format!("→ {}", report.puzzle.target().pretty())));
        group("sheet-hand", vec![cards::tiles(report.puzzle.cards()), each(target)])
    };
    let answer = |report: &&Report| {
        let none = if report.solvable().is_some() { tools::UNSOLVABLE } else { solve::UNKNOWN };
        each([
            hand(report),
            report.simplest.as_ref().map_or_else(|| span("bad", none), |expr| math(expr)),
        ])
    };
    let rules = first.rules();
    let task = if rules.may_leave_cards() { tools::INSTRUCTIONS_ANY } else { tools::INSTRUCTIONS };
    let signs: Vec<_> = rules.ops.iter().map(crate::notation::print::sign).collect();
    let title = if shares_target { common::goal(first) } else { tools::SHEET_TITLE.into() };
    let problem = |report: &&Report| {
        each([hand(report), group("lines", (0..3).map(|_| span("", "")).collect())])
    };
    each([
        group(
            "paper",
            vec![
                group(
                    "sheet-head",
                    vec![subheading(title), span("blank", tools::NAME), span("blank", tools::DATE)],
                ),
                paragraph("", format!("{task}{}", tools::SIGNS.with(&[&signs.join(" ")]))),
                // The signs are named above.
                paragraph("", common::differences(Rules { ops: OpSet::BASIC, ..rules })),
                list("problems", reports.iter().map(problem).collect()),
            ],
        ),
        group(
            "paper answer-key",
            vec![
                subheading(tools::ANSWER_KEY),
                paragraph("", tools::OTHER_ANSWERS),
                list("answers", reports.iter().map(answer).collect()),
            ],
        ),
    ])
}
