//! Krypto and the tournament.

use twenty_four::engine::Preset;
use twenty_four::hand::Input;
use twenty_four::notation::Print;
use twenty_four::table::{
    CardGame, Phase, Settlement, Setup, Strength, Table, TableCommand, read_call,
};
use twenty_four::words::{board, table as words};

use crate::support::table::{
    attempt, enter, play, scores, seated, setup, start, text, win, with_hand,
};
use crate::support::{puzzle, taps};

fn krypto(players: usize) -> Table {
    start(Setup { solvable_only: true, ..setup(CardGame::Krypto, &vec![None; players]) }, 1)
}

fn may_buzz(table: &Table) -> Vec<bool> {
    (0..table.seats.len()).map(|seat| table.may_buzz(seat)).collect()
}

#[test]
fn krypto_brings_its_cards_and_takes_them_away() {
    let table = krypto(2);
    let hand = table.puzzle().unwrap();
    assert_eq!((hand.cards().len(), hand.rules().preset), (5, Preset::Krypto));
    let mut setup = table.setup;
    setup.choose_game(CardGame::Short);
    assert_eq!(setup.order, Setup::default().order);
}

#[test]
fn wins_in_a_row_double_for_ten_hands() {
    let mut table = krypto(2);
    let gains = [0, 0, 0, 0, 1, 0, 0, 1, 1, 1].map(|seat| {
        let before = scores(&table)[seat];
        win(&mut table, seat);
        play(&mut table, [TableCommand::Deal]);
        scores(&table)[seat] - before
    });
    assert_eq!(gains, [1, 2, 4, 8, 1, 1, 2, 1, 2, 4]);
    assert_eq!((table.is_over(), table.winners()), (true, vec![0]));
}

#[test]
fn a_false_call_costs_one_and_the_hand_is_dealt_afresh_without_the_caller() {
    let mut table = krypto(3);
    let first = table.puzzle().cloned();
    play(&mut table, [TableCommand::Buzz(0), TableCommand::Tick(29_999)]);
    assert_eq!(table.time_left_ms(), Some(1));
    table.act(TableCommand::Tick(1));
    assert_eq!(words::news(&table), "Player 1 loses a point, and sits this hand out.");
    assert_eq!((words::score(&table, 0).as_str(), scores(&table)), ("−1 point", vec![-1, 0, 0]));
    play(&mut table, [TableCommand::Deal]);
    assert!(table.puzzle().cloned() != first && table.hand_number == 1);
    assert_eq!(may_buzz(&table), [false, true, true]);
    play(
        &mut table,
        [
            TableCommand::Buzz(1),
            TableCommand::Concede,
            TableCommand::Deal,
            TableCommand::AllGiveUp,
            TableCommand::Deal,
        ],
    );
    assert_eq!(may_buzz(&table), [false, false, true]);
    win(&mut table, 2);
    play(&mut table, [TableCommand::Deal]);
    assert_eq!((table.hand_number, may_buzz(&table)), (2, vec![true; 3]));
}

#[test]
fn once_all_have_called_falsely_all_come_back() {
    let mut table = krypto(2);
    play(
        &mut table,
        [
            TableCommand::Buzz(0),
            TableCommand::Concede,
            TableCommand::Deal,
            TableCommand::Buzz(1),
            TableCommand::Concede,
        ],
    );
    assert_eq!(words::news(&table), "Player 2 loses a point. Everyone is back in.");
    play(&mut table, [TableCommand::Deal]);
    assert_eq!((table.hand_number, may_buzz(&table)), (1, vec![true; 2]));
}

#[test]
fn a_run_is_broken_by_its_own_false_call_and_by_no_other_redeal() {
    let mut table = krypto(3);
    win(&mut table, 0);
    play(
        &mut table,
        [
            TableCommand::Deal,
            TableCommand::Buzz(1),
            TableCommand::Concede,
            TableCommand::Deal,
            TableCommand::Tick(180_000),
            TableCommand::Deal,
        ],
    );
    assert_eq!(words::standing(&table, 0), "Buzz: +2");
    play(&mut table, [TableCommand::Buzz(0), TableCommand::Concede, TableCommand::Deal]);
    assert_eq!(table.worth_to(0), 1);
}

#[test]
fn a_hand_unsolved_for_three_minutes_is_dealt_afresh_even_the_tenth() {
    let mut table = krypto(2);
    for _ in 1..10 {
        win(&mut table, 0);
        play(&mut table, [TableCommand::Deal]);
    }
    table.act(TableCommand::Tick(179_999));
    assert_eq!(table.phase, Phase::Open);
    table.act(TableCommand::Tick(1));
    assert_eq!((&table.phase, table.ending()), (&Phase::Settled(Settlement::Unclaimed), None));
    play(&mut table, [TableCommand::Deal]);
    assert_eq!((table.hand_number, table.time_left_ms()), (10, Some(180_000)));
}

fn called(cards: &str, call: &str) -> Table {
    let mut table = with_hand(CardGame::Tournament, &puzzle(cards));
    play(
        &mut table,
        [TableCommand::Buzz(0), TableCommand::WriteCall(call.into()), TableCommand::MakeCall],
    );
    table
}

#[test]
fn a_tournament_hand_is_worth_one_two_or_three() {
    let mut table = start(Setup { limit: Some(50), ..setup(CardGame::Tournament, &[None; 2]) }, 1);
    let mut seen = std::collections::BTreeSet::new();
    while !table.is_over() {
        let (level, before) = (table.puzzle().unwrap().rating().unwrap().level, scores(&table)[0]);
        play(&mut table, [TableCommand::Buzz(0), TableCommand::Accept, TableCommand::Deal]);
        seen.insert((level, scores(&table)[0] - before));
    }
    assert_eq!(seen.into_iter().map(|(_, points)| points).collect::<Vec<_>>(), [1, 2, 3, 3]);
}

#[test]
fn a_call_is_one_step_that_makes_the_target() {
    let read = |cards, text| read_call(&puzzle(cards), text).unwrap().pretty();
    for text in ["3 × 8", "3x8", "3*8=24", "３＊８", "three times eight", "3乘8"] {
        assert_eq!(read("1,2,3,4", text), "3 × 8 = 24", "{text}");
    }
    for text in ["8÷1/3", "8/(1/3)", "1/2×48", "0.5×48", "20−−4", "20-(-4)", "-3*-8", "47/2+1/2"]
    {
        assert!(read("1,2,3,4", text).ends_with("= 24"), "{text}");
    }
    for text in ["4!", "√576", "2root576", "root(2,576)"] {
        assert!(read("1,2,3,4&ops=fact,sqrt,root", text).ends_with("= 24"), "{text}");
    }
    let status = |text| words::call_status(&puzzle("1,2,3,4"), text);
    assert_eq!(status("3×7"), "That makes 21, not 24.");
    for text in ["", "24", "3×"] {
        assert_eq!(status(text), "Two numbers and a sign that make 24.");
    }
    for text in ["2×3×4", "3 8 1", &"9".repeat(301)] {
        assert_eq!(status(text), "Just one step: two numbers and a sign.");
    }
    for text in ["4!", "24÷0", "1/0+1", &format!("{0}*{0}", "9".repeat(38))] {
        assert!(read_call(&puzzle("1,2,3,4"), text).is_err(), "{text}");
    }
}

#[test]
fn no_answer_is_taken_until_the_last_step_is_named_and_that_is_final() {
    let mut table = called("1,2,3,4", "3×7");
    table.act(TableCommand::Tick(5_000));
    enter(&mut table, text("1*2*3*4"));
    assert_eq!((attempt(&table), scores(&table)), (None, vec![0, 0]));
    play(
        &mut table,
        [
            TableCommand::WriteCall("3×8".into()),
            TableCommand::MakeCall,
            TableCommand::WriteCall("4×6".into()),
        ],
    );
    assert_eq!(words::news(&table), "Player 1, finish with 3 × 8");
    assert_eq!(table.time_left_ms(), Some(20_000));
    play(&mut table, [TableCommand::Tick(5_000), TableCommand::MakeCall]);
    assert_eq!(table.time_left_ms(), Some(15_000));
}

#[test]
fn the_answer_must_end_as_called_either_way_round() {
    let wins = |cards, call, answer: Vec<Input>| {
        let mut table = called(cards, call);
        enter(&mut table, answer);
        scores(&table)[0] > 0
    };
    assert!(wins("1,2,3,4", "3×8", text("3*(1*2*4)")));
    assert!(wins("1,2,3,4", "3×8", text("1*2=2, 2*4=8, 8*3=24")));
    assert!(wins("1,2,3,4", "3×8", taps("a * s * f * d").collect()));
    assert!(wins("3,3,8,8", "8÷1/3", text("8/(3-8/3)")));
    assert!(!wins("1,2,3,4", "3×8", text("(1+2+3)*4")));
    assert!(!wins("1,2,3,4", "24÷1", text("2*3*4*1")));
}

#[test]
fn another_ending_is_explained_and_may_be_mended_in_time() {
    let mut table = called("1,2,3,4", "3×8");
    enter(&mut table, text("(1+2+3)*4"));
    let (shown, mut late) = (seated(&table).shown(), table.clone());
    let said = "You called 3 × 8, but your working ends in another step.";
    assert_eq!((shown.state(), board::status(&shown).as_str()), ("invalid", said));
    enter(&mut table, text("1*2*4*3"));
    assert_eq!(scores(&table), [1, 0]);
    late.act(TableCommand::Tick(20_000));
    assert!(!words::miss(&late).contains("1+2+3") && may_buzz(&late) == [false, true]);
    late.act(TableCommand::Buzz(1));
    assert_eq!(late.turn().unwrap().naming(), Some(""));
}

#[test]
fn an_unclaimed_hand_is_set_aside_and_its_clock_stops_for_an_answer() {
    let mut table = start(setup(CardGame::Tournament, &[None; 2]), 1);
    play(
        &mut table,
        [
            TableCommand::Tick(40_000),
            TableCommand::Buzz(0),
            TableCommand::Tick(20_000),
            TableCommand::Tick(19_999),
        ],
    );
    assert_eq!((&table.phase, table.time_left_ms()), (&Phase::Open, Some(1)));
    table.act(TableCommand::Tick(1));
    assert_eq!(words::news(&table), "Time is up. The hand is set aside.");
    play(&mut table, [TableCommand::Deal]);
    assert_eq!((table.hand_number, scores(&table)), (2, vec![0, 0]));
}

#[test]
fn a_computer_cannot_claim_a_hand_after_its_time() {
    let seats = [None, Some(Strength::Gentle)];
    let mut table = start(Setup { claim_ms: 1_000, ..setup(CardGame::Tournament, &seats) }, 1);
    table.act(TableCommand::AllGiveUp);
    assert_eq!(table.phase, Phase::Settled(Settlement::Unclaimed));
}

#[test]
fn of_two_hands_either_may_end_as_called() {
    let shown = |call| {
        let mut table = called("2,3,x&with=10,10,x", call);
        enter(&mut table, text("x=4, 2*3*4, 10+10+4"));
        table.winning_answer().map(|answer| answer.parts(|part| part.pretty()).join(", "))
    };
    let both = Some("x = 4, 2 × 3 × 4 = 24, 10 + 10 + 4 = 24".to_owned());
    assert_eq!(["6×4", "20+4", "3×8"].map(shown), [both.clone(), both, None]);
}

#[test]
fn a_call_is_held_to_its_brackets_and_its_result_and_shown_as_the_cards_are() {
    let hand = puzzle("0.4,4,6,3");
    assert!(read_call(&hand, "(8/1)/3").is_err() && read_call(&hand, "3*8=25").is_err());
    assert!(read_call(&hand, "8/(1/3) = 24").is_ok());
    assert_eq!(words::call_status(&hand, "4.8*5"), "4.8 × 5 = 24");
}

#[test]
fn a_look_at_krypto_loses_no_choice() {
    let mut setup = Setup::default();
    setup.order.target = 36;
    setup.choose_game(CardGame::Krypto);
    setup.choose_game(CardGame::Tournament);
    assert_eq!(setup.order.target, 36);
}
