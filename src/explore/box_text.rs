//! What the solver's box may hold: a hand, a sheet of hands, or someone's answer.

use crate::engine::{Card, Exact, OpSet, Puzzle, Rational, Rules};
use crate::notation::answer::{self, Shape, Syntax};
use crate::notation::hand::{self, HandError, TypedHand};
use crate::notation::tokens::{Symbol, Token};
use crate::notation::{MAX_CHARS, MAX_HANDS, decoration, print, reply};

/// Enough for as many hands as a set has.
pub const MAX_SHEET_CHARS: usize = 3_000;

/// The surest first.
const BETWEEN_HANDS: [&[char]; 2] = [&[';', '；', '|', '\n'], &[',', '，']];

/// Reads a hand, with the looser habits of someone typing one by itself.
pub fn read_hand(text: &str) -> Result<TypedHand, HandError> {
    if text.chars().nth(MAX_CHARS).is_some() {
        return Err(HandError::TooLong);
    }
    let text = text.replace('和', " 和 ");
    let words: Vec<&str> = text.split_whitespace().collect();
    let is_decimal = |word: &str| {
        let digits = |part: &str| !part.is_empty() && part.bytes().all(|it| it.is_ascii_digit());
        word.split_once(',').is_some_and(|(whole, rest)| digits(whole) && digits(rest))
    };
    let (decimals, plain): (Vec<&str>, Vec<&str>) = words.iter().partition(|word| is_decimal(word));
    // Where spaces part the cards, a comma within a word may be a decimal one.
    if let Some(word) =
        decimals.first().filter(|_| words.len() >= 4 && !plain.concat().contains(','))
    {
        let is_sure = decimals.iter().all(|word| word.starts_with("0,"));
        return if is_sure {
            hand::read(&text.replace(',', "."))
        } else {
            Err(HandError::UnclearComma((*word).into()))
        };
    }
    let shares_unknowns = |part: &str| {
        let hand = hand::read(part).and_then(|it| it.puzzle(0, Rules::default()));
        hand.is_ok_and(|it| it.has_unknowns()) && !part.contains([',', ';'])
    };
    match text.split_once([',', ';', '，']) {
        Some((first, second)) if shares_unknowns(first) && shares_unknowns(second) => {
            hand::read(&format!("{first} with {second}"))
        }
        _ => hand::read_with_colon(&text),
    }
}

/// The hand of a numbered question. A number that could be a card must be the line's own place.
fn without_number(line: &str, place: usize) -> Option<&str> {
    let is_digit = |c: char| c.is_ascii_digit();
    let bracketed =
        || line.strip_prefix(['(', '（'])?.trim_start_matches(is_digit).strip_prefix([')', '）']);
    let counted = || {
        line.strip_prefix(&place.to_string())?.strip_prefix(['.', '．', '、', ':', '：', ')', '）'])
    };
    let holds =
        |least: usize| move |rest: &&str| read_hand(rest).is_ok_and(|it| it.cards.len() >= least);
    let marked = line.strip_prefix(|c| ('①'..='⑳').contains(&c)).or_else(bracketed);
    marked.filter(holds(2)).or_else(|| counted().filter(holds(4))).map(str::trim)
}

/// Several lines as the one that a box can hold.
pub fn as_one_line(text: &str) -> String {
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
    let unnumbered: Option<Vec<_>> =
        lines().zip(1..).map(|(line, place)| without_number(line, place)).collect();
    let lines =
        unnumbered.unwrap_or_else(|| lines().map(reply::without_bullet).collect()).into_iter();
    // Beside another line, `3388` would be one card.
    let spelt_out = |line: &str| match read_hand(line).and_then(|it| it.puzzle(0, Rules::default()))
    {
        Ok(hand) if line.chars().all(char::is_numeric) => print::hand(&hand, " "),
        _ => line.trim_end_matches([',', ';']).into(),
    };
    lines.map(spelt_out).collect::<Vec<_>>().join("; ")
}

/// The hands of a text that is too much for one, each as it was written.
pub fn sheet_of(text: &str, hand_size: usize) -> Option<Vec<String>> {
    if text.chars().nth(MAX_SHEET_CHARS).is_some() {
        return None;
    }
    let is_hand = |part: &&String| {
        read_hand(part).is_ok_and(|it| (3..=Puzzle::MAX_CARDS).contains(&it.cards.len()))
    };
    let split = |marks: &[char]| {
        text.split(marks).map(|part| part.trim().to_owned()).filter(|it| !it.is_empty()).collect()
    };
    let in_even_hands = || {
        let cards = hand::read(text)
            .ok()
            .filter(|it| it.target.is_none() && it.second_hand.is_empty())?
            .cards;
        let cards: Vec<Card> = cards.into_iter().collect::<Result<_, _>>().ok()?;
        cards
            .len()
            .is_multiple_of(hand_size)
            .then(|| cards.chunks(hand_size).map(|it| print::cards(it, " ")).collect())
    };
    let splits = BETWEEN_HANDS.into_iter().map(split);
    let sheet = splits
        .chain(in_even_hands())
        .find(|parts: &Vec<String>| parts.iter().filter(is_hand).count() > 1);
    sheet.filter(|parts| parts.len() <= MAX_HANDS)
}

/// Whether nothing says where one hand ends, so that a sheet of it is only a suggestion.
pub fn is_run_together(text: &str) -> bool {
    !BETWEEN_HANDS.into_iter().any(|marks| text.contains(marks))
}

/// The cards that some working uses, if it is working: its numbers, but for the results of its steps.
pub fn cards_used_by(text: &str) -> Option<Vec<Card>> {
    let tokens = decoration::strip(text.chars().nth(MAX_CHARS).map_or(text, |_| "")).tokens;
    let is = |token: &Token, symbol| token.symbol == symbol;
    let has_sign = tokens.iter().any(|token| matches!(token.symbol, Symbol::Sign(_)));
    let opens_with_target =
        usize::from(tokens.get(1).is_some_and(|token| is(token, Symbol::Equals)));
    let (mut cards, mut results, mut rest) =
        (Vec::new(), Vec::new(), &tokens[2 * opens_with_target..]);
    while has_sign && !rest.is_empty() {
        let end = rest.iter().position(|it| is(it, Symbol::Equals) || is(it, Symbol::Comma));
        let (step, after) = rest.split_at(end.unwrap_or(rest.len()));
        let (syntax, []) =
            answer::parse(step, OpSet::BASIC.with_all_extras(), results.clone()).ok()?
        else {
            return None;
        };
        let made =
            value_of(&syntax, &mut |value| match results.iter().position(|it| *it == value) {
                Some(at) => drop(results.remove(at)),
                None => cards.extend(Card::of(value)),
            });
        let stated = after.split_first().filter(|(mark, _)| is(mark, Symbol::Equals));
        let stated = stated.and_then(|(_, stated)| answer::literals(stated).into_iter().next());
        results.extend(stated.map(|(value, _)| value).or(made.and_then(|it| it.as_rational())));
        rest = after.get(1 + stated.map_or(0, |(_, length)| length)..).unwrap_or_default();
        // In `1+2=3×4`, the result starts the next step.
        if stated.is_some() && rest.first().is_some_and(|it| matches!(it.symbol, Symbol::Sign(_))) {
            rest = &after[1..];
        }
        rest = &rest[usize::from(rest.first().is_some_and(|it| is(it, Symbol::Comma)))..];
    }
    has_sign.then_some(cards)
}

/// Tells `meet` of each number on the way. An unfinished step has no value.
fn value_of(syntax: &Syntax, meet: &mut dyn FnMut(Rational)) -> Option<Exact> {
    match &syntax.shape {
        Shape::Hole => None,
        Shape::Number(number) => number.inspect(|&it| meet(it)).map(Exact::from),
        Shape::Brackets { inner, .. } => value_of(inner, meet),
        Shape::Apply(op, operands) => {
            let values: Vec<_> = operands.iter().map(|it| value_of(it, meet)).collect();
            Exact::apply(*op, values.first()?.as_ref()?, values.last()?.as_ref()?).ok()
        }
    }
}
