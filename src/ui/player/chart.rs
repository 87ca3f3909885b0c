//! Scores by date, with their best and a running average.

use leptos::prelude::*;

use crate::explore::{AVERAGED, Series};
use crate::notation::calendar;
use crate::words::{self, player};

#[component]
pub fn Chart(series: Series) -> impl IntoView {
    let place = |(at, score): (usize, &f32)| {
        format!("{:.1} {:.1}", series.across(at), series.depth(*score))
    };
    let dots: Vec<_> = series.scores.iter().enumerate().map(place).collect();
    let average: Vec<_> = series.averages.iter().enumerate().map(place).collect();
    let (first, last) = (calendar::date(series.days.0), calendar::date(series.days.1));
    let [low, high, best] =
        [series.axis.0, series.axis.1, series.best].map(|it| words::count(it as usize));
    let latest = match series.averages.last().copied().unwrap_or_default() {
        large @ 100.0.. => words::count(large.round() as usize),
        small => format!("{small:.1}"),
    };
    view! {
        <div class="plot" role="img" aria-label=player::CHART.with(&[&first, &last, &best])>
            <div class="axis up"><span>{high}</span> <span>{low}</span></div>
            <svg viewBox="0 0 100 100" preserveAspectRatio="none">
                <path class="best" d=format!("M0 {:.1}h100", series.depth(series.best as f32)) />
                <path class="average" d=format!("M{}", average.join("L")) />
                <path class="scores" d=format!("M{}h0", dots.join("h0M")) />
            </svg>
            <div class="axis along"><span>{first.clone()}</span> <span>{(last != first).then(|| last.clone())}</span></div>
        </div>
        <p class="plot-key muted">
            <span class="best">{player::BEST_SCORE.with(&[&best])}</span>
            <span class="average" hidden={series.scores.len() < 2}>{player::RUNNING_AVERAGE.with(&[&AVERAGED.min(series.scores.len()), &latest.trim_end_matches(".0")])}</span>
        </p>
    }
}
