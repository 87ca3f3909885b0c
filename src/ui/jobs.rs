//! Sends each job to where it belongs: here if it is instant, and otherwise to the worker.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use crate::browser::worker::Worker;
use crate::desk::{Desk, Job, Reply};

type Handler = Rc<dyn Fn(Reply)>;

#[derive(Default)]
struct Remote {
    worker: Option<Worker>,
    /// The worker does its jobs in order, so its replies are for the first of these.
    waiting: VecDeque<Handler>,
}

thread_local! {
    static REMOTE: RefCell<Remote> = RefCell::default();
}

/// Starts a job. Its last reply is [`Reply::Done`] or [`Reply::Crashed`], unless it is cancelled.
pub fn ask(job: Job, handler: impl Fn(Reply) + 'static) {
    start(job, Rc::new(handler));
}

fn start(job: Job, handler: Handler) {
    if job.is_instant() {
        Desk::default().work(job, &mut |reply| handler(reply));
        return handler(Reply::Done);
    }
    let bytes = postcard::to_allocvec(&job).unwrap_or_default();
    let sent = REMOTE.with_borrow_mut(|remote| {
        remote.waiting.push_back(handler);
        remote.worker = remote.worker.take().or_else(|| Worker::start(receive));
        remote.worker.as_ref().is_some_and(|worker| worker.send(&bytes))
    });
    if !sent {
        receive(None);
    }
}

/// Ends every job under way, at once. No more replies come for them.
pub fn cancel() {
    if REMOTE.with_borrow(|remote| !remote.waiting.is_empty()) {
        REMOTE.take();
    }
}

fn receive(bytes: Option<Vec<u8>>) {
    let reply = bytes.and_then(|bytes| postcard::from_bytes(&bytes).ok()).unwrap_or(Reply::Crashed);
    let handler = match reply {
        // Dropping the worker leaves the next job to start a new one.
        Reply::Crashed => {
            return REMOTE.take().waiting.iter().for_each(|handler| handler(Reply::Crashed));
        }
        Reply::Done => REMOTE.with_borrow_mut(|remote| remote.waiting.pop_front()),
        _ => REMOTE.with_borrow(|remote| remote.waiting.front().cloned()),
    };
    if let Some(handler) = handler {
        handler(reply);
    }
}
