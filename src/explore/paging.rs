//! Long lists come in pages.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paging {
    /// Counted from 0, and never past the end, however the list has shrunk.
    pub page: usize,
    pub pages: usize,
    pub total: usize,
    per_page: usize,
}

impl Paging {
    pub fn new(wanted: usize, per_page: usize, total: usize) -> Paging {
        let pages = total.div_ceil(per_page).max(1);
        Paging { page: wanted.min(pages - 1), pages, total, per_page }
    }

    pub fn items(self) -> Range<usize> {
        self.page * self.per_page..self.total.min((self.page + 1) * self.per_page)
    }

    pub fn previous(self) -> Option<usize> {
        self.page.checked_sub(1)
    }

    pub fn next(self) -> Option<usize> {
        Some(self.page + 1).filter(|&next| next < self.pages)
    }
}
