//! One game in two tabs, and across midnight.

use twenty_four::hand::{Action, Find};
use twenty_four::play::{AnyMode, Daily, Tally};
use twenty_four::player::Outcome;
use twenty_four::table::{SavedTable, Setup, TableCommand};

use crate::support::player::{DAY, Player, Tab};

#[test]
fn a_hand_solved_in_two_tabs_counts_once() {
    for query in ["", "cards=4,7,8,8", "mode=daily"] {
        for moves_on in [false, true] {
            let mut first = Player::at(query);
            let mut second = first.tab(query);
            if moves_on {
                first.solve().onward()
            } else {
                first.solve().tick(1)
            };
            assert_eq!(second.solve().progress().totals.played, 1, "{query} {moves_on}");
        }
    }
}

#[test]
fn a_hand_given_up_in_one_tab_earns_nothing_in_another() {
    for other in ["cards=4,7,8,8", "cards=8,8,7,4"] {
        let mut first = Player::at("cards=4,7,8,8");
        let mut second = first.tab(other);
        first.give_up();
        assert_eq!(second.solve().progress().totals.solved, 0, "{other}");
    }
}

#[test]
fn a_hint_in_one_tab_is_help_in_the_other() {
    let mut first = Player::at("");
    let mut second = first.tab("");
    first.act(Action::AskForHint);
    assert_eq!(second.solve().outcome(), Some(Outcome::Helped));
}

#[test]
fn a_stale_tab_gives_up_nothing_and_its_clock_undoes_nothing() {
    let mut first = Player::at("");
    let mut second = first.tab("");
    first.solve().onward().tap("a +");
    second.give_up().tick(900);
    assert_eq!((second.progress().streak, second.hand()), (1, first.hand()));
    assert_eq!(first.tap("s").moves().len(), 1);
}

#[test]
fn a_stale_table_catches_up() {
    let mut first = Tab::<SavedTable>::at("");
    let mut stale = first.obey(TableCommand::Start(Setup::default())).tab("");
    for _ in 0..4 {
        first.obey(TableCommand::AllGiveUp).onward();
    }
    stale.obey(TableCommand::AllGiveUp);
    assert_eq!([stale.activity(), first.tab("").activity()], [first.activity(); 2]);
    first.obey(TableCommand::End);
    assert_eq!(*stale.tick(200).reload().activity(), SavedTable(None));
}

#[test]
fn a_daily_finished_after_midnight_shows_its_result_and_then_the_new_hands() {
    let mut player = Player::at("mode=daily");
    for _ in 0..3 {
        player.solve().onward();
    }
    player.now.day += 1;
    player.wait(60_000).reload().solve().onward().tick(200);
    assert!(matches!(&player.activity().mode, AnyMode::Daily(daily) if daily.day == DAY));
    assert_eq!((player.activity().session(), player.progress().daily(DAY).len()), (None, 4));
    assert_eq!(
        player.open(&Daily::link_to(DAY + 1).query()).tally(),
        Some(Tally::Stage { stage: 1, of: 4, day: DAY + 1 })
    );
}

#[test]
fn a_daily_left_open_overnight_becomes_the_new_days() {
    let mut player = Player::at("mode=daily");
    player.solve().onward().sleep(1).tick(200);
    assert_eq!(player.tally(), Some(Tally::Stage { stage: 1, of: 4, day: DAY + 1 }));
}

#[test]
fn find_all_starts_its_hints_afresh_remembers_a_reordering_and_sends_a_miss_to_review() {
    let mut player = Player::at("mode=all&cards=1,2,3,4");
    player.ask(3).write("1*2*3*4").act(Action::FindAnother).ask(1);
    assert_eq!((player.shown().advice.len(), player.is_running()), (1, true));
    for again in ["4*3*2*1", "1*2*3*4"] {
        assert_eq!(player.write(again).reload().find(), Some(Find::Reordered(0)));
    }
    assert_eq!(player.give_up().progress().review.len(), 1);
}
