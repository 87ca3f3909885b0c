//! Storage in memory. Its clones share it, as tabs do.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use twenty_four::game::saves::{Refused, Saves, Store};

#[derive(Default)]
pub struct Shelf {
    items: BTreeMap<String, String>,
    is_full: bool,
    tabs_opened: u64,
}

#[derive(Clone, Default)]
pub struct Shared(Rc<RefCell<Shelf>>);

impl Shared {
    /// Another device, whose tabs get seeds of their own.
    pub fn device(number: u64) -> Shared {
        Shared(Rc::new(RefCell::new(Shelf { tabs_opened: number << 32, ..Shelf::default() })))
    }

    pub fn tab(&self) -> Saves {
        self.0.borrow_mut().tabs_opened += 1;
        let seed = self.0.borrow().tabs_opened;
        Saves::open(self.clone(), seed)
    }

    pub fn fill(&self, is_full: bool) {
        self.0.borrow_mut().is_full = is_full;
    }

    pub fn put(&self, name: &str, text: &str) {
        self.0.borrow_mut().items.insert(format!("twenty-four:{name}"), text.into());
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.0.borrow().items.get(&format!("twenty-four:{name}")).cloned()
    }
}

impl Store for Shared {
    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        Ok(self.0.borrow().items.get(key).cloned())
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Refused> {
        if self.0.borrow().is_full {
            return Err(Refused);
        }
        self.0.borrow_mut().items.insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.0.borrow_mut().items.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().items.keys().cloned().collect()
    }
}
