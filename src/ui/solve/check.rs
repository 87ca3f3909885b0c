//! Someone's answer, judged against the hand on show.

use leptos::prelude::*;

use crate::explore::{Edit, Form};
use crate::hand::{Judgement, Verdict};
use crate::jobs::Solve;
use crate::ui::hooks::use_announcement;
use crate::ui::parts::{BigBox, Keyed, Pointer, When, sentence};
use crate::ui::task::Replies;
use crate::words::solve;

#[component]
pub fn CheckAnswer(
    form: ReadSignal<Form>,
    judged: Memo<Option<Judgement>>,
    search: Replies<Solve>,
    shows_answers: Signal<bool>,
    edit: Callback<Edit>,
) -> impl IntoView {
    let text = move || form.read().answer().to_owned();
    let status = Memo::new(move |_| {
        let (judged, solved) = (judged.read(), search.reply());
        judged
            .as_ref()
            .map(|it| solve::checked(it, &text(), solved.as_ref().map(|it| &it.report)))
            .unwrap_or_default()
    });
    let state = move || status.read().0.to_owned();
    use_announcement(Signal::derive(move || {
        Some(status.get()).filter(|it| !matches!(it.0, "empty" | "incomplete")).map(|it| it.1)
    }));
    let fault = move || match &judged.read().as_ref()?.verdict {
        Verdict::Invalid(_, place) => Some((text(), place.clone())),
        _ => None,
    };
    let listed = move || {
        let solved = search.reply().filter(|_| shows_answers.get())?;
        Some((solved.first_page.get(*solved.found.first()?)?.clone(), solved.report.puzzle.clone()))
    };
    view! {
        <div class="answer check" data-state=state>
            <When when=move || !form.read().has_answer_in_box()>
                <BigBox
                    node=NodeRef::new()
                    id="check"
                    label=solve::CHECK
                    placeholder=String::from(solve::CHECK)
                    status="check-status"
                    is_invalid=move || status.read().0 == "invalid"
                    text
                    on_input=move |text| edit.run(Edit::Answer(text))
                />
            </When>
            <p id="check-status" class="status" data-testid="check-status" data-state=state>
                <span>{move || status.get().1}</span>
                <Keyed value=fault let:fault>{fault.map(|(text, place)| view! { <Pointer text place /> })}</Keyed>
                <Keyed value=listed let:listed>
                    {listed.map(|(expr, hand)| view! { <span>{sentence(solve::IS_LISTED, hand.cards(), &[&expr])}</span> })}
                </Keyed>
            </p>
        </div>
    }
}
