//! One column for each total of the cards, stacked from the easiest hands to the impossible.

use leptos::prelude::*;

use crate::explore::Column;
use crate::hand::Band;
use crate::words::tools;

fn class(band: Band) -> String {
    match band {
        Band::Rated(level) => format!("band {}", level.key()),
        Band::Unrated => "band unrated".into(),
        Band::Impossible => "band impossible".into(),
    }
}

#[component]
pub fn Chart(columns: Vec<Column>) -> impl IntoView {
    let tallest = columns.iter().map(|column| column.bands.len()).max().unwrap_or(0).max(1);
    let column = |column: &Column| {
        let block = |band| {
            let share = column.count(band) * 1000 / tallest;
            view! { <div class=class(band) style:height=format!("{}.{}%", share / 10, share % 10)></div> }
        };
        let blocks = Band::all().filter(|&band| column.count(band) > 0).map(block).collect_view();
        let tick = (column.total % 4 == 0).then(|| column.total.to_string());
        view! { <div class="column" data-tick=tick>{blocks}</div> }
    };
    let peak = |count: fn(&Column) -> usize| {
        columns.iter().max_by_key(|column| count(column)).map_or(0, |column| column.total)
    };
    let summary = tools::CHART_SUMMARY.with(&[
        &peak(|column| column.bands.len() - column.count(Band::Impossible)),
        &peak(|column| column.count(Band::Impossible)),
    ]);
    let legend = Band::all().filter_map(|band| {
        let count: usize = columns.iter().map(|column| column.count(band)).sum();
        (count > 0).then(|| view! { <li><span class=class(band)></span> {format!("{} {count}", tools::band(band))}</li> })
    });
    view! {
        <div class="chart" role="img" aria-label=summary>{columns.iter().map(column).collect_view()}</div>
        <ul class="legend">{legend.collect_view()}</ul>
    }
}
