//! The teacher's tools. They are a program of their own, `bin/tools.rs`, which the page fetches when
//! one is opened, so that they cost the first solve nothing.

mod atlas;
mod check;
mod worksheet;

use std::any::Any;

use leptos::prelude::*;
use web_sys::HtmlElement;

use super::address::Address;
use super::parts::BadLink;
use crate::game::atlas::Query;
use crate::notation::link::{Link, LinkError};
use crate::notation::route::Route;
use crate::words::Language;

/// Shows the tool at the present address in `host`, until the result is dropped.
pub fn mount(host: HtmlElement, language: &str) -> Box<dyn Any> {
    Language::of(language).unwrap_or_default().make_current();
    Box::new(leptos::mount::mount_to(host, || {
        Address::provide();
        let link = Address::current();
        open(&link).unwrap_or_else(|error| view! { <BadLink link error /> }.into_any())
    }))
}

fn open(link: &Link) -> Result<AnyView, LinkError> {
    Ok(match link.route()? {
        Route::Worksheet => {
            view! { <worksheet::Worksheets opened=worksheet::open(link)? /> }.into_any()
        }
        Route::Check => {
            view! { <check::Checker target=link.target()? rules=link.rules()? /> }.into_any()
        }
        Route::Atlas => view! { <atlas::Atlas opened=Query::from_link(link)? /> }.into_any(),
        _ => ().into_any(),
    })
}
