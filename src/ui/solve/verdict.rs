//! The plain answer: can it be done?

use leptos::prelude::*;

use crate::engine::Puzzle;
use crate::explore::{Edit, Form, Reading};
use crate::hand::Report;
use crate::jobs::Solve;
use crate::notation::print;
use crate::ui::hooks::use_announcement;
use crate::ui::parts::When;
use crate::ui::task::{Replies, Status};
use crate::words::solve::{self, Search};

#[component]
pub fn Verdict(
    form: ReadSignal<Form>,
    search: Replies<Solve>,
    shows_answers: Signal<bool>,
    edit: Callback<Edit>,
) -> impl IntoView {
    let verdict = Memo::new(move |_| {
        let solved = search.reply();
        let search = match &solved {
            Some(solved) => Search::Done(&solved.report),
            None if matches!(search.task.status.get(), Status::Crashed | Status::Silent) => {
                Search::Crashed
            }
            None => Search::Running { has_found: search.early().is_some() },
        };
        solve::verdict(&form.read(), search, shows_answers.get())
    });
    use_announcement(Signal::derive(move || verdict.read().news()));
    let of_puzzle =
        move |read: fn(&Puzzle) -> String| move || form.read().puzzle().as_ref().map(read);
    let of_report =
        move |read: fn(&Report) -> Option<String>| move || read(&search.reply()?.report);
    let badges = move || {
        let badge = |fact: &String| view! { <span class="badge">{fact.clone()}</span> };
        verdict.read().facts.iter().map(badge).collect_view().into_any()
    };
    view! {
        <div
            id="verdict"
            class="verdict"
            data-testid="verdict"
            data-state=move || verdict.read().state.key().to_owned()
            data-cards=of_puzzle(|puzzle| print::cards(puzzle.sorted().cards(), " "))
            data-target=of_puzzle(|puzzle| puzzle.target().to_string())
            data-solutions=of_report(|report| Some(report.solutions.to_string()))
            data-forms=of_report(|report| report.forms.map(|forms| forms.to_string()))
            data-choices=of_report(Report::bare_choices)
            data-expected-seconds=of_report(Report::expected_seconds)
        >
            <p class="headline">{move || verdict.read().headline.clone()}</p>
            <p class="detail">{move || verdict.read().detail.clone()}</p>
            <div class="badges">{badges}</div>
            <When when=move || matches!(form.read().reading(), Reading::Incomplete { may_enter: true, .. })>
                <button class="button" on:click=move |_| edit.run(Edit::Enter)>{solve::JUST_THESE.text()}</button>
            </When>
        </div>
    }
}
