//! Hints, and tapping.

use twenty_four::engine::{Exact, Op, Puzzle, Step};
use twenty_four::game::board::{Board, Move};
use twenty_four::game::coach::{Advice, Hint, advise};
use twenty_four::game::judge::{Judgement, judge};
use twenty_four::game::round::Work;
use twenty_four::words::play;

use crate::support::{all_hands, puzzle};

fn move_for(board: &Board, step: &Step) -> Move {
    let find = |value: &Exact, taken: Option<usize>| {
        board.tiles().find(|(slot, tile)| tile.value == *value && Some(*slot) != taken).unwrap().0
    };
    let left = find(&step.left, None);
    Move { op: step.op, left, right: step.right.as_ref().map(|value| find(value, Some(left))) }
}

fn follow_hints(hand: &Puzzle) -> &'static str {
    let mut board = Board::new(hand);
    while let Advice::Way { steps, .. } = advise(hand, &board.moves(), &[]) {
        let Some(next) = steps.first() else { break };
        assert_eq!(board.play(move_for(&board, next)), Ok(true));
        assert!(board.history.len() < 20, "the hints go round in circles");
    }
    Judgement::of_board(board).verdict.state()
}

#[test]
fn every_hint_followed_reaches_the_target() {
    let followed: Vec<_> = all_hands().iter().map(follow_hints).collect();
    assert_eq!(followed.iter().filter(|state| **state == "correct").count(), 1_362);
    assert_eq!(followed.iter().filter(|state| **state == "empty").count(), 458);
    for query in [
        "1,1,1,1&ops=fact",
        "9,9,9,4&ops=sqrt,pow",
        "2,3,9,14,20&rules=krypto&target=7",
        "25,50,75,100,3,6&rules=countdown&target=952",
        "-3,5,0,7&target=-8",
    ] {
        assert_eq!(follow_hints(&puzzle(query)), "correct", "{query}");
    }
}

fn said(query: &str, typed: &str, hint: Option<Hint>) -> String {
    let hand = puzzle(query);
    play::advice(&advise(&hand, &judge(&hand, typed).board.moves(), &[]), hint, hand.target())
}

#[test]
fn hints_start_from_where_the_player_stands() {
    assert_eq!(
        said("3,3,8,8", "", Some(Hint::Fraction)),
        "You will need a fraction along the way."
    );
    assert_eq!(said("3,3,8,8", "", Some(Hint::LastStep)), "Aim for 8 ÷ 1/3.");
    assert_eq!(said("3,3,8,8", "8/3=8/3, ", Some(Hint::NextStep)), "Try 3 − 8/3 = 1/3.");
    assert_eq!(said("4,7,8,8", "8/8", Some(Hint::Solution)), "From here: 7 − 1 = 6, 6 × 4 = 24.");
    assert_eq!(said("4,7,8,8", "8/8", None), "Yes, 24 can still be made from here.");
}

#[test]
fn a_dead_end_is_pinned_to_its_step() {
    assert_eq!(said("3,3,8,8", "8+8=16, 16+3", None), "8 + 8 leaves no way to 24.");
    assert_eq!(
        said("4,7,8,8", "8/8=1, 1+7=8, 8*4", Some(Hint::NextStep)),
        "1 + 7 leaves no way to 24."
    );
    assert_eq!(said("1,1,1,1", "", None), "No first step leads to 24.");
    assert!(said("1,1,2,3&ops=sqrt", "√2", None).starts_with("No way was found"));
}

#[test]
fn work_changes_between_typed_and_tapped() {
    let hand = puzzle("3,3,8,8");
    let tapped = Work::typed("(3-8/3)".into()).first_steps(&hand, 9, true);
    assert_eq!(tapped.moves.len(), 2);
    assert_eq!(tapped.first_steps(&hand, 1, false).text, "8 ÷ 3 = 8/3, ");
}

#[test]
fn a_move_that_names_no_tiles_changes_nothing() {
    let mut board = Board::new(&puzzle("3,3,8,8"));
    for (op, left, right) in
        [(Op::Add, 0, Some(0)), (Op::Add, 0, Some(9)), (Op::Add, 0, None), (Op::Sqrt, 0, Some(1))]
    {
        assert_eq!(board.play(Move { op, left, right }), Ok(false));
    }
    assert_eq!(board, Board::new(&puzzle("3,3,8,8")));
}
