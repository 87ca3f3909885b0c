//! A word about what was just done, with the way to take it back or to do it otherwise.

use std::rc::Rc;

use leptos::prelude::*;

use super::parts::{Glyph, Icon, Keyed};
use crate::browser::dom;
use crate::browser::files::{self, FileType};
use crate::words::{Phrase, common};

type Offer = (Phrase, Rc<dyn Fn()>);

/// It stays until it is used or closed, or the screen is left.
#[derive(Clone, Copy)]
pub struct Toast {
    message: RwSignal<Option<String>>,
    offers: StoredValue<Vec<Offer>, LocalStorage>,
}

pub fn use_toast() -> Toast {
    expect_context()
}

impl Toast {
    pub fn provide() -> Toast {
        let toast =
            Toast { message: RwSignal::new(None), offers: StoredValue::new_local(Vec::new()) };
        provide_context(toast);
        toast
    }

    fn show(self, message: String, offers: Vec<Offer>) {
        dom::announce(&message);
        self.offers.set_value(offers);
        self.message.set(Some(message));
    }

    pub fn say(self, message: impl Into<String>) {
        self.show(message.into(), Vec::new());
    }

    pub fn offer_undo(self, message: impl Into<String>, undo: impl Fn() + 'static) {
        self.show(message.into(), vec![(common::UNDO_THAT, Rc::new(undo))]);
    }

    /// For what an undoable change may have changed.
    pub fn track(self) {
        self.message.track();
    }

    pub fn close(self) {
        self.offers.set_value(Vec::new());
        self.message.set(None);
    }

    /// On a phone the page may be in a chat app, where no file comes, so other ways are offered.
    pub fn save_file(self, name: &str, file_type: FileType, text: String) {
        files::save(name, file_type, &text);
        if dom::is_touch_screen() {
            let (name, text) = (name.to_owned(), Rc::<str>::from(text));
            let shared = text.clone();
            let share: Offer =
                (common::SHARE, Rc::new(move || files::share_file(&name, file_type, &shared)));
            let told =
                move |worked| self.say(if worked { common::COPIED } else { common::NOT_COPIED });
            let copy: Offer = (common::COPY, Rc::new(move || files::copy(&text, told)));
            self.show(
                common::NO_FILE.into(),
                files::can_share().then_some(share).into_iter().chain([copy]).collect(),
            );
        }
    }
}

#[component]
pub fn ToastView(toast: Toast) -> impl IntoView {
    let button = move |at: usize| {
        let take = move |_| {
            let offer = toast.offers.read_value().get(at).cloned();
            toast.close();
            dom::by_id("main").inspect(dom::focus);
            offer.inspect(|(_, act)| act());
        };
        view! { <button class="button" on:click=take>{toast.offers.read_value()[at].0.text()}</button> }
    };
    view! {
        <Keyed value=move || toast.message.get() let:message>
            {message.map(|message| view! {
                <aside class="toast screen-only" data-testid="toast">
                    <p>{message}</p>
                    {(0..toast.offers.read_value().len()).map(button).collect_view()}
                    <button class="button quiet square" aria-label=common::DISMISS.text() on:click=move |_| toast.close()>
                        <Icon glyph=Glyph::Close />
                    </button>
                </aside>
            })}
        </Keyed>
    }
}
