//! Jobs, as the worker serves them.

use std::fmt::Debug;

use twenty_four::deal::{Deal, Deck, Order};
use twenty_four::engine::{Preset, Rules};
use twenty_four::hand::{Question, Report, judge};
use twenty_four::jobs::{
    Cache, Check, FindNearest, FindSwap, Job, ListForms, ListPage, Message, MessageOf, PER_PAGE,
    Reports, Solve, solver,
};
use twenty_four::lists::{CheckedRow, Choices, Content, Marking};
use twenty_four::notation::Print;

use crate::support::{advise, puzzle, solutions};

fn messages<J: Job>(job: J, cache: &mut Cache) -> Vec<MessageOf<J>> {
    let (request, mut messages) = (postcard::to_allocvec(&job.into()).unwrap(), Vec::new());
    solver(&request, cache, &mut |bytes| messages.push(postcard::from_bytes(bytes).unwrap()))
        .unwrap();
    messages
}

/// The worker's reply, which must come once and last, and be what the page would work out itself.
fn reply<J: Job<Reply: Debug + PartialEq>>(job: J) -> J::Reply {
    let mut messages = messages(job.clone(), &mut Cache::default());
    let Some(Message::Done(reply)) = messages.pop() else { panic!("no reply") };
    assert!(!messages.iter().any(|message| matches!(message, Message::Done(_))));
    assert_eq!(reply, job.run(&mut Cache::default(), &mut |_| {}));
    reply
}

fn solve(query: &str) -> Solve {
    Solve { puzzle: puzzle(query), answers: Vec::new() }
}

#[test]
fn solving_lists_the_solutions_and_places_the_answers() {
    let answer = judge(&puzzle("1,2,3,4"), "1*2*3*4").answer().unwrap().clone();
    let solved = reply(Solve { answers: vec![answer], ..solve("1,2,3,4") });
    assert_eq!((solved.report.solutions, solved.first_page.len(), solved.found), (3, 3, vec![2]));
}

#[test]
fn a_first_solution_comes_early_and_only_the_last_hand_is_remembered() {
    let mut cache = Cache::default();
    let searches = ["1,2,3,4,5", "1,2,3,4,5", "3,3,8,8", "1,2,3,4,5"].map(|query| {
        messages(solve(query), &mut cache)
            .iter()
            .any(|message| matches!(message, Message::Early(_)))
    });
    assert_eq!(searches, [true, false, true, true]);
}

#[test]
fn pages_make_up_the_whole_list() {
    let all = solutions("1,2,3,4,5,6");
    let pages = (0..=all.len().div_ceil(PER_PAGE))
        .flat_map(|page| reply(ListPage { puzzle: puzzle("1,2,3,4,5,6"), page }));
    assert!(all.len() > PER_PAGE);
    assert_eq!(pages.map(|expr| expr.bare()).collect::<Vec<_>>(), all);
}

#[test]
fn the_jobs_on_one_hand_reply() {
    assert_eq!(reply(ListForms { puzzle: puzzle("3,3,8,8"), solution: 0 })[0].bare(), "8/(3-8/3)");
    assert_eq!(reply(FindNearest(puzzle("1,1,1,1")))[0].0, 4);
    assert!(reply(FindSwap(puzzle("1,1,1,1"))).is_some());
    assert_eq!(reply(FindSwap(puzzle("1,1,1,1&ops=pow"))), None, "nothing was proved impossible");
    let advice = reply(Question::of(&puzzle("3,3,8,8")));
    assert_eq!(advice, advise(&puzzle("3,3,8,8"), &[], &[]));
}

#[test]
fn long_jobs_tell_their_progress() {
    fn assert_tells(job: impl Job) {
        let shares =
            messages(job, &mut Cache::default()).into_iter().filter_map(|message| match message {
                Message::Progress(share) => Some(share),
                _ => None,
            });
        let shares: Vec<_> = shares.collect();
        assert!(
            shares.len() > 5 && shares.is_sorted() && shares.last() <= Some(&1.0),
            "{shares:?}"
        );
    }
    let hand = || puzzle("1,2,3,4,5&target=9999");
    assert_tells(FindNearest(hand()));
    assert_tells(FindSwap(hand()));
    assert_tells(ListPage { puzzle: hand(), page: 1 });
    assert_tells(Question::of(&hand()));
}

#[test]
fn the_jobs_on_many_hands_reply() {
    let hands = reply(Deal {
        dealer: Order::classic(Deck::ToTen).dealer(),
        seed: 1,
        count: 5,
        recent: Vec::new(),
    });
    assert_eq!(hands.len(), 5);
    assert_eq!(reply(Reports(hands.clone())), hands.iter().map(Report::new).collect::<Vec<_>>());
}

#[test]
fn a_checked_list_is_previewed_first_and_marks_the_rows_that_need_attention() {
    let file = "3388\n1111\n1 2 3 z".into();
    let check = Check {
        content: Content::Text(file).into(),
        marking: Marking::default(),
        choices: Choices::default(),
    };
    assert!(
        matches!(&messages(check.clone(), &mut Cache::default())[0], Message::Early(it) if it.records.len() == 3)
    );
    let rows = &reply(check).unwrap().rows;
    assert_eq!(
        rows.iter().map(CheckedRow::needs_attention).collect::<Vec<_>>(),
        [false, true, true]
    );
}

#[test]
fn only_small_searches_stay_on_the_page() {
    assert!(solve("3,3,8,8").is_instant() && !solve("1,2,3,4,5,6").is_instant());
    let order = Order::classic(Deck::ToTen);
    let deal = |order: Order, count| {
        Deal { dealer: order.dealer(), seed: 1, count, recent: Vec::new() }.is_instant()
    };
    assert!(
        deal(order, 1)
            && !deal(order, 60)
            && !deal(order.with_rules(Rules::of(Preset::Countdown)), 1)
    );
}

#[test]
fn a_garbled_request_is_refused_without_a_reply() {
    for request in [&[][..], &[99], &[0, 4, 2]] {
        assert!(solver(request, &mut Cache::default(), &mut |_| panic!("a reply")).is_none());
    }
}
