//! Who is playing, and the others who share the device.

use leptos::prelude::*;

use super::data::export;
use crate::browser::clock;
use crate::game::saves::{Id, NameError, Player};
use crate::ui::app::use_app;
use crate::ui::parts::{Confirm, Dialog, Field, Glyph, Icon, Keyed, When};
use crate::words::{Phrase, common, player};

#[component]
pub fn Roster() -> impl IntoView {
    let app = use_app();
    let (is_adding, is_editing) = (RwSignal::new(false), RwSignal::new(false));
    let add = move |name: String| {
        app.with_saves(|saves| saves.add_player(&name, clock::now()))
            .inspect(|()| is_adding.set(false))
    };
    // Each is kept while another changes, with any name that is being typed in it.
    let editors = move || {
        player::names(&app.players()).into_iter().map(|(_, shown)| shown).zip(app.players())
    };
    view! {
        <div class="roster" role="group" aria-label=player::PLAYERS.text()>
            <Keyed value=move || app.players() let:players>
                {player::names(&players)
                    .into_iter()
                    .map(|(id, name)| view! { <PlayerButton id name /> })
                    .collect_view()}
            </Keyed>
            <button class="button quiet" on:click=move |_| is_adding.set(true)>
                <Icon glyph=Glyph::Plus />
                {player::ADD.text()}
            </button>
            <button class="button quiet" on:click=move |_| is_editing.set(true)>{player::EDIT.text()}</button>
        </div>
        <Dialog title=player::ADD is_open=is_adding>
            <p class="muted">{player::ADD_ABOUT.text()}</p>
            <NameForm name=String::new() action=player::ADD takes_focus=true on_submit=add />
        </Dialog>
        <Dialog title=player::PLAYERS is_open=is_editing>
            <For each=editors key=|(shown, player)| (player.id, shown.clone()) let((shown, player))>
                <Editor player shown />
            </For>
            <button class="button primary" on:click=move |_| is_editing.set(false)>{common::DONE.text()}</button>
        </Dialog>
    }
}

#[component]
fn PlayerButton(id: Id, name: String) -> impl IntoView {
    let app = use_app();
    view! {
        <button
            class="button person"
            data-testid="player"
            aria-pressed=move || (app.player() == id).to_string()
            on:click=move |_| app.with_saves(|saves| saves.switch_to(id))
        >
            <Icon glyph=Glyph::Person />
            <span>{name}</span>
        </button>
    }
}

#[component]
fn Editor(player: Player, shown: String) -> impl IntoView {
    let (app, id) = (use_app(), player.id);
    let rename = move |name: String| app.with_saves(|saves| saves.rename(id, &name));
    let (question, label) = (player::REMOVE_QUESTION.with(&[&shown]), shown.clone());
    view! {
        <div class="editor" role="group" aria-label=label>
            <NameForm name=player.name placeholder=shown action=player::RENAME on_submit=rename />
            <div class="row spread">
                <button class="button quiet" on:click=move |_| export(app, id)>{player::EXPORT.text()}</button>
                <When when=move || { app.players().len() > 1 }>
                    <Confirm
                        label=player::REMOVE
                        question=question.clone()
                        on_confirm=move || app.with_saves(|saves| saves.remove_player(id))
                    />
                </When>
            </div>
        </div>
    }
}

#[component]
fn NameForm(
    name: String,
    #[prop(optional)] placeholder: String,
    #[prop(optional)] takes_focus: bool,
    action: Phrase,
    #[prop(into)] on_submit: Callback<(String,), Result<(), NameError>>,
) -> impl IntoView {
    let (text, fault) = (RwSignal::new(name), RwSignal::new(None));
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        fault.set(on_submit.run((text.get_untracked(),)).err().map(player::name_fault));
    };
    let enter = move |typed| {
        text.set(typed);
        fault.set(None);
    };
    view! {
        <form class="name-form" on:submit=submit>
            <Field label=player::NAME text fault placeholder takes_focus on_input=enter />
            <button class="button">{action.text()}</button>
        </form>
    }
}
