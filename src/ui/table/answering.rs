//! The controls of whoever has buzzed.

use leptos::prelude::*;

use super::host::Host;
use crate::engine::OpSet;
use crate::game::table::Action;
use crate::ui::parts::answer::{AnswerLine, Board, Keys, MethodButton};
use crate::ui::parts::{Glyph, Icon, When, keep_focus};
use crate::words::table;

#[component]
pub fn Answering(host: Host, board: Board, ops: OpSet) -> impl IntoView {
    Effect::new(move || board.focus());
    view! {
        <div class="answering" data-testid="answering">
            <AnswerLine board is_live=true />
            <Keys board ops />
            <TurnActions host><MethodButton board /></TurnActions>
        </div>
    }
}

/// The children, and then the two ways to end a turn by word of mouth.
#[component]
pub fn TurnActions(host: Host, children: Children) -> impl IntoView {
    view! {
        <div class="actions" on:mousedown=keep_focus>
            {children()}
            <When when=move || host.read(|table| table.setup.has_host)>
                <button class="button" on:click=move |_| host.act(Action::Accept)>
                    <Icon glyph=Glyph::Check />
                    {table::ACCEPT.text()}
                </button>
            </When>
            <button class="button quiet" on:click=move |_| host.act(Action::Concede)>
                {table::CONCEDE.text()}
            </button>
        </div>
    }
}
