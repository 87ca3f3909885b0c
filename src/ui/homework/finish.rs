//! A pupil's score, and the link that they hand in.

use leptos::html;
use leptos::prelude::*;

use crate::browser::address::absolute;
use crate::browser::dom;
use crate::hand::Mark;
use crate::sets::{Homework, HomeworkCommand};
use crate::ui::hooks::catch_lost_focus;
use crate::ui::live::Live;
use crate::ui::parts::{Confirm, CopyButton, Dialog, LongLink, QrCode, ShareButton, When};
use crate::words::{common, homework, results, teach};

#[component]
pub fn Finish(desk: Live<Homework>) -> impl IntoView {
    let panel = NodeRef::<html::Div>::new();
    catch_lost_focus(panel);
    let work = untrack(|| desk.with(Homework::clone));
    let marks = work.marks();
    let right = marks.iter().filter(|mark| mark.is_right()).count();
    let mistakes = (marks.len() - right).saturating_sub(work.mended().len());
    let score = homework::SCORE.with(&[&right, &marks.len()]);
    dom::announce(&score);
    let tick = |(at, &mark): (usize, &Mark)| {
        let (sign, state) = results::sign(Some(mark));
        view! { <li data-state=state class:mended=work.mended().contains(&at)>{format!("{} {sign}", at + 1)}</li> }
    };
    let ticks = marks.iter().enumerate().map(tick).collect_view();
    let remarks = homework::remarks(&work);

    let link = Memo::new(move |_| absolute(&desk.with(Homework::hand_in).link().href()));
    let has_name = Memo::new(move |_| desk.with(|it| !it.pupil().trim().is_empty()));
    let shows_code = RwSignal::new(false);
    view! {
        <div node_ref=panel class="rest" tabindex="-1">
            <h2 data-testid="score">{score}</h2>
            <p class="muted">{remarks}</p>
            <div class="panel stack" data-testid="hand-in" data-link=move || link.get()>
                <When when=move || !has_name.get()><p><b>{homework::NAME_FIRST.text()}</b></p></When>
                <When when=has_name>
                    <p><b>{homework::HAND_IN.text()}</b></p>
                    <div class="row">
                        <CopyButton label=common::COPY_LINK text=link is_primary=true />
                        <ShareButton link />
                        <button class="button" on:click=move |_| shows_code.set(true)>{common::QR_CODE.text()}</button>
                    </div>
                    <LongLink link />
                    <p class="caption">{homework::NOT_SENT.text()}</p>
                </When>
            </div>
            <When when={mistakes > 0}>
                <button class="button" on:click=move |_| desk.obey(HomeworkCommand::Redo)>{homework::REDO.with(&[&mistakes])}</button>
            </When>
            <ol class="ticks">{ticks}</ol>
            <Confirm
                label=homework::START_OVER
                question=homework::START_OVER_QUESTION
                on_confirm=move || desk.obey_with_undo(HomeworkCommand::StartOver, teach::STARTED_OVER)
            />
            <Dialog title=common::QR_CODE is_open=shows_code><QrCode text=link.get_untracked() /></Dialog>
        </div>
    }
}
