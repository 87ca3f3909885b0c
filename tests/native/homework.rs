//! A pupil's go at a set.

use twenty_four::engine::Letter;
use twenty_four::hand::{Action, Ending, Input, Mark};
use twenty_four::sets::{Homework, HomeworkCommand, Stage};
use twenty_four::sitting::Activity;

use crate::support::player::Tab;

type Desk = Tab<Homework>;

impl Desk {
    fn handed_in(&self) -> Vec<(String, u32)> {
        self.activity().hand_in().pupil.answers.into_iter().map(|it| (it.text, it.ms)).collect()
    }
}

#[test]
fn each_answer_is_kept_as_it_was_left_with_its_time() {
    let mut pupil = Desk::at("hands=3388_1234_6666");
    pupil.spend(4_250).write("8/(3-8/3)").spend(9_000).write("8/(3-8/3) = 24").onward();
    assert_eq!(pupil.write("1+2+3+4").onward().activity().stage(), Stage::Hand(1));
    pupil.give_up().spend(2_000).onward().give_up().onward();
    assert_eq!(pupil.activity().marks(), [Mark::Right, Mark::WrongValue, Mark::Blank]);
    let expected = [("8/(3-8/3) = 24", 4_200), ("1+2+3+4", 2_000), ("", 0)];
    assert_eq!(pupil.handed_in(), expected.map(|(text, ms)| (text.to_owned(), ms)));
}

#[test]
fn a_pupil_sees_the_due_date_until_the_set_is_done() {
    let mut pupil = Desk::at("hands=3388&due=2027-01-08");
    let due = |pupil: &Desk| twenty_four::words::homework::due(pupil.activity());
    assert_eq!(due(&pupil), "due 2027-01-08");
    assert_eq!(due(pupil.give_up().onward()), "");
}

#[test]
fn an_answer_that_is_tapped_or_has_picked_values_is_marked_as_it_was_judged() {
    let mut pupil = Desk::at("hands=3,8_2,4,x,with,9,12,x_3,x_1234");
    pupil.tap("a * s").onward();
    pupil.act(Action::Input(Input::Pick(Letter::X, 3)));
    pupil.tap("a * s").tap("d * s").tap("a + s").tap("d + s").onward();
    pupil.act(Action::Input(Input::Pick(Letter::X, 8))).write("3*8").onward();
    pupil.tap("a + s").tap("d * f").give_up().onward();
    assert_eq!(pupil.activity().marks(), [Mark::Right, Mark::Right, Mark::Right, Mark::Unfinished]);
}

#[test]
fn a_reload_resumes_and_a_tab_that_is_behind_catches_up() {
    let mut first = Desk::at("hands=3388_1234");
    first.obey(HomeworkCommand::Name("Ada".into())).give_up().onward().write("1*2").spend(3_000);
    let mut second = first.reload().tab("hands=3388_1234");
    assert_eq!(second.activity(), first.activity());
    second.write("1*2*3*4").onward();
    assert_eq!(first.give_up().activity(), second.activity());
    assert_eq!(first.tab("hands=3388_1234&title=3B").activity().stage(), Stage::Hand(0));
}

#[test]
fn a_time_limit_waits_for_the_start_and_takes_what_is_written_at_the_end() {
    let mut pupil = Desk::at("hands=3388_1234_6666&minutes=1");
    assert_eq!(
        (pupil.spend(90_000).activity().stage(), pupil.activity().hand()),
        (Stage::Waiting, None)
    );
    pupil.onward().spend(20_000).give_up().onward().write("1*2").spend(30_000);
    assert_eq!(pupil.reload().clock(), Some(10));
    // The page was closed meanwhile.
    pupil.now.at += 15_000;
    pupil.write("1*2*3*4");
    assert_eq!(pupil.reload().activity().stage(), Stage::Finished);
    assert_eq!(pupil.handed_in(), [(String::new(), 20_000), ("1*2".into(), 40_000)]);
    assert_eq!(
        pupil.obey(HomeworkCommand::Redo).spend(99_000).activity().stage(),
        Stage::Redoing(0)
    );
}

#[test]
fn redoing_mistakes_leaves_what_is_handed_in() {
    let mut pupil = Desk::at("hands=3388_1234_6666");
    pupil.give_up().onward().write("1*2*3*4").onward().give_up().onward();
    let before = pupil.activity().hand_in();
    assert_eq!(
        pupil.obey(HomeworkCommand::Redo).give_up().onward().activity().stage(),
        Stage::Redoing(2)
    );
    assert_eq!(pupil.spend(500).write("6+6+6+6").onward().activity().mistakes(), [0]);
    assert_eq!(
        pupil.obey(HomeworkCommand::Redo).obey(HomeworkCommand::StopRedoing).activity().stage(),
        Stage::Finished
    );
    assert_eq!(pupil.activity().hand_in(), before);
    assert_eq!(
        pupil.obey(HomeworkCommand::StartOver).activity(),
        Desk::at("hands=3388_1234_6666").activity()
    );
}

#[test]
fn a_skip_or_a_call_of_no_solution_can_be_taken_back() {
    assert!(!Desk::at("hands=1234").shown().policy.offers_claim);
    let mut pupil = Desk::at("hands=1234_1111");
    assert_eq!(pupil.give_up().act(Action::Resume).in_play().ending, None);
    assert_eq!(
        pupil.act(Action::CallImpossible).act(Action::Resume).give_up().in_play().ending,
        Some(Ending::Skipped)
    );
    pupil
        .act(Action::Resume)
        .act(Action::CallImpossible)
        .onward()
        .act(Action::CallImpossible)
        .onward();
    assert_eq!(pupil.activity().marks(), [Mark::MissedSolution, Mark::RightlyImpossible]);
}

#[test]
fn writing_a_name_takes_no_time_from_a_hand_and_thinking_does() {
    let mut pupil = Desk::at("hands=1234");
    pupil
        .spend(8_000)
        .obey(HomeworkCommand::Name("A".into()))
        .spend(2_000)
        .obey(HomeworkCommand::Name("Ad".into()));
    assert_eq!(
        pupil.spend(5_000).obey(HomeworkCommand::Name("Ada".into())).activity().spent_ms(),
        13_000
    );
}

#[test]
fn a_right_answer_stops_the_hands_time_but_not_the_limit() {
    let mut pupil = Desk::at("hands=1234_3388&minutes=1");
    assert_eq!(pupil.onward().spend(1_000).write("1*2*3*4").spend(4_000).clock(), Some(55));
    assert_eq!(pupil.spend(99_000).handed_in(), [("1*2*3*4".into(), 1_000)]);
}

#[test]
fn a_stray_key_after_a_right_answer_is_not_handed_in() {
    let mut pupil = Desk::at("hands=1234");
    assert_eq!(pupil.write("1*2*3*4").write("1*2*3*4k").onward().handed_in()[0].0, "1*2*3*4");
}

#[test]
fn a_limit_that_runs_out_on_a_solved_hand_has_all_been_taken() {
    let mut pupil = Desk::at("hands=1234_3388&minutes=1");
    assert_eq!(
        pupil.onward().spend(3_000).solve().spend(90_000).reload().activity().spent_ms(),
        60_000
    );
}
