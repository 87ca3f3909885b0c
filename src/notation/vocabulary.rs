//! The words, LaTeX commands and emoji that an answer may hold.

use std::sync::LazyLock;

use super::answer::SyntaxError;
use super::chars::{fold, is_letter};
use super::tokens::{Decoration, Symbol};
use crate::engine::{Op, Rational};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Symbol(Symbol),
    /// One word of a number.
    Numeral(i128),
    FractionBar,
    Nothing,
}

const fn sign(op: Op) -> Meaning {
    Meaning::Symbol(Symbol::Sign(op))
}

const fn decoration(kind: Decoration) -> Meaning {
    Meaning::Symbol(Symbol::Decoration(kind))
}

const fn fraction(numer: i128, denom: i128) -> Meaning {
    Meaning::Symbol(Symbol::Number(Some(Rational::new_raw(numer, denom))))
}

/// Spellings are folded, and parted by `|`.
const WORDS: &[(Meaning, &str)] = &[
    (sign(Op::Add), "plus|add|added to|加|加上"),
    (sign(Op::Sub), "minus|subtract|take away|negative|减|减去|减掉|減|負|负"),
    (sign(Op::Mul), r"times|multiplied by|multiply by|乘|乘以|乘上|\times|\cdot|\ast|\*"),
    (sign(Op::Div), r"divided by|divide by|除以|\div"),
    (sign(Op::Pow), "**|to the power|to the power of"),
    (sign(Op::Fact), "factorial|的阶乘"),
    (sign(Op::Sqrt), "square root of|the square root of|根号"),
    (Meaning::Symbol(Symbol::Name(Op::Sqrt)), r"\sqrt"),
    (Meaning::FractionBar, "over"),
    (fraction(1, 2), "half|a half|one half|二分之一"),
    (fraction(1, 3), "a third|one third|三分之一"),
    (fraction(2, 3), "two thirds|三分之二"),
    (fraction(1, 4), "a quarter|one quarter|四分之一"),
    (fraction(3, 4), "three quarters|四分之三"),
    (
        Meaning::Symbol(Symbol::Equals),
        "is|equals|equal|is equal to|makes|make|gives|gives us|leaves|to get|which is|which makes|\
         which gives|which equals|that is|that's|得|得到|等于|等於|是|就是|为|&=",
    ),
    (Meaning::Symbol(Symbol::Open(')')), "open bracket|open paren|open parenthesis|左括号"),
    (Meaning::Symbol(Symbol::Close(')')), "close bracket|close paren|close parenthesis|右括号"),
    (Meaning::Symbol(Symbol::Stray(SyntaxError::AmbiguousDivision)), "除"),
    // Not a square root, though it starts like one.
    (Meaning::Symbol(Symbol::Stray(SyntaxError::Stray)), r"\sqrt["),
    (
        decoration(Decoration::Joiner),
        "and|then|so|first|next|now|finally|lastly|because|since|therefore|thus|we get|we have|先|首先|再|然后|\
         接着|最后|所以|因为|.|&|→|⇒|➡|✓|✔|✅|🎉|👍|\\\\",
    ),
    (
        decoration(Decoration::Label),
        "answer|ans|the answer|my answer|final answer|the final answer|solution|the solution|\
         a solution|one solution|expression|the expression|equation|result|output|steps|\
         答|答案|最终答案|解|解答|解法|算式|表达式|结果",
    ),
    (decoration(Decoration::NumberedLabel), "step|步骤|第"),
    (
        decoration(Decoration::Note),
        "left|remaining|numbers left|cards left|remaining numbers|leaving|剩|剩下|剩余|还剩",
    ),
    (decoration(Decoration::Fraction), r"\frac|\dfrac|\tfrac"),
    (decoration(Decoration::Frame), r"\boxed|\fbox"),
    (decoration(Decoration::Font), r"\text|\textbf|\mathbf|\mathrm"),
    (
        Meaning::Nothing,
        r#"$|`|"|步|\(|\)|\[|\]|\,|\;|\!|\ |\quad|\left|\right|\big|\bigl|\bigr|\displaystyle"#,
    ),
];

/// Counting from 0 to 20, then in tens to 100, and then 1,000.
const NUMERALS: &str = "zero 零|one ace 一|two 二 两|three 三|four 四|five 五|six 六|seven 七|\
    eight 八|nine 九|ten 十 🔟|eleven jack|twelve queen|thirteen king|fourteen|fifteen|sixteen|\
    seventeen|eighteen|nineteen|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety|hundred 百|\
    thousand 千";

static SPELLINGS: LazyLock<Vec<(Meaning, &str)>> = LazyLock::new(|| {
    let values = (0..20).chain((20..=100).step_by(10)).chain([1000]);
    let numerals = values.zip(NUMERALS.split('|')).flat_map(|(value, spellings)| {
        spellings.split(' ').map(move |word| (Meaning::Numeral(value), word))
    });
    let others = WORDS
        .iter()
        .flat_map(|&(meaning, spellings)| spellings.split('|').map(move |word| (meaning, word)));
    others.chain(numerals).collect()
});

/// The longest whole word at the start of `rest`, and its length.
pub fn word_at(rest: &[char]) -> Option<(Meaning, usize)> {
    let matches = SPELLINGS.iter().filter_map(|&(meaning, word)| {
        let len = word.chars().try_fold(0, |at, c| (rest.get(at) == Some(&c)).then_some(at + 1))?;
        let runs_on = is_letter(rest[len - 1]) && rest.get(len).is_some_and(|&c| is_letter(c));
        (!runs_on).then_some((meaning, len))
    });
    matches.max_by_key(|&(_, len)| len)
}

/// What could be typed next to finish a word that `text` has begun.
pub fn endings(text: &str) -> Vec<&'static str> {
    let text: String = text.chars().map(fold).collect();
    let (mut endings, mut tried) = (Vec::new(), Vec::new());
    if text.ends_with(|c: char| c.is_ascii_digit() || c == ')') {
        return endings;
    }
    for &(meaning, word) in SPELLINGS.iter() {
        // A space may fall within one number, as in `1 over 3`.
        let may_follow_space = meaning == Meaning::FractionBar && text.ends_with(' ');
        for (at, _) in word.char_indices().skip(usize::from(!may_follow_space)) {
            let Some(before) = text.strip_suffix(&word[..at]) else { continue };
            let is_mid_word = before.ends_with(is_letter) && word.starts_with(is_letter);
            if !is_mid_word && !tried.contains(&(meaning, at)) {
                tried.push((meaning, at));
                endings.push(&word[at..]);
            }
        }
    }
    endings
}

/// The number spelt out at the start of `rest`, such as `twenty-four` or `一百零八`, and its length.
pub fn spelt_number(rest: &[char]) -> (i128, usize) {
    let is_english = is_letter(rest[0]);
    // `total` holds the places that are done, the lowest of which is `place`.
    let (mut total, mut place, mut units, mut end) = (0, 10_000, None, 0);
    loop {
        let gap = match rest[end..] {
            _ if !is_english || end == 0 => 0,
            [' ', 'a', 'n', 'd', ..] if place >= 100 && units.is_none() => 5,
            [' ' | '-', ..] if total > 0 && units.is_none() => 1,
            [' ', ..] => 1,
            _ => break,
        };
        if end + gap >= rest.len() {
            end = rest.len();
            break;
        }
        let Some((Meaning::Numeral(value), len)) = word_at(&rest[end + gap..]) else { break };
        let is_place = value >= 100 || value == 10 && !is_english;
        match units {
            _ if is_place && value * units.unwrap_or(1) < place => {
                total += value * units.take().unwrap_or(1);
                place = value;
            }
            None if value == 0 && total > 0 && !is_english => place = 10,
            None if value >= 20 && value < place && !is_place => {
                (total, place) = (total + value, 10);
            }
            None if value < place && !is_place => units = Some(value),
            _ => break,
        }
        end += gap + len;
    }
    // 一百二 is 120.
    let scale = if is_english || total == 0 { 1 } else { place / 10 };
    (total + units.unwrap_or(0) * scale, end)
}
