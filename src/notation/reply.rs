//! Finds the answer in a longer reply, such as a language model's.
//!
//! ```text
//! reply   = [thinking "</think>"] … final …
//! final   = the last "Answer:", \boxed{} or <answer>, or else the last line
//! working = arithmetic, alone or in prose that cannot change its value
//! claim   = clauses, each of filler words and at most one way to say "no solution"
//! ```
//!
//! A final answer that is neither working nor a claim is unclear. Prose is read from the start of the
//! working's sentence, or from a ", but" in it, to the end of the reply, and must all be known to be harmless.

use super::chars::fold;
use super::prose::{is_filler, is_harmless, lower_case, plain};
use crate::engine::Puzzle;

const LABELS: [&str; 4] = ["answer:", "answer**:", "答案：", "答案:"];
const CLAIMS: [&str; 27] = [
    "no solution",
    "no valid solution",
    "impossible",
    "unsolvable",
    "not solvable",
    "not possible",
    "cannot be done",
    "can't be done",
    "cannot be solved",
    "can't be solved",
    "no answer",
    "no way",
    "no valid expression",
    "no such expression",
    "cannot make",
    "can't make",
    "cannot be made",
    "cannot be reached",
    "cannot be obtained",
    "做不出",
    "没有答案",
    "不可能",
    "无法",
    "无解",
    "無解",
    "没有解",
    "算不出",
];

/// A reply without a model's reasoning before it, or its `<|end|>` token after it.
pub fn spoken(reply: &str) -> &str {
    let said = reply.rsplit("</think>").next().unwrap_or(reply);
    // Thinking that was cut off has said nothing.
    let said =
        if said.contains("<think>") && marked_answer(said).is_none() { "<think>" } else { said };
    said.split("<|").find(|text| !text.trim().is_empty()).unwrap_or(reply)
}

/// The marked answer, or else the last line.
pub fn final_answer(reply: &str) -> &str {
    let last_line = || reply.lines().rfind(|line| line.contains(char::is_alphanumeric));
    let unlisted = |line| if reply.trim().contains('\n') { without_bullet(line) } else { line };
    marked_answer(reply).or_else(|| last_line().map(unlisted)).unwrap_or(reply).trim()
}

/// The last `Answer:` line, `\boxed{}` or `<answer>`.
fn marked_answer(reply: &str) -> Option<&str> {
    // Folding only ASCII keeps every place in the text.
    let folded = reply.to_ascii_lowercase();
    let after = |mark: &str| folded.rfind(mark).map(|start| start + mark.len());
    let labelled = LABELS.into_iter().filter_map(after).max().map(|start| {
        let mut lines = reply[start..].lines().map(|line| line.trim_matches(['*', ' ', '$']));
        (start, lines.find(|line| line.contains(char::is_alphanumeric)).unwrap_or_default())
    });
    let boxed = after("\\boxed{").map(|start| (start, within_braces(&reply[start..])));
    let tagged = after("<answer>").map(|start| {
        let length = folded[start..].find("</answer>").unwrap_or(reply.len() - start);
        (start, &reply[start..start + length])
    });
    [labelled, boxed, tagged]
        .into_iter()
        .flatten()
        .max_by_key(|(start, _)| *start)
        .map(|(_, answer)| answer)
}

/// Whether it has a sign between two numbers.
pub fn has_working(text: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    text.find(is_digit).zip(text.rfind(is_digit)).is_some_and(|(first, last)| {
        text[first..last].contains(['+', '-', '−', '*', '×', '/', '÷', '^'])
    })
}

/// The one piece of working in the final answer, without the prose around it. An unmarked reply may
/// close with lines that have none.
pub fn working_in_prose<'a>(reply: &'a str, puzzle: &Puzzle) -> Option<&'a str> {
    let text = marked_answer(reply).or_else(|| {
        let line = reply.lines().rfind(|line| has_working(line))?;
        let text = reply[reply.rfind(line)?..].trim_start();
        // Alone, a line that opens with a dash is as likely to open with a minus.
        Some(if reply.trim().contains('\n') || !text.starts_with('-') {
            without_bullet(text)
        } else {
            text
        })
    })?;
    let is_prose = |c: char| !c.is_ascii_digit() && !" +-*/÷^!√=()[].".contains(fold(c));
    let runs = text.split(is_prose).flat_map(|run| run.split(". "));
    let [run] = runs.filter(|run| has_working(run)).collect::<Vec<_>>()[..] else { return None };
    let working = run.trim_start_matches([' ', '.', '!']).trim_end_matches([' ', '.', '(', '[']);
    let (before, after) = text.split_once(working)?;
    let before = plain(before);
    let sentence = before.rsplit(['.', '!', '?']).next()?;
    let lead = sentence.rsplit(", but ").next()?.trim_start().trim_start_matches("but ");
    (is_harmless(lead, puzzle) && is_harmless(&plain(after), puzzle)).then_some(working)
}

/// A line without the `1.`, `2)` or bullet that a list gives it.
pub fn without_bullet(line: &str) -> &str {
    let is_count =
        |mark: &str| mark.strip_suffix(['.', ')']).is_some_and(|it| it.parse::<u8>().is_ok());
    match line.split_once(' ') {
        Some((mark, rest)) if is_count(mark) || matches!(mark, "-" | "*" | "•") => rest,
        _ => line,
    }
}

/// The text up to the brace that closes one already open.
fn within_braces(text: &str) -> &str {
    let mut depth = 1;
    let end = text.find(|c| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        depth == 0
    });
    &text[..end.unwrap_or(text.len())]
}

/// Whether the whole of it says that the hand cannot be done.
pub fn claims_no_solution(answer: &str) -> bool {
    let folded = lower_case(answer).replace('_', " ");
    let is_claim = |clause: &str| {
        CLAIMS.iter().any(|claim| {
            clause.split_once(claim).is_some_and(|(before, after)| {
                // "I have no answer" says nothing of the hand.
                let is_of_hand = *claim != "no answer"
                    || !before.contains("have") && !after.contains(char::is_alphabetic);
                is_of_hand && is_filler(before) && is_filler(after.trim_start_matches('s'))
            })
        })
    };
    let clauses = || folded.split(['.', ',', ';', ':', '!', '。', '，', '！']);
    let is_bare = matches!(folded.trim_matches(|c: char| !c.is_alphanumeric()), "none" | "不能");
    is_bare
        || !has_working(&folded)
            && !folded.contains(['?', '？'])
            && clauses().any(is_claim)
            && clauses().all(|it| is_claim(it) || is_filler(it))
}

/// What the whole of `text` lacks of a claim that there is no solution, if it is the start of one.
pub fn rest_of_claim(text: &str) -> Option<&'static str> {
    let folded = lower_case(text);
    let said = folded.trim().trim_end_matches(['.', '。', '!', '！']);
    let said = said.split_whitespace().collect::<Vec<_>>().join(" ");
    CLAIMS.iter().find_map(|claim| claim.strip_prefix(&said)).filter(|_| !said.is_empty())
}

/// Whether it is one expression and nothing else: no words, no steps and no `= 24`.
pub fn is_bare(answer: &str) -> bool {
    let has_call = answer.contains("root(") || answer.contains("log(");
    let rest = ["\\frac", "\\times", "\\cdot", "\\div", "sqrt", "root", "log"]
        .iter()
        .fold(answer.to_owned(), |text, name| text.replace(name, ""));
    rest.chars()
        .map(fold)
        .all(|c| c.is_ascii_digit() || " +-*/÷^!√()[]{}.".contains(c) || c == ',' && has_call)
}
