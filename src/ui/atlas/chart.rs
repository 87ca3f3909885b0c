//! One column for each total of the cards, stacked from the easiest hands to the impossible.

use leptos::prelude::*;

use crate::engine::difficulty::Level;
use crate::game::atlas::BANDS;
use crate::ui::parts::{each, group, span};
use crate::words::{Phrase, common, tools};

const CLASSES: [&str; BANDS] =
    ["band easy", "band medium", "band hard", "band expert", "band unrated", "band impossible"];
const LOWEST_TOTAL: usize = 4;

fn name(band: usize) -> Phrase {
    match Level::ALL.get(band) {
        Some(&level) => common::level(Some(level)),
        None if band + 1 == BANDS => tools::UNSOLVABLE,
        None => tools::UNRATED,
    }
}

pub fn view(totals: &[[u32; BANDS]]) -> AnyView {
    let tallest = totals.iter().map(|bands| bands.iter().sum::<u32>()).max().unwrap_or(1).max(1);
    let column = |(total, bands): (usize, &[u32; BANDS])| {
        let block = |band: usize| {
            let share = bands[band] * 1000 / tallest;
            let height = format!("{}.{}%", share / 10, share % 10);
            view! { <div class=CLASSES[band] style:height=height></div> }.into_any()
        };
        let tick = span("tick", if total % 4 == 0 { total.to_string() } else { String::new() });
        group(
            "column",
            (0..BANDS).filter(|&band| bands[band] > 0).map(block).chain([tick]).collect(),
        )
    };
    let peak = |count: fn(&[u32; BANDS]) -> u32| {
        (0..totals.len()).max_by_key(|&total| count(&totals[total])).unwrap_or(0)
    };
    let summary = tools::CHART_SUMMARY
        .with(&[&peak(|bands| bands[..BANDS - 1].iter().sum()), &peak(|bands| bands[BANDS - 1])]);
    let legend = (0..BANDS).filter_map(|band| {
        let count: u32 = totals.iter().map(|bands| bands[band]).sum();
        (count > 0).then(|| {
            group(
                "legend-entry",
                vec![span(CLASSES[band], ""), span("", format!("{} {count}", name(band)))],
            )
        })
    });
    let columns = each(totals.iter().enumerate().skip(LOWEST_TOTAL).map(column));
    each([
        view! { <div class="chart" role="img" aria-label=summary>{columns}</div> }.into_any(),
        group("legend", legend.collect()),
    ])
}
