//! What the solver offers before it has a hand.

use leptos::prelude::*;

use crate::browser::clock;
use crate::course::{self, Lesson};
use crate::engine::Puzzle;
use crate::explore::Edit;
use crate::notation::{Link, Screen};
use crate::play::mode_link;
use crate::player::ModeName;
use crate::ui::app::use_app;
use crate::ui::hooks::use_ticks;
use crate::ui::parts::{Glyph, Icon, Keyed, Place, Tiles, When};
use crate::words::{self, learn, play, solve};

const FAMOUS: [[u8; 4]; 4] = [[3, 3, 8, 8], [1, 5, 5, 5], [1, 3, 4, 6], [4, 4, 7, 7]];

#[component]
pub fn Welcome(edit: Callback<Edit>) -> impl IntoView {
    let famous = move |cards: [u8; 4]| {
        view! {
            <button class="button sample" on:click=move |_| edit.run(Edit::Hold(Puzzle::classic(cards)))>
                <Tiles cards=cards.map(Into::into).into() />
            </button>
        }
    };
    let app = use_app();

    view! {
        <h2 class="caption">{solve::FAMOUS.text()}</h2>
        <div class="samples">{FAMOUS.map(famous).collect_view()}</div>
        <When when=move || !app.progress().has_played()><div class="places-list">
            <Place href=Link::to(Screen::Play).href() glyph=Glyph::Cards name=solve::PLAY about=solve::PLAY_ABOUT />
            <Place href=Link::to(Screen::Learn).href() glyph=Glyph::Book name=learn::HEADING about=learn::ABOUT />
        </div></When>
    }
}

/// What is waiting for a player who has come back.
#[component]
pub fn Today() -> impl IntoView {
    let (app, now) = (use_app(), RwSignal::new(clock::now()));
    use_ticks(move || now.set(clock::now()));
    let offers = move || {
        let (progress, now) = (app.progress(), now.get());
        let (daily, due) = (progress.usual_daily(), progress.due(now).count());
        let way = |glyph, mode| (glyph, play::mode(mode).into(), mode_link(mode).href());
        let lesson = |it| {
            (
                Glyph::Book,
                solve::NEXT_LESSON.with(&[&learn::title(it)]),
                course::Place::start_of(it).link().href(),
            )
        };
        let is_daily_done = progress.has_finished(daily, now.day);
        [
            Lesson::to_do(&progress).map(lesson),
            Some(if is_daily_done {
                way(Glyph::Cards, ModeName::Practice)
            } else {
                way(Glyph::Calendar, daily)
            }),
            (due > 0).then(|| {
                (
                    Glyph::Restart,
                    play::REVIEW_LEFT.with(&[&words::count(due)]),
                    mode_link(ModeName::Review).href(),
                )
            }),
        ]
    };
    let offer = |(glyph, name, href): (Glyph, String, String)| view! { <a href=href><Icon glyph /> {name}</a> };
    view! {
        <nav class="today" aria-label=solve::TODAY.text() data-testid="today">
            <Keyed value=offers let:offers>{offers.into_iter().flatten().map(offer).collect_view()}</Keyed>
        </nav>
    }
}
