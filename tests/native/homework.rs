//! A pupil's go at a set.

use twenty_four::engine::{Letter, Op, Puzzle};
use twenty_four::game::answer::Input;
use twenty_four::game::calendar::Moment;
use twenty_four::game::grade::Mark;
use twenty_four::game::saves::Saves;
use twenty_four::game::set::homework::Action::{self, *};
use twenty_four::game::set::homework::{Ending, Homework, Stage};

use crate::support::sets::set;
use crate::support::store::Shared;

struct Pupil(Homework, Saves, Moment);

impl Pupil {
    fn at(query: &str, device: &Shared) -> Pupil {
        let (set, mut saves) = (set(query), device.tab());
        let solvable = set.hands().iter().map(Puzzle::solvable).collect();
        Pupil(Homework::open(set, solvable, &mut saves), saves, Moment { at: 0, day: 0 })
    }

    fn new(query: &str) -> Pupil {
        Pupil::at(query, &Shared::default())
    }

    fn act(&mut self, action: Action) -> &mut Pupil {
        self.0.act_after(0, Some(action), &mut self.1, self.2);
        self
    }

    fn wait(&mut self, ms: u32) -> &mut Pupil {
        self.2.at += i64::from(ms);
        self.0.act_after(ms, None, &mut self.1, self.2);
        self
    }

    fn write(&mut self, text: &str) -> &mut Pupil {
        self.act(Input(Input::Text(text.into())))
    }

    fn tap(&mut self, left: usize, op: Op, right: usize) -> &mut Pupil {
        self.act(Input(Input::Card(left)))
            .act(Input(Input::Sign(op)))
            .act(Input(Input::Card(right)))
    }

    fn handed_in(&self) -> Vec<(String, u32)> {
        self.0.hand_in().pupil.answers.into_iter().map(|it| (it.text, it.ms)).collect()
    }
}

#[test]
fn each_answer_is_kept_as_it_was_left_with_its_time() {
    let mut pupil = Pupil::new("hands=3388_1234_6666");
    pupil.wait(4_250).write("8/(3-8/3)").wait(9_000).write("8/(3-8/3) = 24").act(Next);
    assert_eq!(pupil.write("1+2+3+4").act(Next).0.stage(), Stage::Hand(1));
    pupil.act(Skip).wait(2_000).act(Next).act(Skip).act(Next);
    assert_eq!(pupil.0.marks(), [Mark::Right, Mark::WrongValue, Mark::Blank]);
    let expected = [("8/(3-8/3) = 24", 4_200), ("1+2+3+4", 2_000), ("", 0)];
    assert_eq!(pupil.handed_in(), expected.map(|(text, ms)| (text.to_owned(), ms)));
}

#[test]
fn an_answer_that_is_tapped_or_has_picked_values_is_marked_as_it_was_judged() {
    let mut pupil = Pupil::new("hands=3,8_2,4,x,with,9,12,x_3,x_1234");
    pupil.tap(0, Op::Mul, 1).act(Next);
    pupil.act(Input(Input::Pick(Letter::X, 3)));
    pupil.tap(0, Op::Mul, 1).tap(2, Op::Mul, 1).tap(0, Op::Add, 1).tap(2, Op::Add, 1).act(Next);
    pupil.act(Input(Input::Pick(Letter::X, 8))).write("3*8").act(Next);
    pupil.tap(0, Op::Add, 1).tap(2, Op::Mul, 3).act(Skip).act(Next);
    assert_eq!(pupil.0.marks(), [Mark::Right, Mark::Right, Mark::Right, Mark::Unfinished]);
}

#[test]
fn a_reload_resumes_and_a_tab_that_is_behind_catches_up() {
    let device = Shared::default();
    let mut first = Pupil::at("hands=3388_1234", &device);
    first.act(Name("Ada".into())).act(Skip).act(Next).write("1*2").wait(3_000);
    let mut second = Pupil::at("hands=3388_1234", &device);
    assert_eq!(second.0, first.0);
    second.write("1*2*3*4").act(Next);
    assert_eq!(first.act(Skip).0, second.0);
    assert_eq!(Pupil::at("hands=3388_1234&title=3B", &device).0.stage(), Stage::Hand(0));
}

#[test]
fn a_time_limit_waits_for_the_start_and_takes_what_is_written_at_the_end() {
    let device = Shared::default();
    let open = || Pupil::at("hands=3388_1234_6666&minutes=1", &device);
    let mut pupil = open();
    assert_eq!((pupil.wait(90_000).0.stage(), pupil.0.hand()), (Stage::Waiting, None));
    pupil.act(Begin).wait(20_000).act(Skip).act(Next).write("1*2").wait(30_000);
    let mut pupil = open();
    assert_eq!(pupil.0.clock_ms(), 10_000);
    // The page was closed meanwhile.
    pupil.2.at = 90_000 + 65_000;
    pupil.write("1*2*3*4");
    assert_eq!(open().0.stage(), Stage::Finished);
    assert_eq!(pupil.handed_in(), [(String::new(), 20_000), ("1*2".into(), 40_000)]);
    assert_eq!(pupil.act(Redo).wait(99_000).0.stage(), Stage::Redoing(0));
}

#[test]
fn redoing_mistakes_leaves_what_is_handed_in() {
    let mut pupil = Pupil::new("hands=3388_1234_6666");
    pupil.act(Skip).act(Next).write("1*2*3*4").act(Next).act(Skip).act(Next);
    let before = pupil.0.hand_in();
    assert_eq!(pupil.act(Redo).act(Skip).act(Next).0.stage(), Stage::Redoing(2));
    assert_eq!(pupil.wait(500).write("6+6+6+6").act(Next).0.mistakes(), [0]);
    assert_eq!(pupil.act(Redo).act(StopRedoing).0.stage(), Stage::Finished);
    assert_eq!(pupil.0.hand_in(), before);
    assert_eq!(pupil.act(StartOver).0, Pupil::new("hands=3388_1234_6666").0);
}

#[test]
fn a_skip_or_a_call_of_no_solution_can_be_taken_back() {
    assert_eq!(Pupil::new("hands=1234").act(CallImpossible).0.ending(), None);
    let mut pupil = Pupil::new("hands=1234_1111");
    assert_eq!(pupil.act(Skip).act(Resume).0.ending(), None);
    assert_eq!(pupil.act(CallImpossible).act(Resume).act(Skip).0.ending(), Some(Ending::Skipped));
    pupil.act(Resume).act(CallImpossible).act(Next).act(CallImpossible).act(Next);
    assert_eq!(pupil.0.marks(), [Mark::MissedSolution, Mark::RightlyImpossible]);
}

#[test]
fn writing_a_name_takes_no_time_from_a_hand_and_thinking_does() {
    let mut pupil = Pupil::new("hands=1234");
    pupil.wait(8_000).act(Name("A".into())).wait(2_000).act(Name("Ad".into()));
    assert_eq!(pupil.wait(5_000).act(Name("Ada".into())).0.clock_ms(), 13_000);
}

#[test]
fn a_right_answer_stops_the_hands_time_but_not_the_limit() {
    let mut pupil = Pupil::new("hands=1234_3388&minutes=1");
    assert_eq!(pupil.act(Begin).wait(1_000).write("1*2*3*4").wait(4_000).0.clock_ms(), 55_000);
    assert_eq!(pupil.wait(99_000).handed_in(), [("1*2*3*4".into(), 1_000)]);
}
