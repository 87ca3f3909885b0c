//! Where the judge has got to in a text.

use super::verdict::{Taken, Verdict};
use crate::engine::{Exact, Expr};
use crate::hand::board::Board;
use crate::notation::Print;
use crate::notation::print::{self, Piece};
use crate::notation::tokens::{Form, Symbol, Token, tokenize};

#[derive(Clone)]
pub struct Judge {
    pub board: Board,
    pub used: Vec<bool>,
    pub meant: Vec<usize>,
    pub claims: Vec<Taken>,
    pub unsettled: usize,
    /// Of the text, in characters.
    pub length: usize,
    pub is_guess: bool,
    pub left_to_right: Option<Expr>,
}

/// An error is a verdict reached before the end.
pub type Judged<T> = Result<T, Verdict>;

pub fn symbol(tokens: &[Token]) -> Option<Symbol> {
    tokens.first().map(|token| token.symbol)
}

impl Judge {
    /// Whether `tokens` end the text, and more typing could make them spell `value`.
    pub fn is_start_of(&self, tokens: &[Token], value: &Exact) -> bool {
        // The most tokens that `-1/2` or `-1/2+3√2/4` can take.
        if tokens.len() > if value.as_rational().is_some() { 4 } else { 12 } {
            return false;
        }
        let written = |token: &Token| match token.symbol {
            Symbol::Number(Some(number)) => Exact::from(number).bare(),
            Symbol::Sign(op) => Piece::Sign(op).bare(),
            _ => "?".into(),
        };
        let (typed, spelt) = (tokens.iter().map(written).collect::<String>(), value.bare());
        // A decimal on its way to a fraction's value, such as the `0.2` of `0.25`.
        let decimal = value.as_rational().filter(|it| !it.is_integer()).and_then(print::decimal);
        let is_short_decimal = decimal.is_some_and(|decimal| {
            let minus = usize::from(typed.starts_with('-'));
            let is_cut_at = |end: usize| {
                let cut = tokenize(&decimal[minus..end]);
                tokens.len() == minus + 1 && symbol(&cut) == symbol(&tokens[minus..])
            };
            decimal.starts_with('-') == (minus == 1) && (minus + 1..decimal.len()).any(is_cut_at)
        });
        // A number in words grows otherwise than its digits do: `twenty`, `twenty-one`.
        let is_short_words = matches!(tokens, [Token { form: Form::Word, symbol: Symbol::Number(Some(number)), .. }]
            if value.is_whole() && value.as_rational() > Some(*number) && typed.get(..1) == spelt.get(..1));
        // A root is written in several marks, which may have spaces between them.
        let is_open = |last: &Token| {
            last.span.end == self.length
                || last.form != Form::Plain
                || value.as_rational().is_none()
        };
        tokens.last().is_some_and(is_open)
            && (is_short_decimal || is_short_words || spelt != typed && spelt.starts_with(&typed))
    }
}
