//! Expressions and values on the page: fractions stacked, and spoken in words.

use leptos::prelude::*;

use super::span;
use crate::notation::print::{self, Piece, Print};
use crate::words::spoken;

pub fn math(math: &dyn Print) -> AnyView {
    let (mut marks, mut run) = (Vec::new(), String::new());
    math.print(&mut |piece| match piece {
        Piece::Number(value) if !value.is_integer() => {
            run += if *value.numer() < 0 { "−" } else { "" };
            marks.push(std::mem::take(&mut run).into_any());
            let terms = vec![
                span("", value.numer().abs().to_string()),
                span("", value.denom().to_string()),
            ];
            marks.push(view! { <span class="fraction">{terms}</span> }.into_any());
        }
        _ => run += &print::pretty(piece),
    });
    marks.push(run.into_any());
    view! { <span class="math" role="img" aria-label=spoken::math(math)>{marks}</span> }.into_any()
}
