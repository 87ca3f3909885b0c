//! The solver: a hand goes in, and its verdict and solutions come out.

mod form;
mod verdict;
mod way_out;

use std::rc::Rc;

use leptos::prelude::*;

use super::app::App;
use super::parts::busy::job_status;
use super::parts::controls::{self, Entry, button, button_of, fold, key, keypad, switch};
use super::parts::reactive::{dynamic, effect, flag, keep, keyed, live, soon, when};
use super::parts::rules::{self, Binding};
use super::parts::solutions::Search;
use super::parts::{cards, each, group, heading, nothing, paragraph};
use crate::browser::dom::{self, TextBox};
use crate::browser::{Listener, address, clock};
use crate::engine::Puzzle;
use crate::game::dealer::Order;
use crate::game::random::Random;
use crate::notation::link::Link;
use crate::notation::print;
use crate::words::{common, solve, spoken};
use form::{Form, Reading};

const FAMOUS: [[i32; 4]; 4] = [[3, 3, 8, 8], [1, 5, 5, 5], [1, 3, 4, 6], [4, 4, 7, 7]];

#[derive(Clone, Copy)]
struct Solver {
    app: App,
    form: RwSignal<Form>,
    search: Search,
    /// Whether the solutions of this hand were asked for, where they are hidden until then.
    revealed: RwSignal<bool>,
}

impl Solver {
    fn reading(self) -> Reading {
        self.form.read().reading()
    }

    /// Typing replaces the history entry. A whole new hand adds one, so that Back returns.
    fn change(self, is_new_entry: bool, change: &dyn Fn(&mut Form)) {
        self.form.update(|form| {
            form.link_fault = None;
            change(form);
        });
        address::record(&self.form.read_untracked().link().href(), is_new_entry);
        self.solve();
    }

    fn solve(self) {
        match untrack(|| self.reading()) {
            Reading::Ready(puzzle)
                if self.search.results.read_untracked().puzzle.as_ref() == Some(&puzzle) =>
            {
                return;
            }
            Reading::Ready(puzzle) => self.search.start(&puzzle, Vec::new()),
            _ => self.search.clear(),
        }
        self.revealed.set(false);
    }

    fn deal(self) {
        let form = self.form.get_untracked();
        let order = Order {
            rules: form.rules,
            target: form.target(),
            ..Order::classic(self.app.settings.get_untracked().deck)
        };
        if let Some(hand) = order.draw(&mut Random::new(clock::seed().into())) {
            self.change(true, &|form| form.hold(&hand));
        }
    }

    fn shows_answers(self) -> bool {
        self.revealed.get() || !self.app.settings.read().verdict_only
    }
}

pub fn screen(app: App, link: &Link, typed_early: &str) -> AnyView {
    let solver = Solver {
        app,
        form: RwSignal::new(Form::from_link(link)),
        search: Search::new(),
        revealed: RwSignal::new(false),
    };
    if typed_early.is_empty() {
        solver.solve();
    } else {
        solver.change(false, &|form| form.type_text(typed_early.into()));
    }
    let retry = move || {
        solver.search.clear();
        solver.solve();
    };
    let answers = move || each([solver.search.list(), way_out::view(solver)]);
    let results = vec![
        verdict::view(solver),
        job_status(solver.search.busy, Rc::new(retry)),
        when(move || solver.shows_answers(), answers),
        actions(solver),
    ];
    group(
        "screen solver",
        vec![
            heading("unseen", solve::HEADING),
            group("stack hand", vec![felt(solver), hand_box(solver), rank_keys(solver)]),
            group("stack results", results),
            group("stack extras", vec![famous(solver), verdict_only(app), rules_fold(solver)]),
        ],
    )
}

fn felt(solver: Solver) -> AnyView {
    let slots = (0..Puzzle::MAX_CARDS).map(|at| slot(solver, at)).collect();
    group("felt", vec![group("cards", slots)])
}

/// Each card is drawn by itself, so that a keystroke leaves the others alone.
fn slot(solver: Solver, at: usize) -> AnyView {
    let held = move || solver.form.read().cards();
    let look = move || match held() {
        held if at < held.len() => format!("{} {}", held[at], cards::suit(&held, at).unwrap_or("")),
        _ if at < solver.form.read().rules.preset.hand_size() => "empty".into(),
        _ => String::new(),
    };
    let remove = move || {
        solver.change(false, &|form| form.remove(at));
        soon(|| dom::rescue_focus("main"));
    };
    keyed(look, move || match held() {
        held if at < held.len() => {
            let name = solve::REMOVE.with(&[&spoken::card(held[at])]);
            button_of("card", cards::face(&held, at), Some(name), Box::new(remove))
        }
        _ => group("card empty", Vec::new()),
    })
}

fn hand_box(solver: Solver) -> AnyView {
    keep(Listener::on_window("keydown", move |event| {
        if dom::plain_key(&event).as_deref() == Some("enter") && dom::is_within(&event, "#hand") {
            solver.change(false, &|form| form.entered = true);
        }
    }));
    let entry = Entry {
        id: "hand",
        label: solve::YOUR_CARDS,
        placeholder: solve::PLACEHOLDER,
        status: ("verdict", flag(move || matches!(solver.reading(), Reading::Refused(_)))),
        text: Box::new(move || solver.form.read().text.clone()),
        on_input: Box::new(move |text| solver.change(false, &|form| form.type_text(text.clone()))),
    };
    group("entry-row", vec![entry.view(), button("button", solve::DEAL, move || solver.deal())])
}

fn rank_keys(solver: Solver) -> AnyView {
    let rank = |card: i32| {
        key(&cards::rank(card), spoken::card(card), move || {
            solver.change(false, &|form| form.tap(card));
        })
    };
    let remove = key("⌫", solve::REMOVE_LAST.into(), move || {
        solver.change(false, &|form| form.remove(form.cards().len().saturating_sub(1)));
    });
    keypad("keypad", solve::TAP_CARDS, (1..=13).map(rank).chain([remove]).collect())
}

fn actions(solver: Solver) -> AnyView {
    let is_solved = move || {
        solver.search.results.read().report.as_ref().is_some_and(|report| report.solutions > 0)
    };
    let is_settled = move || solver.search.results.read().report.is_some();
    let reveal = move || {
        let label = if is_solved() { solve::SHOW_SOLUTIONS } else { solve::SHOW_NEAREST };
        button("button primary", label, move || {
            solver.revealed.set(true);
            soon(|| dom::rescue_focus(".results summary, .results a"));
        })
    };
    let play = dynamic(move || match solver.reading() {
        Reading::Ready(puzzle) if is_solved() => controls::link(
            "button",
            Link::to("play").with_puzzle(&puzzle).href(),
            solve::PLAY_THIS.into(),
        ),
        _ => nothing(),
    });
    let hidden = move || {
        if is_settled() && !solver.shows_answers() {
            is_solved().to_string()
        } else {
            String::new()
        }
    };
    group("row", vec![keyed(hidden, reveal), play])
}

fn famous(solver: Solver) -> AnyView {
    let hand = |cards: [i32; 4]| {
        button("button", print::cards(&cards, " "), move || {
            solver.change(true, &|form| {
                *form =
                    Form { text: print::cards(&cards, " "), ..Form::from_link(&Link::default()) }
            });
        })
    };
    group(
        "",
        vec![paragraph("caption", solve::FAMOUS), group("row famous", FAMOUS.map(hand).into())],
    )
}

fn verdict_only(app: App) -> AnyView {
    switch(
        solve::VERDICT_ONLY,
        move || app.settings.read().verdict_only,
        move |on| {
            app.change_settings(&|settings| settings.verdict_only = on);
        },
    )
}

fn rules_fold(solver: Solver) -> AnyView {
    let rules = Binding::new(
        move || solver.form.read().rules,
        move |rules| solver.change(false, &|form| form.rules = rules),
    );
    let target = rules::target_field(solver.form.read().target(), move |target| {
        solver.change(false, &|form| form.set_target(target.clone()));
    });
    // The target can be set from elsewhere too, but the field is never rewritten while it is typed in.
    effect(move || {
        TextBox(".extras .field input:not(:focus)").show(&solver.form.read().target().to_string());
    });
    let summary =
        live(move || rules::summary(solver.form.read().rules, solver.form.read().target()));
    fold(common::RULES, summary, vec![rules::rules_controls(rules, target)])
}
