//! Storage in memory. Its clones share it, as tabs do.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use twenty_four::game::saves::{Refused, Store};

#[derive(Default)]
pub struct Shelf {
    items: BTreeMap<String, String>,
    pub is_full: bool,
}

#[derive(Clone, Default)]
pub struct Shared(pub Rc<RefCell<Shelf>>);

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
