pub mod boards;
pub mod brute_force;
pub mod cabinet;
pub mod chance;
pub mod lists;
pub mod player;
pub mod plays;
pub mod sets;
pub mod store;
pub mod table;

use std::path::Path;

use proptest::test_runner::{Config, RngSeed};
use twenty_four::deal::{Deal, Dealer, Deck};
use twenty_four::engine::{Card, Expr, Op, Puzzle};
use twenty_four::explore::atlas_hands;
use twenty_four::hand::{Board, CARD_KEYS, Finding, Focus, Input, Key, Method, Move, Question};
use twenty_four::notation::{Link, Print};

/// A puzzle from the query of its link, without the `cards=`.
pub fn puzzle(query: &str) -> Puzzle {
    Link::parse(&format!("?cards={query}")).puzzle().unwrap().unwrap()
}

pub fn card(number: i32) -> Card {
    Card::new(number).unwrap()
}

/// A press on a QWERTY keyboard.
pub fn key(text: &str) -> Key {
    let place = text.parse().ok().filter(char::is_ascii_lowercase);
    Key { text: text.into(), place, is_repeat: false, focus: Focus::Page }
}

/// Inputs from a script such as `a + s undo`, where the letters `a s d f` are the slots.
pub fn taps(script: &str) -> impl Iterator<Item = Input> {
    script.split_whitespace().map(|word| match word {
        "+" => Input::Sign(Op::Add),
        "-" => Input::Sign(Op::Sub),
        "*" => Input::Sign(Op::Mul),
        "/" => Input::Sign(Op::Div),
        "√" => Input::Sign(Op::Sqrt),
        "undo" => Input::Undo,
        "restart" => Input::Rewind(0),
        "tap" => Input::Switch(Method::Tapping),
        "type" => Input::Switch(Method::Typing),
        slot => Input::Card(CARD_KEYS.iter().position(|&key| slot.parse() == Ok(key)).unwrap()),
    })
}

pub fn solutions(query: &str) -> Vec<String> {
    puzzle(query).problem().solve().exprs().map(|expr| expr.bare()).collect()
}

pub fn all_hands() -> Vec<Puzzle> {
    atlas_hands(Deck::ToKing, 24)
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(24), failure_persistence: None, ..Config::default() }
}

/// The rows of a reference file, which is kept outside the project and may be absent.
pub fn reference(name: &str) -> Option<Vec<Vec<String>>> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data").join(name);
    let Ok(text) = std::fs::read_to_string(&path) else {
        assert!(
            std::env::var_os("REQUIRE_REFERENCE_DATA").is_none(),
            "{} is missing",
            path.display()
        );
        eprintln!("skipped the cross-check against {name}");
        return None;
    };
    let rows =
        text.lines().filter(|line| !line.starts_with("cards\t") && !line.starts_with("typed\t"));
    Some(rows.map(|line| line.split('\t').map(String::from).collect()).collect())
}

pub fn deal(dealer: Dealer, seed: u32, count: usize, recent: &[Puzzle]) -> Vec<Puzzle> {
    Deal { dealer, seed, count, recent: recent.into() }.hands(&mut |_| {})
}

pub fn advise(hand: &Puzzle, moves: &[Move], found: &[Expr]) -> Finding {
    Question { moves: moves.into(), found: found.into(), ..Question::of(hand) }.answer(&mut |_| {})
}

/// All the moves of the way that is advised after `moves`.
pub fn way_on(hand: &Puzzle, moves: &[Move]) -> Option<Vec<Move>> {
    let Finding::Way { answer, .. } = advise(hand, moves, &[]) else { return None };
    Some(
        Board::after(hand, moves).along(&answer).expect("the way passes through the board").moves(),
    )
}
