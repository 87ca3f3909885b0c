//! Reads a hand as people type or paste it: `3 3 8 8`, `3388`, `[4,1,8,7]`, `10♠ J♥ 4♦ A♣ = 10`,
//! `1/2 0.25 7 3`, `6 6 2 x with 20 22 24 x`.

use serde::{Deserialize, Serialize};

use super::chars::{card_letter, fold, letter, run_of};
use super::print::Print;
use super::{MAX_CHARS, Span, card, excerpt};
use crate::engine::{Card, Limit, Puzzle, Rules};

/// Cards and a target as they were written, not yet held to the limits.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TypedHand {
    pub cards: Vec<Result<Card, Limit>>,
    pub second_hand: Vec<Result<Card, Limit>>,
    pub target: Option<i32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HandError {
    TooLong,
    NotACard(String),
    /// A card that the text ends in the middle of, such as `1/`.
    Unfinished(String),
    /// `1.250`, whose dot may mark thousands.
    UnclearDot(String),
    /// `1,5` among cards that spaces part.
    UnclearComma(String),
    /// Digits that could be split into cards in more than one way.
    NeedsSpaces(String),
    NotATarget(String),
    /// A card that no deck of playing cards holds.
    NotInDeck(String),
    /// In a spreadsheet, a short hand beside a blank cell.
    EmptyCell,
    /// In a spreadsheet, a row whose label says that it adds up the others.
    Totals(String),
    /// In a spreadsheet, word that the pupil was not there.
    Absent,
    /// In JSON Lines, a line that opens as an object and is not one.
    NotJson,
    Past(Limit),
}

impl TypedHand {
    pub fn puzzle(&self, usual_target: i32, rules: Rules) -> Result<Puzzle, HandError> {
        let (cards, second_hand) = (within_limits(&self.cards)?, within_limits(&self.second_hand)?);
        let first = Puzzle::new(cards, self.target.unwrap_or(usual_target), rules);
        first.and_then(|first| first.sharing_with(second_hand)).map_err(HandError::Past)
    }

    pub fn of(cards: &[Card], second_hand: &[Card]) -> TypedHand {
        let written = |cards: &[Card]| cards.iter().copied().map(Ok).collect();
        TypedHand { cards: written(cards), second_hand: written(second_hand), target: None }
    }
}

fn within_limits(cards: &[Result<Card, Limit>]) -> Result<Vec<Card>, HandError> {
    cards.iter().map(|card| card.map_err(HandError::Past)).collect()
}

const TARGET_MARKS: [&str; 12] =
    ["->", "=>", "=", "→", "target", "make", "goal", "equals", "目标数", "目标值", "目标", "等于"];
pub const SECOND_HAND_MARKS: [&str; 3] = ["with", "&", "和"];
const LABELS: [&str; 7] = ["cards", "hand", "numbers", "nums", "digits", "input", "牌"];

pub fn read(text: &str) -> Result<TypedHand, HandError> {
    if text.chars().nth(MAX_CHARS).is_some() {
        return Err(HandError::TooLong);
    }
    let reader = Reader { text, chars: text.chars().map(fold).collect() };
    let (start, end) = (reader.after_label(), reader.chars.len());
    let mark = (start..end).find_map(|at| reader.one_of(&TARGET_MARKS, at));
    let Some(mark) = mark.or_else(|| reader.target_colon(start)) else {
        return reader.hands(&reader.words(start..end));
    };
    let after = mark.end
        + run_of(&reader.chars[mark.end..], |c| matches!(c, ' ' | '=' | ':' | '是' | '为'));
    let (mut cards, mut target) = (reader.words(start..mark.start), reader.words(after..end));
    if cards.len() <= 1 && reader.cards(&cards).is_ok_and(|cards| cards.len() <= 1)
        || cards.len() == 1 && target.len() > 1
    {
        std::mem::swap(&mut cards, &mut target);
    }
    let hands = reader.hands(&cards)?;
    Ok(TypedHand { target: reader.target(&target)?, ..hands })
}

/// The same, but `1 2 3 4:10` has a target, as in a link, and no time of day.
pub fn read_with_colon(text: &str) -> Result<TypedHand, HandError> {
    read(text).or_else(|error| {
        let hand = text
            .rsplit_once(':')
            .and_then(|(cards, target)| read(&format!("{cards} = {target}")).ok());
        hand.filter(|it| it.cards.len() > 2).ok_or(error)
    })
}

/// Reads cards that the app has written, where a lone `1000` is one card.
pub fn read_listed(text: &str) -> Result<Vec<Card>, HandError> {
    let reader = Reader { text, chars: text.chars().take(MAX_CHARS).map(fold).collect() };
    within_limits(&reader.separate_cards(&reader.words(0..reader.chars.len()))?)
}

/// Reads some cards of a deck, which need not make a hand. No card is above a king, so `88` is two.
pub fn read_cards(text: &str) -> Result<Vec<Card>, HandError> {
    const KING: i32 = 13;
    let mut cards = Vec::new();
    for card in within_limits(&read(text)?.cards)? {
        let number = card.whole().ok_or_else(|| HandError::NotInDeck(card.bare()))?;
        let digits: Vec<char> = number.to_string().chars().collect();
        if number <= KING {
            cards.push(number);
        } else if digits.windows(2).any(|pair| matches!(pair, ['1', '1'..='3'])) {
            return Err(HandError::NeedsSpaces(number.to_string()));
        } else {
            let ranks = digits.chunk_by(|a, b| (*a, *b) == ('1', '0')).filter_map(whole_number);
            cards.extend(ranks);
            if cards.contains(&0) {
                return Err(HandError::NotInDeck(number.to_string()));
            }
        }
    }
    cards.into_iter().map(|number| Card::new(number).map_err(HandError::Past)).collect()
}

/// Reads a target by itself. Blank text is `None`.
pub fn read_target(text: &str) -> Result<Option<i32>, HandError> {
    if text.chars().nth(MAX_CHARS).is_some() {
        return Err(HandError::TooLong);
    }
    let reader = Reader { text, chars: text.chars().map(fold).collect() };
    let target = reader.target(&reader.words(0..reader.chars.len()))?;
    target.map(Puzzle::check_target).transpose().map_err(HandError::Past)
}

struct Reader<'a> {
    text: &'a str,
    chars: Vec<char>,
}

impl Reader<'_> {
    /// Quotes a place in a message, shortened if it is long.
    fn quote(&self, span: Span) -> String {
        const LONGEST: usize = 24;
        let more = if span.len() > LONGEST { "…" } else { "" };
        excerpt(self.text, span.start..span.end.min(span.start + LONGEST)) + more
    }

    fn one_of(&self, words: &[&str], at: usize) -> Option<Span> {
        words.iter().find_map(|word| {
            let span = at..at + word.chars().count();
            self.chars.get(span.clone())?.iter().copied().eq(word.chars()).then_some(span)
        })
    }

    /// Where the hand starts, past a label such as `cards =`.
    fn after_label(&self) -> usize {
        let start = run_of(&self.chars, |c| matches!(c, ' ' | '{' | '"'));
        self.one_of(&LABELS, start).map_or(0, |label| {
            label.end + run_of(&self.chars[label.end..], |c| matches!(c, ' ' | '=' | ':' | '"'))
        })
    }

    /// The colon of `2 4 3 6 5 : 6`. That of a time has no space beside it, that of a label has few
    /// words before it, and a date has hyphens.
    fn target_colon(&self, start: usize) -> Option<Span> {
        let chars = &self.chars;
        let at = start + chars[start..].iter().position(|&c| c == ':')?;
        let is_date = chars[..at].windows(2).any(|pair| matches!(pair, ['0'..='9', '-']));
        let is_mark = self.words(start..at).len() >= 3
            && self.words(at + 1..chars.len()).len() <= 1
            && (chars[at - 1] == ' ' || !chars.get(at + 1).is_some_and(char::is_ascii_digit));
        (is_mark && !is_date).then_some(at..at + 1)
    }

    /// The stretches between separators. A hyphen separates unless it opens a word, as a minus sign.
    fn words(&self, within: Span) -> Vec<Span> {
        let chars = &self.chars[..within.end];
        let is_gap = |c: char| " \n,;|()[]{}\"'".contains(c);
        let mut words = Vec::new();
        let mut at = within.start;
        while at < chars.len() {
            if let Some(term) = term_at(chars, at) {
                at = term.end;
                words.push(term);
                continue;
            }
            let minus = usize::from(chars[at] == '-');
            let len = run_of(&chars[at + minus..], |c| !is_gap(c) && c != '-');
            if len == 0 {
                at += 1;
                continue;
            }
            let end = at + minus + len;
            words.push(at..end);
            at = end + usize::from(chars.get(end) == Some(&'-'));
        }
        words
    }

    fn hands(&self, words: &[Span]) -> Result<TypedHand, HandError> {
        let is_mark =
            |word: &Span| self.one_of(&SECOND_HAND_MARKS, word.start) == Some(word.clone());
        let (first, second) = match words.iter().position(is_mark) {
            Some(mark) => (&words[..mark], &words[mark + 1..]),
            None => (words, &[][..]),
        };
        Ok(TypedHand { cards: self.cards(first)?, second_hand: self.cards(second)?, target: None })
    }

    fn cards(&self, words: &[Span]) -> Result<Vec<Result<Card, Limit>>, HandError> {
        if let [word] = words
            && let Some(numbers) = self.lone_word(word)
        {
            return Ok(numbers?.into_iter().map(Card::new).collect());
        }
        self.separate_cards(words)
    }

    fn separate_cards(&self, words: &[Span]) -> Result<Vec<Result<Card, Limit>>, HandError> {
        let mut cards = Vec::new();
        for word in words {
            let chars = &self.chars[word.clone()];
            match (whole_number(chars), playing_cards(chars)) {
                // The tail of a number written `1,000`.
                (Some(_), _) if matches!(chars, ['0', '0'..='9', _]) => {
                    return Err(self.no_card(word));
                }
                (Some(number), _) => cards.push(Card::new(number)),
                (_, Some(ranks)) => cards.extend(ranks.into_iter().map(Card::new)),
                _ => cards.push(card::read(chars).ok_or_else(|| self.no_card(word))?),
            }
        }
        Ok(cards)
    }

    fn no_card(&self, word: &Span) -> HandError {
        let (chars, quote) = (&self.chars[word.clone()], self.quote(word.clone()));
        let is_half_mark = SECOND_HAND_MARKS[0].starts_with(&chars.iter().collect::<String>());
        if word.end == self.chars.len() && (is_half_mark || could_become_card(chars)) {
            HandError::Unfinished(quote)
        } else if matches!(chars, [.., '0'..='9', '.', '0'..='9', '0'..='9', '0']) {
            HandError::UnclearDot(quote)
        } else {
            HandError::NotACard(quote)
        }
    }

    /// A whole hand in one word: `3388`, `3.3.8.8` or `3/3/8/8`.
    fn lone_word(&self, word: &Span) -> Option<Result<Vec<i32>, HandError>> {
        let chars = &self.chars[word.clone()];
        if chars.iter().all(char::is_ascii_digit) {
            return match chars.len() {
                0..4 => Some(Ok(whole_number(chars).into_iter().collect())),
                4 => Some(Ok(chars.chunks(1).filter_map(whole_number).collect())),
                _ => Some(Err(HandError::NeedsSpaces(self.quote(word.clone())))),
            };
        }
        let cards: Option<Vec<i32>> =
            chars.split(|c| matches!(c, '.' | '/')).map(whole_number).collect();
        cards.filter(|cards| cards.len() > 2).map(Ok)
    }

    fn target(&self, words: &[Span]) -> Result<Option<i32>, HandError> {
        let (Some(first), Some(last)) = (words.first(), words.last()) else { return Ok(None) };
        let span = first.start..last.end;
        let mut chars = self.chars[span.clone()].to_vec();
        if chars.len() > 4 && chars[chars.len() - 4] == ',' {
            chars.remove(chars.len() - 4);
        }
        let picture = chars.first().and_then(|&c| card_letter(c)).filter(|_| chars.len() == 1);
        whole_number(&chars)
            .or(picture)
            .map(Some)
            .ok_or_else(|| HandError::NotATarget(self.quote(span)))
    }
}

/// `-3`, `+3`, `3.` or `3.0`, but not `3.000`, which is three thousand in much of the world.
/// A number too long for any limit comes out as the largest there is.
fn whole_number(chars: &[char]) -> Option<i32> {
    let (sign, chars) = match chars {
        ['-', rest @ ..] => (-1, rest),
        ['+', rest @ ..] => (1, rest),
        _ => (1, chars),
    };
    let (digits, rest) = chars.split_at(run_of(chars, |c| c.is_ascii_digit()));
    let no_decimals = rest.split_first().is_none_or(|(&dot, zeros)| {
        dot == '.' && zeros.len() != 3 && zeros.iter().all(|&c| c == '0')
    });
    let size = digits
        .iter()
        .fold(0i32, |n, &digit| n.saturating_mul(10).saturating_add(digit as i32 - '0' as i32));
    (!digits.is_empty() && no_decimals).then_some(sign * size)
}

/// Ranks run together or followed by a suit's letter: `K`, `AJQK`, `A23K`, `10h`.
fn playing_cards(mut chars: &[char]) -> Option<Vec<i32>> {
    let (mut cards, mut suits) = (Vec::new(), 0);
    while let Some(&rank) = chars.first() {
        let (card, len) = match chars {
            ['1', '0', ..] => (10, 2),
            ['1', '0'..='9', ..] | ['0', ..] => return None,
            _ => (card_letter(rank).or(rank.to_digit(10).map(|digit| digit as i32))?, 1),
        };
        cards.push(card);
        let suit = chars.get(len).is_some_and(|suit| "shdc".contains(*suit));
        suits += usize::from(suit);
        chars = &chars[len + usize::from(suit)..];
    }
    (suits == 0 || suits == cards.len()).then_some(cards)
}

fn could_become_card(chars: &[char]) -> bool {
    let endings: [&[char]; 3] = [&['2'], &['x', ')'], &[')']];
    endings.iter().any(|ending| card::read(&[chars, ending].concat()).is_some())
}

/// A word that keeps its brackets and hyphens, since it is a term or the start of one: `2(x-1)`.
fn term_at(chars: &[char], start: usize) -> Option<Span> {
    let run = &chars[start..start + run_of(&chars[start..], |c| !" \n,;|[]{}\"'".contains(c))];
    let count = |bracket: char| run.iter().filter(|&&c| c == bracket).count();
    // It may close a list, as in `(3, 8, x)`.
    let word = run.strip_suffix(&[')']).filter(|_| count(')') > count('(')).unwrap_or(run);
    let is_list = word.windows(3).any(|three| matches!(three, ['0'..='9', '-', '0'..='9']));
    let is_list = is_list || chars[..start].ends_with(&['-']);
    let has_letter = word.iter().any(|&c| letter(c).is_some());
    let ends_text = start + word.len() == chars.len();
    let is_term = || card::read(word).is_some() || ends_text && could_become_card(word);
    (has_letter && (!is_list || word.contains(&'^')) && is_term())
        .then_some(start..start + word.len())
}
