//! The database, in memory.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

use twenty_four::school::{Batch, Cabinet, Lookup, School, Undo};
use twenty_four::store::Refused;

#[derive(Debug, Default, PartialEq)]
pub struct Memory {
    records: RefCell<BTreeMap<String, String>>,
    pub is_full: Cell<bool>,
}

/// Nothing in memory has to be waited for.
pub fn done<T>(work: impl Future<Output = T>) -> T {
    match pin!(work).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(value) => value,
        Poll::Pending => unreachable!(),
    }
}

impl Memory {
    pub fn school(&self) -> School {
        done(School::read(self)).unwrap()
    }

    pub fn change(&self, change: impl FnOnce(&School) -> Batch) -> Undo {
        done(change(&self.school()).write_undoably(self)).unwrap()
    }
}

impl Lookup for Memory {
    async fn keys(&self, prefix: &str) -> Result<Vec<String>, Refused> {
        Ok(self.read(prefix).await?.into_iter().map(|it| it.0).collect())
    }

    async fn read(&self, prefix: &str) -> Result<Vec<(String, String)>, Refused> {
        Ok(self
            .records
            .borrow()
            .clone()
            .into_iter()
            .filter(|it| it.0.starts_with(prefix))
            .collect())
    }
}

impl Cabinet for Memory {
    async fn write(&self, batch: &Batch) -> Result<(), Refused> {
        if self.is_full.get() {
            return Err(Refused);
        }
        let mut records = self.records.borrow_mut();
        records.retain(|key, _| !batch.removed.iter().any(|prefix| key.starts_with(prefix)));
        records.extend(batch.put.iter().cloned());
        Ok(())
    }
}
