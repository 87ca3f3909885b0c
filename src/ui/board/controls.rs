//! What is round the cards on every board: the keys and buttons, the medal, and the way on.

use leptos::html;
use leptos::prelude::*;

use super::cards::CardsInPlay;
use super::keys::{Keys, MethodButton};
use super::view::BoardView;
use crate::browser::sound::Tune;
use crate::hand::{Action, OnShow, WayOut, points_for};
use crate::notation::Print;
use crate::ui::app::use_app;
use crate::ui::hooks::catch_lost_focus;
use crate::ui::parts::{Glyph, Icon, Keyed, When, keep_focus};
use crate::words::{Phrase, board};

const SPARKS: usize = 12;

/// The cards, and once they are won a medal, or else the `cover` that lies over them.
#[component]
pub fn HandOnBoard(
    board: BoardView,
    #[prop(into, default = false.into())] is_covered: Signal<bool>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let is_won = move || board.with(OnShow::is_won);
    // A hand that was rightly called impossible made no number.
    let made = move || {
        board.with(|it| (!it.hand.found.is_empty()).then(|| it.hand.puzzle.target().pretty()))
    };
    view! {
        <div class="hand" class:won=move || is_won() || is_covered.get()>
            <Keyed value=move || board.puzzle() let:_hand><CardsInPlay board /></Keyed>
            <When when=move || is_won() && !is_covered.get()>
                <div class="medal" aria-hidden="true">
                    {(0..SPARKS).map(|_| view! { <i></i> }).collect_view()}
                    <Icon glyph=Glyph::Check />
                    <b>{untrack(made)}</b>
                </div>
            </When>
            {children.map(|cover| cover())}
        </div>
    }
}

/// For a hand that is live. The children are the screen's own buttons.
#[component]
pub fn Controls(
    board: BoardView,
    /// Whether the box is made ready even for a player who taps.
    #[prop(optional)]
    wants_box: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let OnShow { hand, policy, .. } = board.shown.get_untracked()?;
    let target = hand.puzzle.target();
    Effect::new(move || if wants_box { board.focus_box() } else { board.focus() });
    let quiet = move |label: Phrase, action: Action, hook: Option<&'static str>| {
        view! { <button class="button quiet" data-testid=hook on:click=move |_| board.act(action.clone())>{label.text()}</button> }
    };
    let way_out =
        policy.way_out.map(|it| if it == WayOut::GiveUp { board::GIVE_UP } else { board::SKIP });
    Some(view! {
        <Keyed value=move || board.with(|it| it.hand.near_miss(&it.policy)) let:near_miss>
            {near_miss.map(|value| view! {
                <button class="button primary" data-testid="declare" on:click=move |_| board.act(Action::Declare)>
                    {board::DECLARE.with(&[&value, &points_for(value, target)])}
                </button>
            })}
        </Keyed>
        <Keys board ops=hand.puzzle.rules().ops />
        <div class="actions" on:mousedown=keep_focus>
            <When when=!policy.hints.is_empty()>
                <button class="button" data-testid="hint" on:click=move |_| board.act(Action::AskForHint)>
                    <Icon glyph=Glyph::Bulb />
                    {board::HINT.text()}
                </button>
            </When>
            <MethodButton board />
            {children.map(|own| own())}
            <When when=move || board.with(|it| it.policy.offers_claim)>
                {quiet(board::NO_SOLUTION, Action::CallImpossible, None)}
            </When>
            {way_out.map(|label| quiet(label, Action::GiveUp, Some("give-up")))}
        </div>
    })
}

/// Takes the place of the keys, well clear of where "Give up" comes.
#[component]
pub fn NextButton(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] on_next: Callback<()>,
) -> impl IntoView {
    let button = NodeRef::<html::Button>::new();
    catch_lost_focus(button);
    view! {
        <button node_ref=button class="button primary next" data-testid="next" on:click=move |_| on_next.run(())>
            {move || label.get()}
        </button>
    }
}

/// Plays `tune` as a hand is won.
pub fn use_chime(board: BoardView, tune: impl Fn() -> Tune + 'static) {
    let (app, is_won) = (use_app(), Memo::new(move |_| board.with(OnShow::is_won)));
    Effect::watch(
        move || is_won.get(),
        move |&is_won, _, _| is_won.then(|| app.sound(tune())),
        false,
    );
}
