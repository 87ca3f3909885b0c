//! What is behind the player's own button.

mod data;
mod next_steps;
mod progress;
mod roster;
mod settings;

use leptos::prelude::*;

pub use progress::ProgressScreen;
pub use settings::SettingsScreen;

use super::parts::Tabs;
use crate::notation::link::Link;
use crate::notation::route::Route;
use crate::words::common;
use roster::Roster;

#[component]
fn PlayerScreen(route: Route, children: Children) -> impl IntoView {
    let tabs = [Route::Progress, Route::Settings]
        .map(|tab| (common::screen(tab), Link::to(tab).href(), tab == route));
    view! {
        <div class="screen narrow">
            <h1 class="unseen">{common::screen(route).text()}</h1>
            <Roster />
            <Tabs label=common::ME tabs=tabs.into() />
            {children()}
        </div>
    }
}
