//! Answers that are handed in, by pupils and by models.

use twenty_four::engine::difficulty::Level;
use twenty_four::game::atlas::Band;
use twenty_four::game::check::{failures, right_by_band};
use twenty_four::game::grade::{Mark, grade};
use twenty_four::game::report::Report;
use twenty_four::words::check;

use crate::lists::checked;
use crate::support::puzzle;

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
        right_by_band(&checked.rows),
        [(Band::Rated(Level::Easy), 1, 2), (Band::Impossible, 1, 1)]
    );
    assert_eq!(failures(&checked.rows), [(Mark::WrongValue, 1)]);
    let csv = check::csv(&checked);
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
