//! Finds the answer in a longer reply, such as a language model's.

const LABELS: [&str; 4] = ["answer:", "answer**:", "答案：", "答案:"];
const CLAIMS: [&str; 12] = [
    "no solution",
    "no valid solution",
    "impossible",
    "unsolvable",
    "not solvable",
    "not possible",
    "cannot be done",
    "can't be done",
    "cannot be solved",
    "无解",
    "没有解",
    "算不出",
];

/// A reply without a model's reasoning before it, or its `<|end|>` token after it.
pub fn spoken(reply: &str) -> &str {
    let said = reply.rsplit("</think>").next().unwrap_or(reply);
    said.split("<|").find(|text| !text.trim().is_empty()).unwrap_or(reply)
}

/// The last `Answer:` line, `\boxed{}` or `<answer>`, or else the last line.
pub fn final_answer(reply: &str) -> &str {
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
    let marked = [labelled, boxed, tagged].into_iter().flatten().max_by_key(|(start, _)| *start);
    let last_line = || reply.lines().rfind(|line| line.contains(char::is_alphanumeric));
    marked.map(|(_, answer)| answer).or_else(last_line).unwrap_or(reply).trim()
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

/// Whether it says that the hand cannot be done, and offers no working.
pub fn claims_no_solution(answer: &str) -> bool {
    let folded = answer.to_lowercase().replace('’', "'");
    let has_working = folded.contains('=') && folded.contains(|c| "+*×÷/".contains(c));
    let is_denied =
        ["not impossible", "not unsolvable", "不是无解"].iter().any(|it| folded.contains(it));
    let is_bare = matches!(folded.trim_matches(|c: char| !c.is_alphanumeric()), "none" | "不能");
    is_bare || !has_working && !is_denied && CLAIMS.iter().any(|claim| folded.contains(claim))
}
