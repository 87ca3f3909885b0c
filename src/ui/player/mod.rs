//! What is behind the player's own button.

mod backup;
mod chart;
mod data;
mod earned;
mod next_steps;
mod progress;
mod restore;
mod roster;
mod settings;
mod sprints;

pub use backup::BackupPanel;
pub use progress::ProgressScreen;
pub use settings::SettingsScreen;

use leptos::prelude::*;

use super::parts::Tabs;
use crate::notation::{Link, Screen};
use crate::words::common;
use roster::Roster;

#[component]
fn PlayerScreen(route: Screen, children: Children) -> impl IntoView {
    let tabs = [Screen::Progress, Screen::Settings]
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
