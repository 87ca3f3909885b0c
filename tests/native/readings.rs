//! A list is read as its answers bear out, or else the user is asked.

use twenty_four::engine::{Preset, Rules};
use twenty_four::lists::{Choices, Marking, Opening, Role, Tally, Unsettled};

use crate::support::lists::{check_with, checked, labels, outline, read};
use crate::support::reference;

const BOTH_RIGHT: &str = "1 2 3 4 correct; 3 3 8 8 correct";

#[test]
fn the_reference_lists_are_read_as_expected() {
    let Some((lists, misread)) =
        reference("lists/expected.tsv").zip(reference("misread/expected.tsv"))
    else {
        return;
    };
    assert!(lists.len() > 15 && misread.len() > 20);
    let file = |folder, name| {
        std::fs::read(format!("{}/../shared/data/{folder}/{name}", env!("CARGO_MANIFEST_DIR")))
            .unwrap()
    };
    for case in &lists[1..] {
        let rows = outline(&checked(file("lists", &case[0])));
        // Rows that claim nothing may stand in for the dots.
        let told = |rows: &str| {
            rows.split("; ")
                .filter(|it| !case[1].contains('…') || !["problem", "…"].contains(it))
                .collect::<Vec<_>>()
                .join("; ")
        };
        assert_eq!(told(&rows), told(&case[1]), "{}", case[0]);
    }
    for case in &misread[1..] {
        let rules = Rules::of(if case[1].contains("countdown") {
            Preset::Countdown
        } else {
            Preset::Classic
        });
        let marking = Marking {
            target: case[1].contains("--target 24").then_some(24),
            rules,
            ..Marking::default()
        };
        let (reading, checked) =
            check_with(file("misread", &case[0]), marking, Choices::default()).unwrap();
        let rows = outline(&checked);
        assert_eq!(
            (&*rows, reading.question.is_some()),
            (&*case[2], case[2].is_empty()),
            "{}",
            case[0]
        );
        assert!(
            case[3].is_empty() || labels(&checked) == case[3],
            "{}: {}",
            case[0],
            labels(&checked)
        );
    }
}

#[test]
fn the_answers_outweigh_the_header() {
    for file in [
        "Cards,Answer,Total\n1 2 3 4,1*2*3*4,7\n3 3 8 8,8/(3-8/3),9",
        "Cards,Answer,target\n1 2 3 4,1*2*3*4,1\n3 3 8 8,8/(3-8/3),1",
        "Question,Notes\n1 2 3 4,1*2*3*4\n3 3 8 8,8/(3-8/3)",
        "1 2 3 4\t3\t1*2*3*4\n3 3 8 8\t1\t8/(3-8/3)",
        "Cards,Step 1,Step 2,Step 3\n1 2 3 4,1*2=2,2*3=6,6*4=24\n3 3 8 8,8/3=8/3,3-8/3=1/3,8/(1/3)=24",
        "Cards,Working,Answer\n1 2 3 4,1*2*3*4,24\n3 3 8 8,8/(3-8/3),24",
        "Name,Hand 1 (1 2 3 4),Feedback - Hand 1 (1 2 3 4),3 3 8 8,3 3 8 8 [Score]\nAda,1*2*3*4,Try 4*6,8/(3-8/3),1.00 / 1",
        r###"[{"nums":[1,2,3,4],"completion":"## Solution\n1*2*3*4"},{"nums":[3,3,8,8],"completion":"```\n8/(3-8/3)\n```"}]"###,
        "9,1,2,3,4,1*2*3*4\n5,3,3,8,8,8/(3-8/3)",
        "1 2 3 4,1*2=2,2*3=6,6*4=24\n3 3 8 8,8/(3-8/3)",
        "input,output\n1 2 3 4 24,1*2*3*4\n3 3 8 8 24,8/(3-8/3)",
        "task,reply\n\"Make 24 from 1, 2, 3 and 4.\",1*2*3*4\n\"Use + - * / on 3, 3, 8, 8\",8/(3-8/3)",
        "{\"nums\":[1,2,3,4],\"loss\":NaN,\"reply\":\"1*2*3*4\"}\n{\"nums\":[3,3,8,8],\"reply\":\"8/(3-8/3)\"}",
    ] {
        assert_eq!(outline(&checked(file)), BOTH_RIGHT, "{file}");
    }
}

#[test]
fn a_sentence_sets_its_own_cards_and_target() {
    for (sentence, answer, row) in [
        ("Make 24 with 3, 8, A, J", "3*8*1", "1 3 8 11 invalid"),
        ("用1、2、3、5凑成11", "1+2+3+5", "1 2 3 5 → 11 correct"),
        (
            "Calculate 98 using 44, 19 and 35, for example (1 + 2) / 3.",
            "44+19+35",
            "19 35 44 → 98 correct",
        ),
    ] {
        let choices = Choices {
            roles: vec![Role::Prompt, Role::Answer],
            header: Some(0),
            ..Choices::default()
        };
        assert_eq!(
            outline(
                &check_with(format!("\"{sentence}\",{answer}"), Marking::default(), choices)
                    .unwrap()
                    .1
            ),
            row
        );
    }
}

#[test]
fn one_mistake_does_not_change_the_reading() {
    assert_eq!(outline(&checked("cards,answer\n1 2 3 6,1+2+3")), "1 2 3 6 invalid");
    assert_eq!(outline(&checked("cards,target,answer\n1 2 3 4,10,1*2*3*4")), "1 2 3 4 → 10 wrong");
}

#[test]
fn the_users_target_beats_a_guess_and_is_never_overruled_in_silence() {
    let with_target = |file| {
        check_with(file, Marking { target: Some(24), ..Marking::default() }, Choices::default())
            .unwrap()
    };
    assert_eq!(outline(&with_target("1 2 3 4,10\n3 3 8 8,22").1), "1 2 3 4; 3 3 8 8");
    let (reading, checked) = with_target("cards,target\n1 2 3 4,10");
    assert_eq!((&*outline(&checked), reading.has_own_targets), ("1 2 3 4 → 10", true));
}

#[test]
fn rows_that_contradict_every_reading_get_a_question_and_no_verdicts() {
    let tens =
        (1..7).fold(String::new(), |file, n| format!("{file}{n} 1 1 {0},{n}+1+1+{0}\n", 18 - n));
    for (file, is_expected) in [
        ("", (|it| matches!(it, Unsettled::NoHands(None))) as fn(&Unsettled) -> bool),
        ("1,2,3,four\n5,6,7,eight", |it| matches!(it, Unsettled::NoHands(_))),
        ("run,precision,recall\na,1,0.5\nb,0.25,1", |it| matches!(it, Unsettled::NoHands(_))),
        ("cards,answer\n1 2 3 4,9+9+6\n1 1 1 1,7*5-11\n2 2 2 2,8*3", |it| {
            *it == Unsettled::OtherCards
        }),
        ("Cards,Answer,Result\n1 2 3 4,1+2+3+4,10\n6 6 6 6,6+6+6+6,24\n1 3 8 8,1*3+8+8,19", |it| {
            *it == Unsettled::WhichTarget(2)
        }),
        ("Cards,Model answer,Child wrote\n1 2 3 4,1*2*3*4,1+2+3+4\n6 6 6 6,6+6+6+6,6*6", |it| {
            *it == Unsettled::WhichAnswers(2)
        }),
        ("cards,answer,student\n1 2 3 4,1*2*3*4,1+2+3+4\n6 6 6 6,6+6+6+6,6*6", |it| {
            *it == Unsettled::WhichAnswers(2)
        }),
        ("1 2 3 4,1*2*3*4,1+2+3+4\n6 6 6 6,6+6+6+6,6*6", |it| *it == Unsettled::WhichAnswers(2)),
        ("cards,answer,student\n1 2 3 4,1*2*3*4,1*2*3*4\n6 6 6 6,6+6+6+6,no solution", |it| {
            *it == Unsettled::WhichAnswers(2)
        }),
        ("cards,answer,student\n1 2 3 4,1*2*3*4,1*2*3*4\n6 6 6 6,6+6+6+6,", |it| {
            *it == Unsettled::WhichAnswers(2)
        }),
        (
            "cards,answer,student\n1 2 3 4,1*2*3*4,1+2+3+4\n6 6 6 6,6+6+6+6,6*6\n3 3 8 8,8/(3-8/8),3+3+8+8",
            |it| *it == Unsettled::WhichAnswers(2),
        ),
        (
            "cards,answer,student\n1 2 3 4,1*2*3*4,1*2*3*4\n6 6 6 6,6+6+6+6,6+6+6+6\n1 1 1 1,no solution,1+1+1+1",
            |it| *it == Unsettled::WhichAnswers(2),
        ),
        (&tens, |it| *it == Unsettled::OtherTarget),
    ] {
        let (reading, checked) = read(file);
        assert!(
            reading.question.as_ref().is_some_and(is_expected) && checked.rows.is_empty(),
            "{file}: {reading:?}"
        );
    }
    let as_shown = Choices { roles: vec![Role::Hand, Role::Answer], ..Choices::default() };
    assert_eq!(check_with(tens, Marking::default(), as_shown).unwrap().1.rows.len(), 6);
}

#[test]
fn second_solutions_with_gaps_raise_no_question() {
    for gap in ["", "-", "none", "n/a"] {
        let rows = "1 2 3 4,1*2*3*4,(1+3)*(2+4)\n6 6 6 6,6+6+6+6,6*6-6-6\n3 3 8 8,8/(3-8/3),";
        let (reading, checked) = read(format!("cards,answer,second solution\n{rows}{gap}"));
        assert_eq!((reading.question, checked.rows.len()), (None, 3), "{gap}");
    }
}

#[test]
fn every_column_of_answers_is_graded_or_named() {
    for (file, names) in [
        (
            "Timestamp,Your name,Question 1: make 24 with 1 2 3 4,\"3, 3, 8, 8\"\n1/9/2026 10:02:11,Ada,1*2*3*4,8/(3-8/3)",
            "Ada; Ada",
        ),
        ("Name,Hand 1,Answer 1,Hand 2,Answer 2\nAda,1 2 3 4,1*2*3*4,3 3 8 8,8/(3-8/3)", "Ada; Ada"),
    ] {
        let checked = checked(file);
        assert_eq!((&*outline(&checked), &*labels(&checked)), (BOTH_RIGHT, names), "{file}");
    }
    let by_pupil = checked("Cards,Ada,Bo\n1 2 3 4,1*2*3*4,1+2+3+4");
    assert_eq!(
        (&*outline(&by_pupil), &*labels(&by_pupil)),
        ("1 2 3 4 correct; 1 2 3 4 wrong", "Ada; Bo")
    );
    assert_eq!(read("cards,answer,response\n1 2 3 4,1*2*3*4,1+2+3+4").0.left_out, [1]);
    let samples = checked(r#"{"nums":[1,2,3,4],"samples":["1+2+3+4","1*2*3*4"]}"#);
    assert_eq!(outline(&samples), "1 2 3 4 wrong; 1 2 3 4 correct");
    assert_eq!(read("Hand 1,Hand 2\n1 2 3 4,3 3 8 8").0.left_out, [1]);
}

#[test]
fn a_row_of_totals_is_one_whose_numbers_are_totals() {
    let file = "name,c1,c2,c3,c4\nAda,3,3,8,8\nSum,1,2,3,4\nTotal,4,5,11,12\nAverage,2,2.5,5.5,6";
    assert_eq!(outline(&checked(file)), "3 3 8 8; 1 2 3 4; problem; problem");
}

#[test]
fn an_absent_pupil_is_neither_wrong_nor_unreadable() {
    let tally = Tally::of(
        &checked(
            "Ada,absent,\nBo,1 2 3 4,Absent\nCy,1 2 3 4,1*2*3*4\nDi,,缺席\nEd,1 2 3 4,absent (ill)",
        )
        .rows,
    );
    assert_eq!((tally.rows, tally.absent, tally.unreadable, tally.score.answers), (5, 4, 0, 1));
}

#[test]
fn brackets_say_where_a_hand_ends() {
    assert_eq!(outline(&checked("(1,2,3,4) 11\n(3,3,8,8) 22")), "1 2 3 4 → 11; 3 3 8 8 → 22");
    assert_eq!(
        outline(&checked("[[1,2,3,4],[3,3,8,8]]\n[[1,1,1,1]]")),
        "1 2 3 4; 3 3 8 8; 1 1 1 1"
    );
}

#[test]
fn an_encoding_is_named_and_can_be_changed() {
    let open = |encoding: Option<&str>| {
        let opening = Opening { encoding: encoding.map(String::from), sheet: None };
        opening
            .open(b"\xd0\xd5\xc3\xfb\xa3\xac\xcc\xe2\xc4\xbf")
            .map(|it| (it.content.into_text(), it.read_as.encoding.unwrap()))
    };
    assert_eq!(open(None), Ok(("姓名，题目".into(), "GBK".into())));
    assert_eq!(open(Some("latin1")), Ok(("ÐÕÃû£¬ÌâÄ¿".into(), "windows-1252".into())));
    assert!(open(Some("morse")).is_err());
}
