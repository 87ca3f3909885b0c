//! What the name at the head of a column says of it, in English or Chinese.

use super::Role;
use crate::notation::chars::fold;

const HANDS: &str =
    "cards hand hands numbers nums digits puzzle puzzles input 牌 手牌 牌面 题目 数字";
/// These name one card when a number follows.
const CARDS: &str = "card c n num number 牌 数 数字 第张 第张牌";
const ORDINALS: &str = "card first second third fourth fifth sixth seventh last lastcard firstcard secondcard \
    thirdcard fourthcard 第一张 第二张 第三张 第四张 第五张 第六张 第七张";
const TARGETS: &str = "target targetnumber targetvalue goal make total 目标 目标数 目标值";
/// Where there are several, the first of these is the one that is graded.
const ANSWERS: &str = "studentanswer studentsanswer pupilanswer pupilsanswer youranswer pupilsworking \
    studentsworking response reply completion prediction generation generatedtext modeloutput \
    modelresponse output 作答 回答 学生答案 answer 答案 modelanswer expression equation working 算式 \
    solution 解法";
const LABELS: &str = "# no nr id key row line index rank question label name pupil student player \
    team group class model date day 序号 编号 题号 姓名 名字 学生 学号 班级 日期";
const IGNORED: &str = "points score marks sum time seconds note notes comment level difficulty \
    solvable solutions forms needsfractions expectedseconds firstsolution verdict reason \
    correctanswer expectedanswer answerkey reference groundtruth 标准答案 参考答案 正确答案 得分 分数 \
    成绩 用时 总和 合计 备注 难度";
const TOTALS: &str = "total totals sum average mean 合计 总计 总和 平均";

fn letters(name: &str) -> String {
    name.chars().take(40).map(fold).filter(|c| c.is_alphabetic() || *c == '#').collect()
}

fn place_in(names: &str, name: &str) -> Option<usize> {
    let letters = letters(name);
    names.split_whitespace().position(|known| known == letters)
}

pub fn role(name: &str) -> Option<Role> {
    let digits = name.chars().filter(|c| fold(*c).is_ascii_digit()).count();
    let lists = [
        (if digits == 1 { CARDS } else { ORDINALS }, Role::Card),
        (HANDS, Role::Hand),
        ("with secondhand", Role::SecondHand),
        (TARGETS, Role::Target),
        (ANSWERS, Role::Answer),
        (LABELS, Role::Label),
        (IGNORED, Role::Ignore),
    ];
    // `cards 3 3 8 8` and `= 24` are not names.
    let found = lists.into_iter().find(|(names, _)| digits <= 1 && place_in(names, name).is_some());
    found.map(|(_, role)| role)
}

pub fn is_hand(name: &str) -> bool {
    role(name) == Some(Role::Hand)
}

/// Lower for a column that is likelier to hold the answer to grade.
pub fn answer_rank(name: &str) -> usize {
    place_in(ANSWERS, name).unwrap_or(usize::MAX)
}

/// Whether it heads a row or a column that adds up the others.
pub fn is_total(name: &str) -> bool {
    place_in(TOTALS, name).is_some()
}
