//! Spreads a stream of work over threads, and keeps its order.
//!
//! Each item goes into a queue that the threads share, with a channel of its own for its result.
//! The channels are read oldest first, and only so many are ever open, so memory stays flat.

use std::collections::VecDeque;
use std::io;
use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

/// Enough that one slow item seldom leaves the other threads idle.
const OPEN_PER_THREAD: usize = 16;

/// Hands `take` the `work` of each item in order, until it fails.
pub fn map<T: Send, U: Send, E: From<io::Error>>(
    items: impl Iterator<Item = T>,
    threads: NonZeroUsize,
    work: impl Fn(T) -> U + Sync,
    mut take: impl FnMut(U) -> Result<(), E>,
) -> Result<(), E> {
    if threads.get() == 1 {
        return items.map(work).try_for_each(take);
    }
    let (queue, waiting) = mpsc::channel::<(T, SyncSender<U>)>();
    let waiting = Mutex::new(waiting);
    let next = || waiting.lock().ok()?.recv().ok();
    let serve = || {
        // Nobody waits for a result once `take` has failed.
        std::iter::from_fn(next).try_for_each(|(item, reply)| reply.send(work(item)).ok());
    };
    thread::scope(|scope| {
        // Moved in, so that every way out closes it and the threads end.
        let queue = queue;
        for _ in 0..threads.get() {
            thread::Builder::new().spawn_scoped(scope, serve)?;
        }
        let mut items = items.fuse();
        let mut open: VecDeque<Receiver<U>> = VecDeque::new();
        loop {
            for item in items.by_ref().take(threads.get() * OPEN_PER_THREAD - open.len()) {
                let (reply, result) = mpsc::sync_channel(1);
                open.extend(queue.send((item, reply)).is_ok().then_some(result));
            }
            let Some(oldest) = open.pop_front() else { return Ok(()) };
            take(oldest.recv().map_err(io::Error::other)?)?;
        }
    })
}
