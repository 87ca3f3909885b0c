//! The card table: setting up a game, and running it.

mod seats;
mod setup;

use std::rc::Rc;

use leptos::prelude::*;

use super::app::App;
use super::parts::answer::Answer;
use super::parts::controls::{button, confirmed};
use super::parts::math::math;
use super::parts::reactive::{keep, keyed, soon, text, when};
use super::parts::{cards, each, group, heading, nothing, paragraph, span};
use crate::browser::clock::{Stopwatch, Timer};
use crate::browser::{Listener, dom};
use crate::game::judge::{Verdict, judge};
use crate::game::table::{Action, Game, Phase, Standing, Table};
use crate::notation::print;
use crate::words::{self, play, table};

const SAVE: &str = "table";
const TICK_MS: i32 = 100;

#[derive(Clone, Copy)]
struct Host {
    app: App,
    table: RwSignal<Option<Table>>,
    answer: Answer,
    stopwatch: StoredValue<Stopwatch>,
    /// Time that has passed since the last save.
    unsaved_ms: StoredValue<u32>,
}

impl Host {
    fn read<T: Default>(self, read: impl FnOnce(&Table) -> T) -> T {
        self.table.read().as_ref().map(read).unwrap_or_default()
    }

    fn seat_table(self, table: Table) {
        self.stopwatch.set_value(Stopwatch::start());
        self.table.set(Some(table));
        self.act(Action::Tick(0));
    }

    fn act(self, action: Action) {
        let Some(before) = self.table.get_untracked() else { return };
        let mut table = before.clone();
        let waited = if let Action::Tick(ms) = action { ms } else { 0 };
        table.act(action);
        if let Phase::Answering { work, .. } = &table.phase {
            self.answer.show(&table.puzzle(), work);
        }
        let unsaved_ms = self.unsaved_ms.get_value().saturating_add(waited);
        let is_due =
            waited == 0 || unsaved_ms >= 1000 && table != before || stage(&table) != stage(&before);
        self.unsaved_ms.set_value(if is_due { 0 } else { unsaved_ms });
        if is_due {
            self.app.save(SAVE, &table);
        }
        self.table.set(Some(table));
    }

    fn tick(self) {
        let ms = self.stopwatch.write_value().lap();
        if ms > 0 {
            self.act(Action::Tick(ms));
        }
    }

    fn leave(self) {
        self.app.with_vault(|vault| vault.forget::<Table>(SAVE));
        self.table.set(None);
    }

    /// Says whether the key meant anything.
    fn press(self, key: &str, is_on_button: bool) -> bool {
        let is_wrong = matches!(self.answer.entry.read().judgement.verdict, Verdict::Wrong(_));
        let action = match (
            self.read(|table| Some(table.phase.clone())),
            seats::KEYS.iter().position(|seat| *seat == key),
        ) {
            (Some(Phase::Open), Some(seat)) => Action::Buzz(seat),
            (Some(Phase::Answering { .. }), _) if key == "enter" && is_wrong && !is_on_button => {
                Action::Concede
            }
            (Some(Phase::Settled { .. }), _) if key == "enter" && !is_on_button => Action::Deal,
            _ => return false,
        };
        self.act(action);
        true
    }
}

/// Changes whenever the middle of the table has to be drawn anew.
fn stage(table: &Table) -> String {
    let phase = match table.phase {
        Phase::Open => 4,
        Phase::Answering { seat, .. } => seat,
        Phase::Settled { .. } => 5,
        Phase::Over => 6,
    };
    format!("{} {phase}", table.hands_dealt)
}

pub fn screen(app: App) -> AnyView {
    let host = Host {
        app,
        table: RwSignal::new(None),
        answer: Answer::new(app.settings.get().tapping),
        stopwatch: StoredValue::new(Stopwatch::start()),
        unsaved_ms: StoredValue::new(0),
    };
    host.answer.on_work(Rc::new(move |work| host.act(Action::Enter(work))));
    let saved: Option<Table> = app.load(SAVE);
    let draft =
        RwSignal::new(saved.as_ref().map_or_else(setup::usual, |table| table.setup.clone()));
    if let Some(table) = saved {
        host.seat_table(table);
    }
    let is_seated = move || host.table.read().is_some();
    keyed(
        move || is_seated().to_string(),
        move || {
            soon(|| dom::rescue_focus("main"));
            if is_seated() {
                game(host)
            } else {
                setup::view(draft, move |table| host.seat_table(table))
            }
        },
    )
}

fn game(host: Host) -> AnyView {
    keep(Timer::every(TICK_MS, move || host.tick()));
    keep(Listener::on_window("visibilitychange", move |_| host.tick()));
    keep(Listener::on_window("keydown", move |event| {
        let is_on_button = dom::is_within(&event, "button, a");
        if dom::plain_key(&event).is_some_and(|key| untrack(|| host.press(&key, is_on_button))) {
            event.prevent_default();
        }
    }));
    let middle = keyed(
        move || host.read(stage),
        move || host.table.get().map_or_else(nothing, |table| middle(host, &table)),
    );
    let is_on = move || host.read(|table| table.phase != Phase::Over);
    let end = when(is_on, move || {
        confirmed(table::END_GAME, table::END_QUESTION, Rc::new(move || host.leave()))
    });
    group(
        "screen table",
        vec![
            heading("unseen", table::HEADING),
            group("stack middle", vec![middle]),
            seats::view(host),
            end,
        ],
    )
}

fn middle(host: Host, table: &Table) -> AnyView {
    let name = |seat: usize| seats::name(table, seat);
    let puzzle = table.puzzle();
    let has_missed = table.seats.iter().any(|seat| seat.standing == Standing::Missed);
    let (news, below) = match &table.phase {
        Phase::Open => (
            if has_missed { table::REOPENED } else { table::OPEN }.into(),
            button("button", table::ALL_GIVE_UP, move || host.act(Action::AllGiveUp)),
        ),
        Phase::Answering { seat, .. } => {
            let buttons = vec![
                button("button", table::CONCEDE, move || host.act(Action::Concede)),
                host.answer.mode_button(host.app),
            ];
            (
                table::ANSWERING.with(&[&name(*seat)]),
                each([host.answer.controls(), group("row actions", buttons)]),
            )
        }
        Phase::Settled { winner, answer } => {
            let answer = answer.as_ref().and_then(|text| judge(&puzzle, text).answer().cloned());
            let nobody = if answer.is_some() { table::NOBODY } else { table::IMPOSSIBLE };
            let label = if table.is_finished() { play::SEE_RESULT } else { play::NEXT_HAND };
            let next = button("button primary next", label, move || host.act(Action::Deal));
            let shown = group("shown-answer", Vec::from_iter(answer.map(|answer| math(&answer))));
            (
                winner.map_or(nobody.into(), |seat| table::TAKES.with(&[&name(seat)])),
                each([shown, next]),
            )
        }
        Phase::Over => {
            let leaders: Vec<_> = table.leaders().into_iter().map(name).collect();
            let stuck = (table.stock.len() >= 4)
                .then(|| paragraph("muted", table::NONE_SOLVABLE.with(&[&table.stock.len()])));
            let again = button("button primary next", table::NEW_GAME, move || host.leave());
            (
                if leaders.len() == 1 { table::WINS } else { table::TIE }
                    .with(&[&words::list(&leaders)]),
                each([each(stuck), again]),
            )
        }
    };
    let is_answering = matches!(table.phase, Phase::Answering { .. });
    let spoken = if table.phase == Phase::Open {
        [&print::cards(puzzle.cards(), ", "), ". ", &news].concat()
    } else {
        news.clone()
    };
    dom::announce(&spoken);
    dom::scroll_to_top();
    soon(if is_answering {
        Answer::focus
    } else {
        || [".next", "main"].into_iter().for_each(dom::rescue_focus)
    });
    let hand = if is_answering { host.answer.cards() } else { cards::hand(puzzle.cards()) };
    let felt =
        (table.phase != Phase::Over).then(|| group("felt", vec![scoreboard(host, table), hand]));
    each([
        each(felt),
        view! { <p class="news" data-testid="table-news">{news}</p> }.into_any(),
        below,
    ])
}

fn scoreboard(host: Host, table: &Table) -> AnyView {
    let hand = match (table.setup.game, table.setup.limit) {
        (Game::Long, Some(limit)) => table::HAND_OF.with(&[&table.hands_dealt, &limit]),
        _ => table::HAND.with(&[&table.hands_dealt]),
    };
    let stock = if table.setup.game == Game::Short {
        table::IN_DECK.with(&[&table.stock.len()])
    } else {
        String::new()
    };
    let time_left = text(move || {
        host.read(|table| match table.phase {
            Phase::Answering { left_ms, .. } => words::clock(left_ms.saturating_add(999)),
            _ => String::new(),
        })
    });
    let timer = view! { <b class="goal" role="timer">{time_left}</b> }.into_any();
    group("scoreboard", vec![span("", hand), timer, span("", stock)])
}
