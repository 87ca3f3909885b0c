//! Finding every solution of a hand.

use twenty_four::game::play::Action::{FindAnother, GiveUp, Next};
use twenty_four::game::play::hints::Tip;
use twenty_four::game::play::modes::Tally;
use twenty_four::game::play::modes::find_all::{Find, FindAll};
use twenty_four::game::progress::Outcome;
use twenty_four::notation::print::Print;
use twenty_four::words::play;

use crate::support::player::Player;

const HAND: &str = "mode=all&cards=1,2,3,4";

#[test]
fn finding_them_all_knows_a_reordering() {
    let mut player = Player::at(HAND);
    for (text, found, find) in [
        ("1*2*3*4", 1, Find::New),
        ("1*2*3*4=24", 1, Find::New),
        ("(1+2+3)*4", 2, Find::New),
        ("4*3*2/1", 2, Find::Reordered(0)),
        ("(1+3)*(2+4)", 3, Find::New),
    ] {
        assert!(player.game.is_running());
        assert_eq!(FindAll::find(player.write(text).round()), Some(find), "{text}");
        assert_eq!(player.tally(), Some(Tally::Found { found, of: 3 }), "{text}");
    }
    assert_eq!((player.round().outcome, player.progress().streak), (Some(Outcome::Solved), 1));
}

#[test]
fn the_same_answer_again_is_no_news() {
    let mut player = Player::at(HAND);
    player.write("1*2*3*4").act(FindAnother).write("1*2*3*4");
    assert_eq!(FindAll::find(player.round()), Some(Find::Reordered(0)));
}

#[test]
fn find_another_clears_a_right_answer_and_nothing_else() {
    let mut player = Player::at(HAND);
    assert_eq!(
        player.write("1*2*3*4").game.action_for(&crate::support::key("enter")),
        Some(FindAnother)
    );
    assert_eq!(player.act(FindAnother).act(FindAnother).round().moves(), []);
    assert_eq!(player.tap("a + s").act(FindAnother).round().moves().len(), 1);
    assert_eq!(player.reload().tally(), Some(Tally::Found { found: 1, of: 3 }));
}

#[test]
fn hints_lead_to_a_solution_not_yet_found() {
    let mut player = Player::at(HAND);
    let mut aims = Vec::new();
    for text in ["(1+2+3)*4", "(1+3)*(2+4)"] {
        assert_eq!(player.write(text).round().tips(), []);
        let round = player.ask(3).round();
        aims.push(round.hints.the_rest(round.puzzle()));
    }
    assert!(aims[0] != aims[1] && aims.iter().all(|steps| steps.len() == 3), "{aims:?}");
}

#[test]
fn following_hints_step_by_step_finds_them_all() {
    for hand in ["1,6,7,10", "2,4,8,10", "2,3,6,6", "2,3,4,6&rules=countdown&target=12"] {
        let mut player = Player::at(&format!("mode=all&cards={hand}"));
        let (mut text, mut found) = (String::new(), 0);
        while player.game.is_running() {
            let Some(Tip::Try(step)) = player.ask(3).round().tips().pop() else {
                panic!("{hand}: {text}")
            };
            assert!(text.len() < 100, "the hints go round in circles: {hand}: {text}");
            text += &(step.pretty() + ", ");
            if FindAll::find(player.write(&text).round()) == Some(Find::New) {
                (text, found) = (String::new(), found + 1);
            }
        }
        assert_eq!(found, player.hand().problem().solve().len());
    }
}

#[test]
fn a_step_towards_nothing_new_is_named() {
    let mut player = Player::at(HAND);
    let remark = player.write("(1+3)*(2+4)").write("2+4=6, ").ask(1).round().remark.clone();
    assert_eq!(
        play::remark(&remark.unwrap(), &player.hand()),
        "2 + 4 leads only to solutions that you have found."
    );
}

#[test]
fn a_dealt_hand_has_a_few_solutions() {
    let mut player = Player::at("mode=all&rules=krypto");
    for _ in 0..10 {
        assert!(matches!(player.tally(), Some(Tally::Found { found: 0, of: 2..=5 })));
        assert!(player.hand().is_standard());
        player.act(GiveUp).act(Next);
    }
}
