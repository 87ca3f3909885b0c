//! The signs, and the keys beside them.

use leptos::prelude::*;

use super::view::BoardView;
use crate::engine::{Op, OpSet};
use crate::hand::{Attempt, Input, Method, TypingKey};
use crate::notation::print;
use crate::ui::parts::{Glyph, Icon, When, keep_focus};
use crate::words::{Phrase, board, spoken};

#[component]
pub fn Keys(board: BoardView, ops: OpSet) -> impl IntoView {
    let has_two_hands = untrack(|| board.read(|attempt| !attempt.dealt.second_hand().is_empty()));
    let needs_comma = has_two_hands || ops.contains(Op::Root) || ops.contains(Op::Log);
    let typing = move |key, name, face: &'static str| {
        view! { <Key name on_press=move || board.type_key(key)>{face}</Key> }
    };
    view! {
        <div class="keys" role="group" aria-label=board::KEYPAD.text() on:mousedown=keep_focus>
            {ops.iter().map(|op| view! { <Sign board op /> }).collect_view()}
            <When when=move || board.is_tapping()>
                <Key name=board::UNDO on_press=move || board.send(Input::Undo)>
                    <Icon glyph=Glyph::Undo />
                </Key>
                <Key name=board::RESTART on_press=move || board.send(Input::Rewind(0))>
                    <Icon glyph=Glyph::Restart />
                </Key>
            </When>
            <When when=move || !board.is_tapping()>
                {needs_comma.then(|| typing(TypingKey::Comma, board::COMMA, ","))}
                {typing(TypingKey::Open, spoken::OPEN, "(")}
                {typing(TypingKey::Close, spoken::CLOSE, ")")}
                <Key name=board::DELETE on_press=move || board.type_key(TypingKey::Delete)>
                    <Icon glyph=Glyph::Backspace />
                </Key>
            </When>
        </div>
    }
}

#[component]
fn Sign(board: BoardView, op: Op) -> impl IntoView {
    let press = move |_| {
        if untrack(|| board.is_tapping()) {
            board.send(Input::Sign(op));
        } else {
            board.type_key(TypingKey::Sign(op));
        }
    };
    let is_picked = move || board.read(Attempt::picked_sign) == Some(op);
    view! {
        <button
            class="sign"
            class:word=matches!(op, Op::Root | Op::Log)
            data-testid="sign"
            data-value=op.key()
            aria-label=spoken::key(op)
            aria-pressed=move || board.is_tapping().then(|| is_picked().to_string())
            on:click=press
        >
            {print::sign(op)}
        </button>
    }
}

#[component]
fn Key(name: Phrase, #[prop(into)] on_press: Callback<()>, children: Children) -> impl IntoView {
    view! {
        <button class="key" aria-label=name.text() title=name.text() on:click=move |_| on_press.run(())>
            {children()}
        </button>
    }
}

/// Changes between typing and tapping, keeping the steps taken.
#[component]
pub fn MethodButton(board: BoardView) -> impl IntoView {
    let is_tapping = Memo::new(move |_| board.is_tapping());
    let switch = move |_| {
        let method = if is_tapping.get_untracked() { Method::Typing } else { Method::Tapping };
        board.send(Input::Switch(method));
        board.focus();
    };
    view! {
        <button class="button quiet method" data-testid="method" on:click=switch>
            <When when=is_tapping><Icon glyph=Glyph::Keyboard /> {board::TYPE_MODE.text()}</When>
            <When when=move || !is_tapping.get()><Icon glyph=Glyph::Cards /> {board::TAP_MODE.text()}</When>
        </button>
    }
}
