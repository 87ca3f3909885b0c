//! A random walk over every mode, in which nothing is lost unasked.

use proptest::prelude::*;
use proptest::sample::select;
use twenty_four::engine::Op;
use twenty_four::game::answer::{Input, Method};
use twenty_four::game::dealer::Dealer;
use twenty_four::game::play::Action;
use twenty_four::game::play::modes::Mode;
use twenty_four::game::progress::REST_MS;

use crate::support::player::Player;
use crate::support::{seeded, taps};

const ADDRESSES: &[&str] = &[
    "",
    "level=easy",
    "deck=1-13&level=expert",
    "size=3&target=10",
    "cards=4,7,8,8",
    "cards=1,1,1,1",
    "mode=all",
    "mode=all&cards=1,2,3,4",
    "mode=sprint",
    "mode=sprint&level=easy",
    "mode=sprint&hands=1234_3388_6666",
    "mode=daily",
    "mode=review",
];

#[derive(Clone, Debug)]
enum Step {
    Act(Action),
    Tap(&'static str),
    Choose(Dealer),
    Solve,
    Wait,
    Open(&'static str),
    Reload,
}

fn any_step() -> impl Strategy<Value = Step> {
    let inputs = taps("a s d f undo restart tap type")
        .chain(Op::BASIC.map(Input::Sign))
        .chain(["", "(", "1+2", "8/8=1, ", "z"].map(|text| Input::Text(text.into())));
    let buttons = [
        Action::Tick(700),
        Action::Tick(70_000),
        Action::AskForHint,
        Action::CallImpossible,
        Action::GiveUp,
        Action::ShowTheRest,
        Action::FindAnother,
    ];
    prop_oneof![
        5 => select(inputs.map(Action::Input).collect::<Vec<_>>()).prop_map(Step::Act),
        2 => select(&["a + s", "d / f", "s * d"][..]).prop_map(Step::Tap),
        5 => select(buttons.to_vec()).prop_map(Step::Act),
        3 => Just(Step::Act(Action::Next)),
        1 => select(Dealer::classes().collect::<Vec<_>>()).prop_map(Step::Choose),
        3 => Just(Step::Solve),
        1 => Just(Step::Wait),
        2 => select(ADDRESSES).prop_map(Step::Open),
        4 => Just(Step::Reload),
    ]
}

/// What a reload must keep. Half a tapped step and the coach's last remark are not saved.
fn on_show(player: &Player) -> impl PartialEq + std::fmt::Debug + use<> {
    let round = player.game.round().map(|round| {
        let attempt = player.game.attempt(Method::Tapping).unwrap();
        let help = (round.hinted, round.spoiled, round.tips());
        (
            attempt.text(),
            attempt.judgement,
            round.elapsed_ms,
            round.found.clone(),
            round.outcome,
            help,
        )
    });
    (round, player.game.mode.clone(), player.game.dealer, player.progress().clone())
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn a_reload_loses_nothing_and_the_streak_falls_only_on_giving_up(
        start in select(ADDRESSES),
        steps in prop::collection::vec(any_step(), 0..100),
    ) {
        let mut player = Player::at(start);
        for step in steps {
            let (streak, before) = (player.progress().streak, on_show(&player));
            let may_move_on = match &player.game.mode {
                // It keeps no finished hand, and wakes when one is due.
                Mode::Review(_) => !player.game.is_running(),
                // Until it starts, an earlier sprint is still there to come back to.
                Mode::Sprint(sprint) => sprint.run.is_none(),
                // Its link offers a finished hand afresh, once the answer has faded.
                mode => mode.way().linked_hand().is_some_and(|hand| {
                    !player.game.is_running() && player.progress().lately(hand, player.now).next().is_none()
                }),
            };
            let is_solvable = player.game.round().is_some_and(|round| round.puzzle().problem().any_solution().is_some());
            match step.clone() {
                Step::Act(action) => player.act(action),
                Step::Tap(script) => player.tap(script),
                Step::Choose(dealer) => player.act(Action::Choose(dealer)),
                Step::Solve => player.solve(),
                Step::Wait => player.wait(REST_MS),
                Step::Open(query) => player.open(query),
                Step::Reload => player.reload(),
            };
            match step {
                Step::Act(Action::GiveUp | Action::ShowTheRest) => {}
                Step::Act(Action::CallImpossible) if is_solvable => {}
                Step::Reload if !may_move_on => prop_assert_eq!(on_show(&player), before),
                _ => prop_assert!(player.progress().streak >= streak),
            }
        }
    }
}
