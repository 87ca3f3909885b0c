//! Takes away what surrounds the arithmetic of an answer: labels, joining words, notes of what is
//! left, Markdown emphasis and LaTeX groups. The tokens that remain keep their places in the text.

use super::answer::SyntaxError;
use super::chars::fold;
use super::tokens::{Decoration, Form, Symbol, Token, tokenize};
use crate::engine::Op;

pub struct Arithmetic {
    pub tokens: Vec<Token>,
    /// Whether decoration is all there is, or some of it is still open.
    pub is_unfinished: bool,
}

pub fn strip(text: &str) -> Arithmetic {
    let typed: Vec<char> = text.chars().collect();
    let mut pass = Pass {
        typed: &typed,
        kept: Vec::new(),
        emphasis: Vec::new(),
        is_after_label: false,
        is_cut_short: false,
    };
    pass.take_all(&tokenize(text));
    let is_bare = pass.kept.is_empty()
        && typed.iter().any(|&c| fold(c).is_ascii_graphic() || c.is_alphabetic());
    let is_unfinished = is_bare || pass.is_cut_short || !pass.emphasis.is_empty();
    Arithmetic { tokens: pass.kept, is_unfinished }
}

struct Pass<'a> {
    typed: &'a [char],
    kept: Vec<Token>,
    /// The marks, such as `**`, that are waiting for their pair.
    emphasis: Vec<&'a [char]>,
    is_after_label: bool,
    is_cut_short: bool,
}

impl Pass<'_> {
    fn take_all(&mut self, mut tokens: &[Token]) {
        while let [token, rest @ ..] = tokens {
            tokens = self.take(token, rest);
        }
    }

    /// Deals with `token` and whatever belongs to it, and returns the tokens after that.
    fn take<'t>(&mut self, token: &Token, rest: &'t [Token]) -> &'t [Token] {
        match token.symbol {
            _ if self.takes_emphasis(token, rest) => {}
            _ if self.is_after_label && self.is_colon(token) => {}
            Symbol::Equals if self.is_after_label => {}
            Symbol::Decoration(Decoration::Joiner) => self.end_step(token),
            Symbol::Decoration(kind @ (Decoration::Label | Decoration::NumberedLabel)) => {
                self.end_step(token);
                self.is_after_label = true;
                let has_number = kind == Decoration::NumberedLabel && starts_with_number(rest);
                return &rest[usize::from(has_number)..];
            }
            Symbol::Decoration(Decoration::Note) => return self.note(token, rest),
            Symbol::Decoration(Decoration::Fraction) => return self.fraction(token, rest),
            Symbol::Decoration(kind) => return self.wrapper(kind, token, rest),
            // A comma says nothing after a word that has ended the step, or before `which is`.
            Symbol::Comma if self.last() == Some(Symbol::Comma) && self.is_last_a_word() => {}
            Symbol::Comma if self.kept.is_empty() && self.follows_word(token) => {}
            symbol => {
                if symbol == Symbol::Equals && token.form == Form::Word {
                    self.kept.pop_if(|last| last.symbol == Symbol::Comma);
                }
                self.keep(token, symbol);
            }
        }
        rest
    }

    fn keep(&mut self, token: &Token, symbol: Symbol) {
        self.is_after_label = false;
        self.kept.push(Token { symbol, ..token.clone() });
    }

    fn last(&self) -> Option<Symbol> {
        self.kept.last().map(|token| token.symbol)
    }

    fn is_last_a_word(&self) -> bool {
        self.kept.last().is_some_and(|token| token.form == Form::Word)
    }

    fn follows_word(&self, token: &Token) -> bool {
        self.typed[..token.span.start].iter().any(|c| c.is_alphabetic())
    }

    fn is_colon(&self, token: &Token) -> bool {
        fold(self.typed[token.span.start]) == ':'
    }

    fn end_step(&mut self, word: &Token) {
        self.kept.pop_if(|last| last.symbol == Symbol::Comma);
        if !self.kept.is_empty() {
            self.keep(word, Symbol::Comma);
        }
    }

    /// Emphasis opens only where no sign could stand, and closes only where no operand is attached,
    /// so `**` between two numbers is still a power.
    fn takes_emphasis(&mut self, token: &Token, rest: &[Token]) -> bool {
        let mark = &self.typed[token.span.clone()];
        if !matches!(mark[0], '*' | '_') {
            return false;
        }
        let is_space = |at: usize| self.typed.get(at).is_some_and(|c| c.is_whitespace());
        let may_open = is_boundary(self.last());
        let joins_operands = !may_open
            && rest.first().is_some_and(|next| {
                next.span.start == token.span.end && starts_operand(next.symbol)
            });
        match self.emphasis.iter().position(|open| *open == mark) {
            Some(at) if !joins_operands && !is_space(token.span.start - 1) => {
                self.emphasis.remove(at);
            }
            _ if may_open && !is_space(token.span.end) => self.emphasis.push(mark),
            _ => return false,
        }
        true
    }

    /// `(left: 2 4 4)`. Without brackets, a note stops short of the number that starts a step.
    fn note<'t>(&mut self, word: &Token, mut rest: &'t [Token]) -> &'t [Token] {
        let opening = self.kept.pop_if(|last| matches!(last.symbol, Symbol::Open(_)));
        self.end_step(word);
        let mut depth = usize::from(opening.is_some());
        while let [token, after @ ..] = rest {
            let is_operand = matches!(symbol(after), Some(Symbol::Sign(_)));
            match token.symbol {
                Symbol::Open(_) if depth > 0 => depth += 1,
                Symbol::Close(_) if depth == 1 => return after,
                Symbol::Close(_) if depth > 1 => depth -= 1,
                Symbol::Number(_) if depth > 0 || !is_operand => {}
                Symbol::Sign(Op::Sub | Op::Div) if depth > 0 => {}
                Symbol::Comma | Symbol::Decoration(Decoration::Joiner) => {}
                _ if self.is_colon(token) => {}
                _ => break,
            }
            rest = after;
        }
        if depth > 0 && !rest.is_empty() {
            self.keep(&rest[0], Symbol::Stray(SyntaxError::Stray));
        }
        self.is_cut_short |= depth > 0;
        rest
    }

    /// `\frac{a}{b}` is `((a)/(b))`, less the brackets around a lone number.
    fn fraction<'t>(&mut self, command: &Token, rest: &'t [Token]) -> &'t [Token] {
        let Some((top, rest)) = self.group(command, rest) else { return &[] };
        let Some((bottom, rest)) = self.group(command, rest) else { return &[] };
        if matches!(self.last(), Some(Symbol::Number(_))) && top.len() == 3 && bottom.len() == 3 {
            // It may be a mixed number.
            self.keep(command, Symbol::Stray(SyntaxError::AmbiguousProduct));
        }
        self.keep(command, Symbol::Open('}'));
        self.take_all(without_spare_braces(top));
        let span = bottom[0].span.clone();
        self.kept.push(Token { symbol: Symbol::Sign(Op::Div), span, form: Form::FractionBar });
        self.take_all(without_spare_braces(bottom));
        self.keep(&bottom[bottom.len() - 1], Symbol::Close('}'));
        rest
    }

    /// A font groups nothing, and a frame groups only when it is part of a longer expression.
    fn wrapper<'t>(&mut self, kind: Decoration, command: &Token, rest: &'t [Token]) -> &'t [Token] {
        let Some((group, rest)) = self.group(command, rest) else { return &[] };
        let groups =
            kind == Decoration::Frame && !(is_boundary(self.last()) && is_boundary(symbol(rest)));
        self.take_all(if groups { group } else { &group[1..group.len() - 1] });
        rest
    }

    /// Splits off the `{…}` that `command` takes. One that is still open is not read yet.
    fn group<'t>(
        &mut self,
        command: &Token,
        tokens: &'t [Token],
    ) -> Option<(&'t [Token], &'t [Token])> {
        let mut depth = 0;
        for (at, token) in tokens.iter().enumerate() {
            match token.symbol {
                Symbol::Open('}') => depth += 1,
                Symbol::Close('}') if depth == 1 => return Some(tokens.split_at(at + 1)),
                _ if depth == 0 => {
                    self.keep(command, Symbol::Stray(SyntaxError::Stray));
                    return None;
                }
                Symbol::Close('}') => depth -= 1,
                _ => {}
            }
        }
        self.is_cut_short = true;
        None
    }
}

fn symbol(tokens: &[Token]) -> Option<Symbol> {
    tokens.first().map(|token| token.symbol)
}

fn starts_with_number(tokens: &[Token]) -> bool {
    matches!(symbol(tokens), Some(Symbol::Number(_)))
}

/// Whether an expression cannot run on through this neighbour.
fn is_boundary(neighbour: Option<Symbol>) -> bool {
    matches!(
        neighbour,
        None | Some(Symbol::Equals | Symbol::Comma | Symbol::Decoration(Decoration::Joiner))
    )
}

fn starts_operand(symbol: Symbol) -> bool {
    let is_sign = matches!(symbol, Symbol::Sign(op) if op != Op::Sqrt && op != Op::Sub);
    !is_sign && !is_boundary(Some(symbol))
}

fn without_spare_braces(group: &[Token]) -> &[Token] {
    if group.len() == 3 && starts_with_number(&group[1..]) { &group[1..2] } else { group }
}
