//! Cuts an answer into numbers, signs and brackets.

use super::Span;
use super::chars::{card_letter, fold, run_of};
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
    Stray,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    pub symbol: Symbol,
    pub span: Span,
}

const NAMES: [Op; 3] = [Op::Sqrt, Op::Root, Op::Log];
const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

pub fn tokenize(text: &str) -> Vec<Token> {
    let chars: Vec<char> = text.chars().map(fold).collect();
    let mut tokens = Vec::new();
    let mut at = 0;
    while at < chars.len() {
        let rest = &chars[at..];
        let raised: Vec<char> = rest.iter().map_while(|c| lowered(*c)).collect();
        let (symbol, len) = if raised.is_empty() {
            next_symbol(rest)
        } else {
            tokens.push(Token { symbol: Symbol::Sign(Op::Pow), span: at..at + 1 });
            (Some(number(&raised)), raised.len())
        };
        tokens.extend(symbol.map(|symbol| Token { symbol, span: at..at + len }));
        at += len;
    }
    tokens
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
        ['0'..='9', ..] => {
            let len = run_of(rest, |c| c.is_ascii_digit() || c == '.');
            return (Some(number(&rest[..len])), len);
        }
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
            None => return (Some(Symbol::Stray), run_of(rest, |c| c.is_ascii_alphabetic()).max(1)),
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
