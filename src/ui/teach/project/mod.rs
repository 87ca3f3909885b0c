//! A set on the projector.

mod controls;
mod slide;

use std::sync::Arc;

use leptos::prelude::*;

use super::bench::{Bench, DealingStatus};
use crate::browser::sound::Tune;
use crate::browser::{dom, tab};
use crate::game::set::draft::Draft;
use crate::game::set::projector::{Action, Projector};
use crate::game::set::working::Working;
use crate::jobs::WorkOut;
use crate::notation::route::Route;
use crate::ui::app::use_app;
use crate::ui::hooks::{Clock, use_ticks};
use crate::ui::parts::{Glyph, Icon, Keyed, TaskStatus, When};
use crate::ui::task::{Replies, use_job};
use crate::words::{common, play, teach};
use controls::{Controls, Countdown, Options, Teams};
use slide::Slide;

/// It outlasts a reload but not the tab, so that tomorrow's class starts afresh.
const MEMORY: &str = "projector";

#[derive(Clone, Copy)]
struct Showing {
    projector: ReadSignal<Projector>,
    set_projector: WriteSignal<Projector>,
    slides: Replies<WorkOut>,
}

impl Showing {
    fn begin(draft: Draft) -> Showing {
        let (projector, set_projector) =
            signal(Projector::open(&draft.set, tab::recall(MEMORY).as_deref()));
        Effect::new(move || tab::remember(MEMORY, &projector.read().left()));
        let wanted = Memo::new(move |_| projector.read().wanted());
        let slides = use_job(move || wanted.get().map(|wanted| WorkOut(draft.clone(), wanted)));
        let (app, clock) = (use_app(), Clock::new());
        use_ticks(move || {
            let ms = clock.lap();
            if untrack(|| slides.reply()).is_some() {
                set_projector.maybe_update(|projector| {
                    let has_moved = projector.pass_time(ms);
                    if has_moved && projector.seconds_left() == Some(0) {
                        app.sound(Tune::Chime);
                        dom::announce(teach::TIME_IS_UP.text());
                    }
                    has_moved
                });
            }
        });
        Showing { projector, set_projector, slides }
    }

    fn on_show(self) -> Arc<Vec<Working>> {
        self.slides.reply().unwrap_or_default()
    }

    fn act(self, action: Action) {
        let on_show = untrack(|| self.on_show());
        self.set_projector.write().act(action, &on_show);
    }
}

#[component]
pub fn Project(opened: Draft) -> impl IntoView {
    let bench = Bench::new(opened, |draft| draft.link(Route::Project));
    on_cleanup(dom::leave_full_screen);
    view! {
        <div class="felt arena projector">
            <div class="projector-head">
                <a
                    class="button quiet square"
                    href=move || bench.draft.read().link(Route::Hands).href()
                    aria-label=common::CLOSE.text()
                >
                    <Icon glyph=Glyph::Close />
                </a>
                <h1 dir="auto">{move || teach::title(&bench.draft.read().set)}</h1>
            </div>
            <When when=move || !bench.is_ready()><div class="slides"><DealingStatus bench /></div></When>
            <When when=move || bench.is_ready()><Running draft=bench.draft.get_untracked() /></When>
        </div>
    }
}

#[component]
fn Running(draft: Draft) -> impl IntoView {
    let (has_levels, is_titled_by_target) = (draft.has_levels(), draft.set.is_titled_by_target());
    let showing = Showing::begin(draft);
    let projector = showing.projector;
    let is_over = move || projector.read().wanted().is_none();
    let place = move || {
        let Projector { at, hands, .. } = *projector.read();
        if is_over() { String::new() } else { play::DAILY_STAGE.with(&[&(at + 1), &hands]) }
    };
    let slides = move |on_show: Arc<Vec<Working>>| {
        let is_alone = on_show.len() == 1;
        let said = on_show.iter().map(|working| play::dealt(&working.hand));
        dom::announce(&said.collect::<Vec<_>>().join(common::STOP.text()));
        let slide = |working: &Working| {
            view! { <Slide projector working=working.clone() is_alone names_goal=!is_titled_by_target /> }
        };
        on_show.iter().map(slide).collect_view()
    };
    view! {
        <div class="projector-status">
            <span class="muted">{place}</span>
            <Countdown showing />
            <Options showing has_levels />
        </div>
        <div class="slides">
            <Keyed value=move || showing.on_show() children=slides />
            <When when=is_over>
                <div class="rest">
                    <h2>{teach::ALL_DONE.text()}</h2>
                    <button class="button primary" on:click=move |_| showing.act(Action::StartOver)>
                        {teach::START_OVER.text()}
                    </button>
                </div>
            </When>
        </div>
        <Teams showing />
        <Controls showing />
        <div class="afloat"><TaskStatus task=showing.slides.task /></div>
    }
}
