//! Lets an answer have a leading minus, which the rules do not, by moving it onto the cards.
//!
//! `-(3 + 4) * 2` on 2 3 4 is `(-3 - 4) * 2` on 2 −3 4, and that the judge can take as it is.

use crate::engine::{Card, Puzzle};
use crate::notation::chars::fold;

/// `None` if the answer has no such minus, or has more than numbers, brackets and `+ - * /`.
pub fn restate(puzzle: &Puzzle, answer: &str) -> Option<(Puzzle, String)> {
    let spellings =
        [("\\times", "*"), ("\\cdot", "*"), ("\\div", "/"), ("x", "*"), ("[", "("), ("]", ")")];
    let answer =
        spellings.iter().fold(answer.chars().map(fold).collect(), |text: String, (from, to)| {
            text.replace(from, to)
        });
    let answer = answer
        .split_once('=')
        .filter(|it| it.0.trim().parse() == Ok(puzzle.target()))
        .map_or(&*answer, |it| it.1);
    let (working, result) = answer.split_at(answer.find('=').unwrap_or(answer.len()));
    let (mut cards, mut unused) = (Vec::new(), puzzle.cards().to_vec());
    let (mut text, mut rest) = (String::new(), working.trim_start());
    // Whether the next number is negated, and whether the terms of each open bracket are.
    let (mut is_negated, mut brackets, mut has_minus) = (false, vec![false], false);
    while let Some(next) = rest.chars().next() {
        let length =
            rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()).max(next.len_utf8());
        let (token, follows_value) =
            (&rest[..length], text.ends_with(|c: char| c.is_ascii_digit() || c == ')'));
        rest = rest[length..].trim_start();
        match next {
            '-' if !follows_value => (is_negated, has_minus) = (!is_negated, true),
            '+' | '-' if *brackets.last()? => text.push(if next == '+' { '-' } else { '+' }),
            '0'..='9' if !follows_value => {
                let number = token.parse::<i32>().ok()?
                    * if std::mem::take(&mut is_negated) { -1 } else { 1 };
                let place = |number| unused.iter().position(|card| card.whole() == Some(number));
                if let Some(at) = place(number).or(place(-number).filter(|_| number < 0)) {
                    unused.remove(at);
                    cards.push(Card::new(number).ok()?);
                }
                let (open, close) = if number < 0 { ("(", ")") } else { ("", "") };
                text.extend([open, &number.to_string(), close]);
            }
            '(' | ')' | '+' | '-' | '*' | '/' | '÷' => {
                brackets.extend((next == '(').then_some(is_negated));
                brackets.pop_if(|_| next == ')');
                text.push(next);
            }
            _ => return None,
        }
    }
    let hand = Puzzle::new([cards, unused].concat(), puzzle.target(), puzzle.rules()).ok()?;
    has_minus.then(|| (hand, text + result))
}
