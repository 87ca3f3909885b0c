//! The pieces that screens are made of.

pub mod answer;
pub mod busy;
pub mod cards;
pub mod controls;
pub mod math;
pub mod pager;
pub mod reactive;
pub mod rows;
pub mod rules;
pub mod solutions;

use leptos::prelude::*;

use crate::words::Phrase;

pub fn nothing() -> AnyView {
    ().into_any()
}

pub fn each(views: impl IntoIterator<Item = AnyView>) -> AnyView {
    views.into_iter().collect::<Vec<_>>().into_any()
}

/// A `div` that only lays out its children.
pub fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub fn span(class: &'static str, text: impl Into<String>) -> AnyView {
    fn build(class: &'static str, text: String) -> AnyView {
        view! { <span class=class>{text}</span> }.into_any()
    }
    build(class, text.into())
}

pub fn paragraph(class: &'static str, text: impl Into<String>) -> AnyView {
    fn build(class: &'static str, text: String) -> AnyView {
        view! { <p class=class>{text}</p> }.into_any()
    }
    build(class, text.into())
}

pub fn heading(class: &'static str, text: Phrase) -> AnyView {
    view! { <h1 class=class>{text.text()}</h1> }.into_any()
}

pub fn subheading(text: impl Into<String>) -> AnyView {
    fn build(text: String) -> AnyView {
        view! { <h2>{text}</h2> }.into_any()
    }
    build(text.into())
}

pub fn list(class: &'static str, items: Vec<AnyView>) -> AnyView {
    let items = items.into_iter().map(|item| view! { <li>{item}</li> }.into_any());
    view! { <ol class=class>{each(items)}</ol> }.into_any()
}

/// Large numbers, each with its caption.
pub fn figures(figures: &[(String, Phrase)]) -> AnyView {
    let figure = |(number, caption): &(String, _)| {
        group("figure", vec![span("number", number), span("muted", *caption)])
    };
    group("figures", figures.iter().map(figure).collect())
}

/// A group that tests find by `id`.
pub fn hooked(id: &'static str, class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class data-testid=id>{children}</div> }.into_any()
}

/// Something that went wrong or needs a decision, with the means to `respond`.
pub fn notice(id: &'static str, message: Phrase, respond: AnyView) -> AnyView {
    let message = paragraph("", message);
    view! { <div class="notice" role="alert" data-testid=id>{message} {respond}</div> }.into_any()
}
