//! How a list of solutions has been left.

use crate::notation::Link;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct List {
    pub page: usize,
    /// The solutions whose working is on show.
    pub opened: Vec<usize>,
}

impl List {
    #[must_use]
    pub fn toggled(mut self, solution: usize) -> List {
        match self.opened.iter().position(|&open| open == solution) {
            Some(at) => drop(self.opened.remove(at)),
            None => self.opened.push(solution),
        }
        self
    }

    pub(super) fn from_link(link: &Link) -> List {
        let opened = link.get("open").unwrap_or("1").split(',');
        List {
            page: link.page().unwrap_or_default(),
            opened: opened
                .filter_map(|place| place.parse::<usize>().ok()?.checked_sub(1))
                .collect(),
        }
    }

    pub(super) fn write(&self, link: Link) -> Link {
        let opened: Vec<_> = self.opened.iter().map(|at| (at + 1).to_string()).collect();
        let opened = match self.opened[..] {
            [0] => String::new(),
            [] => "none".into(),
            _ => opened.join(","),
        };
        link.with_page(self.page).with("open", &opened)
    }
}
