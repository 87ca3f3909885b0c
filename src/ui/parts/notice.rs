//! Word of what is under way, or has gone wrong.

use leptos::prelude::*;

use super::When;
use crate::browser::dom;
use crate::notation::{Link, LinkError, Screen};
use crate::ui::task::{Status, Task};
use crate::words::{Phrase, common, faults};

/// Something that needs a decision. The children are the means to make it.
#[component]
pub fn Notice(message: Phrase, hook: &'static str, children: Children) -> impl IntoView {
    view! {
        <div class="notice" role="alert" data-testid=hook>
            <p>{message.text()}</p>
            {children()}
        </div>
    }
}

#[component]
pub fn BadLink(link: Link, error: LinkError) -> impl IntoView {
    dom::set_title(&common::TITLE.with(&[&common::BAD_LINK]));
    let afresh = Link::to(link.screen().unwrap_or(Screen::Solve));
    view! {
        <div class="screen narrow centred">
            <h1>{common::BAD_LINK.text()}</h1>
            <p role="alert">{faults::link(&error)}</p>
            <a class="button primary" href=afresh.href()>{common::START_AFRESH.text()}</a>
        </div>
    }
}

/// A progress bar while a job runs, and a way to run it again if it was cut short.
#[component]
pub fn TaskStatus(task: Task, #[prop(optional)] can_stop: bool) -> impl IntoView {
    let percent = move || match task.status.get() {
        Status::Working(share) => Some(((share * 100.0) as u32).to_string()),
        _ => None,
    };
    let cut_short = move |status, message, hook| {
        view! {
            <When when=move || task.status.get() == status>
                <Notice message hook>
                    <button class="button" on:click=move |_| task.retry()>{common::TRY_AGAIN.text()}</button>
                </Notice>
            </When>
        }
    };
    view! {
        <When when=move || percent().is_some()>
            <div class="working-bar">
                <progress max="100" value=percent aria-label=common::WORKING.text()></progress>
                <When when=can_stop>
                    <button class="button" on:click=move |_| task.stop()>{common::CANCEL.text()}</button>
                </When>
            </div>
        </When>
        {cut_short(Status::Crashed, common::CRASHED, "crash")}
        {cut_short(Status::Silent, common::SILENT, "silent")}
        {cut_short(Status::Stopped, common::STOPPED, "stopped")}
    }
}
