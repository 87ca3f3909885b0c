//! Naming the last step, on a keyboard or on keys under the thumb.

use leptos::html;
use leptos::prelude::*;

use super::answering::SpokenEndings;
use super::host::Host;
use crate::browser::dom;
use crate::engine::{Op, Puzzle};
use crate::notation::print;
use crate::table::{CallFault, TableCommand, read_call};
use crate::ui::hooks::use_announcement;
use crate::ui::parts::{BigBox, Glyph, Icon, keep_focus};
use crate::words::{Phrase, board, spoken, table};

#[component]
pub fn NamingLastStep(host: Host, hand: Puzzle) -> impl IntoView {
    let node = NodeRef::<html::Input>::new();
    Effect::new(move || {
        if let Some(input) = node.get().filter(|_| !dom::is_touch_screen()) {
            dom::focus(&input);
        }
    });
    let text = Signal::derive(move || {
        host.read(|table| table.turn()?.naming().map(String::from)).unwrap_or_default()
    });
    let (has_fractions, ops) = (hand.rules().fractions, hand.rules().ops);
    let has_decimals = hand.cards().iter().any(|card| card.is_decimal());
    let hand = StoredValue::new(hand);
    let state = move || match read_call(&hand.read_value(), &text.read()) {
        Ok(_) => "correct",
        Err(CallFault::Unfinished) => "incomplete",
        Err(_) => "invalid",
    };
    let status = move || table::call_status(&hand.read_value(), &text.read());
    use_announcement(Signal::derive(move || (state() != "incomplete").then(status)));

    // With nothing to add, it deletes.
    let press = move |typed: Option<&str>| {
        let Some(input) = node.get_untracked() else { return };
        dom::edit_at_caret(&input, |before, had_selection| match typed {
            Some(typed) => before.push_str(typed),
            None if had_selection => {}
            None => drop(before.pop()),
        });
        host.obey(TableCommand::WriteCall(input.value()));
    };
    let key = move |face: &'static str, name: Option<Phrase>| {
        view! { <button class="key" aria-label=name.map(String::from) on:click=move |_| press(Some(face))>{face}</button> }
    };
    let sign = move |op: Op| {
        view! {
            <button
                class="sign"
                class:word=matches!(op, Op::Root | Op::Log)
                aria-label=spoken::key(op)
                on:click=move |_| press(Some(print::sign(op)))
            >
                {print::sign(op)}
            </button>
        }
    };
    let digits = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0"].map(|digit| key(digit, None));
    view! {
        <div class="answering naming" data-testid="answering">
            <div class="answer" data-state=move || state().to_owned()>
                <div class="call-line">
                    <BigBox
                        node
                        id="call"
                        label=table::LAST_STEP
                        placeholder=String::from(table::LAST_STEP)
                        status="call-status"
                        is_invalid=move || state() == "invalid"
                        text
                        on_input=move |text| host.obey(TableCommand::WriteCall(text))
                    />
                    <div class="keys" on:mousedown=keep_focus>
                        {has_decimals.then(|| key(".", Some(table::DECIMAL_POINT)))}
                        {has_fractions.then(|| key("/", Some(table::FRACTION_BAR)))}
                        <button class="key" aria-label=board::DELETE.text() on:click=move |_| press(None)>
                            <Icon glyph=Glyph::Backspace />
                        </button>
                    </div>
                </div>
                <p id="call-status" class="status" data-testid="call-status">{status}</p>
            </div>
            <div class="keys call-keys" role="group" aria-label=board::KEYPAD.text() on:mousedown=keep_focus>
                <div class="digits">{digits}</div>
                <div class="signs">{ops.iter().map(sign).collect_view()}</div>
            </div>
            <div class="actions" on:mousedown=keep_focus>
                <button
                    class="button primary"
                    aria-disabled=move || (state() != "correct").to_string()
                    on:click=move |_| host.obey(TableCommand::MakeCall)
                >
                    {table::MAKE_CALL.text()}
                </button>
                <SpokenEndings host />
            </div>
        </div>
    }
}
