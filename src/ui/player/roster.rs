//! Who is playing, and the others who share the device.

use leptos::prelude::*;

use super::data::export;
use crate::browser::clock;
use crate::player::{NameError, Player};
use crate::store::Id;
use crate::ui::app::use_app;
use crate::ui::parts::{Confirm, Dialog, Field, Glyph, Icon, Keyed, When};
use crate::ui::toast::use_toast;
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
            <NameForm name=String::new() action=player::ADD is_new=true on_submit=add />
        </Dialog>
        <Dialog title=player::PLAYERS is_open=is_editing>
            <For each=editors key=|(shown, player)| (player.id, shown.clone()) let((shown, player))>
                <Editor player shown is_editing />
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
fn Editor(player: Player, shown: String, is_editing: RwSignal<bool>) -> impl IntoView {
    let (app, toast, id) = (use_app(), use_toast(), player.id);
    let removed = StoredValue::new(player::REMOVED.with(&[&shown]));
    let remove = move || {
        let (message, saves) =
            (removed.get_value(), app.with_saves(|saves| saves.remove_player(id)));
        is_editing.set(false);
        toast.offer_undo(message, move || app.with_saves(|it| it.put_back(&saves)));
    };
    let rename = move |name: String| app.with_saves(|saves| saves.rename(id, &name));
    let (question, label) = (player::REMOVE_QUESTION.with(&[&shown]), shown.clone());
    view! {
        <div class="editor" role="group" aria-label=label>
            <NameForm name=player.name placeholder=shown action=player::RENAME on_submit=rename />
            <div class="row spread">
                <button class="button quiet" on:click=move |_| export(app, toast, id)>{player::EXPORT.text()}</button>
                <When when=move || { app.players().len() > 1 }>
                    <Confirm
                        label=player::REMOVE
                        question=question.clone()
                        on_confirm=remove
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
    /// A new name waits for its button, but any other is applied when it is left.
    #[prop(optional)]
    is_new: bool,
    action: Phrase,
    #[prop(into)] on_submit: Callback<(String,), Result<(), NameError>>,
) -> impl IntoView {
    let (text, fault) = (RwSignal::new(name), RwSignal::new(None));
    let apply =
        move || fault.set(on_submit.run((text.get_untracked(),)).err().map(player::name_fault));
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        apply();
    };
    let enter = move |typed| {
        text.set(typed);
        fault.set(None);
    };
    view! {
        <form class="name-form" on:submit=submit on:change=move |_| if !is_new { apply() }>
            <Field label=player::NAME text fault placeholder takes_focus=is_new on_input=enter />
            <button class="button">{action.text()}</button>
        </form>
    }
}
