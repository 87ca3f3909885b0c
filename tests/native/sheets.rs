//! Lists of hands in, and CSV out.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use twenty_four::game::report::{self, Report};
use twenty_four::notation::sheet::{self, ExtraColumns, MAX_ROWS, SheetError};

use crate::support::chance::Reached;
use crate::support::{puzzle, seeded};

const CLEAN: [&str; 3] = ["3 3 8 8", "1 1 1 1", "4 10 12 13"];

fn rows_as(file: &[u8], columns: Option<ExtraColumns>) -> (Vec<String>, Option<ExtraColumns>) {
    let (rows, notes) = sheet::read(file, 4, columns).unwrap();
    let row = |row: sheet::Row| match row.hand {
        Ok(hand) => {
            hand.cards.iter().map(i32::to_string).collect::<Vec<_>>().join(" ")
                + &hand
                    .target
                    .filter(|&target| target != 24)
                    .map(|target| format!(" = {target}"))
                    .unwrap_or_default()
        }
        Err(_) => format!("bad line {}", row.line),
    };
    (rows.into_iter().map(row).collect(), notes.doubt)
}

fn rows(file: impl AsRef<[u8]>) -> Vec<String> {
    let (rows, doubt) = rows_as(file.as_ref(), None);
    assert_eq!(doubt, None, "{rows:?}");
    rows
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
    assert_eq!(rows("1,2,3,four\n5,6,7,eight"), ["bad line 1", "bad line 2"]);
    assert_eq!(rows("\"1 2 3 4\n5 5 5 1\n\"3 3 8 8"), ["1 2 3 4", "5 5 5 1", "3 3 8 8"]);
}

#[test]
fn an_extra_column_is_never_a_silent_guess() {
    let columns = |first_is_row_number, last_is_target| {
        Some(ExtraColumns { first_is_row_number, last_is_target })
    };
    for (file, first_row, doubt) in [
        ("1,3,3,8,8\n2,1,1,z,1\n3,4,10,12,13", "3 3 8 8", columns(true, false)),
        ("1 3 3 8 8\n2 1 1 1 1", "3 3 8 8", columns(true, false)),
        ("3,3,8,8,10\n1,1,1,1,10", "3 3 8 8 = 10", columns(false, true)),
        ("3 3 8 8,10\n1 1 1 1,4", "3 3 8 8 = 10", columns(false, true)),
        ("1,3388\n2,1234", "3 3 8 8", columns(true, false)),
        ("3388,10", "3 3 8 8 = 10", columns(false, true)),
        ("7;3 3 8 8;10", "3 3 8 8 = 10", columns(true, true)),
        ("3,3,8,8,10\n1,1,1,1,4", "3 3 8 8 10", columns(false, false)),
    ] {
        let (rows, found) = rows_as(file.as_bytes(), None);
        assert_eq!((&*rows[0], found), (first_row, doubt), "{file}");
    }
    assert_eq!(rows_as(b"1,3,3,8,8\n2,1,1,1,1", columns(false, false)).0[0], "1 3 3 8 8");
    assert_eq!(rows("1 2 3 4 5\n9 3 5 7 11"), ["1 2 3 4 5", "9 3 5 7 11"]);
}

#[test]
fn what_is_no_list_is_refused() {
    let refusal = |file: &[u8]| sheet::read(file, 4, None).err();
    assert_eq!(refusal(b"PK\x03\x04\x14\0\x06\0"), Some(SheetError::NotText));
    assert_eq!(refusal("1111\n".repeat(MAX_ROWS + 1).as_bytes()), Some(SheetError::TooManyRows));
    assert_eq!(refusal("1111\n".repeat(MAX_ROWS).as_bytes()), None);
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
    let csv = report::csv(reports.iter().map(Ok).chain([Err("=1+1, \"x\"".into())]));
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
    assert_eq!(rows(&csv), ["3 3 8 8", "1 1 1 1", "-3 8 = -24", "2 3 12 = 2", "1 1", ""]);
}

#[test]
fn any_file_gives_rows_in_order_or_a_refusal() {
    let files = prop_oneof![
        prop::collection::vec(any::<u8>(), 0..40),
        "([\n,;\t\" 138#]|cards|target|x\\. ){0,30}".prop_map(String::into_bytes),
    ];
    let (mut runner, mut reached) = (TestRunner::new(seeded(0)), Reached::default());
    for _ in 0..3_000 {
        let file = files.new_tree(&mut runner).unwrap().current();
        reached.note(sheet::read(&file, 4, None).map_or("refused", |(rows, _)| {
            assert!(rows.is_sorted_by(|above, below| above.line < below.line), "{file:?}");
            if rows.len() > 1 { "several rows" } else { "too few to be out of order" }
        }));
    }
    reached.at_least(100, &["refused", "several rows"]);
}
