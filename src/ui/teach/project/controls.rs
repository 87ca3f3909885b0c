//! What the teacher works the projector with. A button leaves the focus where it is, so that Space
//! goes on revealing.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::browser::dom;
use crate::browser::sound::Tune;
use crate::hand::{Action, Attempt, Input, OnShow};
use crate::sets::{Projector, ProjectorCommand, TEAMS, THINKING_SECONDS};
use crate::ui::app::use_app;
use crate::ui::board::Readings;
use crate::ui::live::Live;
use crate::ui::parts::{
    BigBox, Choice, Dialog, DialogButton, Glyph, Icon, Switch, When, keep_focus,
};
use crate::words::{self, board, common, teach};

#[component]
pub fn Controls(projector: Live<Projector>) -> impl IntoView {
    let board = projector.board;
    let is_over = move || projector.with(Projector::wanted).is_none();
    let text = move || board.read(Attempt::text);
    let status = move || board.with(teach::class_status);
    let enter = move |event: SubmitEvent| {
        event.prevent_default();
        board.act(Action::FindAnother);
    };
    let coming = move || String::from(teach::coming(projector.with(Projector::coming)));
    view! {
        <div class="projector-foot">
            <form class="class-answer" hidden=is_over on:submit=enter>
                <Readings board />
                <p id="class-status" class="fault" role="status" data-state=move || board.with(OnShow::state).to_owned()>{status}</p>
                <BigBox
                    node=board.text_box
                    id="class-answer"
                    label=teach::CLASS_ANSWER
                    placeholder=String::from(teach::CLASS_ANSWER)
                    status="class-status"
                    is_invalid=move || board.read(Attempt::is_faulty)
                    text
                    on_input=move |text| board.send(Input::Text(text))
                />
                <button class="button square" aria-label=teach::ADD_ANSWER.text() on:mousedown=keep_focus>
                    <Icon glyph=Glyph::Plus />
                </button>
            </form>
            <div class="row" class:other-turn=move || projector.with(|it| it.at) % 2 == 1 on:mousedown=keep_focus>
                <button class="button quiet" on:click=move |_| projector.obey(ProjectorCommand::Back)>{teach::BACK.text()}</button>
                <When when=move || !is_over()>
                    <button class="button quiet" on:click=move |_| projector.obey(ProjectorCommand::NextHand)>{board::SKIP.text()}</button>
                    <button class="button primary onward" data-testid="next" on:click=move |_| projector.next()>
                        {coming}
                        <kbd class="keyboard-only" hidden=move || !text().is_empty() aria-hidden="true">{teach::SPACE.text()}</kbd>
                    </button>
                </When>
            </div>
        </div>
    }
}

#[component]
pub fn Countdown(projector: Live<Projector>) -> impl IntoView {
    let (app, left) = (use_app(), projector.clock);
    let ring = move || {
        app.sound(Tune::Chime);
        dom::announce(teach::TIME_IS_UP.text());
    };
    Effect::watch(move || left.get(), move |&left, _, _| (left == Some(0)).then(ring), false);
    let is_paused = move || projector.with(|it| it.is_paused);
    let time = move || match left.get() {
        Some(0) => teach::TIME_IS_UP.into(),
        left => words::clock(left.unwrap_or(0) * 1000),
    };
    view! {
        <When when=move || left.get().is_some()>
            <b class="thinking" class:paused=is_paused role="timer" data-testid="timer">{time}</b>
            <button
                class="button quiet square"
                aria-label=teach::PAUSE.text()
                title=teach::PAUSE.text()
                aria-pressed=move || is_paused().to_string()
                on:mousedown=keep_focus
                on:click=move |_| projector.obey(ProjectorCommand::Pause)
            >
                <Icon glyph=Glyph::Pause />
            </button>
        </When>
    }
}

#[component]
pub fn Teams(projector: Live<Projector>) -> impl IntoView {
    let team = move |team: usize| {
        let name = teach::TEAM.with(&[&(team + 1)]);
        let points = move || projector.with(|it| it.points.get(team).unwrap_or(&0).to_string());
        let button = |change, sign: &'static str, label: words::Phrase| {
            view! {
                <button
                    class="button square"
                    aria-label=label.with(&[&name])
                    on:click=move |_| projector.obey(ProjectorCommand::Point { team, change })
                >
                    {sign}
                </button>
            }
        };
        let (less, more) = (button(-1, "−", teach::POINT_OFF), button(1, "+", teach::POINT_TO));
        view! { <li data-seat=team.to_string()><span>{name}</span> {less} <b role="status">{points}</b> {more}</li> }
    };
    view! {
        <ol class="teams" on:mousedown=keep_focus>
            <For each=move || 0..projector.with(|it| it.points.len()) key=|&team| team children=team />
        </ol>
    }
}

#[component]
pub fn Options(projector: Live<Projector>, has_levels: bool) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let start_over = move |_| {
        projector.obey_with_undo(ProjectorCommand::StartOver, teach::STARTED_OVER);
        is_open.set(false);
    };
    view! {
        <When when=dom::has_full_screen()>
            <button
                class="button quiet square"
                aria-label=teach::FULL_SCREEN.text()
                title=teach::FULL_SCREEN.text()
                on:mousedown=keep_focus
                on:click=move |_| dom::toggle_full_screen()
            >
                <Icon glyph=Glyph::Expand />
            </button>
        </When>
        <DialogButton title=common::OPTIONS glyph=Glyph::Sliders is_open />
        <Dialog title=common::OPTIONS is_open>
            <Choice
                label=teach::THINKING_TIME
                options=THINKING_SECONDS.into()
                name=|seconds| if seconds == 0 { teach::NO_LIMIT.into() } else { words::clock(seconds * 1000) }
                value=move || projector.with(|it| it.thinking_seconds)
                on_change=move |seconds| projector.obey(ProjectorCommand::Think { seconds })
            />
            <Choice
                label=teach::TEAMS
                options=TEAMS.into()
                name=|teams| if teams == 0 { teach::NO_TEAMS.into() } else { teams.to_string() }
                value=move || projector.with(|it| it.points.len())
                on_change=move |teams| projector.obey(ProjectorCommand::Teams(teams))
            />
            <When when=has_levels>
                <Switch
                    label=teach::THREE_LEVELS
                    is_on=move || projector.with(|it| it.has_three_levels)
                    on_change=move |on| projector.obey(ProjectorCommand::ThreeLevels(on))
                />
            </When>
            <div class="row spread">
                <button class="button quiet" on:click=start_over>{teach::START_OVER.text()}</button>
                <button class="button primary" on:click=move |_| is_open.set(false)>{common::DONE.text()}</button>
            </div>
        </Dialog>
    }
}
