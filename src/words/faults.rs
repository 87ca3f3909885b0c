//! What is said of a hand, a link, a file or an answer.

use super::{common, count, list, phrases};
use crate::engine::{Limit, MathError, Op, StepFault};
use crate::game::judge::{Fault, Judgement, Prompt, Verdict};
use crate::notation::answer::SyntaxError;
use crate::notation::hand::HandError;
use crate::notation::link::{LinkError, MAX_HANDS};
use crate::notation::print::Print;
use crate::notation::sheet::{MAX_BYTES, MAX_ROWS, SheetError};
use crate::notation::{MAX_CHARS, excerpt};

phrases! {
    TOO_LONG: "That is more than {0} characters, which is the limit.", "内容超过了 {0} 个字符的上限。";
    NOT_A_CARD: "“{0}” is not a card. Use whole numbers, or A, J, Q and K.", "“{0}”不是一张牌。请输入整数，或 A、J、Q、K。";
    NOT_WHOLE: "“{0}” is not a plain whole number, as every card must be.", "“{0}”不是单纯的整数，每张牌都必须是整数。";
    NEEDS_SPACES: "“{0}” could be read several ways. Put spaces between the cards.", "“{0}”有多种读法，请用空格把牌分开。";
    NOT_A_TARGET: "“{0}” is not a target. Use one whole number.", "“{0}”不能作目标数，请输入一个整数。";
    EMPTY_CELL: "A card seems to be missing: one of the cells is empty.", "似乎少了一张牌：有一个单元格是空的。";
    TOO_FEW_CARDS: "Too few cards: a hand has 2 to 7.", "牌太少了：一手牌是 2 到 7 张。";
    TOO_MANY_CARDS: "Too many cards: a hand has 2 to 7.", "牌太多了：一手牌是 2 到 7 张。";
    CARD_RANGE: "A card is too large: cards go from −9,999 to 9,999.", "有一张牌太大了：范围是 −9,999 到 9,999。";
    TARGET_RANGE: "The target is too large: targets go from −999,999 to 999,999.", "目标数太大了：范围是 −999,999 到 999,999。";
    UNKNOWN_VALUE: "The link’s “{0}” cannot be “{1}”.", "链接中的“{0}”不能是“{1}”。";
    TOO_MANY_HANDS: "The link holds more than {0} hands, which is the limit.", "链接中的题目超过了 {0} 道的上限。";
    FILE_TOO_LARGE: "That is more than {0} MB, which is the limit. Split it into smaller lists.", "内容超过了 {0} MB 的上限，请拆分后再试。";
    TOO_MANY_ROWS: "That is more than {0} hands, which is the limit. Split it into smaller lists.", "题目超过了 {0} 道的上限，请拆分后再试。";
    NOT_UNICODE: " If it came from a file, save that as “CSV UTF-8”.", "如果来自文件，请另存为“CSV UTF-8”。";
    NOT_TEXT: "That is not a text file. From a spreadsheet, save it as CSV first.", "这不是文本文件。如果是电子表格，请先另存为 CSV。";
    FILE_UNREADABLE: "The browser could not read that file.", "浏览器无法读取该文件。";

    USE_EACH: "Use each card once to make {0}.", "每张牌用一次，算出 {0}。";
    USE_ANY: "Use any of the cards to make {0}.", "任选几张牌，算出 {0}。";
    KEEP_GOING: "Keep going…", "继续…";
    CLOSE_BRACKET: "Close the bracket.", "请补上右括号。";
    STILL_TO_USE: "Still to use: {0}.", "还没用到：{0}。";
    MISSTATED: "Your working is right, but it makes {0}, not {1}.", "算式是对的，但结果是 {0}，不是 {1}。";
    WRONG: "That makes {0}, not {1}.", "结果是 {0}，不是 {1}。";
    CORRECT: "Yes! That makes {0}.", "对了！正好是 {0}。";

    STRAY: "“{0}” is not a card or a sign.", "“{0}”既不是牌，也不是运算符号。";
    OP_OFF: "{0} is switched off in these rules.", "当前规则不允许使用“{0}”。";
    LEADING_MINUS: "A minus sign needs a number before it. Try another order.", "减号前面要有一个数，试试换个顺序。";
    NUMBER_EXPECTED: "A card should come here, not “{0}”.", "这里应该是一张牌，而不是“{0}”。";
    SIGN_EXPECTED: "Put a sign between these numbers.", "这两个数之间缺少运算符号。";
    NEVER_OPENED: "This closes a bracket that was never opened.", "这个右括号没有对应的左括号。";
    WRONG_BRACKET: "This bracket does not match the one that opened it.", "这个括号与前面的左括号不配对。";
    NEVER_CLOSED: "This bracket is never closed.", "这个左括号没有闭合。";
    AMBIGUOUS_PRODUCT: "People read this in two ways. Write the × sign, or add brackets.", "这样写有两种理解，请写出乘号或加上括号。";
    AMBIGUOUS_ROOT: "Add brackets to show whether √ or ! comes first.", "请加上括号，说明先算 √ 还是先算 !。";
    TWO_OPERANDS: "Write it with two numbers, like {0}(2, 8).", "请写上两个数，例如 {0}(2, 8)。";
    NOT_HELD: "{0} is not one of your cards.", "你的牌里没有 {0}。";
    GLUED: "Cards cannot be joined into {0}. Put a sign between them.", "不能把两张牌拼成 {0}，请在中间加上运算符号。";
    HELD_NEGATIVE: "Your card is −{0}. Write it as (−{0}).", "你的牌是 −{0}，请写成 (−{0})。";
    USED_TWICE: "You have one {0}, and used it twice.", "你只有一个 {0}，却用了两次。";
    ONE_OVERUSED: "You have one {0}, and used it {1} times.", "你只有一个 {0}，却用了 {1} 次。";
    OVERUSED: "You have {1} cards worth {0}, and used {2}.", "你只有 {1} 个 {0}，却用了 {2} 次。";
    SPENT: "An earlier step already used the {0}.", "前面的步骤已经用掉了 {0}。";
    NO_CARDS_LEFT: "There is no card left to go after this.", "已经没有牌可以接在后面了。";
    SLIP: "Check step {0}: it makes {1}.", "请检查第 {0} 步：结果应该是 {1}。";
    RUN_ON: "Nearly! “=” says both sides are equal, so finish this step and start a new one: “… = {0}, {0} …”",
        "就差一点！“=”表示两边相等，所以请先写完这一步，再另起一步：“… = {0}，{0} …”";
    RESULT_EXPECTED: "After “=”, write what the step makes.", "“=”后面请写这一步的结果。";

    FRACTION_OFF: "This step is not a whole number, and these rules need one.", "这一步的结果不是整数，当前规则不允许。";
    NEGATIVE_OFF: "This step is negative, which these rules do not allow.", "这一步的结果是负数，当前规则不允许。";
    ZERO_OFF: "This step makes 0, and these rules need a positive number.", "这一步的结果是 0，当前规则要求正数。";
    DIVISION_BY_ZERO: "This divides by zero, which has no value.", "这里除以了 0，没有意义。";
    ZERO_TO_THE_ZERO: "0 to the power 0 has no value.", "0 的 0 次方没有意义。";
    EVEN_ROOT: "A negative number has no square root or other even root.", "负数不能开偶次方。";
    ROOT_INDEX: "A root’s index must be a whole number, 1 or more.", "根指数必须是不小于 1 的整数。";
    LOG_DOMAIN: "A logarithm needs positive numbers, and a base other than 1.", "对数的底数和真数必须为正，且底数不能是 1。";
    FACTORIAL_DOMAIN: "Only a whole number, 0 or more, has a factorial.", "只有非负整数才有阶乘。";
    TOO_LARGE: "That number is too large to check exactly.", "这个数太大，无法精确验证。";
    INEXACT: "That value cannot be checked exactly, so it is neither right nor wrong here.", "这个值无法精确验证，因此不能判定对错。";
}

pub fn hand(error: &HandError) -> String {
    match error {
        HandError::TooLong => TOO_LONG.with(&[&MAX_CHARS]),
        HandError::NotACard(text) => {
            let is_garbled = text.contains(char::REPLACEMENT_CHARACTER);
            NOT_A_CARD.with(&[text]) + if is_garbled { NOT_UNICODE.text() } else { "" }
        }
        HandError::NotWhole(text) => NOT_WHOLE.with(&[text]),
        HandError::NeedsSpaces(text) => NEEDS_SPACES.with(&[text]),
        HandError::NotATarget(text) => NOT_A_TARGET.with(&[text]),
        HandError::EmptyCell => EMPTY_CELL.into(),
        HandError::Past(Limit::TooFewCards) => TOO_FEW_CARDS.into(),
        HandError::Past(Limit::TooManyCards) => TOO_MANY_CARDS.into(),
        HandError::Past(Limit::Card) => CARD_RANGE.into(),
        HandError::Past(Limit::Target) => TARGET_RANGE.into(),
    }
}

pub fn link(error: &LinkError) -> String {
    match error {
        LinkError::Hand(error) => hand(error),
        LinkError::Value { name, value } => UNKNOWN_VALUE.with(&[name, value]),
        LinkError::TooManyHands => TOO_MANY_HANDS.with(&[&MAX_HANDS]),
    }
}

pub fn sheet(error: SheetError) -> String {
    match error {
        SheetError::TooLarge => FILE_TOO_LARGE.with(&[&(MAX_BYTES / 1_000_000)]),
        SheetError::TooManyRows => TOO_MANY_ROWS.with(&[&count(MAX_ROWS)]),
        SheetError::NotText => NOT_TEXT.into(),
    }
}

pub fn step(fault: StepFault) -> String {
    match fault {
        StepFault::OpOff(op) => return op_off(op),
        StepFault::Fraction => FRACTION_OFF,
        StepFault::Negative => NEGATIVE_OFF,
        StepFault::Zero => ZERO_OFF,
        StepFault::Math(MathError::DivisionByZero) => DIVISION_BY_ZERO,
        StepFault::Math(MathError::ZeroToTheZero) => ZERO_TO_THE_ZERO,
        StepFault::Math(MathError::EvenRootOfNegative) => EVEN_ROOT,
        StepFault::Math(MathError::RootIndex) => ROOT_INDEX,
        StepFault::Math(MathError::LogDomain) => LOG_DOMAIN,
        StepFault::Math(MathError::FactorialDomain) => FACTORIAL_DOMAIN,
        StepFault::Math(MathError::TooLarge) => TOO_LARGE,
        StepFault::Math(MathError::Inexact) => INEXACT,
    }
    .into()
}

fn op_off(op: Op) -> String {
    OP_OFF.with(&[&common::op(op)])
}

/// The message for a judgement of `text`.
pub fn answer(judgement: &Judgement, text: &str) -> String {
    let puzzle = &judgement.board.puzzle;
    let target = puzzle.target().pretty();
    match &judgement.verdict {
        Verdict::Empty if puzzle.rules().may_leave_cards() => USE_ANY.with(&[&target]),
        Verdict::Empty => USE_EACH.with(&[&target]),
        Verdict::Incomplete(Prompt::KeepGoing) => KEEP_GOING.into(),
        Verdict::Incomplete(Prompt::CloseBracket) => CLOSE_BRACKET.into(),
        Verdict::Incomplete(Prompt::StillToUse(values)) => {
            STILL_TO_USE.with(&[&list(&values.iter().map(Print::pretty).collect::<Vec<_>>())])
        }
        Verdict::Incomplete(Prompt::Beyond(error)) | Verdict::Unknown(error) => {
            step((*error).into())
        }
        Verdict::Invalid(cause, span) => fault(cause, &excerpt(text, span.clone())),
        Verdict::Wrong(value) => WRONG.with(&[&value.pretty(), &target]),
        Verdict::Correct(_) => match &judgement.misstated {
            Some(span) => MISSTATED.with(&[&target, &excerpt(text, span.clone())]),
            None => CORRECT.with(&[&target]),
        },
    }
}

fn fault(fault: &Fault, place: &str) -> String {
    let phrase = match fault {
        Fault::TooLong => return TOO_LONG.with(&[&MAX_CHARS]),
        Fault::Step(fault) => return step(*fault),
        Fault::Slip { step, value } => return SLIP.with(&[step, &value.pretty()]),
        Fault::RunOn { value } => return RUN_ON.with(&[&value.pretty()]),
        Fault::Overused { held: 1, used: 2 } => USED_TWICE,
        Fault::Overused { held: 1, used } => return ONE_OVERUSED.with(&[&place, used]),
        Fault::Overused { held, used } => return OVERUSED.with(&[&place, held, used]),
        Fault::NotHeld => NOT_HELD,
        Fault::Glued => GLUED,
        Fault::HeldNegative => HELD_NEGATIVE,
        Fault::Spent => SPENT,
        Fault::NoCardsLeft => NO_CARDS_LEFT,
        Fault::ResultExpected => RESULT_EXPECTED,
        Fault::Syntax(SyntaxError::OpOff(op)) => return op_off(*op),
        Fault::Syntax(SyntaxError::TwoOperands(op)) => return TWO_OPERANDS.with(&[&op.key()]),
        Fault::Syntax(SyntaxError::Stray) => STRAY,
        Fault::Syntax(SyntaxError::LeadingMinus) => LEADING_MINUS,
        Fault::Syntax(SyntaxError::NumberExpected) => NUMBER_EXPECTED,
        Fault::Syntax(SyntaxError::SignExpected) => SIGN_EXPECTED,
        Fault::Syntax(SyntaxError::NeverOpened) => NEVER_OPENED,
        Fault::Syntax(SyntaxError::WrongBracket) => WRONG_BRACKET,
        Fault::Syntax(SyntaxError::NeverClosed) => NEVER_CLOSED,
        Fault::Syntax(SyntaxError::AmbiguousProduct) => AMBIGUOUS_PRODUCT,
        Fault::Syntax(SyntaxError::AmbiguousRoot) => AMBIGUOUS_ROOT,
    };
    phrase.with(&[&place])
}
