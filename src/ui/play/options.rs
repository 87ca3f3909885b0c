//! The game's one panel of options.

use leptos::prelude::*;

use crate::play::{Choices, Game, GameCommand};
use crate::ui::live::Live;
use crate::ui::parts::{
    DealingRules, Dialog, DialogButton, Glyph, OrderPicker, SettingSwitch, When,
};
use crate::words::{common, play};

#[component]
pub fn Options(game: Live<Game>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let choices = untrack(|| game.with(|game| game.mode.choices()));
    let order: Signal<_> = Memo::new(move |_| game.with(|game| game.order)).into();
    let on_change = Callback::new(move |order| game.obey(GameCommand::Choose(order)));
    view! {
        <DialogButton title=common::OPTIONS glyph=Glyph::Sliders is_open />
        <Dialog title=common::OPTIONS is_open>
            <When when={choices >= Choices::DeckAndLevel}><OrderPicker order on_change is_rated_only={choices == Choices::DeckAndLevel} can_aim={choices == Choices::Everything} /></When>
            <SettingSwitch label=play::HIDE_TIMER field=|it| &mut it.hide_timer />
            <SettingSwitch label=play::SOUND field=|it| &mut it.sound />
            <When when={choices == Choices::Everything}>
                <SettingSwitch label=play::NEXT_AT_ONCE field=|it| &mut it.next_at_once />
                <SettingSwitch label=play::MIX_IMPOSSIBLE field=|it| &mut it.mix_impossible />
                <DealingRules order on_change />
            </When>
            <p class="muted keyboard-only">{play::TAP_KEYS.text()}</p>
            <button class="button primary" on:click=move |_| is_open.set(false)>{common::DONE.text()}</button>
        </Dialog>
    }
}
