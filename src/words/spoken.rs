//! Cards and expressions in words, for screen readers.

use super::{Phrase, phrases};
use crate::engine::Op;
use crate::notation::print::{Piece, Print};

phrases! {
    PLUS: "plus", "加";
    MINUS: "minus", "减";
    TIMES: "times", "乘";
    DIVIDED_BY: "divided by", "除以";
    POWER: "to the power", "乘方，指数";
    ROOT: "root of index", "开方，根指数";
    LOG: "logarithm to base", "对数，底数";
    SQRT: "square root of", "根号";
    FACTORIAL: "factorial", "的阶乘";
    OPEN: "open bracket", "左括号";
    CLOSE: "close bracket", "右括号";
    OF: "of", "作用于";
    EQUALS: "equals", "等于";
    NEGATIVE: "negative {0}", "负 {0}";
    FRACTION: "{0} over {1}", "{1} 分之 {0}";
    ACE: "Ace, worth 1", "A，算作 1";
    JACK: "Jack, worth 11", "J，算作 11";
    QUEEN: "Queen, worth 12", "Q，算作 12";
    KING: "King, worth 13", "K，算作 13";
    USED: "{0}, used", "{0}，已使用";
}

pub fn sign(op: Op) -> Phrase {
    [PLUS, MINUS, TIMES, DIVIDED_BY, POWER, ROOT, LOG, SQRT, FACTORIAL][op as usize]
}

pub fn card(card: i32) -> String {
    match card {
        1 => ACE.into(),
        11 => JACK.into(),
        12 => QUEEN.into(),
        13 => KING.into(),
        _ => math(&card),
    }
}

pub fn math(math: &dyn Print) -> String {
    let mut words: Vec<String> = Vec::new();
    math.print(&mut |piece| {
        words.push(match piece {
            Piece::Number(value) => {
                let top = value.numer().abs();
                let size = if value.is_integer() {
                    top.to_string()
                } else {
                    FRACTION.with(&[&top, value.denom()])
                };
                if *value.numer() < 0 { NEGATIVE.with(&[&size]) } else { size }
            }
            Piece::Sign(op) => sign(op).into(),
            Piece::Open => OPEN.into(),
            Piece::Close => CLOSE.into(),
            Piece::Comma => OF.into(),
            Piece::Equals => EQUALS.into(),
        });
    });
    words.join(" ")
}
