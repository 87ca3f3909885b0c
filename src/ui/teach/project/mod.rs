//! A set on the projector.

mod controls;
mod slide;

use crate::words::board;
use leptos::prelude::*;

use super::bench::{Bench, DealingStatus};
use crate::browser::dom;
use crate::jobs::WorkOut;
use crate::notation::Screen;
use crate::sets::{Draft, Projector, ProjectorCommand, Slide};
use crate::sitting::Event;
use crate::ui::live::use_live;
use crate::ui::parts::{Glyph, Icon, Keyed, When};
use crate::words::{common, play, teach};
use controls::{Controls, Countdown, Options, Teams};
use slide::SlideView;

#[component]
pub fn Project(opened: Draft) -> impl IntoView {
    let bench = Bench::new(opened, |draft| draft.link(Screen::Project));
    on_cleanup(dom::leave_full_screen);
    view! {
        <div class="felt arena projector">
            <div class="projector-head">
                <a
                    class="button quiet square"
                    href=move || bench.draft.read().link(Screen::Hands).href()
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
    let projector = use_live(|context| Projector::open(&draft.set, context.saves));
    projector.serve(
        move |it| {
            it.wanted()
                .filter(|_| it.slides.is_empty())
                .map(|wanted| WorkOut(draft.clone(), wanted))
        },
        |slides| Event::Own(ProjectorCommand::Show(slides)),
    );
    let is_over = move || projector.with(Projector::wanted).is_none();
    let place = move || {
        let (at, hands) = projector.with(|it| (it.at, it.hands));
        if is_over() { String::new() } else { play::DAILY_STAGE.with(&[&(at + 1), &hands]) }
    };
    let slides = move |on_show: Vec<Slide>| {
        let is_alone = on_show.len() == 1;
        let said = on_show.iter().map(|slide| board::dealt(&slide.hand));
        dom::announce(&said.collect::<Vec<_>>().join(common::STOP.text()));
        let slide = |slide: &Slide| {
            view! { <SlideView projector slide=slide.clone() is_alone names_goal=!is_titled_by_target /> }
        };
        on_show.iter().map(slide).collect_view()
    };
    view! {
        <div class="projector-status">
            <span class="muted">{place}</span>
            <Countdown projector />
            <Options projector has_levels />
        </div>
        <div class="slides">
            <Keyed value=move || projector.with(|it| it.slides.clone()) children=slides />
            <When when=is_over>
                <div class="rest">
                    <h2>{teach::ALL_DONE.text()}</h2>
                    <button class="button primary" on:click=move |_| projector.obey_with_undo(ProjectorCommand::StartOver, teach::STARTED_OVER)>
                        {teach::START_OVER.text()}
                    </button>
                </div>
            </When>
        </div>
        <Teams projector />
        <Controls projector />
        {projector.status()}
    }
}
