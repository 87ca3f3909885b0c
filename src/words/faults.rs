//! What is said of a hand, a link, a file or an answer.

use super::{Phrase, common, count, list, phrases};
use crate::engine::{Card, Limit, MathError, Op, Puzzle, StepFault};
use crate::hand::{Fault, Judgement, Prompt, Verdict};
use crate::jobs::MAX_ROWS;
use crate::lists::{ListError, MAX_BYTES, MAX_COLUMNS, MAX_ITEM_BYTES, MAX_UNPACKED_BYTES};
use crate::notation::answer::SyntaxError;
use crate::notation::hand::HandError;
use crate::notation::{LinkError, MAX_CHARS, MAX_HANDS, Operation, Print, excerpt};

phrases!("faults");

pub fn hand(error: &HandError) -> String {
    match error {
        HandError::TooLong => TOO_LONG.with(&[&MAX_CHARS]),
        HandError::NotACard(text) => {
            let is_garbled = text.contains(char::REPLACEMENT_CHARACTER);
            NOT_A_CARD.with(&[text]) + if is_garbled { NOT_UNICODE.text() } else { "" }
        }
        HandError::Unfinished(text) => UNFINISHED_CARD.with(&[text]),
        HandError::UnclearDot(text) => UNCLEAR_DOT.with(&[text]),
        HandError::UnclearComma(text) => {
            UNCLEAR_COMMA.with(&[text, &text.replace(',', "."), &text.replace(',', " ")])
        }
        HandError::NeedsSpaces(text) => NEEDS_SPACES.with(&[text]),
        HandError::NotATarget(text) => NOT_A_TARGET.with(&[text]),
        HandError::Totals(label) => TOTALS.with(&[label]),
        HandError::NotInDeck(number) => NOT_IN_DECK.with(&[number]),
        HandError::Absent => super::check::ABSENT_ROW.into(),
        HandError::NotJson => NOT_JSON.into(),
        HandError::EmptyCell => EMPTY_CELL.into(),
        HandError::Past(past) => limit(*past),
    }
}

fn limit(limit: Limit) -> String {
    match limit {
        Limit::TooFewCards => TOO_FEW_CARDS.with(&[&Puzzle::MIN_CARDS, &Puzzle::MAX_CARDS]),
        Limit::TooManyCards => TOO_MANY_CARDS.with(&[&Puzzle::MIN_CARDS, &Puzzle::MAX_CARDS]),
        Limit::Card => CARD_RANGE.with(&[&count(Card::MAX as usize)]),
        Limit::Fraction => {
            FRACTION_RANGE.with(&[&count(Card::MAX as usize), &Card::MAX_DENOMINATOR])
        }
        Limit::Unknown => UNKNOWN_RANGE.into(),
        Limit::NothingShared => NOTHING_SHARED.into(),
        Limit::Target => TARGET_RANGE.with(&[&count(Puzzle::MAX_TARGET as usize)]),
    }
}

pub fn link(error: &LinkError) -> String {
    match error {
        LinkError::Hand(error) => hand(error),
        LinkError::Value { name, value } => UNKNOWN_VALUE.with(&[name, value]),
        LinkError::NoSuchPage(path) => common::NO_SUCH_PAGE.with(&[path]),
        LinkError::TooLargeToFindAll => super::play::TOO_LARGE_TO_FIND.into(),
        LinkError::HandsLost => HANDS_LOST.into(),
        LinkError::TitleTooLong => TITLE_TOO_LONG.with(&[&MAX_CHARS]),
        LinkError::TooManyHands => TOO_MANY_HANDS.with(&[&MAX_HANDS]),
    }
}

pub fn file(error: &ListError) -> String {
    let megabytes = |bytes: usize| bytes / 1_000_000;
    match error {
        ListError::TooLarge => FILE_TOO_LARGE.with(&[&megabytes(MAX_BYTES)]),
        ListError::TooManyRows => TOO_MANY_ROWS.with(&[&count(MAX_ROWS)]),
        ListError::TooManyColumns => TOO_MANY_COLUMNS.with(&[&MAX_COLUMNS]),
        ListError::ItemTooLarge => ITEM_TOO_LARGE.with(&[&megabytes(MAX_ITEM_BYTES)]),
        ListError::WorkbookTooLarge => WORKBOOK_TOO_LARGE.with(&[&megabytes(MAX_UNPACKED_BYTES)]),
        ListError::BadWorkbook => BAD_WORKBOOK.into(),
        ListError::NoSuch(name, all) => NO_SUCH.with(&[name, &all.join(", ")]),
        ListError::NotText => NOT_TEXT.into(),
        ListError::Unreadable => FILE_UNREADABLE.into(),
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
    let (target, show) =
        (puzzle.target().pretty(), |math: &dyn Print| judgement.board.shown(math).pretty());
    match &judgement.verdict {
        Verdict::Empty if puzzle.rules().may_leave_cards() => USE_ANY.with(&[&target]),
        Verdict::Empty => USE_EACH.with(&[&target]),
        Verdict::Incomplete(Prompt::KeepGoing) => KEEP_GOING.into(),
        Verdict::Incomplete(Prompt::PickValues) => PICK_VALUES.into(),
        Verdict::Incomplete(Prompt::OtherHand) if judgement.first_hand.is_some() => {
            OTHER_HAND.into()
        }
        Verdict::Incomplete(Prompt::OtherHand) => COMMA_THEN_OTHER_HAND.into(),
        Verdict::Incomplete(Prompt::ShowWorking) => SHOW_WORKING.into(),
        Verdict::Incomplete(Prompt::CloseBracket) => CLOSE_BRACKET.into(),
        Verdict::Incomplete(Prompt::StillToUse(values)) => {
            STILL_TO_USE.with(&[&list(&values.iter().map(|value| show(value)).collect::<Vec<_>>())])
        }
        Verdict::Incomplete(Prompt::Beyond(error)) | Verdict::Unknown(error) => {
            step((*error).into())
        }
        Verdict::Invalid(cause, span) => fault(cause, &excerpt(text, span.clone()), &show),
        Verdict::NoSolution => SAYS_NO_SOLUTION.into(),
        Verdict::Wrong(value) => match &judgement.left_to_right {
            Some(mended) => LEFT_TO_RIGHT.with(&[&show(value), &target, &show(mended)]),
            None => WRONG.with(&[&show(value), &target]),
        },
        Verdict::Correct(_) => match &judgement.misstated {
            Some(span) => MISSTATED.with(&[&target, &excerpt(text, span.clone())]),
            None => CORRECT.with(&[&target]),
        },
    }
}

fn fault(fault: &Fault, place: &str, show: &dyn Fn(&dyn Print) -> String) -> String {
    let phrase = match fault {
        Fault::TooLong => return TOO_LONG.with(&[&MAX_CHARS]),
        Fault::Step(fault) => return step(*fault),
        Fault::Slip { step, value } => return SLIP.with(&[step, &show(value)]),
        Fault::RunOn { value } => return RUN_ON.with(&[&show(value)]),
        Fault::Overused { held: 1, used: 2 } => USED_TWICE,
        Fault::Overused { held: 1, used } => return ONE_OVERUSED.with(&[&place, used]),
        Fault::Overused { held, used } => return OVERUSED.with(&[&place, held, used]),
        Fault::NotHeld => NOT_HELD,
        Fault::Glued => GLUED,
        Fault::HeldNegative => HELD_NEGATIVE,
        Fault::Spent => SPENT,
        Fault::NoCardsLeft => NO_CARDS_LEFT,
        Fault::LetterUsed => LETTER_USED,
        Fault::LetterValue => LETTER_VALUE,
        Fault::NotAsCalled => NOT_AS_CALLED,
        Fault::EndsOtherwise(called) => return NOT_AS_CALLED.with(&[&show(&Operation(called))]),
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
        Fault::Syntax(SyntaxError::AmbiguousDivision) => AMBIGUOUS_DIVISION,
        Fault::Syntax(SyntaxError::AmbiguousRoot) => AMBIGUOUS_ROOT,
    };
    phrase.with(&[&place])
}
