//! The card table's words.

use super::{Phrase, phrases};
use crate::game::table::Strength;

phrases! {
    HEADING: "Card table", "牌桌";
    ABOUT: "Two to four players or teams race on one screen.", "两到四位玩家或小组，同屏抢答。";
    SHORT: "Short game", "短局";
    LONG: "Long game", "长局";
    SHORT_RULES: "The first to make 24 keeps the four cards. When the deck is out, most cards wins.", "最先算出 24 的人赢得这四张牌。牌发完时，牌最多者获胜。";
    LONG_RULES: "The deck is dealt out, and each hand comes from your piles. Its winner takes all four. Run out, and you are out.",
        "整副牌分给大家，每手牌从各人的牌堆中翻出，赢家收走四张。牌输光即出局。";
    PLAYERS: "Players", "人数";
    NAME: "Name {0}", "玩家 {0} 的名字";
    PLAYED_BY: "Seat {0}", "{0} 号座位";
    PLAYER: "Player {0}", "玩家 {0}";
    COMPUTER: "Computer {0}", "电脑 {0}";
    PERSON: "Person", "真人";
    GENTLE: "Computer: gentle", "电脑：初级";
    STEADY: "Computer: steady", "电脑：中级";
    SHARP: "Computer: sharp", "电脑：高级";
    ANSWER_TIME: "Time to answer", "作答时间";
    LIMIT: "Hands at most", "最多手数";
    NO_LIMIT: "No limit", "不限";
    DEAL: "Deal", "发牌";

    HAND: "Hand {0}", "第 {0} 手";
    HAND_OF: "Hand {0} of {1}", "第 {0} 手，共 {1} 手";
    IN_DECK: "{0} in the deck", "牌堆剩 {0} 张";
    CARDS: "{0} {0|card|cards}", "{0} 张牌";
    BUZZ: "Buzz", "抢答";
    BUZZ_AS: "Buzz: {0}", "抢答：{0}";
    PASS_AS: "Give up: {0}", "放弃：{0}";
    ALL_GIVE_UP: "We all give up", "大家都放弃";
    OPEN: "Got 24? Buzz!", "想到了就抢答。";
    REOPENED: "Missed. Anyone else?", "没答对，还有谁来？";
    ANSWERING: "{0} is answering", "{0} 正在作答";
    CONCEDE: "I missed", "我答不出";
    THINKING: "Thinking…", "思考中…";
    MISSED: "Missed", "未答对";
    GAVE_UP: "Gave up", "已放弃";
    OUT: "Out", "已出局";
    TAKES: "{0} takes the cards", "{0} 赢得这手牌";
    NOBODY: "Nobody got it. The cards go back.", "没人答出，牌放回去。";
    IMPOSSIBLE: "That hand had no solution. The cards go back.", "这手牌无解，牌放回去。";
    WINS: "{0} wins!", "{0} 获胜！";
    TIE: "{0} share the win!", "{0} 并列获胜！";
    NONE_SOLVABLE: "The {0} cards left hold no solvable hand.", "剩下的 {0} 张牌凑不出有解的一手。";
    NEW_GAME: "New game", "再来一局";
    END_GAME: "End this game", "结束本局";
    END_QUESTION: "End the game and lose its score?", "结束本局并清除比分吗？";
}

pub fn seat(computer: Option<Strength>) -> Phrase {
    computer.map_or(PERSON, |strength| [GENTLE, STEADY, SHARP][strength as usize])
}
