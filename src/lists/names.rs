//! What the name at the head of a column says of it, in English or Chinese.

use crate::notation::chars::fold;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Card,
    Hand,
    SecondHand,
    /// The target, the cards' sum, a pupil's marks, their working or what it makes.
    Total,
    Label,
    /// A solution to compare with, which is not graded.
    Key,
    Other,
    Target,
    Answer,
    Person,
}

/// Of two columns that could be one thing, the one whose name comes first here is it. From
/// [`Heading::Key`] on, one word of a longer name is enough.
const NAMES: [(Heading, &str); 10] = [
    (
        Heading::Card,
        "card c# n# num# number# 牌# 数# 数字# 第张# 第张牌# first second third fourth fifth sixth seventh last \
        lastcard firstcard secondcard thirdcard fourthcard 第一张 第二张 第三张 第四张 第五张 第六张 第七张",
    ),
    (
        Heading::Hand,
        "cards hand hands numbers nums digits puzzle puzzles input 牌 手牌 牌面 题目 数字",
    ),
    (Heading::SecondHand, "with secondhand"),
    (Heading::Total, "total totals sum average mean result value 结果 得数 合计 总计 总和 平均"),
    (
        Heading::Label,
        "# no nr id key row line index rank question label team group class model date day 序号 编号 题号 学号 班级 日期",
    ),
    (
        Heading::Key,
        "solutions firstsolution correct expected gold teacher example answerkey reference groundtruth 标准答案 参考答案 正确答案",
    ),
    (
        Heading::Other,
        "points score marks time timestamp seconds note notes comment level difficulty solvable forms \
        needsfractions expectedseconds problem verdict reason 得分 分数 成绩 用时 备注 难度",
    ),
    (Heading::Target, "target goal make 目标 目标数 目标值"),
    (
        Heading::Answer,
        "studentanswer studentsanswer pupilanswer pupilsanswer youranswer pupilsworking studentsworking \
        attempt response reply completion prediction pred generation generatedtext modeloutput modelresponse output 作答 回答 学生答案 学生算式 \
        answer 答案 modelanswer expression equation working 算式 solution 解法",
    ),
    (Heading::Person, "name surname pupil student player 姓名 名字 学生"),
];
const ABSENT: &str = "absent abs away sick excused 缺席 缺考 缺勤 请假 病假";

fn letters(name: &str) -> String {
    name.chars().take(40).map(fold).filter(|c| c.is_alphabetic() || *c == '#').collect()
}

/// What a name says, and its place in the table. There, a `#` after a word stands for a number.
pub fn heading(name: &str) -> Option<(Heading, usize)> {
    let numbers = name.split(|c: char| !c.is_numeric()).filter(|run| !run.is_empty()).count();
    let whole = letters(name);
    let numbered = format!("{whole}#");
    let words: Vec<String> = name.split([' ', '_', '.', '-']).take(5).map(letters).collect();
    let all = || {
        NAMES
            .iter()
            .flat_map(|(kind, names)| names.split_whitespace().map(|it| (*kind, it)))
            .enumerate()
    };
    let exact = all()
        .find(|(_, (_, it))| *it == whole || numbers == 1 && !whole.is_empty() && *it == numbered);
    let mut loose = all().skip_while(|(_, (kind, _))| *kind != Heading::Key);
    let found = exact.or_else(|| {
        loose.find(|(_, (_, it))| words.len() < 5 && words.iter().any(|word| word == it))
    });
    // `cards 3 3 8 8` is no name.
    found.filter(|_| numbers <= 1).map(|(place, (kind, _))| (kind, place))
}

pub fn is(kind: Heading, name: &str) -> bool {
    heading(name).is_some_and(|(own, _)| own == kind)
}

/// Whether a cell says that a pupil was not there.
pub fn says_absent(cell: &str) -> bool {
    let mut words = cell.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_known = |word: &str| ABSENT.split(' ').any(|known| known.eq_ignore_ascii_case(word));
    cell.len() < 30 && words.next().is_some_and(is_known) && !cell.contains(char::is_numeric)
}
