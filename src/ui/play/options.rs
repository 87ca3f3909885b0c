//! The game's one panel of options.

use leptos::prelude::*;

use super::sitting::Sitting;
use crate::game::play::Action;
use crate::game::play::modes::Choices;
use crate::ui::app::use_app;
use crate::ui::parts::{DealerPicker, DealingRules, Dialog, DialogButton, Glyph, Switch, When};
use crate::words::{common, play};

#[component]
pub fn Options(sitting: Sitting) -> impl IntoView {
    let app = use_app();
    let is_open = RwSignal::new(false);
    let choices = sitting.game.read_untracked().mode.way().choices();
    let dealer: Signal<_> = Memo::new(move |_| sitting.game.read().dealer).into();
    let on_change = Callback::new(move |dealer| sitting.act(Action::Choose(dealer)));
    view! {
        <DialogButton title=common::OPTIONS glyph=Glyph::Sliders is_open />
        <Dialog title=common::OPTIONS is_open>
            <When when={choices >= Choices::DeckAndLevel}><DealerPicker dealer on_change is_rated_only={choices == Choices::DeckAndLevel} can_aim={choices == Choices::Everything} /></When>
            <Switch
                label=play::HIDE_TIMER
                is_on=move || app.settings().hide_timer
                on_change=move |on| app.change_settings(|settings| settings.hide_timer = on)
            />
            <Switch
                label=play::SOUND
                is_on=move || app.settings().sound
                on_change=move |on| app.change_settings(|settings| settings.sound = on)
            />
            <When when={choices == Choices::Everything}>
                <Switch
                    label=play::NEXT_AT_ONCE
                    is_on=move || app.settings().next_at_once
                    on_change=move |on| app.change_settings(|settings| settings.next_at_once = on)
                />
                <Switch
                    label=play::MIX_IMPOSSIBLE
                    is_on=move || app.settings().mix_impossible
                    on_change=move |on| app.change_settings(|settings| settings.mix_impossible = on)
                />
                <DealingRules dealer on_change />
            </When>
            <p class="muted keyboard-only">{play::TAP_KEYS.text()}</p>
            <button class="button primary" on:click=move |_| is_open.set(false)>{common::DONE.text()}</button>
        </Dialog>
    }
}
