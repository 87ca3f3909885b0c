//! The screens, as Leptos views. The header is plain HTML in `index.html`.

mod app;
mod atlas;
mod check;
mod jobs;
mod more;
mod parts;
mod play;
mod progress;
mod solve;
mod table;
mod worksheet;

use leptos::prelude::*;

use crate::browser::dom::{self, TextBox};
use crate::browser::{Listener, address};
use crate::game::settings::Language;
use crate::notation::link::{Link, LinkError};
use crate::words::{self, common, faults};
use app::App;
use parts::controls::{self, button};
use parts::reactive::{dynamic, keep, soon};

pub fn start() {
    let Some(main) = dom::find("main") else { return };
    // The first screen is painted before this code arrives, and may have been typed in.
    let typed_early = TextBox("#hand").text();
    let was_typing = dom::find("#hand:focus").is_some();
    main.set_inner_html("");
    leptos::mount::mount_to(main, move || {
        let app = App::new();
        keep(Listener::on_window("hashchange", move |_| {
            app.redraw();
            dom::scroll_to_top();
            dom::focus("main");
        }));
        keep(Listener::on_window("storage", move |_| app.record(Vec::new())));
        if was_typing {
            soon(|| dom::focus("#hand"));
        }
        let typed_early = std::cell::Cell::new(typed_early);
        let screen = dynamic(move || {
            app.visits.track();
            jobs::cancel();
            untrack(|| screen(app, &Link::parse(&address::current()), &typed_early.take()))
        });
        (notices(app), screen)
    })
    .forget();
}

fn screen(app: App, link: &Link, typed_early: &str) -> AnyView {
    let (section, title, view) = match link.page.as_str() {
        "" | "solve" => ("solve", words::solve::HEADING, Ok(solve::screen(app, link, typed_early))),
        "play" => ("play", words::play::HEADING, play::screen(app, link)),
        "table" => ("more", words::table::HEADING, Ok(table::screen(app))),
        "atlas" => ("more", words::tools::ATLAS, atlas::screen(link)),
        "worksheet" => ("more", words::tools::WORKSHEET, worksheet::screen(link)),
        "check" => ("more", words::tools::CHECK, check::screen(app, link)),
        "progress" => ("more", words::tools::PROGRESS, Ok(progress::screen(app))),
        "more" => ("more", words::tools::MORE, Ok(more::screen(app))),
        page => ("", common::BAD_LINK, Ok(bad_link(common::NO_SUCH_PAGE.with(&[&page]), "solve"))),
    };
    dom::frame(if words::language() == Language::Chinese { "zh" } else { "en" }, section);
    dom::set_title(&common::TITLE.with(&[&title]));
    view.unwrap_or_else(|error: LinkError| bad_link(faults::link(&error), &link.page))
}

fn bad_link(cause: String, page: &str) -> AnyView {
    view! {
        <div class="screen narrow">
            <h1>{common::BAD_LINK.text()}</h1>
            <p role="alert">{cause}</p>
            {controls::link("button primary", Link::to(page).href(), common::START_AFRESH.into())}
        </div>
    }
    .into_any()
}

fn notices(app: App) -> AnyView {
    dynamic(move || {
        app.visits.track();
        let shown = app.troubles.get().into_iter().filter(|(_, dismissed)| !dismissed);
        parts::each(shown.map(|(trouble, _)| {
            let dismiss = button("button", common::DISMISS, move || {
                app.dismiss(trouble);
                dom::focus("main");
            });
            parts::notice("notice", common::trouble(trouble), dismiss)
        }))
    })
}
