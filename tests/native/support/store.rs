//! Storage in memory. Its clones share it, as tabs do.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use twenty_four::player::Saves;
use twenty_four::store::{Refused, Store};

#[derive(Default)]
pub struct Shelf {
    items: BTreeMap<String, String>,
    is_full: bool,
    tabs_opened: u64,
    writes: usize,
}

#[derive(Clone, Default)]
pub struct Shared(Rc<RefCell<Shelf>>);

impl Shared {
    /// Another device, whose tabs get seeds of their own.
    pub fn device(number: u64) -> Shared {
        Shared(Rc::new(RefCell::new(Shelf { tabs_opened: number << 32, ..Shelf::default() })))
    }

    /// With the saves of a sample file, which has each under its key.
    pub fn holding(sample: &str) -> Shared {
        let saves: BTreeMap<String, serde_json::Value> = serde_json::from_str(sample).unwrap();
        let items = saves.into_iter().map(|(key, save)| (key, save.to_string())).collect();
        Shared(Rc::new(RefCell::new(Shelf { items, ..Shelf::default() })))
    }

    pub fn items(&self) -> BTreeMap<String, String> {
        self.0.borrow().items.clone()
    }

    pub fn tab(&self) -> Saves {
        self.tab_with(&Shared::default())
    }

    pub fn writes(&self) -> usize {
        self.0.borrow().writes
    }

    pub fn tab_with(&self, memory: &Shared) -> Saves {
        self.0.borrow_mut().tabs_opened += 1;
        let seed = self.0.borrow().tabs_opened;
        Saves::open(self.clone(), memory.clone(), seed)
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
        self.0.borrow_mut().writes += 1;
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
