//! Rounds and progress, on a fake clock.

use twenty_four::game::daily;
use twenty_four::game::progress::{Change, Moment, Progress, REST_MS};
use twenty_four::game::round::{Outcome, Round, Work};
use twenty_four::game::session::{Mode, SPRINT_MS, Session};
use twenty_four::notation::print::Print;
use twenty_four::words::play;

use crate::support::puzzle;

const DAY: i32 = 20_812;

struct Player {
    progress: Progress,
    session: Session,
    now: Moment,
}

impl Player {
    fn new(mode: Mode, query: &str) -> Player {
        let session = Session::new(mode, DAY, Round::new(puzzle(query), false));
        Player { progress: Progress::default(), session, now: Moment { at: 1_000, day: DAY } }
    }

    fn deal(&mut self, mode: Mode, hand: twenty_four::engine::Puzzle) {
        let spoiled = self.progress.is_spoiled(&hand, self.now);
        self.session = Session::new(mode, self.now.day, Round::new(hand, spoiled));
    }

    fn act(&mut self, act: impl FnOnce(&mut Session, Moment) -> Vec<Change>) {
        self.now.at += 1;
        for change in act(&mut self.session, self.now) {
            self.progress.apply(&change);
        }
    }

    fn write(&mut self, text: &str) {
        self.act(|session, now| session.enter(Work::typed(text.into()), now));
    }

    fn solve(&mut self) {
        self.write(&self.session.round.puzzle().problem().any_solution().unwrap().bare());
    }
}

#[test]
fn a_right_answer_counts_once_and_stops_the_clock() {
    let mut player = Player::new(Mode::Practice, "4,7,8,8");
    player.act(|session, _| session.tick(4_200));
    for text in ["(7-8/8)*4", "(7-8/8)*4=24", "", "7*8-4*8"] {
        player.write(text);
    }
    player.act(|session, _| session.tick(9_000));
    assert_eq!(
        (player.progress.streak, player.progress.totals(), player.session.clock_ms()),
        (1, (1, 1), 4_200)
    );
}

#[test]
fn a_shown_answer_earns_nothing_until_it_has_rested() {
    let mut player = Player::new(Mode::Practice, "1,2,3,4");
    player.solve();
    player.deal(Mode::Practice, puzzle("4,7,8,8"));
    player.act(Session::give_up);
    player.solve();
    player.deal(Mode::Practice, puzzle("8,8,7,4"));
    player.solve();
    assert_eq!(player.session.round.outcome, Some(Outcome::Copied));
    assert_eq!(
        (player.progress.streak, player.progress.best_streak, player.progress.review.len()),
        (0, 1, 1)
    );

    player.now.at += REST_MS;
    player.deal(Mode::Review, player.progress.next_review().unwrap().hand.0.clone());
    player.session.round.hinted = true;
    player.solve();
    assert_eq!((player.progress.streak, player.progress.review.len()), (1, 1));
    player.deal(Mode::Review, puzzle("4,7,8,8"));
    player.solve();
    assert_eq!((player.progress.streak, player.progress.review.len()), (2, 0));
}

#[test]
fn no_solution_is_an_answer() {
    let mut player = Player::new(Mode::Practice, "1,1,1,1");
    player.act(|session, now| session.call_impossible(true, now));
    assert_eq!(player.progress.streak, 1);
    player.deal(Mode::Practice, puzzle("3,3,8,8"));
    player.act(|session, now| session.call_impossible(false, now));
    assert_eq!(player.progress.streak, 0);
}

#[test]
fn finding_them_all_knows_a_reordering() {
    let mut player = Player::new(Mode::All, "1,2,3,4");
    for (text, found, repeats) in [
        ("1*2*3*4", 1, None),
        ("1*2*3*4=24", 1, None),
        ("(1+2+3)*4", 2, None),
        ("4*3*2/1", 2, Some(0)),
        ("(1+3)*(2+4)", 3, None),
    ] {
        assert!(player.session.is_running());
        player.write(text);
        assert_eq!(
            (player.session.round.found.len(), player.session.repeats),
            (found, repeats),
            "{text}"
        );
    }
    assert_eq!((player.session.round.outcome, player.progress.streak), (Some(Outcome::Solved), 1));
}

#[test]
fn a_sprint_moves_on_by_itself_and_ends_on_time() {
    let mut player = Player::new(Mode::Practice, "1,1");
    let hands = ["1,2,3,4", "3,3,8,8", "6,6,6,6", "4,7,8,8"].map(puzzle).to_vec();
    player.session = Session::sprint(DAY, hands, Some("1-10 any".into())).unwrap();
    player.solve();
    player.act(Session::give_up);
    player.solve();
    player.act(|session, _| session.tick(SPRINT_MS - 1));
    assert!(player.session.is_running() && player.progress.sprints.is_empty());
    player.act(|session, _| session.tick(1));
    player.solve();
    assert_eq!(
        (player.progress.sprint_best("1-10 any"), player.progress.totals()),
        (Some(2), (3, 2))
    );
}

#[test]
fn dailies_make_a_run_of_days_and_a_result_that_gives_nothing_away() {
    let mut player = Player::new(Mode::Daily, "1,1");
    for (day, run) in [(DAY, 1), (DAY + 1, 2), (DAY + 3, 1)] {
        player.now.day = day;
        // The first hand twice, as a second tab could.
        for stage in [0, 0, 1, 2, 3] {
            player.deal(Mode::Daily, daily::hand(day, stage));
            player.act(|session, _| session.tick(65_000));
            if stage == 3 { player.act(Session::give_up) } else { player.solve() }
        }
        assert_eq!(player.progress.days_in_a_row(day), run);
    }
    let plays: Vec<_> = player.progress.daily(DAY).cloned().collect();
    assert_eq!(
        play::daily_result(DAY, &plays),
        "Twenty-Four 2026-12-25\n✅ 1:05 Solved\n✅ 1:05 Solved\n✅ 1:05 Solved\n❌ 1:05 Gave up"
    );
}
