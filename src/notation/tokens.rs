//! Cuts an answer into numbers, signs, brackets and words.

use super::Span;
use super::answer::SyntaxError;
use super::chars::{card_letter, fold, is_letter, run_of, vulgar_fraction};
use super::vocabulary::{Meaning, spelt_number, word_at};
use crate::engine::{Op, Rational};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    /// `None` for digits that spell no number that could be held: too many, or a leading zero.
    Number(Option<Rational>),
    Sign(Op),
    /// `sqrt`, `root` or `log`, spelt out.
    Name(Op),
    /// The beginning of such a name, at the end of the text.
    HalfName(Op),
    /// Both hold the closing bracket of their pair.
    Open(char),
    Close(char),
    Equals,
    Comma,
    /// Something that has no place in an answer, and why.
    Stray(SyntaxError),
    Decoration(Decoration),
}

/// What [`super::decoration`] takes away before an answer is parsed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decoration {
    /// `then`, or a full stop.
    Joiner,
    Label,
    /// The `Step` of `Step 1:`.
    NumberedLabel,
    /// The word that opens a note of what is left.
    Note,
    Fraction,
    Frame,
    Font,
}

/// How a symbol was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Plain,
    Word,
    /// A card with an unknown, as it is written on the card.
    Term,
    /// A division that may be part of one number, however it is spaced.
    FractionBar,
    /// A division that is no part of a number.
    Division,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    pub symbol: Symbol,
    pub span: Span,
    pub form: Form,
}

const NAMES: [Op; 3] = [Op::Sqrt, Op::Root, Op::Log];
const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

const KEYCAP: [char; 2] = ['\u{fe0f}', '\u{20e3}'];

pub fn tokenize(text: &str) -> Vec<Token> {
    let typed: Vec<char> = text.chars().collect();
    let chars: Vec<char> = text.chars().map(fold).collect();
    let mut tokens = Vec::new();
    let mut at = 0;
    while at < chars.len() {
        let rest = &chars[at..];
        let raised: Vec<char> = rest.iter().map_while(|c| lowered(*c)).collect();
        let (symbol, len, form) = if !raised.is_empty() {
            tokens.push(Token {
                symbol: Symbol::Sign(Op::Pow),
                span: at..at + 1,
                form: Form::Plain,
            });
            (Some(number(&raised)), raised.len(), Form::Plain)
        } else if let Some(value) = vulgar_fraction(rest[0]) {
            (Some(Symbol::Number(Some(value))), 1, Form::Plain)
        } else if matches!(rest, ['0'..='9', ..] | ['.', '0'..='9', ..]) {
            let is_digit = |c| matches!(fold(c), '0'..='9' | '.');
            let len = run_of(&typed[at..], |c| is_digit(c) || KEYCAP.contains(&c));
            let digits: Vec<char> = rest[..len].iter().copied().filter(|&c| is_digit(c)).collect();
            (Some(number(&digits)), len, Form::Plain)
        } else if let Some(word) = next_word(rest) {
            word
        } else {
            let (symbol, len) = next_symbol(rest);
            (symbol, len, Form::Plain)
        };
        tokens.extend(symbol.map(|symbol| Token { symbol, span: at..at + len, form }));
        at += len;
    }
    tokens
}

/// A word that is known, or the whole of one that is not.
fn next_word(rest: &[char]) -> Option<(Option<Symbol>, usize, Form)> {
    // Most answers hold no word, and are spared the search.
    if matches!(rest, [' ' | '('..='-' | '/' | '=', ..]) {
        return None;
    }
    Some(match word_at(rest) {
        Some((Meaning::Symbol(symbol), len)) => (Some(symbol), len, Form::Word),
        Some((Meaning::FractionBar, len)) => (Some(Symbol::Sign(Op::Div)), len, Form::FractionBar),
        Some((Meaning::Nothing, len)) => (None, len, Form::Word),
        Some((Meaning::Numeral(_), _)) => {
            let (value, len) = spelt_number(rest);
            (Some(Symbol::Number(Some(value.into()))), len, Form::Word)
        }
        None if is_shorthand(rest) => return None,
        None => {
            let is_spaced = is_letter(rest[0]) || rest[0] == '\\';
            let len = 1 + run_of(&rest[1..], |c| c.is_alphabetic() && is_letter(c) == is_spaced);
            (Some(Symbol::Stray(SyntaxError::Stray)), len, Form::Word)
        }
    })
}

/// Whether the letters that open `rest`, if any, are all cards, signs and names, as in `jxa`.
fn is_shorthand(mut rest: &[char]) -> bool {
    if !is_letter(rest[0]) {
        return !rest[0].is_alphabetic() && rest[0] != '\\';
    }
    while rest.first().is_some_and(|&c| is_letter(c)) {
        match next_symbol(rest) {
            (Some(Symbol::Stray(_)), _) => return false,
            (_, len) => rest = &rest[len..],
        }
    }
    true
}

fn lowered(superscript: char) -> Option<char> {
    char::from_digit(SUPERSCRIPTS.iter().position(|&c| c == superscript)? as u32, 10)
}

fn next_symbol(rest: &[char]) -> (Option<Symbol>, usize) {
    for op in NAMES {
        let shared = op.key().chars().zip(rest).take_while(|(a, b)| a == *b).count();
        if shared == op.key().len() {
            return (Some(Symbol::Name(op)), shared);
        } else if shared == rest.len() {
            return (Some(Symbol::HalfName(op)), shared);
        }
    }
    let symbol = match rest {
        [' ' | '\n', ..] => return (None, 1),
        ['*', '*', ..] => return (Some(Symbol::Sign(Op::Pow)), 2),
        ['+', ..] => Symbol::Sign(Op::Add),
        ['-', ..] => Symbol::Sign(Op::Sub),
        ['*' | 'x', ..] => Symbol::Sign(Op::Mul),
        ['/' | '÷' | ':', ..] => Symbol::Sign(Op::Div),
        ['^', ..] => Symbol::Sign(Op::Pow),
        ['√', ..] => Symbol::Sign(Op::Sqrt),
        ['!', ..] => Symbol::Sign(Op::Fact),
        ['(', ..] => Symbol::Open(')'),
        ['[', ..] => Symbol::Open(']'),
        ['{', ..] => Symbol::Open('}'),
        [close @ (')' | ']' | '}'), ..] => Symbol::Close(*close),
        ['=', ..] => Symbol::Equals,
        [',' | ';', ..] => Symbol::Comma,
        _ => match card_letter(rest[0]) {
            Some(card) => Symbol::Number(Some(i128::from(card).into())),
            None => Symbol::Stray(SyntaxError::Stray),
        },
    };
    (Some(symbol), 1)
}

/// Decimals are read exactly, since work in steps may write 1/5 as 0.2.
fn number(digits: &[char]) -> Symbol {
    let text: String = digits.iter().collect();
    let (whole, decimals) = text.split_once('.').unwrap_or((&text, ""));
    let read = || {
        let scale = 10i128.checked_pow(decimals.len() as u32)?;
        Some(Rational::new([whole, decimals].concat().parse().ok()?, scale))
    };
    Symbol::Number(read().filter(|_| whole == "0" || !whole.starts_with('0')))
}
