//! What every board does alike.

use twenty_four::course::LessonInPlay;
use twenty_four::hand::{Claim, Ending, Entry, HandInPlay, Method, Remark, Slot};
use twenty_four::notation::Print;
use twenty_four::player::REST_MS;
use twenty_four::sets::{Homework, Projector};
use twenty_four::sitting::Activity;
use twenty_four::store::{Saved, Scope};
use twenty_four::table::{CardGame, SavedTable, Setup, TableCommand};
use twenty_four::words::board;

use crate::support::boards::Served;
use crate::support::player::{Player, Tab};
use crate::support::puzzle;
use crate::support::table::{scores, setup};

/// Each is a tab with a fresh hand of four cards on show, and a count of the answers it has taken.
macro_rules! boards {
    ($($name:ident: $open:expr, $wins:expr;)*) => {
        $(#[test]
        fn $name() {
            for (name, behaviour) in behaviours() {
                println!("{name}");
                behaviour(&mut $open, $wins);
            }
        })*
    };
}

boards! {
    practice: Player::at(""), game_wins;
    sprint: Player::at("mode=sprint").onward(), game_wins;
    daily: Player::at("mode=daily"), game_wins;
    find_all: Player::at("mode=all&cards=1,2,3,4"), |it| it.in_play().found.len();
    review: Player::at("cards=4,7,8,8").give_up().wait(REST_MS).open("mode=review"), game_wins;
    lesson: Tab::<LessonInPlay>::at("lesson=mix-1&deal=4"), |it| it.activity().place_to_resume().stage;
    pupils_set: Tab::<Homework>::at("hands=4788_1234"), pupil_wins;
    table: buzzed(), |it| scores(it.activity().0.as_ref().unwrap())[0] as usize / 4;
    projector: Tab::<Projector>::at("hands=4788"), |it| it.activity().answers_to(&puzzle("4,7,8,8")).len();
}

type Wins<A> = fn(&Tab<A>) -> usize;
type Behaviour<A> = fn(&mut Tab<A>, Wins<A>);

fn behaviours<A: Served>() -> [(&'static str, Behaviour<A>); 11] {
    [
        ("Type works on a fresh hand", type_works_on_a_fresh_hand),
        ("Type and Tap change nothing", type_and_tap_change_nothing),
        ("a win stands", a_win_stands),
        ("typing on after a win is another try", typing_on_is_another_try),
        ("the end of an answer begins no other", the_end_of_an_answer_begins_no_other),
        ("no solution can be typed", no_solution_can_be_typed),
        ("a refused step can be turned round", a_refused_step_can_be_turned_round),
        ("a hint on a mistake is free", a_hint_on_a_mistake_is_free),
        ("a reload keeps the work", a_reload_keeps_the_work),
        ("an idle hand writes nothing", an_idle_hand_writes_nothing),
        ("a tab that is behind catches up", a_tab_that_is_behind_catches_up),
    ]
}

fn game_wins(player: &Player) -> usize {
    player.progress().totals.solved as usize
}

fn pupil_wins(pupil: &Tab<Homework>) -> usize {
    let is_on_show = pupil.activity().hand().is_some_and(|it| it.ending == Some(Ending::Solved));
    pupil.activity().marks().iter().filter(|it| it.is_right()).count() + usize::from(is_on_show)
}

fn buzzed() -> Tab<SavedTable> {
    let mut host = Tab::at("");
    let setup = Setup { solvable_only: true, ..setup(CardGame::Short, &[None; 2]) };
    host.obey(TableCommand::Start(setup)).obey(TableCommand::Buzz(0));
    host
}

/// Puts other cards in place of those that were dealt.
fn swap_in<A: Served>(tab: &mut Tab<A>, cards: &str) {
    for hand in tab.sitting.activity.hands_mut() {
        *hand = HandInPlay::new(puzzle(cards));
    }
}

fn type_works_on_a_fresh_hand<A: Served>(tab: &mut Tab<A>, _: Wins<A>) {
    let may_tap = tab.shown().policy.entry != Entry::Typed;
    assert_eq!(tab.tap("tap").shown().attempt.method == Method::Tapping, may_tap);
    assert_eq!(tab.tap("type").shown().attempt.method, Method::Typing);
}

fn type_and_tap_change_nothing<A: Served>(tab: &mut Tab<A>, _: Wins<A>) {
    swap_in(tab, "3,4,6,7");
    for script in ["a + s f - d", "type", "tap"] {
        assert_eq!(tab.tap(script).in_play().board().expressions(), ["3+4", "7-6"], "{script}");
    }
}

fn a_win_stands<A: Served>(tab: &mut Tab<A>, wins: Wins<A>) {
    assert_eq!(wins(tab), 0);
    let answer = tab.hand().problem().any_solution().unwrap().bare();
    assert_eq!(wins(tab.write(&answer)), 1);
    for text in [&format!("{answer}k"), "1+", ""] {
        assert_eq!(wins(tab.write(text).tap("undo restart")), 1, "{text}");
    }
    assert_eq!(wins(tab.write("k").press("enter").reload()), 1);
}

fn typing_on_is_another_try<A: Served>(tab: &mut Tab<A>, _: Wins<A>) {
    if tab.solve().activity().hand().is_some_and(|hand| hand.ending.is_some()) {
        let product: Vec<_> = tab.hand().cards().iter().map(Print::bare).collect();
        let shown = tab.write(&format!("{}-{}", product[0], product[1..].join("*"))).shown();
        assert!(shown.is_won() && shown.is_another_try() && shown.state() == "wrong");
        assert!(board::status(&shown).starts_with(&board::ANOTHER_TRY.with(&[&""])));
    }
}

fn the_end_of_an_answer_begins_no_other<A: Served>(tab: &mut Tab<A>, _: Wins<A>) {
    tab.saves.change_settings(|settings| settings.next_at_once = true);
    let first = tab.hand();
    if tab.solve().is_running() && tab.hand() != first {
        assert_eq!(tab.write("=").write("= 2").write("= 24").shown().state(), "empty");
    }
}

fn no_solution_can_be_typed<A: Served>(tab: &mut Tab<A>, wins: Wins<A>) {
    tab.write("no solution");
    if let Some(shown) = tab.sitting.on_show(&tab.saves) {
        let is_noted = shown.policy.claim == Claim::Noted;
        assert_eq!(shown.state(), if is_noted { "unknown" } else { "wrong" });
        assert_eq!(shown.hand.ending == Some(Ending::CalledImpossible), is_noted);
    }
    assert_eq!(wins(tab), 0);
}

fn a_refused_step_can_be_turned_round<A: Served>(tab: &mut Tab<A>, _: Wins<A>) {
    swap_in(tab, "6,9,1,8&negatives=off");
    assert_eq!(tab.tap("a - s").shown().state(), "invalid");
    assert_eq!(tab.tap("s - a").shown().attempt.slot(0), Slot::Merged(3.into()));
}

fn a_hint_on_a_mistake_is_free<A: Served>(tab: &mut Tab<A>, _: Wins<A>) {
    let shown = tab.write("99+").ask(1).shown();
    assert!(!shown.hand.help.was_given && shown.advice.is_empty());
    assert_eq!(shown.remark(), shown.policy.hints.first().map(|_| Remark::MendFirst));
}

fn a_reload_keeps_the_work<A: Served>(tab: &mut Tab<A>, _: Wins<A>) {
    let kept =
        |tab: &Tab<A>| (tab.hand(), tab.shown().attempt.text(), tab.shown().advice, tab.clock());
    let left = kept(tab.ask(2).write("((").spend(3_000));
    assert_eq!((kept(tab.reload()), left.1.as_str()), (left.clone(), "(("));
    let moves = tab.write("").tap("a + s").moves();
    assert_eq!((moves.len(), tab.reload().moves()), (1, moves));
}

fn an_idle_hand_writes_nothing<A: Served>(tab: &mut Tab<A>, _: Wins<A>) {
    let writes = |tab: &Tab<A>| tab.store.writes() + tab.memory.writes();
    let before = writes(tab.write("("));
    for _ in 0..25 {
        tab.spend(200);
    }
    assert_eq!(writes(tab), before);
    assert!(writes(tab.write("((")) > before);
}

fn a_tab_that_is_behind_catches_up<A: Served>(tab: &mut Tab<A>, wins: Wins<A>) {
    let mut behind = tab.tab(&tab.address());
    let is_shared = A::Saved::SCOPE != Scope::Tab;
    tab.write("((");
    assert_eq!(behind.tick(200).shown().attempt.text(), if is_shared { "((" } else { "" });
    tab.solve();
    assert_eq!(wins(behind.give_up()), usize::from(is_shared));
    assert_eq!(wins(tab.tick(200).reload()), 1);
}
