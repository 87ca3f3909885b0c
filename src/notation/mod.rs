//! Reading and writing hands, expressions, links and CSV. An error is a kind and a place; it is
//! worded elsewhere.

pub mod answer;
pub mod assignment;
pub mod calendar;
mod card;
pub(crate) mod chars;
pub mod csv;
pub mod decoration;
pub mod hand;
mod link;
pub mod print;
mod prose;
pub mod reply;
mod screen;
pub mod tokens;
pub mod vocabulary;

pub use calendar::{Day, MINUTE_MS, Moment, Month};
pub use link::{Link, LinkError, MAX_HANDS};
pub use print::{AsIn, Equation, Operation, Print};
pub use screen::Screen;

/// A range of characters (not bytes) in what was typed.
pub type Span = std::ops::Range<usize>;

/// Longer hands and answers are refused, never cut.
pub const MAX_CHARS: usize = 300;

/// The characters of `text` within `span`.
pub fn excerpt(text: &str, span: Span) -> String {
    text.chars().skip(span.start).take(span.len()).collect()
}

/// For `serialize_with`: keeps just enough of text that is too long for it still to be so.
pub fn within_limit<S: serde::Serializer>(text: &str, serializer: S) -> Result<S::Ok, S::Error> {
    let end = text.char_indices().nth(MAX_CHARS + 1).map_or(text.len(), |(at, _)| at);
    serializer.serialize_str(&text[..end])
}
