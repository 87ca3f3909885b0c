//! The hand that a sentence sets, as in a form's question or a model's prompt.

use super::cells;
use crate::notation::excerpt;
use crate::notation::hand::{self, HandError, TypedHand};

/// The number after one of these only counts the questions.
const COUNTERS: [&str; 7] = ["hand", "question", "puzzle", "problem", "task", "q", "第"];
const ASKING: [&str; 12] = [
    "make", "reach", "get", "obtain", "equal", "target", "goal", "result", "=", "得", "算", "目标",
];
const EXAMPLES: [&str; 3] = ["for example", "e.g.", "例如"];

/// Its one list of numbers is the cards. One other number is the target; of several, one must be asked for.
pub fn read(sentence: &str) -> Result<TypedHand, HandError> {
    let text = with_numbers_for_pictures(cells::split_mark(sentence).1)
        .to_lowercase()
        .replace(" and ", " ");
    let text = without_count(
        EXAMPLES.iter().fold(&*text, |text, it| text.split(it).next().unwrap_or(text)),
    );
    if let Some(hand) = hand::read_with_colon(text).ok().filter(|it| it.cards.len() > 1) {
        return Ok(hand);
    }
    let runs = text
        .split(|c: char| !c.is_ascii_digit() && !" ,，、./-".contains(c))
        .flat_map(|run| run.split(". "));
    let runs = runs.map(|run| {
        run.trim_start_matches([' ', ',', '，', '.'])
            .trim_end_matches(|c: char| !c.is_ascii_digit())
    });
    let (mut lists, mut numbers): (Vec<_>, Vec<_>) =
        runs.filter(|run| !run.is_empty()).partition(|run| run.contains([' ', ',', '，', '、']));
    let is_asked = |run: &&str| {
        let before =
            text[..run.as_ptr().addr() - text.as_ptr().addr()].rsplit(char::is_numeric).next();
        before
            .unwrap_or_default()
            .split_whitespace()
            .rev()
            .take(3)
            .any(|word| ASKING.iter().any(|it| word.contains(it)))
    };
    if numbers.iter().any(is_asked) {
        numbers.retain(is_asked);
    }
    lists.dedup();
    numbers.dedup();
    match (&lists[..], &numbers[..]) {
        ([cards], [] | [_]) => {
            Ok(TypedHand { target: hand::read_target(&numbers.concat())?, ..hand::read(cards)? })
        }
        _ => Err(HandError::NotACard(excerpt(sentence, 0..24))),
    }
}

pub fn sets_hand(text: &str) -> bool {
    text.contains(char::is_numeric)
        && !cells::is_date(text)
        && !cells::is_moment(text)
        && read(text).is_ok_and(|hand| hand.cards.len() > 2)
}

/// An `A` is a card only where it has a number, a card or a comma beside it.
fn with_numbers_for_pictures(text: &str) -> String {
    let words: Vec<&str> = text.split_inclusive(|c: char| !c.is_ascii_alphanumeric()).collect();
    let card = |(at, word): (usize, &&str)| {
        let (letters, gap) =
            word.split_at(word.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(word.len()));
        let is_article = gap == " "
            && words
                .get(at + 1)
                .is_some_and(|next| next.starts_with(char::is_lowercase) && *next != "and ");
        let number = ["A", "J", "Q", "K"]
            .iter()
            .zip(["1", "11", "12", "13"])
            .find(|it| *it.0 == letters && !(letters == "A" && is_article));
        [number.map_or(letters, |it| it.1), gap].concat()
    };
    words.iter().enumerate().map(card).collect()
}

fn without_count(text: &str) -> &str {
    let rest = COUNTERS.iter().find_map(|word| {
        text.strip_prefix(word)?.trim_start().strip_prefix(|c: char| c.is_ascii_digit())
    });
    let rest = rest.map(|it| it.trim_start_matches(|c: char| c.is_ascii_digit()));
    rest.filter(|it| !it.trim_start_matches([' ', ',']).starts_with(|c: char| c.is_ascii_digit()))
        .unwrap_or(text)
}
