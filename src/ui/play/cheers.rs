//! What marks a win: the round's pips, its finish, milestones and sound.

use leptos::prelude::*;

use crate::browser::clock::Timer;
use crate::browser::sound::Tune;
use crate::play::{Game, HANDS_A_ROUND, Ten};
use crate::player::Milestone;
use crate::ui::app::use_app;
use crate::ui::live::Live;
use crate::ui::parts::{Glyph, Icon, Keyed};
use crate::words::{self, play};

const CHEER_MS: i32 = 2_500;

#[component]
pub fn Pips(game: Live<Game>) -> impl IntoView {
    let app = use_app();
    let draw = |ten: Option<Ten>| {
        let ten = ten?;
        let pip = |at: usize| {
            let won = ten.0.get(at).map(|(outcome, _)| outcome.is_right());
            view! { <i class:won={won == Some(true)} class:missed={won == Some(false)}></i> }
        };
        let label = play::ROUND_SO_FAR.with(&[&ten.0.len(), &HANDS_A_ROUND]);
        Some(
            view! { <div class="pips" role="img" aria-label=label>{(0..HANDS_A_ROUND).map(pip).collect_view()}</div> },
        )
    };
    view! { <Keyed value=move || game.with(|game| game.ten(&app.progress())) children=draw /> }
}

/// Lies over the last hand of a round, so that moving on still takes one press.
#[component]
pub fn RoundFinish(ten: Ten) -> impl IntoView {
    view! {
        <div class="panel round-finish" role="status" data-testid="round-finish">
            <h2>{play::ROUND_DONE.text()}</h2>
            <b class="number">{play::ROUND_SCORE.with(&[&ten.wins(), &HANDS_A_ROUND])}</b>
            <span class="muted"><Icon glyph=Glyph::Clock /> {words::clock(ten.ms())}</span>
        </div>
    }
}

#[component]
pub fn Cheers() -> impl IntoView {
    let app = use_app();
    let cheer = RwSignal::new(None::<Milestone>);
    let solved = Memo::new(move |_| app.progress().totals.solved);
    // Each run drops the last one's timer.
    Effect::watch(
        move || solved.get(),
        move |&now, before, _: Option<Option<Timer>>| {
            let is_one_more = before.is_some_and(|&before| now.checked_sub(before) == Some(1));
            let milestone = untrack(|| app.progress().milestone()).filter(|_| is_one_more);
            if is_one_more && !document().hidden() {
                app.sound(milestone.map_or(Tune::Chime, |_| Tune::Fanfare));
            }
            cheer.set(milestone);
            milestone.map(|_| Timer::after(CHEER_MS, move || cheer.set(None)))
        },
        false,
    );
    view! {
        <div class="cheers" role="status">
            <Keyed value=move || cheer.get() let:milestone>
                {milestone.map(|milestone| view! {
                    <p class="cheer" data-testid="milestone"><Icon glyph=Glyph::Star /> {play::milestone(milestone)}</p>
                })}
            </Keyed>
        </div>
    }
}
