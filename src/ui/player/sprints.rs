//! Every sprint, among those that it can be compared with.

use std::sync::Arc;

use leptos::prelude::*;

use super::chart::Chart;
use crate::deal::Order;
use crate::explore::Series;
use crate::play::Pace;
use crate::player::Progress;
use crate::ui::parts::{DropDown, Keyed, When};
use crate::words::{common, play, player};

#[component]
pub fn Sprints(progress: Arc<Progress>) -> impl IntoView {
    let orders = Order::classes().map(Some).chain([None]);
    let kinds = orders.flat_map(|order| Pace::SECONDS.map(|seconds| (order, seconds)));
    let record = |(order, seconds): (Option<Order>, u32)| {
        let class = order.as_ref().map(Order::class);
        let scores: Vec<_> = progress.journal.sprints_of(class.as_deref(), seconds).collect();
        let series =
            Series::of(&scores.iter().map(|it| (it.day, it.solved)).collect::<Vec<_>>(), 5);
        let best = class
            .as_ref()
            .and_then(|it| progress.sprint_best(it, seconds))
            .or(series.as_ref().map(|it| it.best))?;
        let hands = order.map_or(player::FRIENDS_HANDS.into(), |it| {
            format!("{} · {}", common::deck(it.deck), common::level(it.level))
        });
        Some((
            scores.last().map(|it| it.at),
            format!("{hands} · {}", play::LASTING.with(&[&seconds])),
            (best, series),
        ))
    };
    let mut records: Vec<_> = kinds.filter_map(record).collect();
    records.sort_by_key(|(latest, ..)| std::cmp::Reverse(*latest));
    let (names, records): (Vec<_>, Vec<_>) =
        records.into_iter().map(|(_, name, record)| (name, record)).unzip();
    let chosen = RwSignal::new(0);
    let choose = Callback::new(move |at| chosen.set(at));
    (!names.is_empty()).then(|| view! {
        <div class="panel stack" data-testid="sprints">
            <h2>{player::SPRINTS.text()}</h2>
            <DropDown label=player::WHICH_SPRINTS.into() names chosen=Signal::derive(move || Some(chosen.get())) choose />
            <Keyed value=move || records.get(chosen.get()).cloned() let:record>
                {record.map(|(best, series)| view! {
                    // An earlier release kept a best without its date.
                    <When when=series.as_ref().is_none_or(|it| it.best < best)><p>{play::PERSONAL_BEST.with(&[&best])}</p></When>
                    {series.map(|series| view! { <Chart series /> })}
                })}
            </Keyed>
        </div>
    })
}
