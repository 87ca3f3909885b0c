//! What the command gives to programs that train and test models.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::command_line::run;

const COMMAND: &str = env!("CARGO_BIN_EXE_twenty-four");

fn graded(flags: &str, hand: &str, reply: &str) -> Value {
    let line = json!({ "cards": hand, "reply": reply }).to_string();
    let row: Value =
        run(&format!("check - --json --fields hand=cards{flags}"), &line).1.parse().unwrap();
    json!([row["verdict"], row["value"], row["fault"]])
}

#[test]
fn an_answer_has_its_exact_value_and_a_code_for_its_fault() {
    assert_eq!(graded("", "1 2 3 4", "1*2*3*4"), json!(["correct", "24", null]));
    assert_eq!(graded("", "1 2 3 4", "1/2+3+4"), json!(["wrong", "15/2", "wrong-value"]));
    assert_eq!(graded("", "1 2 3 4", "5*4"), json!(["invalid", null, "wrong-cards"]));
}

#[test]
fn strict_takes_only_a_bare_expression() {
    assert_eq!(graded(" --strict", "1 2 3 4", "Hm.\n<answer>1*2*3*4</answer>")[0], "correct");
    for reply in ["1*2*3*4 = 24", "So 1*2*3*4", "1*2=2, 2*3=6, 6*4=24", "no solution"] {
        assert_eq!(
            graded(" --strict", "1 2 3 4", reply),
            json!(["invalid", null, "not-bare"]),
            "{reply}"
        );
    }
}

#[test]
fn a_leading_minus_is_allowed_only_when_asked_for() {
    assert_eq!(graded("", "3 27 1", "-3+27*1")[0], "invalid");
    for (hand, reply, value) in [
        ("3 27 1", "-3 + 27*1 = 24", json!("24")),
        ("3 21 1", "- 3+21*1", json!("18")),
        ("3 3 30", "-(3+3)+30", json!("24")),
        ("2 3 15", "-2*(3-15)", json!("24")),
        ("2 3 9", "-(-3-9)*2", json!("24")),
        ("1 2 5 7", "-(1-(5+7)*2)", json!("23")),
        ("3 8", "-3*8", json!("-24")),
        ("3 8", "-3*-3", json!(null)),
        ("1 2 3 4", "-1 2+3*4", json!(null)),
    ] {
        assert_eq!(graded(" --leading-minus", hand, reply)[1], value, "{reply}");
    }
}

#[test]
fn each_line_of_an_open_pipe_gets_its_reply() {
    for (flag, header, line) in [
        ("--columns=hand,answer", "", "1 2 3 4,1*2=2; 2*3=6; 6*4=24\r\n"),
        ("--columns=hand,answer", "cards,answer\n", "1 2 3 4,\"Hm.\n1*2*3*4\"\n"),
        ("--fields=hand=q,answer=a", "", "{\"q\":[1,2,3,4],\"a\":\"1*2*3*4\"}\n"),
    ] {
        let mut child = Command::new(COMMAND)
            .args(["check", "-", "--json", flag])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut input, mut replies) =
            (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
        input.write_all(header.as_bytes()).unwrap();
        for _ in 0..3 {
            input.write_all(line.as_bytes()).unwrap();
            assert!(replies.next().unwrap().unwrap().contains(r#""verdict":"correct""#), "{line}");
        }
        drop(input);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn other_fields_are_carried_through_and_can_group_the_summary() {
    let line = |model, reply| {
        json!({ "id": 7, "model": model, "nums": [1, 2, 3, 4], "answer": "1*2*3*4", "said": reply })
            .to_string()
            + "\n"
    };
    let list = line("a", "1*2*3*4") + &line("b", "1+2+3+4") + &line("b", "4*3*2*1") + "oops\n";
    let first: Value = run("check - --json --fields answer=said", &list)
        .1
        .lines()
        .next()
        .unwrap()
        .parse()
        .unwrap();
    assert_eq!(first["fields"], json!({ "id": 7, "model": "a", "answer": "1*2*3*4" }));
    let summary: Value =
        run("check - --fields answer=said --summary --by model", &list).1.parse().unwrap();
    assert_eq!(
        json!([
            summary["rows"],
            summary["problems"],
            summary["verdicts"]["correct"],
            summary["by_fault"],
            summary["by"]["model"]["b"]["accuracy"],
            summary["by_level"]["easy"]["answers"]
        ]),
        json!([4, 1, 2, { "wrong-value": 1 }, 0.5, 3])
    );
    let (status, _, error) = run("check - --fields answer=sed", &list);
    assert!(status == 2 && error.contains("“sed”") && error.contains("said"), "{error}");
}

#[test]
fn a_question_names_the_flag_that_settles_it() {
    let list = "cards,answer\n1 2 3 4,9+9+6\n1 1 1 1,7*5-11\n2 2 2 2,8*3";
    let (status, out, error) = run("check -", list);
    assert!(status == 2 && out.is_empty() && error.contains("--columns hand,answer"), "{error}");
    assert_eq!(run("check - --columns hand,answer", list).0, 0);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_standard_error_stops_nothing() {
    let script = format!("printf '1,3,3,8,8\\n2,1,1,1,1' | '{COMMAND}' check - 2>/dev/full");
    let output = Command::new("sh").args(["-c", &script]).output().unwrap();
    assert_eq!((output.status.code(), output.stdout.lines().count()), (Some(0), 3));
}

#[test]
fn a_seed_deals_the_same_hands_in_every_release() {
    for (flags, hands) in [
        ("", "1 6 11 13,24,expert; 3 4 4 12,24,medium"),
        (" --size 3 --cards 1..100 --targets 10..100", "8 23 91,93,; 21 37 69,53,"),
        (" --cards 1..100 --targets 10..100", "7 21 50 80,17,; 1 3 31 85,57,"),
        (" --rules countdown", "1 3 3 4 25 75,772,; 2 3 5 6 10 50,162,"),
        (" --rules krypto", "1 6 13 19 21,4,; 2 5 5 12 23,15,"),
        (" --deck 1-9 --level hard", "2 2 5 9,24,hard; 2 5 7 7,24,hard"),
    ] {
        let dealt = run(&format!("deal --count 2 --seed 1{flags}"), "").1;
        assert_eq!(dealt.lines().skip(1).collect::<Vec<_>>().join("; "), hands, "{flags}");
    }
}

#[test]
fn a_test_set_shares_no_hand_with_the_training_set() {
    let training = run("deal --count 1000 --seed 1", "").1;
    let test = run("deal --count 362 --seed 1 --except -", &training).1;
    assert_eq!(training.lines().chain(test.lines()).collect::<BTreeSet<_>>().len(), 1 + 1_362);
    assert!(run("check - --summary", &test).1.contains(r#""solvable":362"#));
    let (status, out, error) = run("deal --count 363 --except -", &training);
    assert!(status == 2 && out.is_empty() && error.contains("only 362 such"), "{error}");
}

#[test]
fn the_manuals_python_runs() {
    let manual = include_str!("../../docs/programming.md");
    let examples: Vec<_> =
        manual.split("```python\n").skip(1).filter_map(|it| it.split("```").next()).collect();
    assert!(examples.len() >= 6);
    let path = format!(
        "{}:{}",
        Path::new(COMMAND).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    for example in examples {
        let output = Command::new("python3")
            .args(["-c", example])
            .env("PATH", &path)
            .current_dir(env!("CARGO_TARGET_TMPDIR"))
            .output()
            .unwrap();
        assert!(
            output.status.success() && example.contains("assert "),
            "{example}\n{}",
            String::from_utf8_lossy(&output.stderr)
        );
    }
}
