//! Lists of hands in, and CSV out.

use proptest::prelude::*;
use twenty_four::export::{list_csv, problem_cells, reports_csv};
use twenty_four::hand::Report;
use twenty_four::jobs::{Checked, MAX_ROWS};
use twenty_four::lists::{CheckedRow, Choices, ListError, MAX_COLUMNS, Marking, Role};
use twenty_four::notation::{csv, print};

use crate::support::lists::{check_with, checked, read};
use crate::support::{puzzle, seeded};

const CLEAN: [&str; 3] = ["3 3 8 8", "1 1 1 1", "4 10 12 13"];

fn check_as(file: impl AsRef<[u8]>, choices: Choices) -> Result<Checked, ListError> {
    check_with(file, Marking::default(), choices).map(|it| it.1)
}

fn rows_of(checked: &Checked) -> Vec<String> {
    let rows = checked.rows.iter().map(|row| match row.report.as_ref().map(|it| &it.puzzle) {
        Ok(hand) if hand.target() == 24 => print::hand(hand, " "),
        Ok(hand) => format!("{} = {}", print::hand(hand, " "), hand.target()),
        Err(_) => format!("bad line {}", row.line),
    });
    rows.collect()
}

#[track_caller]
fn rows(file: impl AsRef<[u8]>) -> Vec<String> {
    let (reading, checked) = read(file);
    assert!(!reading.is_doubtful && reading.question.is_none(), "{reading:?}");
    rows_of(&checked)
}

#[test]
fn files_as_people_save_them() {
    for file in [
        "3 3 8 8\n1111\n4 10 Q K",
        "3,3,8,8\r\n1,1,1,1\r\n\r\n,,,\r\n4,10,12,13\r\n",
        "3;3;8;8\r1;1;1;1\r4;10;12;13",
        "\u{feff}3.0\t3.0\t8.0\t8.0\n1\t1\t1\t1\t\n4\t10\t12\t13",
        "3,0;3,0;8,0;8,0\n1,0;1,0;1,0;1,0\n4,0;10,0;12,0;13,0",
        "\"3,3,8,8\"\n\"1, 1, 1, 1\"\n\"4,10,\n12,13\"",
        "Week 3 homework\n24 Game, class 5B\n\na,b,c,d\n3,3,8,8\n1,1,1,1\n4,10,12,13",
        "No.,Card 1,Card 2,Card 3,Card 4,Target\n1,3,3,8,8,24\n2,1,1,1,1,24\n3,4,10,12,13,24",
        "sep=;\nname;hand;score\nAda;3,3,8,8;5\nBo;1111;7\nCy;4 10 12 13;9",
        "pupil,w,x,y,z\nAda,3,3,8,8\nBo,1,1,1,1\nCy,4,10,12,13",
        "1. 3 3 8 8\n# a comment\n2) 1,1,1,1\n- 4 10 12 13",
        "24 Game\nWeek 12\n2026-01-05\nQ1 3 3 8 8\nQ2. 1111\nQ3,4,10,12,13",
        "Alice,3,3,8,8\nBo,1,1,1,1\nCy,4,10,12,13",
        "序号,牌1,牌2,牌3,牌4,目标\n1,3,3,8,8,24\n2,1,1,1,1,24\n3,4,10,12,13,24",
        "题目\n3，3，8，8\n1、1、1、1\n4 10 12 13",
        "cards\n3,3,8,8\n1,1,1,1\n4,10,12,13",
        "Name,Cards\nAda,3,3,8,8\nBo,1,1,1,1\nCy,4,10,12,13",
        "Card 1,Card 2,Card 3,Card 4,Total\n3,3,8,8,22\n1,1,1,1,4\n4,10,Q,K,39",
        "Date,A,B,C,D,Points\n9/2/26,3,3,8,8,1\n9/3/26,1,1,1,1,2\n9/4/26,4,10,12,13,2",
        "KJ,3,3,8,8\nAJ,1,1,1,1\nCy,4,10,12,13",
        "# Week 1\n\n| Hand | Note |\n|:--|--:|\n| `3 3 8 8` | a, b |\n| **1111** | |\n| 4, 10, 12, 13 | c |",
        "(3,3,8,8) [1 1 1 1]\n(4,10,12,13)",
        "['3388', '1111', '4 10 12 13']",
        "[[3, 3, 8, 8],\n [1, 1, 1, 1],\n [4, 10, \"Q\", \"K\"]]",
        "[\"3388\", \"1111\", \"4 10 Q K\"]",
        "[3, 3, 8, 8]\n[1, 1, 1, 1]\n[4, 10, 12, 13]",
        r#"{"version": 2, "hands": [[3,3,8,8], [1,1,1,1], [4,10,12,13]]}"#,
        r#"[{"id": 7, "nums": [3,3,8,8], "solutions": ["8/(3-8/3)"]}, {"nums": "1111"}, {"nums": [4,10,12,13]}]"#,
    ] {
        assert_eq!(rows(file), CLEAN, "{file}");
    }
}

#[test]
fn other_encodings() {
    let text = CLEAN.join("\r\n");
    for mark in ["", "\u{feff}"] {
        let units: Vec<u16> = [mark, &text].concat().encode_utf16().collect();
        assert_eq!(
            rows(units.iter().flat_map(|unit| unit.to_le_bytes()).collect::<Vec<_>>()),
            CLEAN
        );
        assert_eq!(
            rows(units.iter().flat_map(|unit| unit.to_be_bytes()).collect::<Vec<_>>()),
            CLEAN
        );
    }
    // 题目,目标 in GBK.
    assert_eq!(rows(b"\xcc\xe2\xc4\xbf,\xc4\xbf\xb1\xea\n5 5 5 1,36"), ["5 5 5 1 = 36"]);
    assert_eq!(rows([b"Premi\xe8re ann\xe9e\n", text.as_bytes()].concat()), CLEAN);
}

#[test]
fn a_bad_line_is_named_and_the_rest_go_on() {
    assert_eq!(
        rows("a,b,c,d\nn/a,3,8,8\n3,,8,8\n1,1,1,1"),
        ["bad line 2", "bad line 3", "1 1 1 1"]
    );
    assert_eq!(
        rows("1 2 3 z\n\n3 3 8 8\nhello\n\"1 2 3 4\n5 5 5 1 = 10"),
        ["bad line 1", "3 3 8 8", "bad line 4", "1 2 3 4", "5 5 5 1 = 10"]
    );
    assert_eq!(rows("Ada,absent\nBo,1 2 3 4\nCy,3388").last().unwrap(), "3 3 8 8");
    assert_eq!(rows("Name,What\nP1,3 3 8 B\nP2,1 2 3 4"), ["bad line 2", "1 2 3 4"]);
    assert_eq!(rows("n,c1,c2,c3,c4\nAda,3,3,8,8\nTotal,3,3,8,8"), ["3 3 8 8", "bad line 3"]);
    assert_eq!(
        rows("{\"cards\":[1,1]}\n{\"cards\":[1,\n{\"cards\":[2,2]}"),
        ["1 1", "bad line 2", "2 2"]
    );
    assert_eq!(rows("\"1 2 3 4\n5 5 5 1\n\"3 3 8 8"), ["1 2 3 4", "5 5 5 1", "3 3 8 8"]);
}

#[test]
fn an_extra_column_is_never_a_silent_guess() {
    for (file, first_row) in [
        ("1,3,3,8,8\n2,1,1,z,1\n3,4,10,12,13", "3 3 8 8"),
        ("1 3 3 8 8\n2 1 1 1 1", "3 3 8 8"),
        ("3,3,8,8,10\n1,1,1,1,10", "3 3 8 8 = 10"),
        ("3 3 8 8,10\n1 1 1 1,4", "3 3 8 8 = 10"),
        ("1,3388\n2,1234", "3 3 8 8"),
        ("3388,10", "3 3 8 8 = 10"),
        ("7;3 3 8 8;10", "3 3 8 8 = 10"),
        ("3,3,8,8,10\n1,1,1,1,7", "3 3 8 8 10"),
        ("1 2 3 4 5\n9 3 5 7 11", "1 2 3 4 5"),
    ] {
        let (reading, checked) = read(file);
        assert_eq!((&*rows_of(&checked)[0], reading.is_doubtful), (first_row, true), "{file}");
    }
}

#[test]
fn the_roles_and_the_header_can_be_overruled() {
    let read = |header, roles: &[Role]| {
        rows_of(
            &check_as(
                "1,3,3,8,8\n2,1,1,1,1",
                Choices { header, roles: roles.into(), ..Choices::default() },
            )
            .unwrap(),
        )
    };
    assert_eq!(read(None, &[Role::Card]), ["1 3 3 8 8", "2 1 1 1 1"]);
    assert_eq!(read(None, &[Role::Target]), ["3 3 8 8 = 1", "1 1 1 1 = 2"]);
    assert_eq!(read(Some(1), &[Role::Ignore]), ["1 1 1 1"]);
    assert!(read(Some(9), &[]).is_empty());
}

#[test]
fn a_row_unlike_the_rest_needs_attention_and_each_keeps_its_label() {
    let checked = checked("name,hand\nAda,3388\n=Bo,2 3 4\nCy,absent\nDi,1234");
    let attention: Vec<_> = checked.rows.iter().map(CheckedRow::needs_attention).collect();
    assert_eq!(attention, [false, true, true, false]);
    let csv = list_csv(&checked);
    let labels: Vec<_> = csv.lines().filter_map(|line| line.rsplit(',').next()).collect();
    assert_eq!(labels, ["label", "Ada", "'=Bo", "Cy", "Di"]);
}

#[test]
fn what_is_no_list_or_past_a_limit_is_refused() {
    for (file, error) in [
        (b"PK\x03\x04\x14\0\x06\0".to_vec(), ListError::BadWorkbook),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01".to_vec(), ListError::NotText),
        ("1111\n".repeat(MAX_ROWS + 1).into(), ListError::TooManyRows),
        ("1,".repeat(MAX_COLUMNS + 1).into(), ListError::TooManyColumns),
        (format!("[[{}1]]", "1,".repeat(600_000)).into(), ListError::ItemTooLarge),
    ] {
        assert_eq!(check_as(file, Choices::default()).err(), Some(error));
    }
    assert_eq!(checked("1111\n".repeat(MAX_ROWS)).rows.len(), MAX_ROWS);
}

#[test]
fn the_csv_is_safe_in_a_spreadsheet_and_opens_again() {
    let reports = [
        "8,3,8,3&target=24",
        "1,1,1,1",
        "-3,8&target=-24",
        "12,3,2&target=2&without=add,sub,mul",
        "1,1&ops=pow",
    ]
    .map(|query| Report::new(&puzzle(query)));
    let csv = reports_csv(&reports) + &csv::line(&problem_cells("=1+1, \"x\"".into()));
    let lines: Vec<_> = csv.lines().collect();
    assert_eq!(
        lines[0],
        "cards,target,solvable,solutions,forms,needs_fractions,expected_seconds,level,first_solution,problem"
    );
    assert!(
        lines[1].starts_with("3 3 8 8,24,true,1,1,true,")
            && lines[1].ends_with(",expert,8/(3-8/3),"),
        "{}",
        lines[1]
    );
    assert_eq!(
        lines[2..],
        [
            "1 1 1 1,24,false,0,0,false,,,,",
            "'-3 8,-24,true,1,1,false,,,8*(-3),",
            "2 3 12,2,true,1,2,false,,,(12/3/2),",
            "1 1,24,unknown,,,,,,,",
            ",,,,,,,,,\"'=1+1, \"\"x\"\"\"",
        ]
    );
    assert_eq!(reports[0].expected_seconds().unwrap().split_once('.').unwrap().1.len(), 4);
    assert_eq!(rows(&csv), ["3 3 8 8", "1 1 1 1", "-3 8 = -24", "2 3 12 = 2", "1 1", "bad line 7"]);
}

#[test]
fn any_file_gives_rows_in_order_or_a_refusal() {
    let files = prop_oneof![
        prop::collection::vec(any::<u8>(), 0..40),
        "([\n,;\t\" 138#|\\[\\]{}:]|1 3 8|\n3388\n|cards|target|answer|x\\. ){0,30}"
            .prop_map(String::into_bytes),
    ];
    let with_rows = std::cell::Cell::new(0);
    proptest!(seeded(3_000), |(file in files, header in prop::option::of(0..4_usize))| {
        let rows = check_as(file, Choices { header, ..Choices::default() }).map(|it| it.rows).unwrap_or_default();
        prop_assert!(rows.is_sorted_by_key(|row| row.line));
        with_rows.set(with_rows.get() + usize::from(rows.len() > 1));
    });
    assert!(with_rows.get() > 100, "only {} files had rows to put in order", with_rows.get());
}

#[test]
fn a_name_covers_all_the_cards_under_it() {
    assert_eq!(rows("First,Second,Third,Last\n3,3,8,8"), ["3 3 8 8"]);
    assert_eq!(rows("First,Last,Cards\nAda,Lee,3 3 8 8"), ["3 3 8 8"]);
    assert_eq!(rows("cards,target\n3,3,8,8,10"), ["3 3 8 8 = 10"]);
    assert_eq!(rows("Cards,Target number\n3 3 8 8,10"), ["3 3 8 8 = 10"]);
}

#[test]
fn json_lines_may_open_with_a_comment() {
    assert_eq!(rows("# run 1\n{\"nums\":[1,2,3,4],\"target\":10}"), ["1 2 3 4 = 10"]);
}

#[test]
fn choosing_the_column_of_answers_replaces_the_one_guessed() {
    let plan = checked("Cards,Answer,Bo\n1 2 3 4,1*2*3*4,1+2+3+4").plan;
    assert_eq!(plan.roles_with(2, Role::Answer), [Role::Hand, Role::Ignore, Role::Answer]);
}

#[test]
fn cards_that_are_not_whole_are_read_in_lists() {
    assert_eq!(
        rows("1/2,1/3,7,3\n0.5,2,3,6\nx+5,2y,3,1"),
        ["1/2 1/3 7 3", "0.5 2 3 6", "x+5 2y 3 1"]
    );
    assert_eq!(rows("a;b;c;d\n0,5;2;3;6"), ["0.5 2 3 6"]);
    assert_eq!(rows(r#"{"cards":[2,4,"x"],"with":[9,12,"x"]}"#), ["2 4 x with 9 12 x"]);
    assert!(read("1.3 3 8 8\n2.1 2 3 4").0.is_doubtful);
    assert_eq!(rows("cards,note\n2 4 x with 9 12 x,ok"), ["2 4 x with 9 12 x"]);
    assert_eq!(rows_of(&checked("3,3,8,8,12.5,Y\n1,2,3,4,7.25,Y")), ["3 3 8 8", "1 2 3 4"]);
}

#[test]
fn a_json_target_is_found_wherever_it_stands() {
    for file in [
        r#"{"target": 10, "hands": [[1, 2, 3, 4], [5, 5, 1, 1]]}"#,
        r#"{"goal": 10, "items": [{"cards": [1, 2, 3, 4]}, {"cards": [5, 5, 1, 1]}]}"#,
        r#"[{"cards": [1, 2, 3, 4], "meta": {"target": 10}}, {"puzzle": {"cards": [5, 5, 1, 1], "target": 10}}]"#,
    ] {
        assert_eq!(rows(file), ["1 2 3 4 = 10", "5 5 1 1 = 10"], "{file}");
    }
}
