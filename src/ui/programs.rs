//! The three programs that draw the page. One has the solver alone and one the game, so that a first
//! visit is a small download. At a link to any other screen, either fetches the whole app, which takes
//! its place for good.
//! Every screen is drawn from the address and the saves, so only what is not saved yet is handed over.

use std::any::Any;
use std::cell::RefCell;

use leptos::prelude::*;

use super::address::use_address;
use super::app::use_app;
use super::early::EarlyInput;
use super::parts::When;
use super::shell::{Screens, Shell};
use super::{homework, learn, play, player, solve, table, teach, tools};
use crate::browser::{clock, dom, queue, whole_app};
use crate::notation::{Link, LinkError, Screen};
use crate::play::GameLink;
use crate::player::Saves;
use crate::route::Route;
use crate::sets::HandSet;
use crate::words::common;

/// The attribute of the root that it is left in.
const UNSAVED: &str = "data-unsaved";

thread_local! {
    static MOUNTED: RefCell<Option<Box<dyn Any>>> = RefCell::default();
}

pub fn start_solver_alone() {
    mount(|link| {
        Ok(match link.screen()? {
            Screen::Solve => view! { <solve::Solver link=link.clone() /> }.into_any(),
            _ => view! { <GiveWay /> }.into_any(),
        })
    });
}

pub fn start_game_alone() {
    mount(|link| {
        Ok(match link.screen()? {
            Screen::Play => {
                view! { <play::PlayScreen asked=GameLink::read(link, clock::now().day)? /> }
                    .into_any()
            }
            Screen::Set => {
                view! { <homework::HomeworkScreen set=HandSet::as_given(link) /> }.into_any()
            }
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

fn any_screen(link: &Link) -> Result<AnyView, LinkError> {
    if let Some(root) = dom::by_id("app")
        && let Some(unsaved) = root.get_attribute(UNSAVED)
    {
        let _ = root.remove_attribute(UNSAVED);
        use_app().with_saves(|saves| saves.take_over(&unsaved));
    }
    Ok(match Route::read(link, &use_address().last(Screen::Hands), clock::now().day)? {
        Route::Solve(link) => view! { <solve::Solver link /> }.into_any(),
        Route::Play(asked) => view! { <play::PlayScreen asked /> }.into_any(),
        Route::Table => view! { <table::CardTable /> }.into_any(),
        Route::Learn(place) => view! { <learn::Learn place /> }.into_any(),
        Route::Teach => view! { <teach::Teach /> }.into_any(),
        Route::Hands(opened) => view! { <teach::Hands opened /> }.into_any(),
        Route::Project(opened) => view! { <teach::Project opened /> }.into_any(),
        Route::Worksheet(opened, printing) => {
            view! { <teach::PrintSet opened printing /> }.into_any()
        }
        Route::Assign(opened) => view! { <teach::Assign opened /> }.into_any(),
        Route::Results(opened, link) => view! { <teach::Results link opened /> }.into_any(),
        Route::Class(opened) => view! { <teach::ClassScreen opened /> }.into_any(),
        Route::Set(set) => view! { <homework::HomeworkScreen set /> }.into_any(),
        Route::Check { target, rules } => view! { <tools::Checker target rules /> }.into_any(),
        Route::Atlas(opened) => view! { <tools::Atlas opened /> }.into_any(),
        Route::Progress { page } => view! { <player::ProgressScreen page /> }.into_any(),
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
    let (own, has_failed) = (use_app(), RwSignal::new(false));
    whole_app::load(move |app| match app {
        // The player has gone back meanwhile.
        _ if has_failed.is_disposed() => {}
        Some(app) => {
            if let Some((root, unsaved)) = dom::by_id("app").zip(own.with_saves(Saves::hand_over)) {
                let _ = root.set_attribute(UNSAVED, &unsaved);
            }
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
