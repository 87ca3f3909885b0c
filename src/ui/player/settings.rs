//! The language, and the choices that hold on every screen.

use leptos::prelude::*;

use super::{BackupPanel, PlayerScreen};
use crate::browser::dom;
use crate::browser::sound::Tune;
use crate::hand::Method;
use crate::notation::Screen;
use crate::ui::app::use_app;
use crate::ui::office::Office;
use crate::ui::parts::{Choice, SettingSwitch, Switch};
use crate::words::{Language, play, player, solve};

#[component]
pub fn SettingsScreen() -> impl IntoView {
    let app = use_app();
    let choose_language = move |language: Option<Language>| {
        app.change_settings(|settings| settings.language = language.map(|it| it.code().into()));
    };
    // Another language draws the page afresh, without the control that had the focus.
    let languages = NodeRef::<leptos::html::Div>::new();
    languages.on_load(|panel| dom::catch_focus_in(&panel, ":checked"));
    view! {
        <PlayerScreen route=Screen::Settings>
            <div node_ref=languages class="panel stack">
                <Choice
                    label=player::LANGUAGE
                    options=std::iter::once(None).chain(Language::all().map(Some)).collect()
                    name=|language| language.map_or(player::BROWSER_LANGUAGE.text(), Language::name).into()
                    value=move || Language::of(&app.settings().language?)
                    on_change=choose_language
                />
            </div>
            <div class="panel">
                <Switch
                    label=player::TAPPING
                    is_on=move || app.settings().method(dom::is_touch_screen()) == Method::Tapping
                    on_change=move |on| app.change_settings(|settings| settings.tapping = Some(on))
                />
                <SettingSwitch label=play::HIDE_TIMER field=|it| &mut it.hide_timer />
                <Switch
                    label=play::SOUND
                    is_on=move || app.settings().sound
                    on_change=move |on| {
                        app.change_settings(|settings| settings.sound = on);
                        app.sound(Tune::Chime);
                    }
                />
                <SettingSwitch label=solve::VERDICT_ONLY field=|it| &mut it.verdict_only />
            </div>
            <BackupPanel office=Office::follow() />
            <p class="muted">{player::PRIVACY.text()}</p>
        </PlayerScreen>
    }
}
