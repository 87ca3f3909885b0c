//! From text to a judgement: a claim, or working that may stop in the middle of a word.

use super::terms::term_endings;
use super::typed::{Typed, readable};
use super::unknowns::with_unknowns;
use super::verdict::{Fault, Judgement, Prompt, Verdict};
use crate::engine::{Assignment, Puzzle};
use crate::notation::{decoration, reply, vocabulary};

pub fn judge(puzzle: &Puzzle, text: &str) -> Judgement {
    judge_given(puzzle, Assignment::default(), text, &[])
}

/// The same, once values have been `picked` for some of the hand's unknowns. The first numbers
/// of the text claim the slots that are `meant`, wherever those hold their values.
pub fn judge_given(puzzle: &Puzzle, picked: Assignment, text: &str, meant: &[usize]) -> Judgement {
    let judgement = working(puzzle, picked, text, meant);
    let verdict = match (reply::rest_of_claim(text), &judgement.verdict) {
        (None, _) | (_, Verdict::Invalid(Fault::TooLong, _)) => return judgement,
        (Some(""), _) => Verdict::NoSolution,
        (Some(_), _) => Verdict::Incomplete(Prompt::KeepGoing),
    };
    Judgement { verdict, ..judgement }
}

/// For text that has been handed in, where half a claim that there is no solution is a fault.
pub fn judge_working(puzzle: &Puzzle, text: &str) -> Judgement {
    working(puzzle, Assignment::default(), text, &[])
}

fn working(puzzle: &Puzzle, picked: Assignment, text: &str, meant: &[usize]) -> Judgement {
    let as_typed = |text: &str| {
        if puzzle.has_unknowns() {
            with_unknowns(puzzle, picked, text, meant)
        } else {
            Typed::of(&decoration::strip(readable(text)), text, meant).judge(puzzle)
        }
    };
    let judgement = as_typed(text);
    if !matches!(&judgement.verdict, Verdict::Invalid(fault, _) if *fault != Fault::TooLong) {
        return judgement;
    }
    // A closing dot may open a decimal.
    let decimals = "0 1 2 3 4 5 6 7 8 9".split(' ').filter(|_| text.ends_with('.'));
    let terms = term_endings(puzzle, text);
    let mut endings = vocabulary::endings(text);
    endings.extend(decimals.chain(terms.iter().map(String::as_str)));
    // Half a word is no fault if some ending mends it.
    let mends =
        |ending: &&str| !matches!(as_typed(&[text, ending].concat()).verdict, Verdict::Invalid(..));
    let stem = text.trim_end_matches(char::is_alphabetic);
    let has_half_word = stem != text && !endings.is_empty();
    let is_mended = match has_half_word.then(|| working(puzzle, picked, stem, meant).verdict) {
        Some(Verdict::Invalid(..)) => false,
        // Trying each ending with each choice of values takes too long for a key.
        Some(Verdict::Incomplete(_)) if puzzle.has_unknowns() && terms.is_empty() => true,
        _ => endings.iter().any(mends),
    };
    let verdict =
        if is_mended { Verdict::Incomplete(Prompt::KeepGoing) } else { judgement.verdict };
    Judgement { verdict, ..judgement }
}
