//! Answers to a hand with unknowns: `x = 4, 6 × 4 …`, and then any second hand.
//!
//! Once its letters have values, a hand is an ordinary one. An answer that names no values is
//! tried with each, since its numbers show which were meant.

use super::state::symbol;
use super::terms::{ends_operand, read_terms};
use super::typed::{Typed, readable};
use super::verdict::{Fault, Judgement, Prompt, Verdict};
use crate::engine::{Assignment, Card, Puzzle};
use crate::notation::tokens::{Symbol, Token};
use crate::notation::{Print, assignment, decoration, excerpt};

/// A right answer stays so up to the next comma, and the second hand starts within a few tokens.
const MOST_SPLITS: usize = 4;

/// Values that the text names stand in place of those `picked`.
pub fn with_unknowns(
    puzzle: &Puzzle,
    picked: Assignment,
    text: &str,
    meant: &[usize],
) -> Judgement {
    let opening = assignment::read(readable(text));
    let (named, working) = (opening.values.or(picked), blanked(readable(text), opening.length));
    let mut open = puzzle.assignments();
    open.retain(|values| values.or(named) == named.or(*values));
    let mut arithmetic = decoration::strip(&working);
    let lacks_value = read_terms(puzzle, named, &working, &mut arithmetic.tokens);
    let typed = Typed { is_guess: open.len() > 1, ..Typed::of(&arithmetic, text, meant) };
    let tried = distinct(puzzle, &open, typed.tokens)
        .map(|(values, hands)| Judgement { values, ..in_either_order(&hands, typed) });
    let best = tried
        .min_by_key(|it| (it.answer().is_none(), it.first_hand.is_none(), promise(&it.verdict)));
    let best = best.unwrap_or_else(|| typed.judge(puzzle));
    let is_settled =
        open.len() == 1 || best.first_hand.is_some() || promise(&best.verdict) < UNFINISHED;
    let verdict = match (opening.fault, best.verdict.clone()) {
        (Some(place), _) => Verdict::Invalid(Fault::LetterValue, place),
        _ if lacks_value => Verdict::Incomplete(Prompt::PickValues),
        (_, Verdict::Empty) if text.trim().is_empty() => Verdict::Empty,
        (_, Verdict::Empty | Verdict::Incomplete(_)) if !is_settled => {
            Verdict::Incomplete(Prompt::PickValues)
        }
        (_, Verdict::Empty) => Verdict::Incomplete(Prompt::KeepGoing),
        (_, Verdict::Invalid(Fault::Syntax(_), place))
            if excerpt(text, place.clone()).starts_with(['x', 'y', 'X', 'Y']) =>
        {
            Verdict::Invalid(Fault::LetterUsed, place)
        }
        (_, verdict) => verdict,
    };
    Judgement { verdict, values: if is_settled { best.values } else { named }, ..best }
}

/// The hands that `open` gives, but one of any that differ only in cards that the text leaves out.
fn distinct(
    puzzle: &Puzzle,
    open: &[Assignment],
    tokens: &[Token],
) -> impl Iterator<Item = (Assignment, Vec<Puzzle>)> {
    let last = tokens.iter().rev().find_map(|token| match token.symbol {
        Symbol::Number(number) => number.map(|it| it.to_integer().to_string()),
        _ => None,
    });
    let shown = move |&card: &Card| {
        let is_begun = card.whole().is_none_or(|whole| {
            whole < 0 || whole > 9 && last.as_ref().is_some_and(|it| card.bare().starts_with(it))
        });
        (is_begun || first_mention(card, tokens).is_some()).then_some(card)
    };
    let mut seen: Vec<Vec<Option<Card>>> = Vec::new();
    open.iter().map(|&values| (values, puzzle.given(values))).filter(move |(_, hands)| {
        let cards = hands.iter().flat_map(Puzzle::cards).map(&shown).collect();
        let is_new = !seen.contains(&cards);
        seen.extend(is_new.then_some(cards));
        is_new
    })
}

/// The first token that could be all or part of `card`.
fn first_mention(card: Card, tokens: &[Token]) -> Option<usize> {
    let (numer, _) = card.value().into_raw();
    tokens.iter().position(|token| matches!(token.symbol, Symbol::Number(Some(it)) if it.numer().abs() == numer.abs() || card.is_fraction()))
}

const UNFINISHED: u8 = 3;
const FAULTY: u8 = 4;

/// Lower for a verdict that better shows which values were meant.
fn promise(verdict: &Verdict) -> u8 {
    match verdict {
        Verdict::Correct(_) => 0,
        Verdict::Incomplete(Prompt::OtherHand) => 1,
        Verdict::Wrong(_) | Verdict::Unknown(_) | Verdict::NoSolution => 2,
        Verdict::Empty | Verdict::Incomplete(_) => UNFINISHED,
        Verdict::Invalid(..) => FAULTY,
    }
}

/// The hands may be answered in either order, but one that is being typed is taken to be the first.
fn in_either_order(hands: &[Puzzle], typed: Typed) -> Judgement {
    let [first, second] = hands else { return typed.judge(&hands[0]) };
    let judgement = in_turn(first, second, typed).unwrap_or_else(|| match typed.judge(first) {
        done if done.answer().is_some() => {
            Judgement { verdict: Verdict::Incomplete(Prompt::OtherHand), ..done }
        }
        begun => begun,
    });
    let is_faulty = matches!(judgement.verdict, Verdict::Invalid(..));
    let reversed = is_faulty.then(|| in_turn(second, first, typed)).flatten();
    reversed.filter(|it| it.answer().is_some()).unwrap_or(judgement)
}

/// The second hand's answer starts at whichever gap after the first's makes the best of it.
fn in_turn(first: &Puzzle, second: &Puzzle, typed: Typed) -> Option<Judgement> {
    let tokens = typed.tokens;
    let mut needed = first.cards().iter().filter(|_| !first.rules().may_leave_cards());
    let earliest = needed.try_fold(0, |at, &card| Some(first_mention(card, tokens)?.max(at)))?;
    let gaps = (earliest + 1..=tokens.len()).filter(|&at| {
        let start = tokens.get(at).map_or(typed.length, |next| next.span.start);
        ends_operand(tokens[at - 1].symbol)
            && match symbol(&tokens[at..]) {
                Some(Symbol::Comma) => true,
                Some(Symbol::Equals | Symbol::Close(_)) => false,
                _ => tokens[at - 1].span.end < start,
            }
    });
    let firsts = gaps.map(|at| {
        (at, Typed { tokens: &tokens[..at], is_unfinished: false, ..typed }.judge(first))
    });
    let done = firsts
        .take_while(|(_, it)| promise(&it.verdict) < FAULTY)
        .filter(|(_, it)| it.answer().is_some());
    let seconds = done.take(MOST_SPLITS).map(|(at, done)| {
        let tokens = &tokens[at + usize::from(symbol(&tokens[at..]) == Some(Symbol::Comma))..];
        let meant = typed.meant.get(done.claims.len()..).unwrap_or_default();
        let mut judgement = Typed { tokens, meant, ..typed }.judge(second).after(done.board);
        judgement.claims.splice(..0, done.claims);
        judgement
    });
    seconds.min_by_key(|it| promise(&it.verdict))
}

/// With spaces for its first characters, so that the places in the rest stay as they are.
fn blanked(text: &str, length: usize) -> String {
    text.chars().enumerate().map(|(at, c)| if at < length { ' ' } else { c }).collect()
}
