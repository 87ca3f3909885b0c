//! The controls of whoever has buzzed.

use leptos::prelude::*;

use super::host::Host;
use crate::table::TableCommand;
use crate::ui::board::{AnswerLine, Coach, Controls};
use crate::ui::parts::{Glyph, Icon, When};
use crate::words::table;

#[component]
pub fn Answering(host: Host) -> impl IntoView {
    let board = host.board;
    view! {
        <div class="answering" data-testid="answering">
            <Coach board />
            <AnswerLine board />
            <Controls board><SpokenEndings host /></Controls>
        </div>
    }
}

/// The two ways to end a turn by word of mouth.
#[component]
pub fn SpokenEndings(host: Host) -> impl IntoView {
    view! {
        <When when=move || host.read(|table| table.setup.has_host)>
            <button class="button" on:click=move |_| host.obey(TableCommand::Accept)>
                <Icon glyph=Glyph::Check />
                {table::ACCEPT.text()}
            </button>
        </When>
        <button class="button quiet" on:click=move |_| host.obey(TableCommand::Concede)>{table::CONCEDE.text()}</button>
    }
}
