//! Connects any [`Activity`] to the clock, the keyboard, the searches and the saves.

use leptos::prelude::*;

use super::app::{App, use_app};
use super::board::BoardView;
use super::hooks::{use_keys, use_ticks, use_window_event};
use super::parts::TaskStatus;
use super::task::Task;
use super::toast::{Toast, use_toast};
use crate::browser::clock::Stopwatch;
use crate::browser::dom;
use crate::hand::{Action, Input, OnShow};
use crate::jobs::Job;
use crate::sitting::{Activity, Context, Event, KeyUse, Sitting};
use crate::words::Phrase;

pub struct Live<A> {
    pub board: BoardView,
    /// In seconds. Nothing else changes as it ticks.
    pub clock: ReadSignal<Option<u32>>,
    sitting: ReadSignal<Sitting<A>>,
    set_sitting: WriteSignal<Sitting<A>>,
    set_shown: WriteSignal<Option<OnShow>>,
    set_clock: WriteSignal<Option<u32>>,
    stopwatch: StoredValue<Stopwatch>,
    tasks: StoredValue<Vec<Task>>,
    app: App,
    toast: Toast,
}

pub fn use_live<A: Activity + Send + Sync + 'static>(
    open: impl FnOnce(&mut Context) -> A,
) -> Live<A> {
    let app = use_app();
    let begin =
        |context: &mut Context| Sitting::new(open(context), dom::is_touch_screen(), context.saves);
    let ((sitting, set_sitting), (shown, set_shown)) =
        (signal(app.with_context(begin)), signal(None));
    let (clock, set_clock) = signal(sitting.read_untracked().activity.clock_seconds());
    let (stopwatch, tasks) = (StoredValue::new(Stopwatch::start()), StoredValue::new(Vec::new()));
    let board = BoardView::new(shown);
    let mut live = Live {
        board,
        clock,
        sitting,
        set_sitting,
        set_shown,
        set_clock,
        stopwatch,
        tasks,
        app,
        toast: use_toast(),
    };
    live.board.on_action = Callback::new(move |action| live.send(Event::Hand(action)));
    live.show();
    Effect::watch(move || app.settings(), move |_, _, _| live.show(), false);
    live.serve(|it| it.hand()?.question().cloned(), |it| Event::Hand(Action::Heard(it)));

    use_ticks(move || live.advance(None));
    let pause = move || {
        sitting.try_with_untracked(|sitting| app.with_saves_if_open(|saves| sitting.pause(saves)));
    };
    use_window_event("visibilitychange", move |_| pause());
    use_window_event("pagehide", move |_| pause());
    on_cleanup(pause);
    use_keys(move |key| {
        let used = app.with_saves(|saves| sitting.read().use_of(key, saves));
        let is_taken = used.is_some();
        if let Some(KeyUse::Act(event)) = used {
            live.send(event);
        }
        is_taken
    });
    live
}

impl<A: Activity + Send + Sync + 'static> Live<A> {
    pub fn with<T>(self, read: impl FnOnce(&A) -> T) -> T {
        read(&self.sitting.read().activity)
    }

    pub fn next(self) {
        self.send(Event::Next);
    }

    pub fn obey(self, command: A::Command) {
        self.send(Event::Own(command));
    }

    /// For a command that wipes something.
    pub fn obey_with_undo(self, command: A::Command, message: Phrase)
    where
        A::Saved: Clone,
    {
        let saved = self.sitting.read_untracked().activity.to_save();
        self.obey(command);
        self.toast.offer_undo(message, move || {
            if !self.sitting.is_disposed() {
                self.app.with_context(|context| {
                    self.set_sitting.write().revert(saved.clone(), context);
                });
                self.show();
            }
        });
    }

    /// Does whichever job the activity is waiting for, and sends it the reply.
    pub fn serve<J: Job>(
        self,
        wanted: impl Fn(&A) -> Option<J> + Send + Sync + 'static,
        reply: fn(J::Reply) -> Event<A::Command>,
    ) {
        let (task, wanted) = (Task::new(), Memo::new(move |_| self.with(&wanted)));
        self.tasks.write_value().push(task);
        let run = move |job: Option<J>| match job {
            Some(job) => task.start(job, move |it| self.send(reply(it))),
            None => task.cancel(),
        };
        Effect::watch(move || wanted.get(), move |job, _, _| run(job.clone()), true);
    }

    /// Word of the jobs that it serves.
    pub fn status(self) -> AnyView {
        let each = self.tasks.get_value().into_iter().map(|task| view! { <TaskStatus task /> });
        view! { <div class="afloat">{each.collect_view()}</div> }.into_any()
    }

    fn send(self, event: Event<A::Command>) {
        // Once tapping has begun, the keys are for taps too.
        if matches!(event, Event::Hand(Action::Input(Input::Card(_)))) {
            dom::leave_text_box();
        }
        self.advance(Some(event));
    }

    fn advance(self, event: Option<Event<A::Command>>) {
        let Live { set_sitting, set_clock, .. } = self;
        let ms = self.stopwatch.write_value().lap();
        if self.app.with_context(|context| set_sitting.write_untracked().act(ms, event, context)) {
            set_sitting.notify();
            self.show();
        }
        let seconds = self.sitting.read_untracked().activity.clock_seconds();
        set_clock.maybe_update(|shown| std::mem::replace(shown, seconds) != seconds);
    }

    fn show(self) {
        self.set_shown
            .set(self.app.with_saves(|saves| self.sitting.read_untracked().on_show(saves)));
    }
}

impl<A> Clone for Live<A> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<A> Copy for Live<A> {}
