//! The `twenty-four` command.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use twenty_four::export::list_csv;

/// The exit status, standard output and standard error.
pub fn run(arguments: &str, input: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_twenty-four"));
    command
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn solve_prints_solutions_and_says_by_its_status_whether_there_are_any() {
    for (arguments, status, printed, complaint) in [
        ("solve 3 3 8 8", 0, "8/(3-8/3)\n", ""),
        ("solve -", 0, "8/(3-8/3)\n", ""),
        ("solve -3 8 --target -24", 0, "8*(-3)\n", ""),
        ("--ops pow solve 5 2 --target 25", 0, "5^2\n", ""),
        ("solve 1 1 1 1", 1, "", "cannot make 24"),
        ("solve 1 1 1 1 --ops pow", 1, "", "None found"),
        ("solve 1 2 z", 2, "", "“z” is not a card"),
        ("solve 1 2 --rules chess", 2, "", "--rules cannot be “chess”"),
        ("check nowhere.csv", 2, "", "nowhere.csv"),
        ("check - --columns suit", 2, "", "card, hand"),
    ] {
        let (code, out, error) = run(arguments, "3388\n");
        assert_eq!(
            (code, out.as_str(), error.is_empty()),
            (status, printed, complaint.is_empty()),
            "{arguments}"
        );
        assert!(error.contains(complaint), "{arguments}: {error}");
    }
}

#[test]
fn check_prints_the_pages_csv_or_json_lines() {
    let list = "name,cards,answer\nAda,8 3 8 3,impossible\nBo,x,\n";
    let csv = list_csv(&crate::support::lists::checked(list));
    assert_eq!(run("check -", list), (0, csv, String::new()));
    let rows: Vec<Value> =
        run("check - --json", list).1.lines().map(|line| line.parse().unwrap()).collect();
    let fields = |row: &Value| {
        json!(["cards", "solvable", "solutions", "verdict", "label"].map(|name| &row[name]))
    };
    assert_eq!(fields(&rows[0]), json!([[3, 3, 8, 8], true, 1, "wrong", "Ada"]));
    assert_eq!(fields(&rows[1]), json!([null, null, null, null, "Bo"]));
}

#[test]
fn check_owns_up_to_a_guess_and_has_no_limit_on_rows() {
    let (_, _, note) = run("check -", "1,3,3,8,8\n2,1,1,1,1");
    assert!(note.contains("label,card,card,card,card"), "{note}");
    assert_eq!(run("check -", &"1 1\n".repeat(60_000)).1.lines().count(), 60_001);
}
