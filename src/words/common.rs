//! Words that several screens share: rules, levels, decks and notices.

use super::{Phrase, dotted, phrases, player, table, teach, tools};
use crate::deal::{Deck, Edition, Order};
use crate::engine::{Level, Op, Preset, Puzzle, Rules};
use crate::notation::{Print, Screen, print};
use crate::store::{SaveError, Trouble};

phrases!("common");

pub fn screen(screen: Screen) -> Phrase {
    match screen {
        Screen::Solve => SOLVE,
        Screen::Play => PLAY,
        Screen::Table => table::HEADING,
        Screen::Learn => LEARN,
        Screen::Teach => TEACH,
        Screen::Hands => teach::HANDS,
        Screen::Project => teach::PROJECT,
        Screen::Worksheet => teach::PRINT,
        Screen::Assign => teach::ASSIGN,
        Screen::Results => teach::MARK,
        Screen::Class => super::class::HEADING,
        Screen::Set => teach::SET,
        Screen::Check => tools::CHECK,
        Screen::Atlas => tools::ATLAS,
        Screen::Progress => player::PROGRESS,
        Screen::Settings => player::SETTINGS,
    }
}

pub fn op(op: Op) -> Phrase {
    match op {
        Op::Add => ADD,
        Op::Sub => SUB,
        Op::Mul => MUL,
        Op::Div => DIV,
        Op::Pow => POW,
        Op::Root => ROOT,
        Op::Log => LOG,
        Op::Sqrt => SQRT,
        Op::Fact => FACT,
    }
}

pub fn preset(preset: Preset) -> Phrase {
    match preset {
        Preset::Classic => CLASSIC,
        Preset::Krypto => KRYPTO,
        Preset::Countdown => COUNTDOWN,
    }
}

pub fn level(level: Option<Level>) -> Phrase {
    match level {
        None => ANY_LEVEL,
        Some(Level::Easy) => EASY,
        Some(Level::Medium) => MEDIUM,
        Some(Level::Hard) => HARD,
        Some(Level::Expert) => EXPERT,
    }
}

pub fn deck(deck: Deck) -> Phrase {
    match deck {
        Deck::ToNine => TO_NINE,
        Deck::ToTen => TO_TEN,
        Deck::ToKing => TO_KING,
        Deck::FacesTen => FACES_TEN,
        Deck::AddSubtract => ADD_SUBTRACT,
        Deck::MultiplyDivide => MULTIPLY_DIVIDE,
        Deck::TwoDigit => TWO_DIGIT,
        Deck::Negatives => NEGATIVES_DECK,
        Deck::Fractions => FRACTIONS_DECK,
        Deck::Decimals => DECIMALS,
        Deck::MissingNumber => MISSING_NUMBER,
        Deck::Algebra => ALGEBRA,
    }
}

/// What a pupil must do at the level that an edition is dealt at.
pub fn level_means(order: Order) -> Option<Phrase> {
    let levels = match order.edition()? {
        Edition::Beginner(Op::Add, _) => [ONE_STEP, ADD_THREE, TAKE_AWAY_TOO],
        Edition::Beginner(..) => [ONE_STEP, MULTIPLY_THREE, DIVIDE_TOO],
        Edition::Fractions | Edition::Decimals => [ONE_SUCH, TWO_SUCH, THREE_SUCH],
        Edition::Algebra => [ONE_TERM, TWO_TERMS, POWER_OR_BRACKET],
        Edition::TwoDigit | Edition::Negatives | Edition::MissingNumber => {
            [SUMS_SUFFICE, NEEDS_TIMES, NEEDS_DIVISION]
        }
    };
    levels.get(order.level_dealt()? as usize).copied()
}

pub fn trouble(trouble: Trouble) -> Phrase {
    match trouble {
        Trouble::NotSaving => NOT_SAVING,
        Trouble::Unopened(SaveError::Unreadable) => KEPT_UNREADABLE,
        Trouble::Unopened(SaveError::Newer) => NEWER,
    }
}

pub fn goal(puzzle: &Puzzle) -> String {
    MAKE.with(&[&puzzle.target().pretty()])
}

/// How the rules differ from the classic ones. Empty if they do not.
pub fn differences(rules: Rules) -> String {
    let signs = |ops: &[Op], on: bool, phrase: Phrase| {
        let ops = ops.iter().filter(|&&op| rules.ops.contains(op) == on);
        let signs: Vec<_> = ops.map(|&op| print::sign(op)).collect();
        (!signs.is_empty()).then(|| phrase.with(&[&signs.join(" ")]))
    };
    let notes = [
        rules.may_leave_cards().then(|| ANY_CARDS.into()),
        signs(&Op::EXTRA, true, WITH_OPS),
        signs(&Op::BASIC, false, WITHOUT_OPS),
        (!rules.fractions).then(|| WHOLE_ONLY.into()),
        (!rules.negatives).then(|| NO_NEGATIVES.into()),
    ];
    dotted(notes)
}

/// The preset and what it means, or nothing for the classic rules.
pub fn rules_in_brief(rules: Rules) -> String {
    let name = (rules.preset != Preset::Classic).then(|| preset(rules.preset).into());
    dotted([name, Some(differences(rules))])
}

/// How a target and rules differ from the usual.
pub fn terms(rules: Rules, target: i32) -> String {
    let goal = (target != Puzzle::USUAL_TARGET).then(|| MAKE.with(&[&target.pretty()]));
    dotted([goal, Some(rules_in_brief(rules))])
}
