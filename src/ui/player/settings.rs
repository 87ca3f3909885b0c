//! The language, and the choices that hold on every screen.

use leptos::prelude::*;

use super::PlayerScreen;
use crate::browser::sound::Tune;
use crate::game::answer::Method;
use crate::notation::route::Route;
use crate::ui::app::use_app;
use crate::ui::parts::{Choice, Switch};
use crate::words::{Language, play, player, solve};

#[component]
pub fn SettingsScreen() -> impl IntoView {
    let app = use_app();
    let choose_language = move |language: Option<Language>| {
        app.change_settings(|settings| settings.language = language.map(|it| it.code().into()));
    };
    view! {
        <PlayerScreen route=Route::Settings>
            <div class="panel stack">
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
                    is_on=move || app.usual_method() == Method::Tapping
                    on_change=move |on| app.change_settings(|settings| settings.tapping = Some(on))
                />
                <Switch
                    label=play::HIDE_TIMER
                    is_on=move || app.settings().hide_timer
                    on_change=move |on| app.change_settings(|settings| settings.hide_timer = on)
                />
                <Switch
                    label=play::SOUND
                    is_on=move || app.settings().sound
                    on_change=move |on| {
                        app.change_settings(|settings| settings.sound = on);
                        app.sound(Tune::Chime);
                    }
                />
                <Switch
                    label=solve::VERDICT_ONLY
                    is_on=move || app.settings().verdict_only
                    on_change=move |on| app.change_settings(|settings| settings.verdict_only = on)
                />
            </div>
            <p class="muted">{player::PRIVACY.text()}</p>
        </PlayerScreen>
    }
}
