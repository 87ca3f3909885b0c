//! Expressions and values on the page: fractions stacked, and spoken in words.

use leptos::prelude::*;

use crate::engine::{Card, Rational};
use crate::notation::print::{self, Piece};
use crate::notation::{AsIn, Print};
use crate::words::{Phrase, spoken};

pub fn math(math: &dyn Print) -> AnyView {
    view! { <span class="math" role="img" aria-label=spoken::math(math)>{marks(math)}</span> }
        .into_any()
}

/// For an element that is named already.
pub fn marks(math: &dyn Print) -> AnyView {
    let (mut marks, mut run) = (Vec::new(), String::new());
    math.print(&mut |piece| match piece {
        Piece::Number(value) if !value.is_integer() => {
            run += if *value.numer() < 0 { "−" } else { "" };
            marks.push(std::mem::take(&mut run).into_any());
            marks.push(view! { <Fraction value /> }.into_any());
        }
        Piece::Letter(_) | Piece::Term(_) => {
            marks.push(std::mem::take(&mut run).into_any());
            marks.push(view! { <var>{print::pretty(piece)}</var> }.into_any());
        }
        _ => run += &print::pretty(piece),
    });
    if marks.is_empty() { run.into_any() } else { view! { <span>{marks} {run}</span> }.into_any() }
}

#[component]
fn Fraction(value: Rational) -> impl IntoView {
    view! {
        <span class="fraction">
            <span>{value.numer().abs().to_string()}</span>
            <span>{value.denom().to_string()}</span>
        </span>
    }
}

pub fn math_list(items: &[impl Print]) -> AnyView {
    view! { <ol class="finds">{items.iter().map(|item| view! { <li>{math(item)}</li> }).collect_view()}</ol> }.into_any()
}

/// A phrase with arithmetic in place of its `{0}`, `{1}` and so on.
pub fn sentence(phrase: Phrase, cards: &[Card], parts: &[&dyn Print]) -> AnyView {
    let piece = |(at, text): (usize, &'static str)| match text
        .parse()
        .ok()
        .and_then(|it: usize| parts.get(it))
    {
        Some(part) if at % 2 == 1 => view! { <b>{math(&AsIn(cards, *part))}</b> }.into_any(),
        _ => text.into_any(),
    };
    phrase.text().split(['{', '}']).enumerate().map(piece).collect_view().into_any()
}
