//! Runs a component's jobs: on the spot if they are instant, and otherwise in the worker.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;

use crate::browser::clock::Timer;
use crate::browser::queue::{self, Ticket};
use crate::jobs::{Cache, Job, Message, MessageOf, Request, perform};

const PATIENCE_SECONDS: u32 = 15;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Status {
    #[default]
    Idle,
    /// The share done, from 0 to 1.
    Working(f32),
    /// The worker has said nothing for too long. It may yet.
    Silent,
    Crashed,
    Stopped,
}

/// Passes on a message from the worker, and says whether it could be read.
type Decoder = Box<dyn Fn(&[u8]) -> bool>;

/// The handle on one job at a time. Starting another, or closing the component, cancels it.
#[derive(Clone, Copy)]
pub struct Task {
    pub status: ReadSignal<Status>,
    set_status: WriteSignal<Status>,
    ticket: StoredValue<Option<(Ticket, Timer)>, LocalStorage>,
    launch: StoredValue<Rc<dyn Fn()>, LocalStorage>,
}

impl Task {
    pub fn new() -> Task {
        let (status, set_status) = signal(Status::Idle);
        let (ticket, launch) = (StoredValue::new_local(None), Rc::new(|| {}) as Rc<dyn Fn()>);
        Task { status, set_status, ticket, launch: StoredValue::new_local(launch) }
    }

    pub fn start<J: Job>(self, job: J, done: impl Fn(J::Reply) + Copy + 'static) {
        self.start_watched(job, |_| {}, done);
    }

    fn start_watched<J: Job>(
        self,
        job: J,
        early: impl Fn(J::Early) + Copy + 'static,
        done: impl Fn(J::Reply) + Copy + 'static,
    ) {
        let hear = move |message: MessageOf<J>| match message {
            Message::Progress(share) => self.set_status.set(Status::Working(share)),
            Message::Early(found) => early(found),
            Message::Done(reply) => {
                self.set_status.set(Status::Idle);
                done(reply);
            }
        };
        self.launch.set_value(Rc::new(move || {
            if job.is_instant() {
                perform(job.clone(), &mut Cache::default(), &mut |message| hear(message));
            } else {
                self.send(
                    &job.clone().into(),
                    Box::new(move |bytes| postcard::from_bytes(bytes).map(hear).is_ok()),
                );
            }
        }));
        self.retry();
    }

    fn send(self, request: &Request, hear: Decoder) {
        let quiet_seconds = Rc::new(Cell::new(0));
        let watchdog = self.watch(quiet_seconds.clone());
        let receive = move |message: Option<&[u8]>| {
            quiet_seconds.set(0);
            if !message.is_some_and(&hear) {
                self.set_status.set(Status::Crashed);
            }
            match self.status.try_get_untracked() {
                Some(Status::Working(_) | Status::Silent) => ControlFlow::Continue(()),
                _ => ControlFlow::Break(()),
            }
        };
        let ticket = queue::submit(
            request.worker(),
            postcard::to_allocvec(request).unwrap_or_default(),
            Rc::new(receive),
        );
        self.ticket.set_value(Some((ticket, watchdog)));
    }

    /// Counts ticks and not time, which also passes while a phone is asleep.
    fn watch(self, quiet_seconds: Rc<Cell<u32>>) -> Timer {
        Timer::every(1_000, move || {
            quiet_seconds.set(quiet_seconds.get() + 1);
            let is_working = matches!(self.status.get_untracked(), Status::Working(_));
            if is_working && quiet_seconds.get() >= PATIENCE_SECONDS {
                self.set_status.set(Status::Silent);
            }
        })
    }

    /// Runs the last job again.
    pub fn retry(self) {
        self.end(Status::Working(0.0));
        self.launch.get_value()();
    }

    pub fn cancel(self) {
        self.end(Status::Idle);
    }

    /// Cancels at the player's wish, which can be taken back.
    pub fn stop(self) {
        self.end(Status::Stopped);
    }

    fn end(self, status: Status) {
        self.ticket.set_value(None);
        self.set_status.set(status);
    }
}

/// The replies to whichever job is wanted now. Those to an earlier job are never given.
pub struct Replies<J: Job> {
    pub task: Task,
    wanted: Memo<u32>,
    heard: ReadSignal<Heard<J>>,
}

struct Heard<J: Job> {
    job: u32,
    early: Option<J::Early>,
    reply: Option<Arc<J::Reply>>,
}

/// Keeps a job running for as long as `job` asks for it.
pub fn use_job<J: Job>(job: impl Fn() -> Option<J> + Send + Sync + 'static) -> Replies<J> {
    let job = Memo::new(move |_| job());
    let wanted = Memo::new(move |last: Option<&u32>| job.with(|_| last.map_or(1, |last| last + 1)));
    let (heard, set_heard) = signal(Heard { job: 0, early: None, reply: None });
    let task = Task::new();
    Effect::new(move || {
        set_heard.set(Heard { job: wanted.get(), early: None, reply: None });
        match job.get_untracked() {
            Some(job) => task.start_watched(
                job,
                move |early| set_heard.write().early = Some(early),
                move |reply| set_heard.write().reply = Some(Arc::new(reply)),
            ),
            None => task.cancel(),
        }
    });
    Replies { task, wanted, heard }
}

impl<J: Job> Replies<J> {
    pub fn early(self) -> Option<J::Early> {
        self.read(|heard| heard.early.clone())
    }

    pub fn reply(self) -> Option<Arc<J::Reply>> {
        self.read(|heard| heard.reply.clone())
    }

    /// `heard` is reset with each new job, so `wanted` need not be tracked. As a memo, it would hold
    /// on to every reader that has gone.
    fn read<T>(self, part: impl FnOnce(&Heard<J>) -> Option<T>) -> Option<T> {
        let wanted = self.wanted.get_untracked();
        self.heard.with(|heard| part(heard).filter(|_| heard.job == wanted))
    }
}

#[expect(clippy::expl_impl_clone_on_copy, reason = "a derive would ask that the job be `Copy`")]
impl<J: Job> Clone for Replies<J> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<J: Job> Copy for Replies<J> {}
