//! Answers to a hand with unknowns: `x = 4, 6 × 4 …`, and then any second hand.
//!
//! Once its letters have values, a hand is an ordinary one. An answer that names no values is
//! tried with each, since its numbers show which were meant.

use super::{Fault, Judgement, Prompt, Verdict, ordinary};
use crate::engine::{Assignment, Puzzle};
use crate::notation::{MAX_CHARS, assignment};

/// Values that the text names stand in place of those `picked`.
pub fn judge(puzzle: &Puzzle, picked: Assignment, text: &str) -> Judgement {
    let is_too_long = text.chars().nth(MAX_CHARS).is_some();
    let opening = assignment::read(if is_too_long { "" } else { text });
    let (named, working) = (opening.values.or(picked), blanked(text, opening.length));
    let mut open = puzzle.assignments();
    open.retain(|values| values.or(named) == named.or(*values));
    let tried =
        open.iter().map(|&values| Judgement { values, ..in_turn(&puzzle.given(values), &working) });
    let best = tried
        .min_by_key(|it| (it.answer().is_none(), it.first_hand.is_none(), promise(&it.verdict)));
    let best = best.unwrap_or_else(|| ordinary(puzzle, &working));
    let is_settled = open.len() == 1 || best.first_hand.is_some() || promise(&best.verdict) < 3;
    let verdict = match (opening.fault, best.verdict.clone()) {
        (Some(place), _) => Verdict::Invalid(Fault::LetterValue, place),
        (_, Verdict::Empty) if text.trim().is_empty() => Verdict::Empty,
        (_, Verdict::Empty | Verdict::Incomplete(_)) if !is_settled => {
            Verdict::Incomplete(Prompt::PickValues)
        }
        (_, Verdict::Empty) => Verdict::Incomplete(Prompt::KeepGoing),
        (_, verdict) => verdict,
    };
    Judgement { verdict, values: if is_settled { best.values } else { named }, ..best }
}

/// Lower for a verdict that better shows which values were meant.
fn promise(verdict: &Verdict) -> u8 {
    match verdict {
        Verdict::Correct(_) => 0,
        Verdict::Incomplete(Prompt::OtherHand) => 1,
        Verdict::Wrong(_) | Verdict::Unknown(_) => 2,
        Verdict::Empty | Verdict::Incomplete(_) => 3,
        Verdict::Invalid(..) => 4,
    }
}

/// The second hand's answer starts after the first comma or line that finishes the first.
fn in_turn(hands: &[Puzzle], text: &str) -> Judgement {
    let judgement = ordinary(&hands[0], text);
    let Some(second) = hands.get(1) else { return judgement };
    let breaks = text.char_indices().filter(|(_, c)| ",;，；\n".contains(*c));
    let mut firsts = breaks.map(|(at, _)| (&text[..at], ordinary(&hands[0], &text[..at])));
    match firsts.find(|(_, first)| first.answer().is_some()) {
        Some((done, first)) => {
            let rest = blanked(text, done.chars().count() + 1);
            ordinary(second, &rest).after(first.board)
        }
        None if judgement.answer().is_some() => {
            Judgement { verdict: Verdict::Incomplete(Prompt::OtherHand), ..judgement }
        }
        None => judgement,
    }
}

/// With spaces for its first characters, so that the places in the rest stay as they are.
fn blanked(text: &str, length: usize) -> String {
    text.chars().enumerate().map(|(at, c)| if at < length { ' ' } else { c }).collect()
}
