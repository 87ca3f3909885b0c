//! A seeded walk over every board, with what must be true after each step.

use std::collections::BTreeMap;
use std::fmt::Debug;

use twenty_four::course::LessonInPlay;
use twenty_four::deal::{Order, Random};
use twenty_four::hand::{Action, Advice, HandInPlay, Input, Mark, Method, OnShow};
use twenty_four::notation::{Link, Print};
use twenty_four::play::{Game, GameCommand};
use twenty_four::player::{ModeName, Progress, REST_MS};
use twenty_four::sets::{
    Filed, Homework, HomeworkCommand, Markbook, Projector, ProjectorCommand, Stage, find_hand_ins,
};
use twenty_four::sitting::Activity;
use twenty_four::store::{Id, Saved, Scope};
use twenty_four::table::{CardGame, SavedTable, TableCommand};

use crate::support::boards::Served;
use crate::support::chance::{Reached, pick};
use crate::support::player::{Player, Tab};
use crate::support::table::{scores, setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stride {
    Merge,
    Tap,
    Write,
    Hint,
    Solve,
    FindAnother,
    Claim,
    GiveUp,
    Tick,
    Onward,
    Command,
    Wait,
    Open,
    Reload,
    /// Changes player, and goes back to the address that was on show.
    Sibling,
}

const STRIDES: [(Stride, usize); 15] = [
    (Stride::Merge, 8),
    (Stride::Tap, 4),
    (Stride::Write, 3),
    (Stride::Hint, 6),
    (Stride::Solve, 3),
    (Stride::FindAnother, 1),
    (Stride::Claim, 1),
    (Stride::GiveUp, 1),
    (Stride::Tick, 2),
    (Stride::Onward, 5),
    (Stride::Command, 2),
    (Stride::Wait, 1),
    (Stride::Open, 1),
    (Stride::Reload, 3),
    (Stride::Sibling, 1),
];

/// What the walk must know of one kind of board.
trait Walked: Served {
    const ADDRESSES: &[&str];

    fn command(&self, _: &mut Random) -> Option<Self::Command> {
        None
    }

    /// What the player has to show for their answers.
    fn credit(tab: &Tab<Self>) -> usize;

    /// Any advice besides the hints.
    fn prompt(&self) -> Option<Advice> {
        None
    }

    /// Whether a reload may bring something else.
    fn may_move_on(_: &Tab<Self>) -> bool {
        false
    }

    /// Its own truths, given the hand and the progress before the stride.
    fn check(_: &Tab<Self>, _: Stride, _: Option<&HandInPlay>, _: &Progress) {}
}

impl Walked for Game {
    const ADDRESSES: &[&str] = &[
        "",
        "level=easy",
        "deck=1-13&level=expert",
        "size=3&target=10",
        "technique=partner",
        "cards=3,4,6,7",
        "cards=1,3,5,8",
        "cards=1,1,1,1",
        "mode=all",
        "mode=all&cards=1,1,2,10",
        "mode=all&cards=2,2,4,6",
        "mode=sprint",
        "mode=sprint&level=easy",
        "mode=sprint&hands=1234_3388_6666",
        "mode=daily",
        "mode=daily&date=2026-12-04",
        "mode=review",
    ];

    fn command(&self, random: &mut Random) -> Option<GameCommand> {
        pick(random, Order::classes()).map(GameCommand::Choose)
    }

    fn credit(player: &Player) -> usize {
        player.progress().totals.solved as usize
    }

    /// Review keeps no finished hand, and a link offers one afresh once its answer has faded.
    fn may_move_on(player: &Player) -> bool {
        let mode = &player.activity().mode;
        let has_faded = |hand| player.progress().lately(hand, player.now).next().is_none();
        !player.is_running()
            && (mode.name() == ModeName::Review || mode.linked_hand().is_some_and(has_faded))
    }

    fn check(player: &Player, stride: Stride, hand: Option<&HandInPlay>, before: &Progress) {
        if stride == Stride::Sibling {
            return;
        }
        assert!(
            player.progress().streak >= before.streak
                || matches!(stride, Stride::GiveUp | Stride::Claim)
        );
        for play in &player.progress().history[before.history.len()..] {
            assert_eq!(
                (Some(&play.hand), play.mode),
                (hand.map(|it| &it.puzzle), player.activity().mode.name())
            );
        }
    }
}

impl Walked for LessonInPlay {
    const ADDRESSES: &[&str] =
        &["lesson=rules", "lesson=partner", "lesson=add-all&deal=7", "lesson=mix-1"];

    fn credit(learner: &Tab<Self>) -> usize {
        learner.activity().place_to_resume().stage
    }

    fn prompt(&self) -> Option<Advice> {
        self.prompted()
    }

    /// A reload comes back past a hand that is solved.
    fn may_move_on(learner: &Tab<Self>) -> bool {
        learner.activity().is_solved()
    }
}

impl Walked for Homework {
    const ADDRESSES: &[&str] = &["hands=3467_1111_1358", "hands=2246_1234&minutes=2"];

    fn command(&self, random: &mut Random) -> Option<HomeworkCommand> {
        use HomeworkCommand::{Name, Redo, StartOver, StopRedoing};
        pick(random, [Name("Ada".into()), Redo, Redo, StopRedoing, StartOver])
    }

    fn credit(pupil: &Tab<Self>) -> usize {
        let homework = pupil.activity();
        let is_to_hand_over =
            matches!(homework.stage(), Stage::Hand(_)) && !pupil.in_play().found.is_empty();
        homework.marks().iter().filter(|mark| **mark == Mark::Right).count()
            + usize::from(is_to_hand_over)
    }

    /// A time limit runs while the page is closed.
    fn may_move_on(pupil: &Tab<Self>) -> bool {
        pupil.activity().set.minutes.is_some()
    }

    /// The teacher's results say what the pupil was told.
    fn check(pupil: &Tab<Self>, _: Stride, _: Option<&HandInPlay>, _: &Progress) {
        let link = format!("https://example.org/{}", pupil.activity().hand_in().link().href());
        let work = find_hand_ins(&link).remove(0).1.unwrap();
        let book = Markbook::new(work.set.clone(), &[Filed::new(&work, 0)], &mut |_| {});
        assert_eq!(
            work.finished.is_some(),
            matches!(pupil.activity().stage(), Stage::Finished | Stage::Redoing(_))
        );
        for (at, mark) in pupil.activity().marks().into_iter().enumerate() {
            assert_eq!(book.rows[0].marked(at).map_or(Mark::Blank, |(_, mark)| mark), mark);
        }
    }
}

impl Walked for Projector {
    const ADDRESSES: &[&str] = &["hands=3467_1111_2246", "level=hard&count=3", "target=10&count=2"];

    fn command(&self, random: &mut Random) -> Option<ProjectorCommand> {
        use ProjectorCommand::{Back, NextHand, Pause, StartOver};
        pick(random, [Back, Back, NextHand, Pause, StartOver])
    }

    fn credit(class: &Tab<Self>) -> usize {
        let projector = class.activity();
        projector.slides.iter().map(|slide| projector.answers_to(&slide.hand).len()).sum()
    }

    fn prompt(&self) -> Option<Advice> {
        self.slides
            .first()?
            .advice()
            .pop()
            .filter(|_| self.hand().unwrap().board().history.is_empty())
    }
}

impl Walked for SavedTable {
    const ADDRESSES: &[&str] = &[""];

    fn command(&self, random: &mut Random) -> Option<TableCommand> {
        Some(match &self.0 {
            None => TableCommand::Start(setup(CardGame::Short, &[None; 3])),
            Some(table) if table.is_over() => TableCommand::End,
            Some(_) => TableCommand::Buzz(random.below(3)),
        })
    }

    fn credit(host: &Tab<Self>) -> usize {
        host.activity().0.iter().flat_map(scores).sum::<i32>() as usize / 4
    }
}

fn take<A: Walked>(tab: &mut Tab<A>, stride: Stride, random: &mut Random) {
    let board = tab.activity().hand().map(HandInPlay::board);
    match stride {
        Stride::Merge => {
            let merged = board.and_then(|board| pick(random, board.merges()));
            merged.iter().fold(tab, |tab, board| tab.tap("tap").make(board.moves().pop().unwrap()))
        }
        Stride::Tap => tab.tap(
            pick(random, "a s d f + - * / undo undo restart tap type type".split(' ')).unwrap(),
        ),
        Stride::Write => {
            let next =
                board.and_then(|board| pick(random, board.merges())).map(|it| it.written_out());
            tab.write(
                pick(random, ["", "(", "1+2", "z"].into_iter().chain(next.as_deref())).unwrap(),
            )
        }
        Stride::Hint => tab.ask(1 + random.below(3)),
        Stride::Solve => tab.solve(),
        Stride::FindAnother => tab.act(Action::FindAnother),
        Stride::Claim => tab.write("no solution"),
        Stride::GiveUp => tab.give_up(),
        Stride::Tick => tab.spend(pick(random, [700, 700, 70_000]).unwrap()),
        Stride::Onward => tab.onward(),
        Stride::Command => tab.activity().command(random).into_iter().fold(tab, Tab::obey),
        Stride::Wait => tab.wait(REST_MS).tick(0),
        Stride::Open => tab.open(pick(random, A::ADDRESSES).unwrap()),
        Stride::Reload => tab.reload(),
        Stride::Sibling => {
            let other =
                tab.saves.players().iter().find(|it| it.id != tab.saves.player()).unwrap().id;
            tab.sitting.pause(&mut tab.saves);
            tab.saves.switch_to(other);
            tab.reload()
        }
    };
}

/// Advice names only what is on the table, and leads to the target.
fn check_advice<A: Walked>(tab: &Tab<A>, reached: &mut Reached) {
    let Some(shown) = tab.sitting.on_show(&tab.saves) else { return };
    let board = shown.hand.board();
    for advice in shown.advice.iter().chain(&tab.activity().prompt()) {
        let (Advice::AimFor(step) | Advice::Try(step)) = advice else { continue };
        let is_next = matches!(advice, Advice::Try(_));
        let finish = board.any_finish(&mut |finished, _| {
            let steps = finished.steps_after(board.history.len());
            if is_next { steps.first() == Some(step) } else { steps.contains(step) }
        });
        assert!(finish.is_some(), "{} on {:?}", step.bare(), board.expressions());
        reached.note(if board.history.is_empty() { "advice" } else { "advice, part way" });
    }
}

/// Tried on a copy, so that it is tried everywhere.
fn check_switching<A: Walked>(tab: &Tab<A>, reached: &mut Reached) {
    let Some(OnShow { mut hand, policy, attempt, .. }) = tab.sitting.on_show(&tab.saves) else {
        return;
    };
    let state =
        |hand: &HandInPlay| (hand.judgement().board.expressions(), hand.found.clone(), hand.ending);
    let before = state(&hand);
    for method in [Method::Typing, Method::Tapping, Method::Typing] {
        hand.act(Action::Input(Input::Switch(method)), &policy);
        assert_eq!(state(&hand), before, "{method:?} after {}", attempt.text());
    }
    if attempt.judgement.board.history.len() > 1 {
        reached.note("switched, with steps");
    }
}

/// What a reload must keep. Half a tapped step and the coach's last remark are not saved.
fn kept<A: Walked>(tab: &Tab<A>) -> impl PartialEq + Debug + use<A> {
    let shown = tab.sitting.on_show(&tab.saves).map(|OnShow { hand, attempt, advice, .. }| {
        (attempt.text(), attempt.judgement, advice, hand.found, hand.ending, hand.help.was_given)
    });
    (shown, tab.clock(), tab.address(), tab.progress().clone())
}

/// The saves of the other players, and of this one's other games.
fn others<A: Walked>(tab: &Tab<A>, own_game: &str) -> BTreeMap<String, String> {
    let own = format!(":player:{}:", tab.saves.player().0);
    let is_game =
        |key: &str| [":game:", ":lesson:", ":homework:"].iter().any(|it| key.contains(it));
    let mut items = tab.store.items();
    items.retain(|key, _| {
        if key.contains(&own) {
            is_game(key) && !key.ends_with(own_game)
        } else {
            key.contains(":player:")
        }
    });
    items
}

fn walk<A: Walked>(walks: u64, cases: &[&str]) {
    let mut reached = Reached::default();
    for seed in 0..walks {
        let mut random = Random::new(seed);
        let mut tab = Tab::<A>::at(A::ADDRESSES[seed as usize % A::ADDRESSES.len()]);
        tab.saves.add_player("Mei", tab.now).unwrap();
        tab.reload();
        // All that each player has been seen to earn. What the device or the tab keeps is everyone's.
        let mut earned = BTreeMap::<Option<Id>, usize>::new();
        for _ in 0..120 {
            let strides =
                STRIDES.iter().flat_map(|&(stride, weight)| std::iter::repeat_n(stride, weight));
            let stride = pick(&mut random, strides).unwrap();
            let (hand, progress, credit) =
                (tab.activity().hand().cloned(), tab.progress().clone(), A::credit(&tab));
            let (name, before, may_move_on) =
                (tab.activity().name(), kept(&tab), A::may_move_on(&tab));
            let saved = others(&tab, &name);
            println!(
                "{seed}: {stride:?} at {} on {:?}",
                tab.address(),
                hand.as_ref().map(|it| (Link::query_of(&it.puzzle), it.board().expressions()))
            );
            take(&mut tab, stride, &mut random);

            check_advice(&tab, &mut reached);
            check_switching(&tab, &mut reached);
            A::check(&tab, stride, hand.as_ref(), &progress);
            let is_arrival = matches!(stride, Stride::Open | Stride::Reload | Stride::Sibling);
            let owner = (A::Saved::SCOPE == Scope::Player).then(|| tab.saves.player());
            let earned = earned.entry(owner).or_default();
            *earned += if is_arrival { 0 } else { A::credit(&tab).saturating_sub(credit) };
            assert!(A::credit(&tab) <= *earned, "credit for another's work");
            if stride == Stride::Reload && !may_move_on {
                assert_eq!(kept(&tab), before);
            }
            if !is_arrival && !matches!(stride, Stride::Onward | Stride::Command) {
                assert!(A::credit(&tab) >= credit, "a win was taken back");
                assert_eq!(others(&tab, &name), saved);
                let won = hand.and_then(|it| it.ending).filter(|it| it.is_right());
                if let Some((won, now)) = won.zip(tab.activity().hand()) {
                    assert_eq!(now.ending, Some(won));
                    reached.note("after a win");
                }
            }
        }
    }
    reached.at_least(5, cases);
}

const WITH_HINTS: &[&str] = &["advice", "advice, part way", "switched, with steps", "after a win"];

#[test]
fn games() {
    walk::<Game>(34, WITH_HINTS);
}

#[test]
fn lessons() {
    walk::<LessonInPlay>(12, WITH_HINTS);
}

#[test]
fn pupils_sets_and_their_results() {
    walk::<Homework>(20, &["switched, with steps", "after a win"]);
}

#[test]
fn projected_sets() {
    walk::<Projector>(12, &["advice", "switched, with steps"]);
}

#[test]
fn card_tables() {
    walk::<SavedTable>(20, &["switched, with steps"]);
}
