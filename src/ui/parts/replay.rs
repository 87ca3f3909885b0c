//! An answer played out on its cards. `shown` counts the steps that have been taken.

use leptos::prelude::*;

use super::{CardFace, Keyed, math, sentence, value_face};
use crate::engine::{Card, Exact, Rational, Step};
use crate::hand::{Board, FullAnswer, Pieces, Stretch, Tile};
use crate::notation::{AsIn, Print};
use crate::words::{Phrase, explain};

/// They lie where they were dealt, and merge as the steps are taken.
#[component]
pub fn ReplayCards(
    answer: FullAnswer,
    #[prop(into)] shown: Signal<usize>,
    /// Whether they only illustrate a listed solution, and so are not the cards in play.
    #[prop(optional)]
    is_aside: bool,
) -> impl IntoView {
    let draw = move |board: Board| {
        let hand = board.puzzle.cards();
        let latest = board.history.last().map(|(last, _)| last.slot());
        let place = |(at, tile): (usize, &Option<Tile>)| {
            let face = tile.as_ref().map(|tile| match tile.expr.op() {
                Some(_) => value_face(&AsIn(hand, &tile.value), None, true),
                None => view! { <CardFace hand=hand.to_vec() at /> }.into_any(),
            });
            let value = tile.as_ref().map(|tile| tile.value.bare());
            let hook = (tile.is_some() && !is_aside).then_some("card");
            view! { <div class="card" class:latest={latest == Some(at)} data-testid=hook data-value=value>{face}</div> }
        };
        let places = board.slots.iter().enumerate().map(place).collect_view();
        view! { <div class="cards replayed" data-count=hand.len().to_string()>{places}</div> }
    };
    view! { <Keyed value=move || answer.board_after(shown.get()) let:board>{board.map(draw)}</Keyed> }
}

/// The steps so far, with a picture of the latest if that needs one.
#[component]
pub fn ReplaySteps(
    answer: FullAnswer,
    #[prop(into)] shown: Signal<usize>,
    /// Whether the steps to come are listed too.
    #[prop(optional)]
    lists_all: bool,
    /// Whether the first picture is there before its step is.
    #[prop(optional)]
    has_room: bool,
) -> impl IntoView {
    let (steps, cards) =
        (StoredValue::new(answer.steps()), StoredValue::new(answer.puzzle.cards().to_vec()));
    let values = answer
        .puzzle
        .has_unknowns()
        .then(|| view! { <li class="values">{math(&answer.values)}</li> });
    let listed = move || {
        0..if lists_all {
            steps.read_value().len()
        } else {
            shown.get().min(steps.read_value().len())
        }
    };
    let line = move |at: usize| {
        let step = math(&AsIn(&cards.read_value(), &steps.read_value()[at]));
        view! { <li aria-current=move || (shown.get() == at + 1).then(|| "step".to_owned())>{step}</li> }
    };
    let pictured = move || {
        let (steps, has_picture) = (steps.read_value(), |step: &&Step| Pieces::of(step).is_some());
        let latest = shown.get().checked_sub(1).and_then(|at| steps.get(at)).filter(has_picture);
        latest.or(steps.iter().find(has_picture).filter(|_| has_room)).cloned()
    };
    view! {
        <ol class="replay-steps">{values.filter(|_| lists_all)} <For each=listed key=|&at| at children=line /></ol>
        <Keyed value=pictured let:step>{step.and_then(|step| picture(&step, &cards.read_value()))}</Keyed>
    }
}

/// Back and forward, at the reader's pace.
#[component]
pub fn ReplayControls(
    answer: FullAnswer,
    shown: ReadSignal<usize>,
    set_shown: WriteSignal<usize>,
) -> impl IntoView {
    let last = answer.steps().len();
    let button = move |label: Phrase, face: &'static str, to: fn(usize) -> Option<usize>| {
        let onto = move || to(shown.get()).filter(|&at| at <= last);
        view! {
            <button
                class="button square"
                aria-label=format!("{face} {label}")
                title=label.text()
                aria-disabled=move || onto().is_none().to_string()
                on:click=move |_| untrack(onto).into_iter().for_each(|at| set_shown.set(at))
            >
                {face}
            </button>
        }
    };
    view! {
        <div class="replay-controls">
            {button(explain::STEP_BACK, "‹", |at| at.checked_sub(1))}
            {button(explain::STEP_ON, "›", |at| Some(at + 1))}
        </div>
    }
}

/// Each box is one whole, and the pieces take turns in two colours.
fn picture(step: &Step, cards: &[Card]) -> Option<AnyView> {
    let pieces = Pieces::of(step)?;
    let across = |share: Rational| (share * 1000).to_integer().to_string();
    let stretch = |Stretch { piece, from, to }| {
        view! { <rect class:other={piece % 2 == 1} x=across(from) width=across(to - from) height="1" /> }
    };
    let whole = |within: Vec<Stretch>| view! { <svg viewBox="0 0 1000 1" preserveAspectRatio="none">{within.into_iter().map(stretch).collect_view()}</svg> };
    let [piece, count, total] = [pieces.piece, pieces.count, pieces.total].map(Exact::from);
    let caption =
        sentence(explain::pieces(step.op, pieces), cards, &[&piece, &count, &total, step]);
    Some(view! {
        <figure class="pieces" data-testid="picture">
            <div aria-hidden="true">{pieces.wholes().into_iter().map(whole).collect_view()}</div>
            <figcaption>{caption}</figcaption>
        </figure>
    }.into_any())
}
