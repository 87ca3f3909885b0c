//! The two programs that draw the page. One has the solver alone, so that the first solve is a small
//! download. At a link to any other screen it fetches the whole app, which takes its place for good.
//! Nothing need be handed over: every screen is drawn from the address and the saves.

use std::any::Any;
use std::cell::RefCell;

use leptos::prelude::*;

use super::early::EarlyInput;
use super::parts::When;
use super::shell::{Screens, Shell};
use super::{homework, learn, play, player, solve, table, teach, tools};
use crate::browser::{clock, dom, queue, whole_app};
use crate::game::atlas::Query;
use crate::game::course::Place;
use crate::game::set::draft::Draft;
use crate::game::set::printing::Printing;
use crate::notation::link::{Link, LinkError};
use crate::notation::route::Route;
use crate::words::common;

thread_local! {
    static MOUNTED: RefCell<Option<Box<dyn Any>>> = RefCell::default();
}

pub fn start_solver_alone() {
    mount(|route, link| {
        Ok(match route {
            Route::Solve => view! { <solve::Solver link=link.clone() /> }.into_any(),
            _ => view! { <GiveWay /> }.into_any(),
        })
    });
}

pub fn start_whole_app() {
    let is_taking_over = dom::by_id("app").is_some_and(|root| root.child_element_count() == 0);
    mount(any_screen);
    if let Some(main) = dom::by_id("main").filter(|_| is_taking_over) {
        dom::focus(&main);
    }
}

fn any_screen(route: Route, link: &Link) -> Result<AnyView, LinkError> {
    Ok(match route {
        Route::Solve => view! { <solve::Solver link=link.clone() /> }.into_any(),
        Route::Play => view! { <play::Play opened=play::open(link)? /> }.into_any(),
        Route::Table => view! { <table::CardTable /> }.into_any(),
        Route::Learn => {
            view! { <learn::Learn place=Place::from_link(link, clock::seed())? /> }.into_any()
        }
        Route::Teach => view! { <teach::Teach /> }.into_any(),
        Route::Hands => view! { <teach::Hands opened=teach::open(link)? /> }.into_any(),
        Route::Project => view! { <teach::Project opened=teach::open(link)? /> }.into_any(),
        Route::Worksheet => {
            view! { <teach::PrintSet opened=teach::open(link)? printing=Printing::from_link(link)? /> }.into_any()
        }
        Route::Assign => view! { <teach::Assign opened=teach::open(link)? /> }.into_any(),
        Route::Results => {
            view! { <teach::Results link=link.clone() opened=Draft::from_link(link)? /> }.into_any()
        }
        Route::Set => view! { <homework::HomeworkScreen link=link.clone() /> }.into_any(),
        Route::Check => {
            view! { <tools::Checker target=link.target()? rules=link.rules()? /> }.into_any()
        }
        Route::Atlas => view! { <tools::Atlas opened=Query::from_link(link)? /> }.into_any(),
        Route::Progress => view! { <player::ProgressScreen page=link.page()? /> }.into_any(),
        Route::Settings => view! { <player::SettingsScreen /> }.into_any(),
    })
}

fn mount(screens: Screens) {
    let Some(root) = dom::by_id("app") else { return };
    let early = EarlyInput::collect();
    root.set_inner_html("");
    let mounted = leptos::mount::mount_to(root, move || view! { <Shell early screens /> });
    MOUNTED.set(Some(Box::new(mounted)));
}

#[component]
fn GiveWay() -> impl IntoView {
    let has_failed = RwSignal::new(false);
    whole_app::load(move |app| match app {
        // The player has gone back to the solver meanwhile.
        _ if has_failed.is_disposed() => {}
        Some(app) => {
            drop(MOUNTED.take());
            queue::end_worker();
            app.start();
        }
        None => has_failed.set(true),
    });
    view! {
        <div class="screen narrow">
            <When when=move || !has_failed.get()>
                <div class="working-bar"><progress aria-label=common::WORKING.text()></progress></div>
            </When>
            <When when=has_failed><p class="notice" role="alert">{common::NOT_FETCHED.text()}</p></When>
        </div>
    }
}
