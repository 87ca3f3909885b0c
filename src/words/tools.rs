//! The words of the screens under "More".

use super::{Phrase, phrases};
use crate::game::atlas::{Show, Sort};

phrases! {
    MORE: "More", "更多";
    LANGUAGE: "Language · 语言", "语言 · Language";
    BROWSER_LANGUAGE: "Same as the browser", "跟随浏览器";
    HOW_TO_PLAY: "How to play", "玩法说明";
    THE_RULES: "Use each of the four cards once, with + − × ÷ and brackets, to make exactly 24. A is 1, and J, Q and K are 11, 12 and 13. Steps may pass through fractions.",
        "四张牌各用一次，通过 + − × ÷ 和括号正好算出 24。A 算 1，J、Q、K 分别算 11、12、13。中间步骤可以出现分数。";
    SAMENESS: "Two answers are the same solution when one is the other rearranged, or differs only by steps that do nothing, like × 1 or + 5 − 5.",
        "如果两个答案只是顺序不同，或只差 × 1、+ 5 − 5 这类不起作用的步骤，就算同一种解法。";
    PRIVACY: "Everything happens in this browser. Nothing you do is sent anywhere, and after one visit it works offline.", "一切都在本浏览器内完成，不会上传任何内容；打开一次后即可离线使用。";

    ATLAS: "Atlas", "图鉴";
    ATLAS_ABOUT: "Every hand of a deck, mapped and sortable.", "一副牌的所有组合，可筛选、可排序。";
    SOLVABLE: "Solvable", "有解";
    UNSOLVABLE: "Impossible", "无解";
    SOLUTIONS: "Solutions", "解法数";
    NEED_FRACTIONS: "Needs a fraction", "需要分数";
    SINGLE_SOLUTION: "One solution only", "只有一种解法";
    ALL_HANDS: "All hands", "全部手牌";
    CHART: "Hands by the total of their cards", "按牌面总和统计的手牌数";
    CHART_SUMMARY: "Solvable hands are commonest where the cards add up to {0}, and impossible ones where they add up to {1}.", "牌面总和为 {0} 时有解的手牌最多，总和为 {1} 时无解的最多。";
    UNRATED: "Solvable, not rated", "有解，未评级";
    LEVELS_ESTIMATED: "Levels are fitted to people making 24. For another target they are an estimate.", "难度依据玩家算 24 的数据拟合，用于其他目标数时仅供参考。";
    HOLDING: "Holding these cards", "包含这些牌";
    SHOW: "Show", "显示";
    SORT: "Sort by", "排序";
    BY_CARDS: "Cards", "牌面";
    EASIEST: "Easiest first", "从易到难";
    HARDEST: "Hardest first", "从难到易";
    MOST_SOLUTIONS: "Most solutions", "解法最多";
    MATCHING: "{0} {0|hand|hands}", "共 {0} 手";
    SOLVE_HAND: "Solve {0}", "求解 {0}";
    PLAY_HAND: "Play {0}", "玩 {0}";

    WORKSHEET: "Worksheets", "练习卷";
    WORKSHEET_ABOUT: "A printable sheet of solvable hands, with its answer key.", "可打印的练习卷，题题有解，附答案。";
    HOW_MANY: "Hands", "题数";
    NEW_SHEET: "New sheet", "换一份";
    PRINT: "Print", "打印";
    FEWER_FIT: "Only {0} different {0|hand|hands} could be found for this choice, not {1}.", "符合条件的不同题目只找到 {0} 道，不足 {1} 道。";
    PLAY: "Play", "去玩";
    SHEET_TITLE: "Make each target", "算出各题的目标数";
    SIGNS: " You may use {0} and brackets.", "可以使用 {0} 和括号。";
    NAME: "Name", "姓名";
    DATE: "Date", "日期";
    INSTRUCTIONS: "Use each number once. Show your steps.", "每个数用一次，请写出计算过程。";
    INSTRUCTIONS_ANY: "Use each number once at most. Show your steps.", "每个数最多用一次，请写出计算过程。";
    ANSWER_KEY: "Answer key", "参考答案";
    OTHER_ANSWERS: "One solution is shown for each hand. Any other that follows the rules is right too.", "每题只列出一种解法，其他符合规则的解法同样正确。";

    CHECK: "Check many hands", "批量检查";
    CHECK_ABOUT: "Paste a list or open a file, and find the impossible ones.", "粘贴列表或打开文件，找出无解的题。";
    ONE_A_LINE: "One hand a line", "每行一手牌";
    OPEN_FILE: "Or open a text or CSV file", "或打开文本、CSV 文件";
    FROM_FILE: "From {0}", "来自 {0}";
    CHECKED: "{0} checked: {1} solvable, {2} impossible", "已检查 {0} 行：{1} 行有解，{2} 行无解";
    ALSO_UNKNOWN: ", {0} not settled", "，{0} 行未能确定";
    ALSO_UNREAD: ", {0} unreadable", "，{0} 行无法读取";
    NO_HANDS: "There are no hands in that.", "其中没有任何手牌。";
    CANCELLED: "Stopped before the end.", "已中途停止。";
    SKIPPED: "Passed over as a title, header or comment: {1|line|lines} {0}.", "第 {0} 行被视为标题、表头或注释，已跳过。";
    DOUBT: "These lines have an extra column, which may be a row number, a target or one more card. Check how it is being read:",
        "这些行多出一列，可能是行号、目标数，也可能是另一张牌。请确认读取方式：";
    FIRST_IS_NUMBER: "The first column is a row number", "第一列是行号";
    LAST_IS_TARGET: "The last column is the target", "最后一列是目标数";
    PROBLEMS_ONLY: "Show only lines that need attention", "只显示有问题的行";
    LINE: "Line {0}", "第 {0} 行";
    LINE_PROBLEM: "Line {0}: {1}", "第 {0} 行：{1}";

    PROGRESS: "Progress", "进度";
    PROGRESS_ABOUT: "Your streaks, bests and times, kept in this browser.", "你的连胜、最佳成绩和用时，保存在本浏览器中。";
    PLAYED: "Played", "已玩";
    SOLVED: "Solved", "已解出";
    BEST_STREAK: "Best streak", "最佳连胜";
    DAILY_DAYS: "Days in a row", "连续天数";
    TIME_BY_LEVEL: "Typical time to solve, by level", "各难度的典型用时";
    LATEST: "Latest {0}", "最近 {0} 题";
    BEFORE: "Before that", "更早";
    NO_TIMES: "Solve a hand without hints, and your times appear here.", "独立解出一题后，这里就会显示你的用时。";
    SPRINT_BESTS: "Sprint bests", "冲刺最佳成绩";
    HISTORY: "History", "历史记录";
    YOUR_DATA: "Your data", "你的数据";
    EXPORT: "Export to a file", "导出到文件";
    IMPORT: "Import a file", "从文件导入";
    IMPORTED: "Imported, and added to what was here.", "导入成功，已与现有记录合并。";
    IMPORT_UNREADABLE: "That is not a progress file from this game, or it is damaged. Nothing was changed.", "这不是本游戏的进度文件，或文件已损坏。未做任何更改。";
    IMPORT_NEWER: "That file comes from a newer version of the game. Nothing was changed.", "该文件来自更新的版本。未做任何更改。";
    DOWNLOAD_KEPT: "Download the save kept aside ({0})", "下载另行保留的存档（{0}）";
    ERASE: "Erase everything", "清除全部数据";
    ERASE_QUESTION: "Erase all progress, settings and games in this browser? This cannot be undone.", "要清除本浏览器中的全部进度、设置和牌局吗？此操作无法撤销。";
    ERASED: "Everything was erased.", "已全部清除。";
}

pub fn show(show: Show) -> Phrase {
    [ALL_HANDS, SOLVABLE, UNSOLVABLE, NEED_FRACTIONS, SINGLE_SOLUTION][show as usize]
}

pub fn sort(sort: Sort) -> Phrase {
    [BY_CARDS, EASIEST, HARDEST, MOST_SOLUTIONS][sort as usize]
}
