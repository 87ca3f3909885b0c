//! Every hint and message, held to the brute force.

use std::collections::BTreeSet;

use twenty_four::deal::Random;
use twenty_four::engine::{Exact, Expr, Op, Puzzle, Rules, Step};
use twenty_four::hand::{
    Action, Advice, Board, Fault, Finding, HandInPlay, Hint, Policy, Remark, Verdict, Work, judge,
};
use twenty_four::notation::Print;

use crate::support::brute_force::{fractions_of_ways, solutions_from};
use crate::support::chance::{self, Reached, pick};
use crate::support::{advise, puzzle};

fn values(board: &Board) -> Vec<Exact> {
    board.tiles().map(|(_, tile)| tile.value.clone()).collect()
}

/// For each way on from a board, whether it has a fraction.
fn ways(board: &Board) -> Vec<bool> {
    fractions_of_ways(&board.puzzle, values(board).iter().filter_map(Exact::as_rational).collect())
}

fn written<'a>(steps: impl IntoIterator<Item = &'a Step>) -> String {
    steps.into_iter().map(|step| step.pretty() + ", ").collect()
}

fn assert_fraction_tips_are_true(in_play: &HandInPlay, reached: &mut Reached) {
    for tip in in_play.advice() {
        let Advice::NeedsFraction(is_needed) = tip else { continue };
        assert_eq!(is_needed, !ways(&in_play.board()).contains(&false), "{in_play:?}");
        reached.note(if is_needed { "fraction" } else { "no fraction" });
    }
}

/// Asks for hints until there is a remark, and checks all that was said.
fn assert_hints_are_true(in_play: &mut HandInPlay, reached: &mut Reached) {
    let (hand, board) = (in_play.puzzle.clone(), in_play.board());
    let moves = board.moves();
    in_play.remark = None;
    while in_play.remark.is_none() {
        let policy = Policy { hints: Hint::ALL, ..Policy::default() };
        in_play.act(Action::AskForHint, &policy);
        if let Some(finding) = in_play.question().map(|it| it.answer(&mut |_| {})) {
            in_play.act(Action::Heard(finding), &policy);
        }
    }
    assert_fraction_tips_are_true(in_play, reached);
    let is_live = |made: usize| !ways(&Board::after(&hand, &moves[..made])).is_empty();
    reached.note(match in_play.remark.clone().unwrap() {
        Remark::NoMoreHints => {
            let (rest, tips) = (in_play.steps_left(&in_play.help).unwrap(), in_play.advice());
            let whole = board.written_out() + &written(&rest);
            assert!(judge(&hand, &whole).answer().is_some(), "{hand:?} {whole}");
            assert!(tips.contains(&Advice::Try(rest[0].clone())), "{in_play:?}");
            let aim = rest.iter().find(|step| step.result == hand.target().into()).unwrap();
            assert!(*aim == rest[0] || tips.contains(&Advice::AimFor(aim.clone())), "{in_play:?}");
            "steps"
        }
        Remark::AlreadyThere => {
            assert!(values(&board).contains(&hand.target().into()) && is_live(moves.len()));
            "already there"
        }
        Remark::DeadEnd { step, live, only_found: false } => {
            assert!(is_live(live) && !is_live(live + 1), "{in_play:?}");
            assert_eq!(step, board.history[live].1);
            "dead end"
        }
        Remark::Impossible => {
            assert!(!is_live(0), "{hand:?}");
            "impossible"
        }
        other => panic!("{other:?} of {in_play:?}"),
    });
}

#[test]
fn hints_are_true_of_random_positions_and_stay_true() {
    let (mut random, mut reached) = (Random::new(1), Reached::default());
    for _ in 0..1_500 {
        let hand = chance::hand(&mut random);
        let (board, mut in_play) = (chance::position(&mut random, &hand), HandInPlay::new(hand));
        in_play.work = Work::typed(board.written_out());
        assert_hints_are_true(&mut in_play, &mut reached);
        if let Some(next) = pick(&mut random, board.merges()) {
            in_play.work = Work::typed(next.written_out());
            assert_fraction_tips_are_true(&in_play, &mut reached);
            assert_hints_are_true(&mut in_play, &mut reached);
        }
    }
    reached.at_least(20, &["no fraction", "steps", "already there", "dead end", "impossible"]);
    reached.at_least(3, &["fraction"]);
}

/// Some right answer, as one expression in two spellings and as steps.
fn right_answers(random: &mut Random, hand: &Puzzle) -> Vec<String> {
    let mut solutions = hand.problem().solve();
    let forms = pick(random, 0..solutions.len()).map(|at| solutions.forms(at, 8));
    let spellings = |form: Expr| {
        [form.bare().replace('^', "**"), form.pretty(), written(&form.steps(hand.rules()).unwrap())]
    };
    pick(random, forms.unwrap_or_default()).map(spellings).map(Vec::from).unwrap_or_default()
}

fn prefixes(text: &str) -> impl Iterator<Item = &str> {
    text.char_indices().map(|(at, _)| &text[..at])
}

#[test]
fn no_prefix_of_a_right_answer_is_a_dead_end() {
    let (mut random, mut reached) = (Random::new(2), Reached::default());
    for _ in 0..250 {
        let hand = chance::hand(&mut random);
        for answer in right_answers(&mut random, &hand) {
            for prefix in prefixes(&answer) {
                let mut in_play = HandInPlay::new(hand.clone());
                in_play.work = Work::typed(prefix.into());
                assert_hints_are_true(&mut in_play, &mut reached);
                assert!(!in_play.remark.unwrap().is_dead_end(), "{hand:?} {prefix}");
            }
        }
    }
    reached.at_least(20, &["fraction", "no fraction", "steps", "already there"]);
}

#[test]
fn typing_on_keeps_settled_steps_and_meets_no_fault_under_any_operations() {
    let (mut random, mut reached) = (Random::new(3), Reached::default());
    for _ in 0..900 {
        let hand = chance::hand(&mut random);
        let ops =
            Op::EXTRA.iter().fold(hand.rules().ops, |ops, &op| ops.with(op, random.below(5) == 0));
        let hand = hand.with_rules(Rules { ops, ..hand.rules() });
        for answer in right_answers(&mut random, &hand) {
            let whole = judge(&hand, &answer).board.moves();
            for prefix in prefixes(&answer) {
                let judgement = judge(&hand, prefix);
                assert!(
                    !matches!(judgement.verdict, Verdict::Invalid(..)),
                    "{hand:?} {prefix} of {answer}"
                );
                assert!(
                    whole.starts_with(&judgement.settled_moves()),
                    "{hand:?} {prefix} of {answer}"
                );
                if !whole.starts_with(&judgement.board.moves()) {
                    reached.note(if ops.has_extras() { "changed, with extras" } else { "changed" });
                } else if !judgement.settled_moves().is_empty() {
                    reached.note("kept");
                }
            }
        }
    }
    reached.at_least(50, &["changed", "changed, with extras", "kept"]);
}

#[test]
fn a_bounded_search_claims_no_dead_end_and_no_need_of_a_fraction() {
    let hand = puzzle("3,3,8,8&ops=log");
    assert!(matches!(advise(&hand, &[], &[]), Finding::Way { needs_fraction: false, .. }));
    assert_eq!(advise(&hand, &judge(&hand, "8+8=16, ").settled_moves(), &[]), Finding::CannotTell);
}

#[test]
fn advice_leads_to_a_new_solution_from_wherever_there_is_one() {
    let (mut random, mut reached) = (Random::new(4), Reached::default());
    for _ in 0..700 {
        let hand = chance::hand(&mut random);
        let mut found: Vec<Expr> = hand.problem().solve().exprs().collect();
        if found.len() < 2 || hand.rules().may_leave_cards() {
            continue;
        }
        random.shuffle(&mut found);
        found.truncate(1 + random.below(found.len() - 1));
        let known: BTreeSet<_> =
            found.chunks(1).flat_map(|answer| solutions_from(&hand, answer)).collect();
        let along = Board::new(&hand).along(&found[0]).unwrap();
        for moves in [chance::position(&mut random, &hand).moves(), along.moves()[..1].into()] {
            let ahead = |moves: &[_]| {
                let tiles: Vec<_> =
                    Board::after(&hand, moves).tiles().map(|(_, tile)| tile.expr.clone()).collect();
                solutions_from(&hand, &tiles)
            };
            let has_new = |moves: &[_]| !ahead(moves).is_subset(&known);
            let (case, is_true) = match advise(&hand, &moves, &found) {
                Finding::Way { answer, .. } => (
                    "way",
                    Board::after(&hand, &moves)
                        .along(&answer)
                        .is_some_and(|it| has_new(&it.moves())),
                ),
                Finding::DeadEnd { live, only_found: false } => {
                    ("dead end", has_new(&moves[..live]) && ahead(&moves[..=live]).is_empty())
                }
                Finding::DeadEnd { live, only_found: true } => {
                    let left = ahead(&moves[..=live]);
                    (
                        "nothing new",
                        has_new(&moves[..live]) && !left.is_empty() && left.is_subset(&known),
                    )
                }
                _ => ("other", false),
            };
            assert!(is_true, "{case}: {hand:?} {moves:?} {found:?}");
            reached.note(case);
        }
    }
    reached.at_least(20, &["way", "dead end", "nothing new"]);
}

#[test]
fn what_is_said_of_a_number_that_is_not_held_is_true() {
    let (mut random, mut reached) = (Random::new(5), Reached::default());
    for _ in 0..3_000 {
        let hand = chance::hand(&mut random);
        let board = chance::position(&mut random, &hand);
        let number = Exact::from(random.below(13) as i32);
        let text = format!("{}{1}+{1} ", board.written_out(), number.bare());
        let Verdict::Invalid(fault, _) = judge(&hand, &text).verdict else { continue };
        let times = |values: Vec<Exact>| values.iter().filter(|value| **value == number).count();
        let made = times(board.history.iter().map(|(_, step)| step.result.clone()).collect());
        let (ever, now) = (times(values(&Board::new(&hand))) + made, times(values(&board)));
        let (case, is_true) = match fault {
            Fault::Spent => ("spent", now < ever.min(2)),
            Fault::Overused { held, used } => ("overused", (held, used) == (ever, 2) && now == 1),
            Fault::NotHeld => ("not held", ever == 0),
            Fault::Glued => ("glued", ever == 0),
            Fault::HeldNegative => {
                let negative = Exact::from(-number.as_rational().unwrap());
                ("negative", ever == 0 && values(&board).contains(&negative))
            }
            _ => continue,
        };
        assert!(is_true, "{case}: {hand:?} {text}");
        reached.note(case);
    }
    reached.at_least(10, &["spent", "overused", "not held", "glued", "negative"]);
}
