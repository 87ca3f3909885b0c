//! The solver's words.

use super::{common, count, phrases};
use crate::game::report::Report;

phrases! {
    HEADING: "Solver", "求解";
    YOUR_CARDS: "Your cards", "你的牌";
    PLACEHOLDER: "Type 3 3 8 8", "输入 3 3 8 8";
    DEAL: "Deal me one", "随机发牌";
    TAP_CARDS: "Tap a card to add it", "点选添加一张牌";
    REMOVE_LAST: "Remove the last card", "删除最后一张牌";
    REMOVE: "Remove {0}", "移除 {0}";
    FAMOUS: "Famous hands", "经典题目";
    VERDICT_ONLY: "Just tell me if it can be done", "只告诉我有没有解";
    SHOW_SOLUTIONS: "Show the solutions", "显示解法";
    SHOW_NEAREST: "Show how near it gets", "显示最接近的结果";
    PLAY_THIS: "Play this hand", "玩这手牌";

    EMPTY: "Can your cards make {0}?", "你的牌能算出 {0} 吗？";
    EMPTY_DETAIL: "Tap or type them, and see every solution.", "点选或输入牌面，即可看到所有解法。";
    MORE_CARDS: "{0} more {0|card|cards}…", "还差 {0} 张牌…";
    OR_ENTER: "Or press Enter to solve just these.", "也可以按回车键，只用这几张求解。";
    REFUSED: "That cannot be read", "无法读取";
    NO_VERDICT: "No verdict", "未能得出结论";
    SEARCHING: "Searching…", "正在搜索…";
    FIRST_FOUND: "It can be done. Counting the solutions…", "有解，正在统计解法…";
    SOLVABLE: "Yes, it makes {0}", "有解，能算出 {0}";
    UNSOLVABLE: "No, it cannot make {0}", "无解，算不出 {0}";
    PROVED: "Every possibility was tried, in exact arithmetic.", "已用精确计算试遍所有可能。";
    UNKNOWN: "None found within these limits", "在搜索范围内未找到解";
    LIMITS: "The search leaves out irrational steps, values past a trillion, and more than two √ or ! in a row.",
        "搜索仅限有理数，√ 或 ! 最多连用两次，乘方与阶乘不超过一万亿。";
    EXTRAS_SKIPPED: "Extra operations are searched on up to four cards, so this search used + − × ÷ alone.",
        "附加运算只对不超过四张的牌进行搜索，本次只用了 + − × ÷。";
    SOLUTIONS: "{0} {0|solution|solutions}", "{0} 种解法";
    WRITTEN: "{0}, written {1} {1|way|ways}", "{0}，共 {1} 种写法";
    NEEDS_FRACTION: "Needs a fraction", "必须用到分数";
    NO_FRACTION: "No fraction needed", "不需要分数";
    RATING: "{0} · about {1} s", "{0} · 约 {1} 秒";

    SOLUTION_LIST: "Solutions", "解法";
    FORMS: "Ways to write it", "不同写法";
    MORE_FORMS: "Only the first {0} are shown.", "仅显示前 {0} 种。";
    YOURS: "Yours", "你的解法";
    NEAREST: "The nearest it gets", "最接近的结果";
    SWAP: "Swap the {0} for {1}", "把 {0} 换成 {1}";
    MORE_OPERATIONS: "Try with more operations", "试试更多运算";
}

/// `3 solutions, written 7 ways`.
pub fn tally(report: &Report) -> String {
    let solutions = SOLUTIONS.with(&[&count(report.solutions)]);
    report.forms.map_or(solutions.clone(), |forms| WRITTEN.with(&[&solutions, &count(forms)]))
}

/// `Hard · about 12 s`.
pub fn rating(report: &Report) -> Option<String> {
    let level = common::level(report.rating.map(|rating| rating.level));
    report.expected_ms().map(|ms| RATING.with(&[&level, &((ms + 500) / 1000)]))
}
