//! What the teacher works the projector with. A button leaves the focus where it is, so that Space
//! goes on revealing.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::Showing;
use crate::browser::dom::{self, Focus};
use crate::game::set::projector::{Action, TEAMS, THINKING_SECONDS};
use crate::ui::hooks::use_keys;
use crate::ui::parts::{
    BigBox, Choice, Dialog, DialogButton, Glyph, Icon, Switch, When, keep_focus,
};
use crate::words::{self, common, faults, play, teach};

#[component]
pub fn Controls(showing: Showing) -> impl IntoView {
    let projector = showing.projector;
    let (text, fault) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let write = move |written: String| {
        text.set(written);
        fault.set(String::new());
    };
    let wanted = Memo::new(move |_| projector.read().wanted());
    Effect::watch(move || wanted.get(), move |_, _, _| write(String::new()), false);
    use_keys(move |key, focus| {
        let is_pressing_it = focus == Focus::Control && key.text == " ";
        let action = Action::for_key(key, focus == Focus::TextBox && !text.read().is_empty());
        action.filter(|_| !is_pressing_it).map(|action| showing.act(action)).is_some()
    });
    let enter = move |event: SubmitEvent| {
        event.prevent_default();
        let (answer, on_show) = (text.get_untracked(), untrack(|| showing.on_show()));
        let judgement = showing.set_projector.write().enter(&answer, &on_show);
        match judgement {
            Some(it) if it.answer().is_none() => fault.set(faults::answer(&it, &answer)),
            Some(_) => write(String::new()),
            None => {}
        }
    };
    let coming = move || String::from(teach::coming(projector.read().coming(&showing.on_show())));
    view! {
        <div class="projector-foot">
            <form class="class-answer" hidden=move || wanted.get().is_none() on:submit=enter>
                <p id="class-status" class="fault" role="status">{move || fault.get()}</p>
                <BigBox
                    node=NodeRef::new()
                    id="class-answer"
                    label=teach::CLASS_ANSWER
                    placeholder=String::from(teach::CLASS_ANSWER)
                    status="class-status"
                    is_invalid=move || !fault.read().is_empty()
                    text
                    on_input=write
                />
                <button class="button square" aria-label=teach::ADD_ANSWER.text() on:mousedown=keep_focus>
                    <Icon glyph=Glyph::Plus />
                </button>
            </form>
            <div class="row" class:other-turn=move || projector.read().at % 2 == 1 on:mousedown=keep_focus>
                <button class="button quiet" on:click=move |_| showing.act(Action::Back)>{teach::BACK.text()}</button>
                <When when=move || wanted.get().is_some()>
                    <button class="button quiet" on:click=move |_| showing.act(Action::NextHand)>{play::SKIP.text()}</button>
                    <button class="button primary onward" data-testid="next" on:click=move |_| showing.act(Action::Onward)>
                        {coming}
                        <kbd class="keyboard-only" hidden=move || !text.read().is_empty() aria-hidden="true">{teach::SPACE.text()}</kbd>
                    </button>
                </When>
            </div>
        </div>
    }
}

#[component]
pub fn Countdown(showing: Showing) -> impl IntoView {
    let left = Memo::new(move |_| showing.projector.read().seconds_left());
    let is_paused = move || showing.projector.read().is_paused;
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
                on:click=move |_| showing.act(Action::Pause)
            >
                <Icon glyph=Glyph::Pause />
            </button>
        </When>
    }
}

#[component]
pub fn Teams(showing: Showing) -> impl IntoView {
    let team = move |team: usize| {
        let name = teach::TEAM.with(&[&(team + 1)]);
        let points = move || showing.projector.read().points.get(team).unwrap_or(&0).to_string();
        let button = |change, sign: &'static str, label: words::Phrase| {
            view! {
                <button
                    class="button square"
                    aria-label=label.with(&[&name])
                    on:click=move |_| showing.act(Action::Point { team, change })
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
            <For each=move || 0..showing.projector.read().points.len() key=|&team| team children=team />
        </ol>
    }
}

#[component]
pub fn Options(showing: Showing, has_levels: bool) -> impl IntoView {
    let (projector, is_open) = (showing.projector, RwSignal::new(false));
    let start_over = move |_| {
        showing.act(Action::StartOver);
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
                value=move || projector.read().thinking_seconds
                on_change=move |seconds| showing.act(Action::Think { seconds })
            />
            <Choice
                label=teach::TEAMS
                options=TEAMS.into()
                name=|teams| if teams == 0 { teach::NO_TEAMS.into() } else { teams.to_string() }
                value=move || projector.read().points.len()
                on_change=move |teams| showing.act(Action::Teams(teams))
            />
            <When when=has_levels>
                <Switch
                    label=teach::THREE_LEVELS
                    is_on=move || projector.read().has_three_levels
                    on_change=move |on| showing.act(Action::ThreeLevels(on))
                />
            </When>
            <div class="row spread">
                <button class="button quiet" on:click=start_over>{teach::START_OVER.text()}</button>
                <button class="button primary" on:click=move |_| is_open.set(false)>{common::DONE.text()}</button>
            </div>
        </Dialog>
    }
}
