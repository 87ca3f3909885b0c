//! A hand in play, and what follows it.

use leptos::prelude::*;

use super::game::Game;
use crate::browser::{Listener, dom};
use crate::game::daily;
use crate::game::round::{Outcome, Work};
use crate::game::session::{Mode, Session};
use crate::ui::app::now;
use crate::ui::parts::answer::Answer;
use crate::ui::parts::controls::{button, button_of};
use crate::ui::parts::math::math;
use crate::ui::parts::reactive::{attribute, dynamic, effect, keep, keyed, live, soon, text, when};
use crate::ui::parts::{each, group, hooked, list, nothing, paragraph, span};
use crate::words::{self, common, play, solve};

pub fn view(game: Game) -> AnyView {
    keep(Listener::on_window("keydown", move |event| {
        let is_on_board = dom::is_within(&event, ".cards, .keypad, #answer")
            || !dom::is_within(&event, "button, a, summary, select, input");
        if dom::plain_key(&event).as_deref() == Some("enter")
            && is_on_board
            && untrack(|| enter(game))
        {
            event.prevent_default();
        }
    }));
    let differences =
        text(move || game.read(|session| common::differences(session.round.puzzle().rules())));
    each([
        group(
            "felt",
            vec![scoreboard(game), game.answer.cards(), group("rules-line", vec![differences])],
        ),
        game.answer.controls(),
        found_so_far(game),
        keyed(
            move || game.is_running().to_string(),
            move || if game.is_running() { actions(game) } else { aftermath(game) },
        ),
    ])
}

fn has_right_answer(game: Game) -> bool {
    game.answer.entry.read().judgement.answer().is_some()
}

/// Enter moves on when there is somewhere to go. Says whether it did.
fn enter(game: Game) -> bool {
    if !game.is_running() {
        game.next();
    } else if has_right_answer(game) {
        clear(game);
    } else {
        dom::announce(&game.answer.message());
        return false;
    }
    true
}

fn clear(game: Game) {
    game.act(&|session| session.enter(Work::default(), now()));
    soon(Answer::focus);
}

fn scoreboard(game: Game) -> AnyView {
    let progress = game.app.progress;
    let streak = move || progress.read().streak.to_string();
    let streak_value = attribute(move || Some(streak()));
    let goal = text(move || game.read(|session| goal(game, session)));
    view! {
        <div class="scoreboard">
            <span>
                {play::STREAK.text()} " "
                <b data-testid="streak" data-value=streak_value>{text(streak)}</b> " "
                <small>{text(move || play::BEST.with(&[&progress.read().best_streak]))}</small>
            </span>
            <b class="goal" data-testid="goal">{goal}</b>
            <span
                role="timer"
                data-testid="timer"
                aria-label=play::TIME.text()
                hidden=live(move || game.app.settings.read().hide_timer)
            >
                {text(move || words::clock(game.clock.get()))}
            </span>
        </div>
    }
    .into_any()
}

fn goal(game: Game, session: &Session) -> String {
    let (round, progress) = (&session.round, game.app.progress.read());
    match (&session.sprint, session.mode) {
        (Some(sprint), _) => play::SPRINT_SCORE.with(&[&sprint.solved]),
        (_, Mode::All) => {
            play::FOUND.with(&[&round.found.len(), &round.puzzle().problem().solve().len()])
        }
        (_, Mode::Daily) => {
            let stage =
                progress.daily(session.day).take_while(|play| play.hand != round.hand).count();
            play::DAILY_STAGE.with(&[&(stage + 1), &daily::HANDS])
        }
        _ => common::goal(round.puzzle()),
    }
}

fn found_so_far(game: Game) -> AnyView {
    if game.mode != Mode::All {
        return nothing();
    }
    let news = move || match game.read(|session| session.repeats) {
        Some(earlier) => play::reordered(earlier),
        None => play::NEW_SOLUTION.into(),
    };
    let has_news = move || game.is_running() && has_right_answer(game);
    let notice = move || {
        effect(move || dom::announce(&news()));
        let again = button("button primary", play::FIND_ANOTHER, move || clear(game));
        hooked("found-news", "coach", vec![dynamic(move || span("", news())), again])
    };
    let found = dynamic(move || {
        let answers =
            game.read(
                |session| if session.is_running() { session.round.answers() } else { Vec::new() },
            );
        if answers.is_empty() {
            nothing()
        } else {
            list("steps", answers.iter().map(|answer| math(answer)).collect())
        }
    });
    each([when(has_news, notice), found])
}

fn actions(game: Game) -> AnyView {
    let is_sprint = game.mode == Mode::Sprint;
    let give_up = button("button", if is_sprint { play::SKIP } else { play::GIVE_UP }, move || {
        game.act(&|session| session.give_up(now()));
        if is_sprint {
            soon(Answer::focus);
        }
    });
    // A hand from a link or from the review may be impossible, whatever the setting.
    let may_be_impossible = move || match game.mode {
        Mode::Practice => game.app.settings.read().mix_impossible || !game.linked.read().is_empty(),
        Mode::All => game.read(|session| session.round.puzzle().problem().solve().is_empty()),
        mode => mode == Mode::Review,
    };
    let impossible = when(may_be_impossible, move || {
        button("button", play::NO_SOLUTION, move || game.call_impossible())
    });
    let coach = if is_sprint { nothing() } else { game.coach_buttons() };
    each([
        group("row actions", vec![coach, give_up]),
        game.coach_message(),
        group("row actions", vec![impossible, game.answer.mode_button(game.app)]),
    ])
}

fn aftermath(game: Game) -> AnyView {
    soon(|| dom::rescue_focus(".next"));
    let is_last_daily = game.mode == Mode::Daily
        && game.app.progress.read().daily(now().day).count() >= daily::HANDS;
    let label = if is_last_daily { play::SEE_RESULT } else { play::NEXT_HAND };
    let summary = dynamic(move || {
        let report = game.search.results.read().report.clone();
        let outcome = game.read(|session| {
            session.round.outcome.map(|outcome| (outcome, session.round.elapsed_ms))
        });
        let (Some(report), Some((outcome, ms))) = (report, outcome) else { return nothing() };
        let message = match (outcome, report.solvable()) {
            (Outcome::GaveUp, Some(false)) => play::WAS_IMPOSSIBLE.into(),
            (Outcome::GaveUp, None) => solve::UNKNOWN.into(),
            (Outcome::GaveUp | Outcome::Copied, _) => play::GAVE_UP.into(),
            (_, Some(false)) => play::RIGHTLY_IMPOSSIBLE.into(),
            (Outcome::Helped, _) if game.mode != Mode::All => play::HELPED.into(),
            _ => play::SOLVED_IN.with(&[&words::seconds(ms)]),
        };
        if !untrack(|| has_right_answer(game)) {
            dom::announce(&message);
        }
        let facts = [(report.solutions > 0).then(|| solve::tally(&report)), solve::rating(&report)];
        let badges = facts.into_iter().flatten().map(|fact| span("badge", fact)).collect();
        hooked("outcome", "", vec![paragraph("", message), group("badges", badges)])
    });
    let next = button_of(
        "button primary next",
        label.text().into_any(),
        None,
        Box::new(move || game.next()),
    );
    each([game.coach_message(), next, summary, game.search.list()])
}
