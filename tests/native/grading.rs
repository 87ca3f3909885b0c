//! Answers that are handed in, by pupils and by models.

use proptest::prelude::*;
use twenty_four::engine::Level;
use twenty_four::export::list_csv;
use twenty_four::hand::{Band, Mark, Report, grade};
use twenty_four::lists::{Score, Tally};

use crate::support::lists::checked;
use crate::support::{puzzle, seeded};

fn graded(hand: &str, reply: &str) -> (Mark, String) {
    let hand = puzzle(hand);
    let grade = grade(&hand, reply, || Report::new(&hand).solvable());
    (grade.mark, grade.answer)
}

#[test]
fn each_kind_of_mistake_has_its_mark() {
    for (hand, answer, mark) in [
        ("1,2,3,4", "(1+2+3)*4", Mark::Right),
        ("1,2,3,4", "1+2=3\n3+3=6\n6*4=24", Mark::Right),
        ("1,2,3,4", " ", Mark::Blank),
        ("1,2,3,4", "1+2+3+4", Mark::WrongValue),
        ("1,2,3,4", "5*4", Mark::WrongCards),
        ("1,2,3,4", "6*4", Mark::Unfinished),
        ("1,2,3,4", "2*3*4", Mark::Unfinished),
        ("1,2,3,4", "1+2=4, 4+3=7", Mark::BadStep),
        ("1,2,3,4", "I give up", Mark::Unreadable),
        ("1,2,3,4", "Impossible!", Mark::MissedSolution),
        ("1,1,1,1", "There is no solution.", Mark::RightlyImpossible),
        ("1,1,1,1", "It is not impossible", Mark::Unreadable),
        ("1,1,1,1&ops=pow", "无解", Mark::Unproved),
        ("9,9,9&ops=pow", "9^9^9", Mark::Unknown),
    ] {
        assert_eq!(graded(hand, answer).0, mark, "{answer}");
    }
}

#[test]
fn the_final_answer_of_a_long_reply_is_the_one_taken() {
    let thinking = "Let me try. Answer: 1+2+3+4? No, that seems impossible.\n".repeat(20);
    for ending in [
        "**Answer:** 1*2*3*4\nI hope that helps!",
        "FINAL ANSWER:\n\n1*2*3*4",
        "so \\boxed{1*2*3*4} it is.",
        "<answer>\n1*2*3*4\n</answer> Done.",
        "<answer>\\boxed{1*2*3*4}</answer>",
    ] {
        assert_eq!(
            graded("1,2,3,4", &(thinking.clone() + ending)),
            (Mark::Right, "1*2*3*4".into())
        );
    }
    assert_eq!(
        graded("1,2,3,4", "Is 1*2*3*4 right? No.\n1+2+3+4\n\n"),
        (Mark::WrongValue, "1+2+3+4".into())
    );
}

#[test]
fn a_list_with_answers_gets_verdicts_reasons_and_totals() {
    let checked = checked(
        "1 2 3 4,1+2+3+4\n1 2 3 4,\"Hm, \"\"yes\"\".\n\n1*2*3*4\"\n1 1 1 1,none\n1 2 z,4*6",
    );
    assert_eq!(
        Tally::of(&checked.rows).by_band(),
        [
            (Band::Rated(Level::Easy), Score { right: 1, answers: 2 }),
            (Band::Impossible, Score { right: 1, answers: 1 })
        ]
    );
    assert_eq!(Tally::of(&checked.rows).failures(), [(Mark::WrongValue, 1)]);
    let csv = list_csv(&checked);
    let endings = [
        ",problem,answer,verdict,reason",
        ",1+2+3+4,wrong,\"That makes 10, not 24.\"",
        ",1*2*3*4,correct,Yes! That makes 24.",
        ",none,correct,Right: this hand has no solution.",
        ",4*6,,",
    ];
    assert_eq!(csv.lines().count(), endings.len());
    for (line, ending) in csv.lines().zip(endings) {
        assert!(line.ends_with(ending), "{line}");
    }
}

#[test]
fn the_attempt_is_graded_and_not_the_key() {
    for file in [
        "Cards,Correct answer,Student answer\n1 2 3 4,1*2*3*4,1+2+3+4",
        "Cards,Model answer,Answer\n1 2 3 4,1*2*3*4,1+2+3+4",
        "cards,answer\n1,2,3,4,1+2+3+4",
        r#"{"nums":[1,2,3,4],"answer":"1*2*3*4","generated_text":"1+2+3+4"}"#,
    ] {
        assert_eq!(checked(file).rows[0].mark, Some(Mark::WrongValue), "{file}");
    }
}

#[test]
fn a_reply_is_graded_on_what_it_finally_says() {
    for (reply, mark) in [
        ("<think>\nAnswer: 1*2*3*4\n</think>\n1+2+3+4", Mark::WrongValue),
        ("1*2*3*4<|im_end|>", Mark::Right),
        ("Answer:\n1+2=3\n3+3=6\n6*4=24", Mark::Right),
        ("1*2*3*4 = \\boxed{24}", Mark::Right),
    ] {
        assert_eq!(graded("1,2,3,4", reply).0, mark, "{reply}");
    }
}

#[test]
fn steps_may_come_as_a_list() {
    let hand: twenty_four::Hand = "2 4 5 9".parse().unwrap();
    for reply in
        ["1. 9-5=4\n2. 4+2=6\n3. 6*4=24", "- 9-5=4\n- 4+2=6\n- 6*4=24", "So we get (9-5+2)*4"]
    {
        assert_eq!(hand.judge(reply).state, "correct", "{reply}");
    }
}

#[test]
fn it_is_a_claim_only_if_the_whole_of_it_says_so() {
    for claim in [
        "NO_SOLUTION",
        "No answer!",
        "There's no way to get 24 with these numbers.",
        "Sorry, impossible: no solutions exist.",
        "这道题算不出24",
        "我认为做不出来",
        "无法计算出24",
        "\\boxed{\\text{No solution}}",
    ] {
        assert_eq!(graded("1,1,1,1", claim).0, Mark::RightlyImpossible, "{claim}");
    }
    for unclear in [
        "That isn't impossible",
        "I doubt it is unsolvable",
        "Impossible?",
        "No solution is impossible",
        "Impossible for me, but Ada did it",
        "不是无解",
        "I have no answer",
        "It is impossible to make 25",
    ] {
        assert_eq!(graded("1,1,1,1", unclear).0, Mark::Unreadable, "{unclear}");
    }
    let hand: twenty_four::Hand = "1 1 1 1".parse().unwrap();
    assert!(hand.judge("Who knows").reason.starts_with("No answer was found"));
}

#[test]
fn working_is_judged_wherever_the_final_answer_has_some() {
    for (reply, mark) in [
        ("Impossible by sums, but 1*2*3*4 works", Mark::Right),
        ("Hard to say, but 1+2+3+4 is close", Mark::WrongValue),
        ("1. 1*2 = 2, too small\n7. So, 1*2*3*4 = 24", Mark::Right),
        ("My solution: 1*2*3*4", Mark::Right),
        (
            "Thus, the required expression is 1*2*3*4 = 24.\nLet me know if you'd like another!",
            Mark::Right,
        ),
        ("最终表达式为：1*2*3*4=24，谢谢老师！", Mark::Right),
        ("Sums fail. But 1*2*3*4 works", Mark::Right),
        ("All but 1*2*3*4", Mark::Unreadable),
        ("I tried 1*2*3*4 but you need another approach", Mark::Unreadable),
        ("Half of... 1*2*3*4", Mark::Unreadable),
        ("Take half of this, 1*2*3*4", Mark::Unreadable),
        ("1*2*3*4\nActually, that doesn't work.", Mark::Unreadable),
        ("Multiply.\n1*2*3*4\nis the one.", Mark::Right),
        ("1*2*3*4 (using every card)", Mark::Right),
        ("1*2*3*4 would do.\nAnswer: dunno", Mark::Unreadable),
        ("Either 1+2+3+4 or else 1*2*3*4", Mark::Unreadable),
    ] {
        assert_eq!(graded("1,2,3,4", reply).0, mark, "{reply}");
    }
}

#[test]
fn ordinary_prose_leaves_a_right_answer_right() {
    for reply in [
        "Using 1, 2, 3 and 4, we get 1*2*3*4 = 24.",
        "Here’s a step-by-step solution: 1*2*3*4",
        "Here is one way to make 24 with the four numbers 4, 3, 2, 1: 1*2*3*4",
        "How about 1*2*3*4?",
        "Sure, no problem: 1*2*3*4 ✓",
        "The expression 1*2*3*4 evaluates to 24.",
        "The answer is 1*2*3*4 = 24. This uses 1, 2, 3 and 4 once each. I hope that helps!",
        "比如1*2*3*4，每个数字只用一次，结果等于24。",
    ] {
        assert_eq!(graded("1,2,3,4", reply).0, Mark::Right, "{reply}");
    }
}

#[test]
fn no_prose_turns_a_wrong_answer_into_a_right_one() {
    let wrong = [
        "1+2+3+4",
        "1*2*3*4 plus one",
        "1*2*3*4, squared",
        "-1*2*3*4",
        "sqrt(1*2*3*4)",
        "half of 1*2*3*4",
        "–1*2*3*4",
        "\\boxed{-{1*2*3*4}}",
        "$\\sqrt{1*2*3*4}$",
        "1*2*3*4 % 24",
        "the square root of the expression 1*2*3*4",
        "1*2*3*4, tripled",
        "1*2*3*4 ≠ 24",
        "1*2*3*4 does not work",
        "1*2*3*4 is wrong",
        "1*2*3*4 + 1",
        "1*2*3*4 加 1",
        "2 x 1*2*3*4",
        "1*2*3*4 works, minus one",
        "a third of 1*2*3*4",
        "four of 1*2*3*4",
        "anything but 1*2*3*4",
        "5 more than this: 1*2*3*4",
        "it is impossible: 1*2*3*4",
        "1*2*3*4. Then take away one.",
        "1*2*3*4。再平方。",
        "1*2*3*4的四次",
        "1*2*3*4 to the four",
        "1*2*3*4 in addition to 24",
    ];
    let words = [
        "but",
        "is",
        "so",
        "works",
        "24",
        "impossible",
        "no solution",
        "right",
        ",",
        ".",
        "\n",
        "(each once)",
        "Answer:",
    ];
    let prose = || {
        prop::collection::vec(prop::sample::select(words.to_vec()), 0..5)
            .prop_map(|it| it.join(" "))
    };
    proptest!(seeded(2_000), |(before in prose(), answer in prop::sample::select(wrong.to_vec()), after in prose())| {
    let reply = format!("{before} {answer} {after}");
    prop_assert!(!graded("1,2,3,4", &reply).0.is_right(), "{reply:?}");
    });
}
