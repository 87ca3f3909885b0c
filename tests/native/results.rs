//! The links that pupils hand in, and marking them.

use proptest::prelude::*;
use twenty_four::engine::Technique;
use twenty_four::export::results_csv;
use twenty_four::notation::Moment;
use twenty_four::sets::{Answer, Filed, HandIn, Markbook, Missed, Pupil, Unread, find_hand_ins};

use crate::support::seeded;
use crate::support::sets::set;

const SET: &str = "title=3B&hands=3,3,8,8_1,2,3,4_6,6,6,6";
const NOW: Moment = Moment { at: 0, day: 0 };

fn pupil(name: &str, answers: &[&str]) -> Pupil {
    Pupil::new(name, &answers.iter().map(|text| Answer::new(text, 12_300)).collect::<Vec<_>>())
}

fn ada() -> HandIn {
    HandIn { set: set(SET), pupil: pupil("Ada", &["8/(3-8/3)", "1+2+3+4", ""]), finished: None }
}

fn link(hand_in: &HandIn) -> String {
    format!("https://example.org/24/{}", hand_in.link().href())
}

fn read(text: &str) -> Vec<Result<HandIn, Unread>> {
    find_hand_ins(text).into_iter().map(|(_, found)| found).collect()
}

#[test]
fn a_link_of_each_version_opens() {
    assert_eq!(
        read(
            "#/results?in=1.eNpzTEnkKsksyUm1NXZSy0jMSym2NdYx1rHQsYg31DECskzizXTAkMvQyFjBQl_DWNdC31gTzDPUNtI21jYBswG02RBV"
        ),
        [Ok(ada())]
    );
    let finished = Some(Moment { at: 1_798_189_060_000, day: 20_812 });
    assert_eq!(
        read(
            "#/results?in=2.eJxzTEnkKsksyUm1NXZSy0jMSym2NdYx1rHQsYg31DECskzizXTAkMvQ3NLC0MLSwMxAwcjAyEzX0EjXyJTL0MhYwUJfw1jXQt9YE8wz1DbSNtY2AbMBWQUUfgAA"
        ),
        [Ok(HandIn { finished, ..ada() })]
    );
}

#[test]
fn any_name_and_answers_come_back() {
    let work = ("(?s).{0,30}", prop::collection::vec(("(?s).{0,40}", any::<u32>()), 0..=3));
    proptest!(seeded(200), |((name, answers) in work)| {
        let answers: Vec<_> = answers.iter().map(|(text, ms)| Answer::new(text, *ms)).collect();
        let hand_in = HandIn { set: set(SET), pupil: Pupil::new(&name, &answers), finished: Some(NOW) };
        prop_assert!(link(&hand_in).ends_with(|c: char| c.is_ascii_alphanumeric()));
        prop_assert_eq!(read(&link(&hand_in)), [Ok(hand_in)]);
    });
}

#[test]
fn links_are_found_in_a_chat_an_email_and_a_wrapper() {
    let link = link(&ada());
    let folded: Vec<_> =
        link.as_bytes().chunks(60).map(|line| String::from_utf8_lossy(line)).collect();
    for text in [
        format!("[09:14] Ada: {link}. Thanks!"),
        format!("老师好{link}请查收"),
        format!("{link}thanks"),
        link.replace("/results?in=", "/res\nults?utm_source=x&in=\u{200b}"),
        link.replace("in=", "in=3D=\r\n"),
        format!("<a href=\"{link}\">here</a>"),
        format!("> {}\r\n> \r\nSent from a phone", folded.join("\r\n> ")),
        format!(
            "https://mail.example/?url={}&x=1",
            link.replace('/', "%2F").replace('?', "%3F").replace('=', "%3D")
        ),
    ] {
        assert_eq!(read(&text), [Ok(ada())], "{text}");
    }
    assert_eq!(
        find_hand_ins(&format!("a\n{link}\n\n{link}{link}"))
            .iter()
            .map(|it| it.0)
            .collect::<Vec<_>>(),
        [2, 4, 4]
    );
    assert_eq!(read(&format!("#/results?{SET} #/set?{SET}")), []);
}

#[test]
fn a_link_that_is_cut_or_altered_is_never_read_as_other_work() {
    let link = link(&ada());
    let code = link.find("in=").unwrap() + 2;
    for end in code..link.len() - 4 {
        let cut = read(&format!("{}… and then\nmore", &link[..end]));
        assert!(
            matches!(&cut[..], [Err(Unread::Damaged(name))] if name.as_deref().is_none_or(|it| it == "Ada")),
            "{end}"
        );
        let altered = read(&format!("{}x{}", &link[..end], &link[end + 1..]));
        assert!(altered[0].is_err() || altered[0] == Ok(ada()), "{end}");
    }
    assert_eq!(read(&link[..link.len() - 12]), [Err(Unread::Damaged(Some("Ada".into())))]);
    assert_eq!(read(&link.replace("in=2.", "in=3.")), [Err(Unread::Newer)]);
}

fn class() -> Markbook {
    let pupils = vec![
        pupil("=Cy, Jr", &["", "1-2-3-4", "6+6+6+6"]),
        ada().pupil,
        pupil("bo", &["3*8", "no solution"]),
    ];
    marked(SET, pupils)
}

fn marked(query: &str, pupils: Vec<Pupil>) -> Markbook {
    let file = |pupil| Filed::new(&HandIn { set: set(query), pupil, finished: None }, 0);
    Markbook::new(set(query), &pupils.into_iter().map(file).collect::<Vec<_>>(), &mut |_| {})
}

#[test]
fn one_pupil_who_skips_everything_makes_no_hand_most_missed() {
    let right = ["8/(3-8/3)", "1*2*3*4", "6+6+6+6"];
    let book =
        marked(SET, vec![pupil("Ada", &right), pupil("Bo", &right), pupil("Cy", &["", "", ""])]);
    assert_eq!((book.missed_hands(), book.missed_techniques()), (vec![], vec![]));
}

#[test]
fn a_name_stays_text_and_a_reason_is_put_to_the_teacher() {
    let csv = results_csv(&marked(
        SET,
        ["007", "1/2", "May 5", "May", "Sam 2"].map(|name| pupil(name, &["8*7*3"])).into(),
    ));
    let names: Vec<_> =
        csv.lines().skip(1).step_by(3).map(|row| row.split(',').next().unwrap()).collect();
    assert_eq!(names, ["'007", "'1/2", "'May 5", "May", "Sam 2"]);
    assert!(csv.contains("7 is not one of the cards."), "{csv}");
}

#[test]
fn the_most_missed_leave_out_hands_that_were_not_reached() {
    let book = class();
    let missed: Vec<_> =
        book.missed_hands().into_iter().map(|(_, it)| (it.missed, it.of)).collect();
    assert_eq!(missed, [(3, 3), (2, 3)]);
    assert_eq!(book.missed_hands()[0].0, set(SET).hands()[1]);
    assert_eq!(
        book.missed_techniques()[1],
        (Technique::DivideByFraction, Missed { missed: 2, of: 3 })
    );
}

#[test]
fn an_unrated_hand_counts_toward_the_technique_of_its_simplest_solution() {
    let book = marked("hands=15,2,3,4", vec![pupil("Ada", &[""])]);
    assert_eq!(book.missed_techniques(), [(Technique::AddAll, Missed { missed: 1, of: 1 })]);
}

#[test]
fn the_csv_has_a_row_for_each_pupil_and_hand() {
    let csv = results_csv(&class());
    let rows: Vec<_> = csv.lines().collect();
    assert_eq!(
        (rows[0], rows.len()),
        ("pupil,cards,target,answer,verdict,seconds,reason,number,set", 10)
    );
    assert_eq!(
        rows[2],
        "\"'=Cy, Jr\",1 2 3 4,24,(1-2-3-4),wrong,12.3000,\"That makes -8, not 24.\",2,3B"
    );
    assert_eq!(rows[4], "Ada,3 3 8 8,24,8/(3-8/3),correct,12.3000,,1,3B");
    assert_eq!(rows[9], "bo,6 6 6 6,24,,empty,,Not reached in the time.,3,3B");
}
