//! Folds the many ways to type a character into one. One character in, one out, so places in the
//! folded text are places in the original. Unicode's own folding would turn `5²` into `52`.

use crate::engine::{Letter, Rational};

pub fn fold(typed: char) -> char {
    let shifted = |from: char, to: char| (to as u8 + (typed as u32 - from as u32) as u8) as char;
    let plain = match typed {
        '！'..='～' => shifted('！', '!'),
        '٠'..='٩' => shifted('٠', '0'),
        '۰'..='۹' => shifted('۰', '0'),
        '−' | '‐'..='―' | '﹣' | '➖' | 'ー' => '-',
        '➕' | '﹢' => '+',
        '×' | '·' | '⋅' | '∙' | '•' | '∗' | '✕' | '✖' | '⨯' | '・' | '﹡' => '*',
        '🟰' => '=',
        '∕' | '⁄' => '/',
        '➗' | '∶' => '÷',
        '【' | '〔' => '[',
        '】' | '〕' => ']',
        '、' | '､' | '。' | '،' => ',',
        '‘' | '’' | '“' | '”' => '"',
        // Suits, and the invisible marks that come with pasted text.
        '♠'..='♧'
        | '\u{fe0e}'
        | '\u{fe0f}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'
        | '\u{feff}' => ' ',
        '\n' => '\n',
        _ if typed.is_whitespace() => ' ',
        _ => typed,
    };
    plain.to_ascii_lowercase()
}

/// The value of a folded card letter.
pub fn card_letter(letter: char) -> Option<i32> {
    match letter {
        'a' => Some(1),
        'j' => Some(11),
        'q' => Some(12),
        'k' => Some(13),
        _ => None,
    }
}

/// The unknown that a folded letter names.
pub fn letter(letter: char) -> Option<Letter> {
    match letter {
        'x' => Some(Letter::X),
        'y' => Some(Letter::Y),
        _ => None,
    }
}

/// The value of a character such as `½`.
pub fn vulgar_fraction(typed: char) -> Option<Rational> {
    const BY_DENOMINATOR: [&str; 9] = ["½", "⅓⅔", "¼ ¾", "⅕⅖⅗⅘", "⅙   ⅚", "⅐", "⅛ ⅜ ⅝ ⅞", "⅑", "⅒"];
    BY_DENOMINATOR.iter().zip(2..).find_map(|(fractions, denom)| {
        let (_, numer) = fractions.chars().zip(1..).find(|&(c, _)| c == typed && c != ' ')?;
        Some(Rational::new_raw(numer, denom))
    })
}

/// Whether `c` belongs to a script that parts its words with spaces, as Chinese does not.
pub fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || ('À'..'\u{2000}').contains(&c) && c.is_alphabetic()
}

/// The length of the run at the start of `chars` that passes `test`.
pub fn run_of(chars: &[char], test: impl Fn(char) -> bool) -> usize {
    chars.iter().take_while(|&&c| test(c)).count()
}
