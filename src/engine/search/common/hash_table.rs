//! The search's one hash table: items numbered in the order they came, and found by a 64-bit key.
//!
//! Keys arrive well mixed, so their top bits pick a bucket, which chains its items. Each item also
//! sets one of the bucket's 32 marks. Nearly every look-up misses, and a clear mark shows that with
//! one load and a branch that the processor predicts.

use std::ops::{Index, IndexMut};

use super::growth;

/// An item's number.
pub type Id = u32;

const FEWEST_BUCKETS: usize = 16;
/// Below this many buckets, time is dearer than memory.
const FEW_BUCKETS: usize = 1 << 14;

#[derive(Clone, Copy, Default)]
struct Bucket {
    marks: u32,
    /// One more than the number of its newest item, or 0 for none.
    newest: u32,
}

struct Slot<T> {
    key: u64,
    /// What the bucket's `newest` was before.
    older: u32,
    item: T,
}

pub struct HashTable<T> {
    /// A power of two of them.
    buckets: Vec<Bucket>,
    /// Leaves as many bits of a key as name a bucket.
    shift: u32,
    slots: Vec<Slot<T>>,
}

impl<T> HashTable<T> {
    /// Allocates nothing until the first item.
    pub fn new() -> HashTable<T> {
        HashTable { buckets: Vec::new(), shift: u64::BITS - 1, slots: Vec::new() }
    }

    /// `items` is a power of two.
    pub fn with_capacity(items: usize) -> HashTable<T> {
        let mut table = HashTable { slots: Vec::with_capacity(items), ..HashTable::new() };
        table.resize(items);
        table
    }

    pub fn len(&self) -> Id {
        self.slots.len() as Id
    }

    /// A key's bucket and its mark there.
    #[cfg_attr(not(feature = "page"), inline(always))]
    fn place(&self, key: u64) -> (usize, u32) {
        let top = (key >> (self.shift - 5)) as u32;
        ((top >> 5) as usize, 1 << (top % 32))
    }

    /// Says no only if no item has this key. The table must not be empty.
    #[cfg_attr(not(feature = "page"), inline(always))]
    pub fn may_hold(&self, key: u64) -> bool {
        let (at, mark) = self.place(key);
        self.buckets[at].marks & mark != 0
    }

    /// The item with this key that `confirm` accepts.
    #[cfg_attr(not(feature = "page"), inline(always))]
    pub fn find(&self, key: u64, confirm: impl Fn(&T) -> bool) -> Option<Id> {
        if !self.slots.is_empty() && self.may_hold(key) { self.search(key, confirm) } else { None }
    }

    fn search(&self, key: u64, confirm: impl Fn(&T) -> bool) -> Option<Id> {
        let mut next = self.buckets[self.place(key).0].newest;
        loop {
            let id = next.checked_sub(1)?;
            let slot = &self.slots[id as usize];
            if slot.key == key && confirm(&slot.item) {
                return Some(id);
            }
            next = slot.older;
        }
    }

    #[inline]
    pub fn insert(&mut self, key: u64, item: T) -> Id {
        if self.slots.len() == self.buckets.len() {
            self.resize(self.buckets.len() * if self.buckets.len() < FEW_BUCKETS { 4 } else { 2 });
        }
        let id = self.len();
        let older = self.link(key, id);
        growth::push(&mut self.slots, Slot { key, older, item });
        id
    }

    /// Makes an item the newest of its bucket, and gives what was.
    #[inline]
    fn link(&mut self, key: u64, id: Id) -> u32 {
        let (at, mark) = self.place(key);
        self.buckets[at].marks |= mark;
        std::mem::replace(&mut self.buckets[at].newest, id + 1)
    }

    #[cold]
    fn resize(&mut self, buckets: usize) {
        let buckets = buckets.max(FEWEST_BUCKETS);
        // Freed first, so that their memory can be used again.
        self.buckets = Vec::new();
        self.buckets = vec![Bucket::default(); buckets];
        self.shift = u64::BITS - buckets.ilog2();
        for id in 0..self.slots.len() {
            self.slots[id].older = self.link(self.slots[id].key, id as Id);
        }
    }
}

impl HashTable<()> {
    /// Notes a key, and says whether this is its first time.
    pub fn is_new(&mut self, key: u64) -> bool {
        let is_new = self.find(key, |()| true).is_none();
        if is_new {
            self.insert(key, ());
        }
        is_new
    }
}

impl<T> Index<Id> for HashTable<T> {
    type Output = T;

    fn index(&self, id: Id) -> &T {
        &self.slots[id as usize].item
    }
}

impl<T> IndexMut<Id> for HashTable<T> {
    fn index_mut(&mut self, id: Id) -> &mut T {
        &mut self.slots[id as usize].item
    }
}
