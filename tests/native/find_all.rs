//! Finding every solution of a hand.

use twenty_four::hand::{Action, Advice, Find, OnShow};
use twenty_four::notation::Print;
use twenty_four::play::Tally;
use twenty_four::player::Outcome;
use twenty_four::sitting::{Event, KeyUse};
use twenty_four::words::board;

use crate::support::player::Player;
use crate::support::solutions;

const HAND: &str = "mode=all&cards=1,2,3,4";

#[test]
fn finding_them_all_knows_a_reordering() {
    let mut player = Player::at(HAND);
    for (text, found, find) in [
        ("1*2*3*4", 1, Find::New),
        ("1*2*3*4=24", 1, Find::New),
        ("(1+2+3)*4", 2, Find::New),
        ("4*3*2/1", 2, Find::Reordered(0)),
    ] {
        assert!(player.is_running());
        assert_eq!(player.write(text).find(), Some(find), "{text}");
        assert_eq!(player.tally(), Some(Tally::Found { found, of: 3 }), "{text}");
    }
    assert_eq!(player.write("(1+3)*(2+4)").tally(), Some(Tally::Found { found: 3, of: 3 }));
    assert_eq!((player.outcome(), player.progress().streak), (Some(Outcome::Solved), 1));
}

#[test]
fn the_same_answer_again_is_no_news() {
    let mut player = Player::at(HAND);
    player.write("1*2*3*4").act(Action::FindAnother).write("1*2*3*4");
    assert_eq!(player.find(), Some(Find::Reordered(0)));
}

#[test]
fn find_another_clears_a_right_answer_and_nothing_else() {
    let mut player = Player::at(HAND);
    assert_eq!(
        player.write("1*2*3*4").use_of("enter"),
        Some(KeyUse::Act(Event::Hand(Action::FindAnother)))
    );
    assert_eq!(player.act(Action::FindAnother).act(Action::FindAnother).moves(), []);
    assert_eq!(player.tap("a + s").act(Action::FindAnother).moves().len(), 1);
    assert_eq!(player.reload().tally(), Some(Tally::Found { found: 1, of: 3 }));
}

#[test]
fn hints_lead_to_a_solution_not_yet_found() {
    let mut player = Player::at(HAND);
    let mut aims = Vec::new();
    for text in ["(1+2+3)*4", "(1+3)*(2+4)"] {
        assert_eq!(player.write(text).shown().advice, []);
        let round = player.ask(3).in_play();
        aims.push(round.steps_left(&round.help).unwrap());
    }
    assert!(aims[0] != aims[1] && aims.iter().all(|steps| steps.len() == 3), "{aims:?}");
}

#[test]
fn following_hints_step_by_step_finds_them_all() {
    for hand in [
        "2,2,4,6",
        "1,1,2,10",
        "1,6,7,10",
        "2,4,8,10",
        "2,3,6,6",
        "2,3,4,6&rules=countdown&target=12",
    ] {
        let mut player = Player::at(&format!("mode=all&cards={hand}"));
        let (mut text, mut found) = (String::new(), 0);
        while player.is_running() {
            let Some(Advice::Try(step)) = player.ask(3).shown().advice.pop() else {
                panic!("{hand}: {text}")
            };
            assert!(text.len() < 100, "the hints go round in circles: {hand}: {text}");
            text += &(step.pretty() + ", ");
            if player.write(&text).in_play().found.len() > found {
                (text, found) = (String::new(), found + 1);
            }
        }
        assert_eq!(found, player.hand().problem().solve().len());
    }
}

#[test]
fn a_step_towards_nothing_new_is_named() {
    let mut player = Player::at(HAND);
    let remark = player.write("(1+3)*(2+4)").write("2+4=6, ").ask(1).in_play().remark.clone();
    assert_eq!(
        board::remark(&remark.unwrap(), &player.hand()),
        "2 + 4 leads only to solutions that you have found."
    );
}

#[test]
fn a_dealt_hand_has_a_few_solutions() {
    let mut player = Player::at("mode=all&rules=krypto");
    for _ in 0..10 {
        assert!(matches!(player.tally(), Some(Tally::Found { found: 0, of: 2..=5 })));
        assert!(player.hand().is_standard());
        player.give_up().onward();
    }
}

#[test]
fn one_working_is_one_solution_however_it_is_entered() {
    let mut player = Player::at("mode=all&cards=1,1,2,10");
    assert_eq!(
        player.tap("a + s d + f s * f type tap type").tally(),
        Some(Tally::Found { found: 1, of: 2 })
    );
    let mut player = Player::at("mode=all&cards=1,1,2,10");
    for steps in ["1+1=2, 2+10=12, 2*12", "2+10=12, 1+1=2, 2*12"] {
        let OnShow { hand, policy, .. } = player.write(steps).shown();
        let readings = hand.readings(&policy);
        if let Some(meant) = readings.iter().position(|(_, answer)| answer.bare() == "(1+1)*(2+10)")
        {
            player.act(Action::Mean(meant));
        }
        assert_eq!(player.tally(), Some(Tally::Found { found: 1, of: 2 }), "{steps}");
        player.act(Action::FindAnother);
    }
}

#[test]
fn giving_up_shows_a_solution_that_was_not_found() {
    for found in solutions("1,2,3,4") {
        let shown = Player::at(HAND).write(&found).give_up().shown();
        let missed = shown.hand.missed_answer(&shown.policy).unwrap().bare();
        assert_eq!(
            Player::at(HAND).write(&found).write(&missed).in_play().found.len(),
            2,
            "{found}"
        );
    }
}
