//! Words that several screens share: rules, levels, decks and notices.

use super::{Phrase, phrases};
use crate::engine::difficulty::Level;
use crate::engine::{Op, Preset, Puzzle, Rules};
use crate::game::deck::Deck;
use crate::game::saved::SaveError;
use crate::game::vault::Trouble;
use crate::notation::print::Print;

phrases! {
    TITLE: "{0} · Twenty-Four", "{0} · 24点";
    AND: "{0} and {1}", "{0} 和 {1}";
    COMMA: ", ", "、";
    STOP: ". ", "。";
    SECONDS: "{0} s", "{0} 秒";
    CANCEL: "Cancel", "取消";
    DISMISS: "Dismiss", "知道了";
    COPY: "Copy", "复制";
    COPY_LINK: "Copy link", "复制链接";
    COPIED: "Copied", "已复制";
    COPY_BY_HAND: "The browser would not copy this. Select it and copy it yourself:", "浏览器不允许复制，请选中后手动复制：";
    PREVIOUS: "Previous", "上一页";
    NEXT_PAGE: "Next", "下一页";
    RANGE: "{0}–{1} of {2}", "{0}–{1}，共 {2}";
    WORKING: "Working…", "正在计算…";
    CRASHED: "The search stopped unexpectedly. A fresh one is ready.", "搜索意外中断，已重新准备就绪。";
    TRY_AGAIN: "Try again", "重试";
    SAVE_CSV: "Save as CSV", "保存为 CSV";
    NO_SUCH_PAGE: "There is no page called “{0}”.", "没有名为“{0}”的页面。";
    BAD_LINK: "This link cannot be opened", "无法打开此链接";
    START_AFRESH: "Start afresh", "重新开始";

    RULES: "Rules", "规则";
    GAME: "Game", "玩法";
    TARGET: "Target", "目标数";
    HAND_SIZE: "Cards in a hand", "每手牌数";
    OPERATIONS: "Operations", "运算";
    STEPS: "Steps", "中间步骤";
    FRACTIONS: "Fractions allowed", "允许分数";
    NEGATIVES: "Negatives allowed", "允许负数";
    RESET_RULES: "Back to the classic rules", "恢复经典规则";
    MAKE: "Make {0}", "算出 {0}";
    WITH_OPS: "with {0}", "可用 {0}";
    WITHOUT_OPS: "without {0}", "不可用 {0}";
    WHOLE_ONLY: "whole numbers only", "只能是整数";
    NO_NEGATIVES: "no negatives", "不能为负";
    ANY_CARDS: "use any of the cards", "不必用完所有牌";
    CLASSIC: "Classic", "经典";
    KRYPTO: "Krypto", "Krypto（五张牌）";
    COUNTDOWN: "Countdown", "Countdown（六个数）";
    ADD: "Add", "加";
    SUB: "Subtract", "减";
    MUL: "Multiply", "乘";
    DIV: "Divide", "除";
    POW: "Power", "乘方";
    ROOT: "Root", "开方";
    LOG: "Logarithm", "对数";
    SQRT: "Square root", "平方根";
    FACT: "Factorial", "阶乘";

    LEVEL: "Level", "难度";
    ANY_LEVEL: "Any level", "不限难度";
    EASY: "Easy", "简单";
    MEDIUM: "Medium", "中等";
    HARD: "Hard", "困难";
    EXPERT: "Expert", "专家";
    DECK: "Deck", "牌组";
    TO_NINE: "1–9 (36 cards)", "1–9（36 张）";
    TO_TEN: "A–10 (40 cards)", "A–10（40 张）";
    TO_KING: "A–K (52 cards)", "A–K（52 张）";

    NOT_SAVING: "This browser’s storage is full or switched off. You can play on, but your progress lasts only until you close the page.",
        "浏览器存储已满或被禁用。你可以继续玩，但关闭页面后进度不会保留。";
    KEPT_UNREADABLE: "Some saved data could not be read. It has been kept aside, and you can download it from Progress.",
        "部分存档无法读取，已另行保留，可在“进度”页下载。";
    KEPT_NEWER: "Some saved data comes from a newer version. It has been kept aside, and you can download it from Progress.",
        "部分存档来自更新的版本，已另行保留，可在“进度”页下载。";
}

pub fn op(op: Op) -> Phrase {
    [ADD, SUB, MUL, DIV, POW, ROOT, LOG, SQRT, FACT][op as usize]
}

pub fn preset(preset: Preset) -> Phrase {
    [CLASSIC, KRYPTO, COUNTDOWN][preset as usize]
}

pub fn level(level: Option<Level>) -> Phrase {
    level.map_or(ANY_LEVEL, |level| [EASY, MEDIUM, HARD, EXPERT][level as usize])
}

pub fn deck(deck: Deck) -> Phrase {
    [TO_NINE, TO_TEN, TO_KING][deck as usize]
}

pub fn trouble(trouble: Trouble) -> Phrase {
    match trouble {
        Trouble::NotSaving => NOT_SAVING,
        Trouble::KeptAside(SaveError::Unreadable) => KEPT_UNREADABLE,
        Trouble::KeptAside(SaveError::Newer) => KEPT_NEWER,
    }
}

pub fn goal(puzzle: &Puzzle) -> String {
    MAKE.with(&[&puzzle.target().pretty()])
}

/// How the rules differ from the classic ones. Empty if they do not.
pub fn differences(rules: Rules) -> String {
    let signs = |ops: &[Op], on: bool, phrase: Phrase| {
        let ops = ops.iter().filter(|&&op| rules.ops.contains(op) == on);
        let signs: Vec<_> = ops.map(|&op| crate::notation::print::sign(op)).collect();
        (!signs.is_empty()).then(|| phrase.with(&[&signs.join(" ")]))
    };
    let notes = [
        rules.may_leave_cards().then(|| ANY_CARDS.into()),
        signs(&Op::EXTRA, true, WITH_OPS),
        signs(&Op::BASIC, false, WITHOUT_OPS),
        (!rules.fractions).then(|| WHOLE_ONLY.into()),
        (!rules.negatives).then(|| NO_NEGATIVES.into()),
    ];
    notes.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
