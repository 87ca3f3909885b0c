//! What versions 2 and 3 stored in the middle of each kind of game.

use twenty_four::course::LessonInPlay;
use twenty_four::engine::Puzzle;
use twenty_four::hand::Mark;
use twenty_four::notation::Moment;
use twenty_four::play::{Game, Tally, daily_hand};
use twenty_four::player::Outcome;
use twenty_four::sets::{Homework, Projector};
use twenty_four::sitting::Activity;
use twenty_four::store::Store;
use twenty_four::table::{CardGame, SavedTable, Setup};
use twenty_four::words::table as words;

use crate::support::boards::Served;
use crate::support::player::{DAY, Player, Tab};
use crate::support::puzzle;
use crate::support::store::Shared;
use crate::support::table::setup;

/// The same games, as each release wrote them. They must never be edited.
const GAMES: &str = include_str!("../saves/version-2-games.json");
const PROJECTOR: &str = include_str!("../saves/version-2-projector.json");

/// It has the tab's memory too, and a lesson.
const VERSION_3: &str = include_str!("../saves/version-3.json");

const NOW: Moment = Moment { at: 1_798_189_060_000, day: DAY };
const SET: &str = "hands=3388_1234_6666";

/// From version 2, from what this release makes of that, and from version 3.
fn opened<A: Served>(query: &str) -> [Tab<A>; 3] {
    let open = |store, memory: &Shared| {
        let tab = Tab::remembering(&Shared::holding(store), memory, query, NOW);
        assert_eq!(tab.saves.troubles(), []);
        tab
    };
    let version_2 = || {
        let mut memory = Shared::default();
        memory.set("twenty-four:projector", PROJECTOR).unwrap();
        open(GAMES, &memory)
    };
    let mut reloaded = version_2();
    reloaded.reload();
    [version_2(), reloaded, open(VERSION_3, &Shared::holding(VERSION_3))]
}

fn state(player: &Player) -> (Puzzle, String, u32) {
    (player.hand(), player.shown().attempt.text(), player.in_play().elapsed_ms)
}

#[test]
fn a_hand_opens_with_its_hints() {
    for mut player in opened("") {
        assert_eq!(state(&player), (puzzle("4,4,3,1"), "(".into(), 5_000));
        assert!(player.coach()[0].starts_with("Make its partner."));
        assert_eq!(player.coach()[1..], ["Aim for 8 × 3.", "Try 4 + 4 = 8."]);
        assert_eq!(player.solve().outcome(), Some(Outcome::Helped));
    }
}

#[test]
fn countdown_opens_with_its_points() {
    for mut player in opened::<Game>("rules=countdown") {
        assert_eq!(
            (player.hand().target(), player.moves().len(), player.points()),
            (674, 1, Some(10))
        );
        assert_eq!(player.solve().points(), Some(20));
    }
}

#[test]
fn a_sprint_runs_on() {
    for mut player in opened("mode=sprint") {
        assert_eq!(state(&player), (puzzle("8,6,9,4"), "(".into(), 6_000));
        assert_eq!((player.clock(), player.solve().tally()), (Some(110), Some(Tally::Solved(2))));
    }
}

#[test]
fn linked_hands_open_by_their_links() {
    for player in opened("cards=3,8,3,8") {
        assert_eq!(state(&player), (puzzle("3,8,3,8"), "8 ÷ 3".into(), 7_000));
        assert_eq!(player.coach().last().unwrap(), "Try 3 − 8/3 = 1/3.");
    }
    for player in opened::<Game>("mode=all&cards=1,2,3,4") {
        assert_eq!(
            (state(&player).1, player.tally()),
            ("1+3".into(), Some(Tally::Found { found: 1, of: 3 }))
        );
    }
}

#[test]
fn a_daily_opens_at_its_stage() {
    for player in opened("mode=daily") {
        assert_eq!(state(&player), (daily_hand(DAY, 1), "9+".into(), 9_000));
    }
}

#[test]
fn a_pupils_sheet_opens_in_the_middle_of_a_hand() {
    for mut pupil in opened::<Homework>(SET) {
        assert_eq!(
            (pupil.activity().pupil(), pupil.hand(), pupil.clock()),
            ("Ada", puzzle("1,2,3,4"), Some(15))
        );
        assert_eq!(pupil.shown().attempt.text(), "1*2");
        assert_eq!(
            pupil.solve().onward().activity().marks(),
            [Mark::Right, Mark::Right, Mark::Blank]
        );
    }
}

#[test]
fn a_table_opens_in_the_middle_of_a_turn_with_its_miss_and_its_set_up() {
    for mut host in opened::<SavedTable>("") {
        assert_eq!((host.shown().attempt.text(), host.clock()), ("6+".into(), Some(19)));
        let table = host.activity().0.as_ref().unwrap();
        assert_eq!(table.miss.as_ref().unwrap().faulty_attempt().unwrap().text(), "6*6*6*10");
        assert_eq!(
            words::news(host.solve().activity().0.as_ref().unwrap()),
            "Player 2 takes the cards"
        );
        assert_eq!(Setup::recall(&mut host.saves), Some(setup(CardGame::Krypto, &[None; 3])));
    }
}

#[test]
fn the_projector_remembers_its_place_points_and_answers() {
    for class in opened::<Projector>(SET) {
        let projector = class.activity();
        assert_eq!(
            (projector.at, projector.shows_hint(), &projector.points[..]),
            (1, true, &[0, 1][..])
        );
        assert_eq!(projector.hand().unwrap().found, ["1*2*3*4"]);
    }
}

#[test]
fn a_lesson_opens_at_its_hand() {
    let learner = Tab::<LessonInPlay>::on(&Shared::holding(VERSION_3), "lesson=mix-1", NOW);
    let place = learner.activity().place;
    assert_eq!((place.stage, place.stars(), learner.shown().attempt.text()), (1, 2, "(".into()));
}
