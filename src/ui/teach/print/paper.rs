//! The pages that are printed.

use leptos::prelude::*;

use crate::engine::Level;
use crate::notation::{AsIn, Print};
use crate::sets::{Brief, HandSet, Layout, Slide, Version};
use crate::ui::parts::{HandAndTarget, HandTiles, math};
use crate::words::{Phrase, common, teach};

/// The sheets come before the keys, so that a range of pages gives the pupils' alone.
#[component]
pub fn Pages(
    set: HandSet,
    layout: Layout,
    versions: Vec<Version>,
    example: Option<Slide>,
) -> impl IntoView {
    let sheets = versions.iter().map(|version| sheet(&set, layout, version, example.as_ref()));
    let keys = versions.iter().map(|version| key(&set, version));
    sheets.chain(keys).collect_view()
}

fn heading(title: String, set: &HandSet, version: &Version) -> impl IntoView + use<> {
    view! {
        <div class="on-each-page"><div class="sheet-head">
            <h2 dir="auto">{title}</h2>
            {version.letter.map(|letter| view! { <b class="version">{teach::VERSION.with(&[&letter])}</b> })}
            <span class="imprint">{teach::imprint(set, version)}</span>
        </div></div>
    }
}

fn sheet(set: &HandSet, layout: Layout, version: &Version, example: Option<&Slide>) -> AnyView {
    let blanks: &[Phrase] = match layout {
        Layout::Sheet => &[teach::NAME, teach::DATE],
        Layout::Timed => &[teach::NAME, teach::CLASS, teach::TIME_TAKEN, teach::SCORE],
        Layout::Cards => &[],
    };
    let blanks = blanks.iter().map(|blank| view! { <span class="blank">{blank.text()}</span> });
    let problem = |brief: &Brief| {
        let hand = view! { <HandAndTarget hand=brief.report.puzzle.clone() usual=set.target() /> };
        match layout {
            Layout::Sheet => {
                view! { <li>{hand} <div class="lines"><span></span> <span></span> <span></span></div></li> }.into_any()
            }
            Layout::Timed => view! { <li>{hand} <span class="blank"></span></li> }.into_any(),
            Layout::Cards => cut_out(brief, set.code()),
        }
    };
    view! {
        <div class="paper" data-layout=layout.key()>
            {heading(teach::title(set), set, version)}
            <div class="blanks">{blanks.collect_view()}</div>
            <p>{teach::instructions(set, layout, &version.briefs)}</p>
            {example.map(|example| worked(example, set))}
            <ol class="problems">{version.briefs.iter().map(problem).collect_view()}</ol>
        </div>
    }
    .into_any()
}

/// It says all that its sheet does not take with it.
fn cut_out(Brief { report, level }: &Brief, code: String) -> AnyView {
    let dots = |level: Level| {
        view! { <span role="img" aria-label=common::level(Some(level)).text()>{"●".repeat(level as usize + 1)}</span> }
    };
    view! {
        <li>
            <HandTiles hand=report.puzzle.clone() />
            <div class="card-foot">
                <span>{level.map(dots)}</span>
                <b>{format!("→ {}", report.puzzle.target().pretty())}</b>
                <small>{code}</small>
            </div>
        </li>
    }
    .into_any()
}

fn worked(example: &Slide, set: &HandSet) -> impl IntoView + use<> {
    let cards = example.hand.cards();
    let steps = example.steps().into_iter().map(|step| math(&AsIn(cards, &step)));
    let lines = example.values().map(|values| math(&values)).into_iter().chain(steps);
    view! {
        <div class="example">
            <b>{teach::EXAMPLE.text()}</b>
            <HandAndTarget hand=example.hand.clone() usual=set.target() />
            <ol>{lines.map(|line| view! { <li>{line}</li> }).collect_view()}</ol>
        </div>
    }
}

fn key(set: &HandSet, version: &Version) -> AnyView {
    let answer = |Brief { report, .. }: &Brief| {
        let none = || teach::no_answer(&report.puzzle).text().into_any();
        view! {
            <li>
                <HandAndTarget hand=report.puzzle.clone() usual=set.target() />
                {report.key().map_or_else(none, |key| math(&key))}
                <small>{teach::choices(report)}</small>
            </li>
        }
    };
    view! {
        <div class="paper answer-key">
            {heading(teach::ANSWER_KEY.with(&[&teach::title(set)]), set, version)}
            <p>{teach::OTHER_ANSWERS.text()}</p>
            <ol class="answers">{version.briefs.iter().map(answer).collect_view()}</ol>
        </div>
    }
    .into_any()
}
