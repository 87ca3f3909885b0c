//! `twenty-four targets`.

use serde_json::{Value, json};

use crate::command_line::run;

#[test]
fn each_row_keeps_its_place_and_no_cell_is_a_formula() {
    let list = "name,cards\n=Ada,3 2\nBo,2 z\nCy,-3 2\nDi,50 70\n";
    let (status, out, notes) = run("targets - --from -6 --to 5", list);
    let rows = [
        "cards,count,targets,label",
        "2 3,3,'-1 1 5,'=Ada",
        ",,,Bo",
        "'-3 2,4,'-6 -5 -1 5,Cy",
        "50 70,0,,Di",
    ];
    assert_eq!((status, out.lines().collect::<Vec<_>>()), (0, rows.to_vec()));
    assert!(notes.contains("Line 3: “z” is not a card"), "{notes}");
}

#[test]
fn json_lines_follow_the_rules_and_name_a_problem() {
    let out = run("targets - --json --rules countdown --without mul", "cards\n100 25\n1 z").1;
    let rows: Vec<Value> = out.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(json!([rows[0]["count"], rows[0]["targets"]]), json!([4, [4, 25, 75, 100]]));
    assert!(rows[1]["targets"].is_null() && rows[1]["problem"].is_string());
}

#[test]
fn a_hand_may_hold_fractions_or_unknowns() {
    let out = run("targets - --from 9 --to 12", "cards\n1/2 5\n2 x").1;
    assert_eq!(out.lines().skip(1).collect::<Vec<_>>(), ["1/2 5,1,10", "2 x,4,9 10 11 12"]);
}

#[test]
fn threads_change_nothing() {
    let hands: Vec<_> = (1..300).map(|card| format!("{card} 3 7 {}", card % 11)).collect();
    let with = |threads| run(&format!("targets - --threads {threads}"), &hands.join("\n"));
    assert_eq!(with(1).1.lines().count(), 300);
    assert_eq!(with(1), with(3));
}

#[test]
fn bad_flags_are_named() {
    for (flags, complaint) in [
        ("- --from 9 --to 3", "--from 9 is greater than --to 3"),
        ("- --to 1000000", "--to"),
        ("- --threads 0", "--threads"),
        ("nowhere.csv", "nowhere.csv"),
    ] {
        let (status, out, error) = run(&format!("targets {flags}"), "1 2 3 4");
        assert_eq!((status, out.as_str()), (2, ""));
        assert!(error.contains(complaint), "{error}");
    }
}
