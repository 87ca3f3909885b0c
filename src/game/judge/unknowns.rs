//! Answers to a hand with unknowns: `x = 4, 6 × 4 …`, and then any second hand.
//!
//! Once its letters have values, a hand is an ordinary one. An answer that names no values is
//! tried with each, since its numbers show which were meant.

use super::{Fault, Judgement, Prompt, Verdict, ordinary};
use crate::engine::{Assignment, Puzzle};
use crate::notation::{MAX_CHARS, assignment, excerpt};

/// Values that the text names stand in place of those `picked`.
pub fn judge(puzzle: &Puzzle, picked: Assignment, text: &str) -> Judgement {
    let is_too_long = text.chars().nth(MAX_CHARS).is_some();
    let opening = assignment::read(if is_too_long { "" } else { text });
    let (named, working) = (opening.values.or(picked), blanked(text, opening.length));
    let mut open = puzzle.assignments();
    open.retain(|values| values.or(named) == named.or(*values));
    let tried = open
        .iter()
        .map(|&values| Judgement { values, ..in_either_order(&puzzle.given(values), &working) });
    let best = tried
        .min_by_key(|it| (it.answer().is_none(), it.first_hand.is_none(), promise(&it.verdict)));
    let best = best.unwrap_or_else(|| ordinary(puzzle, &working));
    let is_settled =
        open.len() == 1 || best.first_hand.is_some() || promise(&best.verdict) < UNFINISHED;
    let verdict = match (opening.fault, best.verdict.clone()) {
        (Some(place), _) => Verdict::Invalid(Fault::LetterValue, place),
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

const UNFINISHED: u8 = 3;
const FAULTY: u8 = 4;

/// Lower for a verdict that better shows which values were meant.
fn promise(verdict: &Verdict) -> u8 {
    match verdict {
        Verdict::Correct(_) => 0,
        Verdict::Incomplete(Prompt::OtherHand) => 1,
        Verdict::Wrong(_) | Verdict::Unknown(_) => 2,
        Verdict::Empty | Verdict::Incomplete(_) => UNFINISHED,
        Verdict::Invalid(..) => FAULTY,
    }
}

/// The hands may be answered in either order, but one that is being typed is taken to be the first.
fn in_either_order(hands: &[Puzzle], text: &str) -> Judgement {
    let [first, second] = hands else { return ordinary(&hands[0], text) };
    let judgement = in_turn(first, second, text);
    let is_faulty = matches!(judgement.verdict, Verdict::Invalid(..));
    let reversed = is_faulty.then(|| in_turn(second, first, text));
    reversed.filter(|it| it.answer().is_some()).unwrap_or(judgement)
}

/// The second hand's answer starts at whichever gap after the first's makes the best of it.
fn in_turn(first: &Puzzle, second: &Puzzle, text: &str) -> Judgement {
    let gaps = text.char_indices().filter(|&(at, c)| {
        let is_at_result =
            text[at..].trim_start().starts_with('=') || text[..at].trim_end().ends_with('=');
        (c.is_whitespace() || ",;，；".contains(c)) && !is_at_result
    });
    let firsts = gaps.map(|(at, _)| (text[..at].chars().count(), ordinary(first, &text[..at])));
    let done = firsts
        .take_while(|(_, it)| promise(&it.verdict) < FAULTY)
        .filter(|(_, it)| it.answer().is_some());
    let seconds =
        done.map(|(length, done)| ordinary(second, &blanked(text, length + 1)).after(done.board));
    seconds.min_by_key(|it| promise(&it.verdict)).unwrap_or_else(|| match ordinary(first, text) {
        done if done.answer().is_some() => {
            Judgement { verdict: Verdict::Incomplete(Prompt::OtherHand), ..done }
        }
        begun => begun,
    })
}

/// With spaces for its first characters, so that the places in the rest stay as they are.
fn blanked(text: &str, length: usize) -> String {
    text.chars().enumerate().map(|(at, c)| if at < length { ' ' } else { c }).collect()
}
