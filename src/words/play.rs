//! The game's words.

use super::{Phrase, clock, phrases};
use crate::engine::Step;
use crate::game::coach::{Advice, Hint};
use crate::game::daily::{self, Day};
use crate::game::progress::Play;
use crate::game::round::Outcome;
use crate::game::session::Mode;
use crate::notation::print::{Operation, Print};

phrases! {
    HEADING: "Play", "游戏";
    WAYS: "Ways to play", "游戏模式";
    PRACTICE: "Practice", "练习";
    FIND_ALL: "Find all", "找全解";
    SPRINT: "Sprint", "冲刺";
    DAILY: "Daily", "每日";
    REVIEW: "Review", "复习";
    OPTIONS: "Options", "选项";
    MIX_IMPOSSIBLE: "Mix in impossible hands", "混入无解的牌";
    HIDE_TIMER: "Hide the timer", "隐藏计时";
    STREAK: "Streak", "连胜";
    BEST: "best {0}", "最佳 {0}";
    TIME: "Time", "用时";
    NOTHING_FITS: "No hand was found that fits these options. Change the target, the deck or the rules.", "没有找到符合这些选项的牌，请更改目标数、牌组或规则。";

    DEALT: "Your cards are {0}", "你的牌是 {0}";
    YOUR_ANSWER: "Your answer", "你的答案";
    ANSWER_PLACEHOLDER: "Type, or tap the cards", "输入算式，或点选牌";
    KEYPAD: "Keypad", "小键盘";
    DELETE: "Delete", "删除";
    COMMA: "Comma", "逗号";
    SO_FAR: "So far", "当前结果";
    TAP_MODE: "Tap to combine", "点选合并";
    TYPE_MODE: "Type instead", "改为输入";
    TAP_PROMPT: "Tap a card, a sign, then another card.", "依次点一张牌、一个符号、再点一张牌。";
    TAP_KEYS: "Keys: the letter on a card picks it, + − * / or Q W E R are the signs, Backspace undoes, Esc restarts.",
        "快捷键：按牌上的字母选牌，+ − * / 或 Q W E R 选符号，退格键撤销，Esc 重来。";
    UNDO: "Undo", "撤销";
    RESTART: "Restart", "重来";

    HINT: "Hint", "提示";
    SHOW_ANSWER: "Show me", "看答案";
    ON_TRACK: "On track?", "思路对吗";
    GIVE_UP: "Give up", "放弃";
    SKIP: "Skip", "跳过";
    NO_SOLUTION: "No solution", "无解";
    NEXT_HAND: "Next hand", "下一题";
    SEE_RESULT: "See your result", "查看成绩";
    SOLVED_IN: "Solved in {0}.", "用时 {0}。";
    HELPED: "Solved with a hint. It will come back for review.", "借助提示完成，稍后会出现在复习中。";
    GAVE_UP: "The answer was shown, so this hand earns nothing.", "答案已经显示，这道题不计分。";
    WAS_IMPOSSIBLE: "This hand has no solution.", "这手牌无解。";
    RIGHTLY_IMPOSSIBLE: "Right: this hand has no solution.", "答对了：这手牌确实无解。";
    NOT_IMPOSSIBLE: "Not quite: this hand can be solved.", "不对哦：这手牌是有解的。";
    MEND_FIRST: "Mend the marked mistake first.", "请先改正标出的错误。";
    CANNOT_CALL: "The search cannot prove that under these rules, so play on or give up.", "在当前规则下无法证明无解，请继续尝试或放弃。";

    NEEDS_FRACTION: "You will need a fraction along the way.", "中间会用到分数。";
    NO_FRACTION: "Whole numbers are enough. No fraction is needed.", "只用整数就够了，不需要分数。";
    AIM_FOR: "Aim for {0}.", "试着凑出 {0}。";
    TRY: "Try {0}.", "试试 {0}。";
    THE_REST: "From here: {0}.", "接下来：{0}。";
    STILL_POSSIBLE: "Yes, {0} can still be made from here.", "可以，从这里还能算出 {0}。";
    DEAD_END: "{0} leaves no way to {1}.", "算了 {0} 之后，就得不到 {1} 了。";
    GO_BACK: "Undo to before it", "退回到这一步之前";
    IMPOSSIBLE: "No first step leads to {0}.", "无论第一步怎么算，都得不到 {0}。";
    CANNOT_TELL: "No way was found from here, though there may be one beyond the search’s limits.", "从这里没有找到解法，但搜索范围之外仍可能有解。";

    FOUND: "{0} of {1} found", "已找到 {0}/{1}";
    NEW_SOLUTION: "A new one!", "新的解法！";
    REORDERED: "That is your {0} answer, reordered.", "这和你的{0}个答案是同一种解法，只是顺序不同。";
    FIND_ANOTHER: "Find another", "再找一种";
    FIRST: "first", "第一";
    SECOND: "second", "第二";
    THIRD: "third", "第三";
    FOURTH: "fourth", "第四";
    EARLIER: "earlier", "之前某";

    SPRINT_INTRO: "As many hands as you can in two minutes.", "两分钟内，看你能解出多少题。";
    SHARED_SPRINT: "A friend’s sprint: the same hands, in the same order.", "朋友的冲刺：相同的题目，相同的顺序。";
    START: "Start", "开始";
    NEW_SPRINT: "New sprint", "再冲一次";
    SPRINT_SCORE: "{0} solved", "已解出 {0} 题";
    PERSONAL_BEST: "Your best at this deck and level: {0}", "此牌组与难度的最佳成绩：{0}";
    CHALLENGE: "Copy a link to these hands", "复制这组题目的链接";

    DAILY_STAGE: "Hand {0} of {1}", "第 {0} 题，共 {1} 题";
    DAILY_DONE: "Today’s hands are done", "今天的题目已完成";
    DAILY_RUN: "{0} {0|day|days} in a row. New hands come at midnight.", "已连续 {0} 天。新题目在午夜更新。";
    DAILY_RESULT: "Twenty-Four {0}", "24点 {0}";
    COPY_RESULT: "Copy your result", "复制成绩";

    REVIEW_LEFT: "{0} to review", "{0} 题待复习";
    REVIEW_EMPTY: "Nothing to review", "没有需要复习的题";
    REVIEW_ABOUT: "Hands that you give up or need a hint for come back here, until you solve them unaided.", "放弃过或用过提示的题会回到这里，直到你独立解出为止。";
    REVIEW_WAIT: "The next one is ready in {0} {0|minute|minutes}, once its answer has faded.", "下一题将在 {0} 分钟后开放，等你淡忘答案后再试。";

    OUTCOME_SOLVED: "Solved", "独立解出";
    OUTCOME_HELPED: "With a hint", "借助提示";
    OUTCOME_GAVE_UP: "Gave up", "放弃";
    OUTCOME_COPIED: "Answer seen", "看过答案";
}

pub fn mode(mode: Mode) -> Phrase {
    [PRACTICE, FIND_ALL, SPRINT, DAILY, REVIEW][mode as usize]
}

pub fn outcome(outcome: Outcome) -> Phrase {
    [OUTCOME_SOLVED, OUTCOME_HELPED, OUTCOME_GAVE_UP, OUTCOME_COPIED][outcome as usize]
}

pub fn reordered(earlier: usize) -> String {
    REORDERED.with(&[[FIRST, SECOND, THIRD, FOURTH].get(earlier).unwrap_or(&EARLIER)])
}

/// With no `hint`, says only whether the target can still be reached.
pub fn advice(advice: &Advice, hint: Option<Hint>, target: i32) -> String {
    let target = target.pretty();
    let operation = |step: &Step| Operation(step).pretty();
    match advice {
        Advice::DeadEnd { step, .. } => DEAD_END.with(&[&operation(step), &target]),
        Advice::Impossible => IMPOSSIBLE.with(&[&target]),
        Advice::CannotTell => CANNOT_TELL.into(),
        Advice::Way { needs_fraction, steps } => match (hint, steps.first().zip(steps.last())) {
            (Some(Hint::Fraction), _) => {
                if *needs_fraction { NEEDS_FRACTION } else { NO_FRACTION }.into()
            }
            (Some(Hint::LastStep), Some((_, last))) => AIM_FOR.with(&[&operation(last)]),
            (Some(Hint::NextStep), Some((next, _))) => TRY.with(&[&next.pretty()]),
            (Some(Hint::Solution), Some(_)) => {
                THE_REST.with(&[&steps.iter().map(Print::pretty).collect::<Vec<_>>().join(", ")])
            }
            _ => STILL_POSSIBLE.with(&[&target]),
        },
    }
}

/// A result to share. It names no card and no answer.
pub fn daily_result(day: Day, plays: &[Play]) -> String {
    let line = |play: &Play| {
        let mark = ["✅", "💡", "❌", "👀"][play.outcome as usize];
        format!("\n{mark} {} {}", clock(play.ms), outcome(play.outcome))
    };
    DAILY_RESULT.with(&[&daily::date(day)]) + &plays.iter().map(line).collect::<String>()
}
