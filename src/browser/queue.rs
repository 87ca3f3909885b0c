//! Hands requests to a Web Worker one at a time, so that each can be cancelled by itself.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::rc::Rc;

use super::worker::Worker;

/// Hears each message, or `None` if the worker has failed, and breaks at the last.
type Receiver = Rc<dyn Fn(Option<&[u8]>) -> ControlFlow<()>>;

#[derive(Default)]
struct Queue {
    worker: Option<Worker>,
    /// The first is with the worker, if it `is_busy`.
    waiting: VecDeque<(&'static str, Vec<u8>, Receiver)>,
    is_busy: bool,
}

thread_local! {
    static QUEUE: RefCell<Queue> = RefCell::default();
}

/// A request's place in the queue. Dropping it cancels the request.
pub struct Ticket(Receiver);

pub fn submit(worker: &'static str, request: Vec<u8>, receiver: Receiver) -> Ticket {
    QUEUE.with_borrow_mut(|queue| queue.waiting.push_back((worker, request, receiver.clone())));
    send_next();
    Ticket(receiver)
}

/// For a program that is closing, and has cancelled its requests.
pub fn end_worker() {
    QUEUE.with_borrow_mut(|queue| queue.worker = None);
}

impl Drop for Ticket {
    fn drop(&mut self) {
        withdraw(&self.0, true);
    }
}

/// A search cannot be interrupted, so stopping one ends the worker. The next request starts another.
fn withdraw(receiver: &Receiver, stops_worker: bool) {
    QUEUE.with_borrow_mut(|queue| {
        let place = queue.waiting.iter().position(|(.., other)| Rc::ptr_eq(other, receiver));
        place.map(|place| queue.waiting.remove(place));
        if place == Some(0) && std::mem::take(&mut queue.is_busy) && stops_worker {
            queue.worker = None;
        }
    });
    // Later, since a screen that closes cancels its requests one after another.
    wasm_bindgen_futures::spawn_local(async { send_next() });
}

fn send_next() {
    let has_failed = QUEUE.with_borrow_mut(|queue| {
        let Some((name, request, _)) = queue.waiting.front().filter(|_| !queue.is_busy) else {
            return false;
        };
        queue.is_busy = true;
        // One at a time, which also gives back the memory that a workbook took.
        queue.worker = queue
            .worker
            .take()
            .filter(|it| it.name == *name)
            .or_else(|| Worker::start(name, receive));
        !queue.worker.as_ref().is_some_and(|worker| worker.send(request))
    });
    if has_failed {
        receive(None);
    }
}

fn receive(message: Option<&[u8]>) {
    let receiver = QUEUE.with_borrow_mut(|queue| {
        queue.worker.take_if(|_| message.is_none());
        queue.waiting.front().filter(|_| queue.is_busy).map(|(.., receiver)| receiver.clone())
    });
    if let Some(receiver) = receiver.filter(|receiver| receiver(message).is_break()) {
        withdraw(&receiver, false);
    }
}
