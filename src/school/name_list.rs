//! Reads a class's names as they are pasted from a register, a spreadsheet or a mail.

use rustc_hash::FxHashSet;

use super::class::plain_name;
use crate::notation::{MAX_CHARS, excerpt};

pub const MAX_PUPILS: usize = 200;
const HEADINGS: [&str; 9] =
    ["name", "names", "surname", "pupil", "pupils", "student", "students", "姓名", "学生"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NameList {
    pub names: Vec<String>,
    /// Those that came twice, and are listed once.
    pub repeated: Vec<String>,
}

impl NameList {
    /// `None` if there are more than [`MAX_PUPILS`].
    pub fn read(text: &str) -> Option<NameList> {
        let is_one_line = !text.trim().contains('\n');
        let mut lines = text.lines().filter(|line| !line.trim().is_empty()).peekable();
        let is_heading = |word: &str| HEADINGS.contains(&plain_name(word).as_str());
        lines.next_if(|first| {
            !is_one_line
                && first
                    .split(|c: char| !c.is_alphanumeric())
                    .next_back()
                    .into_iter()
                    .chain(first.split(['\t', ',']))
                    .any(is_heading)
        });
        let (mut list, mut seen) = (NameList::default(), FxHashSet::default());
        for name in
            lines.flat_map(|line| parts(line, is_one_line)).map(tidy).filter(|it| !it.is_empty())
        {
            if seen.insert(plain_name(&name)) { &mut list.names } else { &mut list.repeated }
                .push(name);
        }
        (list.names.len() <= MAX_PUPILS).then_some(list)
    }
}

/// In a list of lines, a lone comma or a tab is within a name: `Li, Bo`.
fn parts(line: &str, is_whole_list: bool) -> Vec<&str> {
    let is_chinese_name =
        |word: &str| word.chars().count() > 1 && word.chars().all(|c| c > '\u{2e80}');
    let words: Vec<_> = line.split_whitespace().collect();
    let by_space =
        words.len() > 2 && words.iter().all(|word| is_chinese_name(word)) && !line.contains('\t');
    let by_comma = !line.contains(';') && (is_whole_list || line.matches(',').count() > 1);
    let is_between = |c| {
        ";；，、".contains(c)
            || by_comma && c == ','
            || by_space && c == ' '
            || is_whole_list && c == '\t'
    };
    line.split(is_between).collect()
}

/// Without its number, its quotes or its address. A pupil may go by a number alone, such as `007`.
fn tidy(part: &str) -> String {
    let name = part.trim_start_matches(|c: char| !c.is_alphabetic());
    let name = if name.is_empty() && part.trim().len() > 2 { part } else { name };
    let words: Vec<_> = name.split_whitespace().filter(|word| !word.contains('@')).collect();
    excerpt(words.join(" ").replace('"', "").trim_end_matches(','), 0..MAX_CHARS)
}
