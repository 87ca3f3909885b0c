//! The judge, and what it says.

use proptest::prelude::*;
use twenty_four::engine::{Expr, Op, Puzzle};
use twenty_four::hand::{Verdict, judge};
use twenty_four::notation::{Print, excerpt};
use twenty_four::words::{faults, spoken};

use crate::support::{card, puzzle, reference, seeded};

const ALL_OPS: &str = "&ops=pow,root,log,sqrt,fact";

#[track_caller]
fn assert_states(query: &str, state: &str, answers: &[&str]) {
    for answer in answers {
        let verdict = judge(&puzzle(query), answer).verdict;
        assert_eq!(verdict.state(), state, "{answer}: {verdict:?}");
    }
}

/// The message, and the text that it points at.
fn complaint(query: &str, answer: &str) -> (String, String) {
    let judgement = judge(&puzzle(query), answer);
    let Verdict::Invalid(_, place) = &judgement.verdict else {
        panic!("{answer}: {:?}", judgement.verdict)
    };
    (faults::answer(&judgement, answer), excerpt(answer, place.clone()))
}

#[test]
fn reference_answers() {
    for row in reference("typed-answers.tsv").into_iter().flatten() {
        assert_states(&row[0], &row[2], &[&row[1]]);
    }
}

#[test]
fn any_ordinary_spelling_is_right() {
    assert_states(
        "1,2,3,4",
        "correct",
        &[
            "(1+2+3)*4",
            "（1＋2＋3）ｘ４",
            "{1+2+3}X4",
            "【1+2+3】·4",
            "4(1+2+3)",
            "(1+2+3)4",
            "(1+3)(2+4)",
            "24 = 1×2×3×4",
            "=1*2*3*4",
            "1*2*3*4=",
            "1*2*3*4 = 2",
            "1*2*3*4＝２４",
            " \t(a+2+3)\u{a0}✕ 4\u{200b}",
            "2⋅3⋅4∶1",
            "4♠*3♥*2♦:A♣",
            "(1+2+3)*4=6*4=24",
            "((((1))))*2*3*4",
        ],
    );
    assert_states("1,1,11,13", "correct", &["(j+K)*A*1", "jxa+kxa"]);
}

#[test]
fn every_start_of_a_right_answer_is_unfinished_and_never_invalid() {
    for (query, answer) in [
        ("3,3,8,8", "24 = 8 ÷ (3 − 8 ÷ 3)"),
        ("3,3,8,8", "8 ÷ 3 = 8/3, 3 − 8/3 = 1/3, 8 ÷ 1/3"),
        ("1,5,5,5", "1/5=0.2; 5-0.2=4.8; 4.8*5"),
        ("4,7,8,8", "8/8=1 7-1=6 6*4"),
        ("4,7,8,8", "8/8=1。7-1=6。6*4=24。"),
        ("1,2,6,7", "1-7=-6, 2-6=-4, -6*-4"),
        ("2,10,12,13", "(13-10)*(12/2)"),
        ("-12,-2,5,5", "5-5+-2*(-12)"),
        ("2,3,8,9&ops=root,log,sqrt", "root(3, 8)*log(2, sqrt(9))"),
        ("3,5,5,6,6&rules=krypto&target=2", "3-5/5+6-6"),
    ] {
        for end in answer.char_indices().map(|(at, _)| at).skip(1) {
            let verdict = judge(&puzzle(query), &answer[..end]).verdict;
            assert_ne!(verdict.state(), "invalid", "{}: {verdict:?}", &answer[..end]);
        }
    }
}

#[test]
fn unfinished_wrong_and_invalid_are_told_apart() {
    assert_states("1,2,3,4", "empty", &["", "  "]);
    assert_states(
        "1,2,3,4",
        "incomplete",
        &["(", "(1+2+", "4*(1+2+3", "24", "24 =", "1+2=3", "1+2=3,"],
    );
    assert_states(
        "1,2,3,4",
        "wrong",
        &["1+2+3+4", "1+2+3+4=24", "1+2=3, 3+3=6, 6+4=24", "1/2/3/4"],
    );
    assert_states(
        "1,2,3,4",
        "invalid",
        &[
            "1+2+3+4+",
            "1*2*3*4(",
            "(1+2+3]*4",
            "()",
            "1+*2",
            "+1",
            "1.5",
            "01",
            "(1+2=3",
            "1+2=x",
            "5",
        ],
    );
    assert_states("3,5,5,8", "invalid", &["8*3/(5-5)", "8*3/(5-5", "8/(5-5)"]);
    assert_states("3,5,5,8", "incomplete", &["8/(5-5"]);
    assert_states(
        "1,2,3,4",
        "invalid",
        &[&format!("{}1*2*3*4", " ".repeat(294)), &"(".repeat(5_000)],
    );
    assert_states("1,2,3,4", "correct", &[&format!("{}1*2*3*4", " ".repeat(293))]);
}

#[test]
fn a_fault_is_named_and_pointed_at() {
    for (query, answer, message, place) in [
        ("3,4,6,8", "8*3+8", "You have one 8, and used it twice.", "8"),
        ("3,3,8,8", "3+3+3", "You have 2 cards worth 3, and used 3.", "3"),
        ("3,3,8,8", "8*7", "7 is not one of your cards.", "7"),
        ("1,1,2,2", "12+12", "Cards cannot be joined into 12. Put a sign between them.", "12"),
        ("6,6,6,6", "-6+6*6-6", "A minus sign needs a number before it. Try another order.", "-"),
        ("3,5,5,8", "（8*3)/(5-5)", "This divides by zero, which has no value.", "（8*3)/(5-5)"),
        ("1,5,11,13", "5**(13-11)-1", "Power is switched off in these rules.", "**"),
        ("1,2,5,1", "5²-1", "Power is switched off in these rules.", "²"),
        (
            "2,2,4,8",
            "8/2(2+4)",
            "People read this in two ways. Write the × sign, or add brackets.",
            "(",
        ),
        ("1,2,3,4", "1 2*3*4", "Put a sign between these numbers.", "1 2"),
        ("1,2,3,4", "<b>24</b>", "“<” is not a card or a sign.", "<"),
        ("5,-3,1,1", "5-3", "Your card is −3. Write it as (−3).", "3"),
        ("4,7,8,8", "8/8=1, 7-1=5, 5*4=24", "Check step 2: it makes 6.", "7-1=5"),
        ("4,7,8,8", "8-7=1, 8*8", "An earlier step already used the 8.", "8"),
        ("4,7,8,8", "8/8=1, 7-1=6, 6*1", "An earlier step already used the 1.", "1"),
        ("4,7,8,8", "8/8=1, 8+7", "An earlier step already used the 8.", "8"),
        (
            "1,2,3,4,5&rules=krypto",
            "1/2*4+3+5",
            "This step is not a whole number, and these rules need one.",
            "1/2",
        ),
    ] {
        assert_eq!(complaint(query, answer), (message.into(), place.into()));
    }
    assert!(complaint("1,4,7,1", "7-1=6*4=24").0.starts_with("Nearly!"));
}

#[test]
fn right_working_with_a_wrong_result_earns_a_remark() {
    let message = |text| faults::answer(&judge(&puzzle("4,7,8,8"), text), text);
    assert_eq!(message("8/8=1, 7-1=6, 6*4=25"), "Your working is right, but it makes 24, not 25.");
    assert_eq!(message("(7-8/8)*4=2"), "Yes! That makes 24.");
}

#[test]
fn extra_operations_are_exact_or_say_so() {
    let with_all = |cards: &str| [cards, ALL_OPS].concat();
    assert_states(&with_all("3,12,4"), "correct", &["√3×√12×4", "sqrt(3)sqrt(12)*4", "4√3√12"]);
    assert_states(&with_all("2,3,2&target=512"), "correct", &["2^3^2", "2**3²"]);
    assert_states(&with_all("3,30"), "correct", &["3!!/30"]);
    assert_states(&with_all("2,2,3"), "wrong", &["√2+√3*2", "2/(√2+√3)"]);
    assert_states(&with_all("9,9,9"), "unknown", &["9^9^9", "root(9,9)+9", "9^√√9^9"]);
    assert_states(&with_all("13,1"), "unknown", &["13!!*1"]);
    assert_states(
        &with_all("0,0,9"),
        "invalid",
        &["0^0+9", "√(0-9)+0", "√9!+0+0", "log(0,9)+0", "root(9)", "9!!/0+0"],
    );
}

#[test]
fn countdown_may_leave_cards() {
    let hand = "25,50,75,100,3,6&rules=countdown&target=300";
    assert_states(hand, "correct", &["100*3", "25+75=100, 100*3=300"]);
    assert_states(hand, "wrong", &["100*6"]);
    assert_states(hand, "invalid", &["(75-50-25)+100*3", "(3-6)*100"]);
}

#[test]
fn expressions_are_spoken_with_their_brackets() {
    let judgement = judge(&puzzle("3,3,8,8"), "8/(3-8/3)");
    assert_eq!(
        spoken::math(judgement.answer().unwrap()),
        "8 divided by open bracket 3 minus 8 divided by 3 close bracket"
    );
    assert_eq!(spoken::math(&judgement.board.history[1].1), "3 minus 8 over 3 equals 1 over 3");
}

fn any_expr() -> impl Strategy<Value = Expr> {
    (-3..=9).prop_map(card).prop_map(Expr::card).prop_recursive(3, 7, 2, |inner| {
        let op = prop::sample::select(Op::all().collect::<Vec<_>>());
        (op, inner.clone(), inner)
            .prop_map(|(op, left, right)| Expr::of(op, left, (!op.is_unary()).then_some(right)))
    })
}

fn cards_of(expr: &Expr) -> Vec<i32> {
    match expr {
        Expr::Number(card) => vec![card.to_integer() as i32],
        _ => expr.operands().iter().flat_map(cards_of).collect(),
    }
}

proptest! {
    #![proptest_config(seeded(4_000))]

    #[test]
    fn what_is_printed_parses_to_the_same_tree(expr in any_expr()) {
        let rules = puzzle(&["1,1", ALL_OPS].concat()).rules();
        if let (Ok(hand), Ok(_)) = (Puzzle::of_numbers(&cards_of(&expr), 999_983, rules), expr.steps(rules)) {
            for text in [expr.bare(), expr.pretty()] {
                let board = judge(&hand, &text).board;
                prop_assert_eq!(board.tiles().map(|(_, tile)| &tile.expr).collect::<Vec<_>>(), [&expr], "{}", text);
            }
        }
    }

    #[test]
    fn any_text_gets_a_message(text in prop_oneof![".{0,40}", "([-+*/^!√()=,. 0238²]|root|log|sq|99999999999999999999){0,14}"]) {
        for query in ["3,3,8,8", "0,-2,3,8&ops=pow,root,log,sqrt,fact", "2,3,8,2&rules=countdown"] {
            prop_assert!(!faults::answer(&judge(&puzzle(query), &text), &text).is_empty());
        }
    }
}

#[test]
fn only_the_whole_text_claims_that_there_is_no_solution() {
    for hand in ["1,1,1,1", "1,2,3,4", "2,4,x&with=9,12,x"] {
        for claim in ["no solution", " No  Solution. ", "IMPOSSIBLE", "无解。"] {
            let judgement = judge(&puzzle(hand), claim);
            assert_eq!(judgement.verdict, Verdict::NoSolution, "{claim}");
            assert_eq!(faults::answer(&judgement, claim), "You say there is no solution.");
        }
        assert_states(hand, "incomplete", &["no", "no ", "no sol", "imp", "无"]);
        assert_states(hand, "invalid", &["not impossible", "no solution but 1+1"]);
    }
}
