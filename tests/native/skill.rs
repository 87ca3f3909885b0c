//! The rating, on simulated players. `cargo test skill -- --nocapture` prints the figures.

use crate::support::deal;
use twenty_four::deal::{Deck, Order, Random};
use twenty_four::engine::{Puzzle, Technique};
use twenty_four::player::{Outcome, Play, Skill, slowest};

use crate::support::plays::play;
use crate::support::puzzle;

const SEEDS: u64 = 8;
const SETTLING_HANDS: usize = 20;
const HANDS: usize = 60;
const PATIENCE_MS: u32 = 40_000;

/// Takes `pace` times a hand's expected time, give or take, and gives up after 40 seconds.
#[derive(Clone, Copy, Debug)]
struct Simulated {
    pace: f32,
    lacks: Option<Technique>,
}

impl Simulated {
    fn attempt(self, hand: Puzzle, random: &mut Random) -> Play {
        let natural = Technique::natural_for(&hand);
        let known = || Technique::all_of(&hand).into_iter().find(|&it| Some(it) != self.lacks);
        let (used, detour) = if natural == self.lacks { (known(), 2.0) } else { (natural, 1.0) };
        // Nearly normal, with a deviation of 0.5.
        let luck = (0..3).map(|_| random.below(1_000) as f32 / 1_000.0).sum::<f32>() - 1.5;
        let ms = (hand.par_ms().unwrap() as f32 * self.pace * detour * luck.exp()) as u32;
        let used = used.filter(|_| ms <= PATIENCE_MS);
        Play {
            outcome: if used.is_some() { Outcome::Solved } else { Outcome::GaveUp },
            ms: ms.min(PATIENCE_MS),
            par_ms: hand.par_ms(),
            technique: used.or(natural),
            hand,
            ..play(0)
        }
    }

    fn history(self, seed: u64) -> Vec<Play> {
        let (mut random, mut history) = (Random::new(seed), Vec::<Play>::new());
        while history.len() < HANDS {
            let dealer = Order::classic(Deck::ToKing).dealer_for(Skill::of(&history).aim());
            let recent: Vec<_> = history.iter().map(|play| play.hand.clone()).collect();
            let hand = deal(dealer, random.seed(), 1, &recent).remove(0);
            history.push(self.attempt(hand, &mut random));
        }
        history
    }

    /// The percentage solved once settled, and how many runs name the missing technique as weakest.
    fn trial(self) -> (usize, usize) {
        let runs: Vec<_> = (0..SEEDS).map(|seed| self.history(seed)).collect();
        let percent = |hands: std::ops::Range<usize>| {
            let plays = runs.iter().flat_map(|run| &run[hands.clone()]);
            100 * plays.clone().filter(|play| play.outcome == Outcome::Solved).count()
                / plays.count()
        };
        let weakest =
            |run: &&Vec<Play>| Skill::of(run).by_technique().first().map(|it| it.0) == self.lacks;
        let (next_twenty, named) =
            (percent(SETTLING_HANDS..40), runs.iter().filter(weakest).count());
        println!(
            "{self:?}: {next_twenty}% of hands 21 to 40, {}% of 41 to 60, named in {named}",
            percent(40..HANDS)
        );
        (next_twenty, named)
    }
}

#[test]
fn slow_typical_and_fast_players_settle_at_solving_most_hands() {
    for pace in [3.0, 1.0, 0.7] {
        let (solved, _) = Simulated { pace, lacks: None }.trial();
        assert!((70..=90).contains(&solved), "{pace}: {solved}");
    }
}

#[test]
fn a_missing_technique_is_named_as_the_weakest() {
    for lacks in [Technique::Partner, Technique::MultiplySubtract, Technique::TwoPairs] {
        let (solved, named) = Simulated { pace: 1.5, lacks: Some(lacks) }.trial();
        assert!(
            (70..=90).contains(&solved) && named as u64 >= SEEDS - 1,
            "{lacks:?}: {solved}, {named}"
        );
    }
}

fn timed(cards: &str, outcome: Outcome, ms: u32) -> Play {
    let hand = puzzle(cards);
    Play { outcome, ms, par_ms: hand.par_ms(), hand, ..play(0) }
}

#[test]
fn time_help_and_giving_up_all_move_the_rating() {
    let results = [
        (Outcome::GaveUp, 9_000),
        (Outcome::Helped, 9_000),
        (Outcome::Solved, 120_000),
        (Outcome::Copied, 1_000),
        (Outcome::Solved, 20_000),
        (Outcome::Solved, 4_000),
    ];
    let ratings = results.map(|(outcome, ms)| Skill::of(&[timed("1,2,3,4", outcome, ms)]).rating());
    assert!(
        ratings.is_sorted_by(|lower, higher| lower < higher) && ratings[3] == 1_000,
        "{ratings:?}"
    );
}

#[test]
fn the_slowest_hands_are_those_still_slow_when_last_played() {
    let history = [
        timed("1,2,3,4", Outcome::Solved, 60_000),
        timed("4,7,8,8", Outcome::Solved, 30_000),
        timed("3,3,8,8", Outcome::GaveUp, 5_000),
        timed("4,3,2,1", Outcome::Solved, 2_000),
    ];
    assert_eq!(slowest(&history), [&history[2], &history[1]]);
}
