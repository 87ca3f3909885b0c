//! The way to play that is on show, which opens to the others.

use leptos::prelude::*;

use crate::browser::tab;
use crate::deal::Order;
use crate::notation::{Link, Screen};
use crate::play::{Sprint, mode_link};
use crate::player::{ModeName, USUAL_SPRINT_SECONDS};
use crate::ui::address::use_address;
use crate::ui::app::use_app;
use crate::ui::parts::{Dialog, Glyph, Icon, Place, keep_focus};
use crate::words::{homework, play, table};

const RULES: &str = "practice-rules";
/// The length that this tab last offered, which a sprint in progress has.
pub const SPRINT_SECONDS: &str = "sprint-seconds";

/// With no `current` mode, the card table is on show. A pupil who has left a set is led back to it.
#[component]
pub fn Ways(
    current: Option<ModeName>,
    /// Practice's, while that is on show. Its link leads back to the rules that it was last played by.
    #[prop(into, optional)]
    order: Signal<Option<Order>>,
) -> impl IntoView {
    Effect::new(move || {
        if let Some(order) = order.get() {
            tab::remember(RULES, &order.write_rules(mode_link(ModeName::Practice)).href());
        }
    });
    let is_open = RwSignal::new(false);
    let set = Some(untrack(|| use_address().last(Screen::Set))).filter(Link::has_parameters);
    view! {
        <nav class="ways" aria-label=play::WAYS.text()>
            <button class="button quiet" aria-haspopup="dialog" data-testid="ways" on:mousedown=keep_focus on:click=move |_| is_open.set(true)>
                {current.map_or(table::TAB, play::mode).text()} <Icon glyph=Glyph::Down />
            </button>
            {set.map(|link| view! { <a class="button quiet" href=link.href()>{homework::TAB.text()}</a> })}
        </nav>
        <Dialog title=play::WAYS is_open><AllWays is_open /></Dialog>
    }
}

#[component]
fn AllWays(is_open: RwSignal<bool>) -> impl IntoView {
    let progress = untrack(|| use_app().progress());
    let last_finished =
        progress.journal.sprints.last().map_or(USUAL_SPRINT_SECONDS, |it| it.seconds);
    let seconds =
        tab::recall(SPRINT_SECONDS).and_then(|it| it.parse().ok()).unwrap_or(last_finished);
    let way = |mode: ModeName| {
        let (glyph, link) = match mode {
            ModeName::Practice => (
                Glyph::Cards,
                tab::recall(RULES).map_or(mode_link(mode), |href| Link::parse(&href)),
            ),
            ModeName::Sprint => (Glyph::Clock, Sprint::link_lasting(seconds)),
            ModeName::EasyDaily => (Glyph::Bulb, mode_link(mode)),
            ModeName::FindAll => (Glyph::Search, mode_link(mode)),
            ModeName::Review => (Glyph::Restart, mode_link(mode)),
            _ => (Glyph::Calendar, mode_link(mode)),
        };
        view! { <Place href=link.href() glyph name=play::mode(mode) about=play::about(mode) /> }
    };
    let is_offered = |mode: &ModeName| *mode != ModeName::Review || !progress.review.is_empty();
    let (usual, rarer) = ModeName::TABS.split_at(4);
    view! {
        <div class="places-list all-ways" on:click=move |_| is_open.set(false)>
            {usual.iter().copied().map(way).collect_view()}
            <Place href=Link::to(Screen::Table).href() glyph=Glyph::People name=table::TAB about=table::ABOUT />
            {rarer.iter().copied().filter(is_offered).map(way).collect_view()}
        </div>
    }
}
