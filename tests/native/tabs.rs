//! One game in two tabs, and across midnight.

use twenty_four::game::play::Action::{AskForHint, FindAnother, GiveUp, Next, Tick};
use twenty_four::game::play::modes::find_all::{Find, FindAll};
use twenty_four::game::play::modes::{Mode, Tally};
use twenty_four::game::progress::Outcome;
use twenty_four::game::table::{Action, SavedTable, Setup};

use crate::support::player::{DAY, Player};
use crate::support::store::Shared;

#[test]
fn a_hand_solved_in_two_tabs_counts_once() {
    for query in ["", "cards=4,7,8,8", "mode=daily"] {
        for moves_on in [false, true] {
            let mut first = Player::at(query);
            let mut second = first.tab(query);
            first.solve().act(if moves_on { Next } else { Tick(1) });
            assert_eq!(second.solve().progress().totals.played, 1, "{query} {moves_on}");
        }
    }
}

#[test]
fn a_hand_given_up_in_one_tab_earns_nothing_in_another() {
    for other in ["cards=4,7,8,8", "cards=8,8,7,4"] {
        let mut first = Player::at("cards=4,7,8,8");
        let mut second = first.tab(other);
        first.act(GiveUp);
        assert_eq!(second.solve().progress().totals.solved, 0, "{other}");
    }
}

#[test]
fn a_hint_in_one_tab_is_help_in_the_other() {
    let mut first = Player::at("");
    let mut second = first.tab("");
    first.act(AskForHint);
    assert_eq!(second.solve().round().outcome, Some(Outcome::Helped));
}

#[test]
fn a_stale_tab_gives_up_nothing_and_its_clock_undoes_nothing() {
    let mut first = Player::at("");
    let mut second = first.tab("");
    first.solve().act(Next).tap("a +");
    second.act(GiveUp).act(Tick(900));
    assert_eq!((second.progress().streak, second.hand()), (1, first.hand()));
    assert_eq!(first.tap("s").round().moves().len(), 1);
}

#[test]
fn a_stale_table_catches_up() {
    let store = Shared::default();
    let (mut first, mut second) = (store.tab(), store.tab());
    let mut table = SavedTable::open(&mut first);
    table.deal(Setup::default(), 24, &mut first);
    let mut stale = SavedTable::open(&mut second);
    for action in [Action::AllGiveUp, Action::Deal].iter().cycle().take(8) {
        table.act_after(0, Some(action.clone()), &mut first);
    }
    stale.act_after(200, Some(Action::AllGiveUp), &mut second);
    assert_eq!((&stale, &SavedTable::open(&mut store.tab())), (&table, &table));
    table.end(&mut first);
    stale.act_after(200, None, &mut second);
    assert_eq!(SavedTable::open(&mut store.tab()), SavedTable(None));
}

#[test]
fn a_daily_finished_after_midnight_shows_its_result_and_then_the_new_hands() {
    let mut player = Player::at("mode=daily");
    for _ in 0..3 {
        player.solve().act(Next);
    }
    player.now.day += 1;
    player.wait(60_000).reload().solve().act(Next).act(Tick(200));
    assert!(matches!(&player.game.mode, Mode::Daily(daily) if daily.day == DAY));
    assert_eq!((player.game.round(), player.progress().daily(DAY).len()), (None, 4));
    assert_eq!(player.act(Next).tally(), Some(Tally::Stage { stage: 1, of: 4 }));
}

#[test]
fn a_daily_left_open_overnight_becomes_the_new_days() {
    let mut player = Player::at("mode=daily");
    player.solve().act(Next).sleep(1).act(Tick(200));
    assert_eq!(player.tally(), Some(Tally::Stage { stage: 1, of: 4 }));
}

#[test]
fn find_all_starts_its_hints_afresh_remembers_a_reordering_and_sends_a_miss_to_review() {
    let mut player = Player::at("mode=all&cards=1,2,3,4");
    player.ask(3).write("1*2*3*4").act(FindAnother).ask(1);
    assert_eq!((player.round().tips().len(), player.game.is_running()), (1, true));
    for again in ["4*3*2*1", "1*2*3*4"] {
        assert_eq!(FindAll::find(player.write(again).reload().round()), Some(Find::Reordered(0)));
    }
    assert_eq!(player.act(GiveUp).progress().review.len(), 1);
}
