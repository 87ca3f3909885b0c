//! Reading and writing hands, expressions, links and CSV. An error is a kind and a place; it is
//! worded elsewhere.

pub mod answer;
pub mod assignment;
mod card;
mod chars;
pub mod csv;
pub mod decoration;
pub mod hand;
pub mod link;
pub mod list;
pub mod print;
pub mod reply;
pub mod route;
pub mod tokens;
pub mod vocabulary;

/// A range of characters (not bytes) in what was typed.
pub type Span = std::ops::Range<usize>;

/// Longer hands and answers are refused, never cut.
pub const MAX_CHARS: usize = 300;

/// The characters of `text` within `span`.
pub fn excerpt(text: &str, span: Span) -> String {
    text.chars().skip(span.start).take(span.len()).collect()
}
