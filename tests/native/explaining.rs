//! How to find a solution, why there is none, and the replay, held to the brute force.

use std::collections::{BTreeSet, HashMap};

use twenty_four::engine::{Card, Exact, Op, OpSet, Puzzle, Rational, Step};
use twenty_four::explore::{Lead, Turning, can_explain, every_last_step, how_to_find};
use twenty_four::hand::{FullAnswer, Pieces};
use twenty_four::notation::Print;

use crate::support::{all_hands, brute_force, puzzle};

/// What some whole cards make, by the brute force.
#[derive(Default)]
struct Makes(HashMap<Vec<i32>, BTreeSet<Rational>>);

impl Makes {
    fn of(&mut self, cards: &[Card]) -> &BTreeSet<Rational> {
        let numbers = cards.iter().map(|card| card.whole().unwrap()).collect();
        self.0
            .entry(numbers)
            .or_insert_with_key(|numbers| brute_force::values(numbers, OpSet::BASIC))
    }

    #[track_caller]
    fn check(&mut self, lead: &Lead, hand: &Puzzle) {
        let is_made = self.of(&lead.from).contains(&lead.need.as_rational().unwrap());
        assert_eq!(lead.is_made, is_made, "{hand:?} {lead:?}");
        let Step { op, left, right, result } = &lead.step;
        assert_eq!(Exact::apply(*op, left, right.as_ref().unwrap()).as_ref(), Ok(result));
        assert!(*left == lead.need || right.as_ref() == Some(&lead.need), "{lead:?}");
        assert!(lead.from.is_sorted());
    }
}

fn check_hand(hand: &Puzzle, makes: &mut Makes) {
    let mut solutions = hand.problem().solve();
    for solution in solutions.exprs() {
        let thoughts =
            how_to_find(hand, &solution).unwrap_or_else(|| panic!("{}", solution.bare()));
        for thought in &thoughts {
            makes.check(&thought.lead, hand);
        }
        let (misses, found) = thoughts.split_at(thoughts.len() - 2);
        assert!(misses.len() <= 3 && misses.iter().all(|it| !it.lead.is_made));
        assert_ne!(thoughts[0].turn, Turning::Again);
        // Between them, the last two lines tell every step of this solution.
        let told: Vec<_> =
            found.iter().flat_map(|it| it.by.iter().chain([&it.lead.step])).collect();
        let steps = solution.steps(hand.rules()).unwrap();
        let has_spare_pair =
            found[0].turn == Turning::FirstPair && steps[0].result == hand.target().into();
        assert!(
            steps.iter().take(if has_spare_pair { 1 } else { 3 }).all(|step| told.contains(&step))
        );
        assert_eq!(found[0].lead.step.result, hand.target().into());
        assert!(misses.iter().all(|it| it.lead.step.result == hand.target().into()));
    }
    let leads: Vec<Lead> = every_last_step(hand).into_iter().flat_map(|(_, leads)| leads).collect();
    for lead in &leads {
        makes.check(lead, hand);
    }
    // Were a last step missing from the list, some solvable hand would have none that is made.
    assert_eq!(leads.iter().any(|lead| lead.is_made), !solutions.is_empty(), "{hand:?}");
}

#[test]
fn every_claim_about_every_hand_is_true() {
    let mut makes = Makes::default();
    for hand in &all_hands() {
        check_hand(hand, &mut makes);
    }
}

#[test]
fn other_targets_are_explained_too() {
    let mut makes = Makes::default();
    for (hand, target) in
        all_hands().iter().step_by(7).zip([10, 1, -5, 100, 0, 37].into_iter().cycle())
    {
        check_hand(&hand.with_target(target).unwrap(), &mut makes);
    }
}

#[test]
fn it_tries_what_a_person_would_before_the_fraction() {
    let hand = puzzle("2,3,5,12");
    let solution = FullAnswer::read(&hand, "12/(3-5/2)").unwrap().expr().unwrap();
    let thoughts = how_to_find(&hand, &solution).unwrap();
    let told: Vec<_> = thoughts.iter().map(|it| (it.lead.need.bare(), it.lead.is_made)).collect();
    let expected = [("2", false), ("12", false), ("36", false), ("1/2", true), ("5/2", true)];
    assert_eq!(told, expected.map(|(need, is_made)| (need.to_owned(), is_made)));
}

#[test]
fn other_cards_are_explained_and_larger_games_are_not() {
    for query in ["1/2,1/3,7,3", "0.5,2,3,6", "-2,-6,3,4", "0,0,4,6", "0,5,7,9&target=0"] {
        let hand = puzzle(query);
        assert!(
            hand.problem().solve().exprs().all(|it| how_to_find(&hand, &it).is_some()),
            "{query}"
        );
    }
    for query in ["1,2,3,4,5", "1,1,1,1&ops=fact", "1,2,3,x", "1,2,3,4&rules=countdown"] {
        assert!(!can_explain(&puzzle(query)), "{query}");
    }
}

#[test]
fn a_replay_goes_from_the_deal_to_the_target() {
    let values = |answer: &FullAnswer, steps| {
        let board = answer.board_after(steps).unwrap();
        board.tiles().map(|(_, tile)| tile.value.bare()).collect::<Vec<_>>().join(" ")
    };
    let answer = FullAnswer::read(&puzzle("2,3,5,12"), "12/(3-5/2)").unwrap();
    assert_eq!(
        [0, 1, 2, 3, 9].map(|at| values(&answer, at)),
        ["2 3 5 12", "5/2 3 12", "1/2 12", "24", "24"]
    );
    let both = FullAnswer::read(&puzzle("2,4,x&with=9,12,x"), "x=3, 2*4*3, 9+12+3").unwrap();
    assert_eq!([0, 2, 3, 4].map(|at| values(&both, at)), ["2 4 3", "24", "21 3", "24"]);
}

#[test]
fn every_step_with_a_fraction_has_a_picture_that_adds_up() {
    let is_fraction = |value: &Exact| !value.is_whole();
    let mut drawn = 0;
    for hand in all_hands() {
        for step in hand.problem().solve().exprs().flat_map(|it| it.steps(hand.rules()).unwrap()) {
            let by_fraction = step.right.as_ref().is_some_and(is_fraction);
            let needs_one = step.op == Op::Div && by_fraction
                || step.op == Op::Mul && (by_fraction || is_fraction(&step.left));
            assert_eq!(Pieces::of(&step).is_some(), needs_one, "{}", step.pretty());
            let Some(pieces) = Pieces::of(&step) else { continue };
            let stretches = pieces.wholes().concat();
            let length = |piece| {
                stretches
                    .iter()
                    .filter(|it| it.piece == piece)
                    .map(|it| it.to - it.from)
                    .sum::<Rational>()
            };
            assert!((0..pieces.count.to_integer()).all(|piece| length(piece) == pieces.piece));
            assert_eq!(stretches.iter().map(|it| it.to - it.from).sum::<Rational>(), pieces.total);
            drawn += 1;
        }
    }
    assert!(drawn > 50);
}

#[test]
fn text_on_one_line_brackets_a_fraction_that_divides() {
    let hand = puzzle("4,1/6");
    let answer = FullAnswer::read(&hand, "4/(1/6)").unwrap();
    assert_eq!(answer.pretty(), "4 ÷ (1/6)");
    assert_eq!(FullAnswer::read(&hand, &answer.pretty()), Some(answer));
}
