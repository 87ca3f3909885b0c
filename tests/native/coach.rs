//! The advice that hints are made from.

use twenty_four::engine::Puzzle;
use twenty_four::hand::{Board, Judgement};

use crate::support::{all_hands, puzzle, way_on};

fn follow_hints(hand: &Puzzle) -> &'static str {
    let mut board = Board::new(hand);
    while let Some(way) = way_on(hand, &board.moves()) {
        assert!(way.starts_with(&board.moves()));
        let Some(&next) = way.get(board.history.len()) else { break };
        assert_eq!(board.play(next), Ok(true));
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
