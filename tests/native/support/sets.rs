//! Sets, from the queries of their links.

use twenty_four::notation::Link;
use twenty_four::sets::{Draft, DraftEdit, HandSet};

use super::deal;

pub fn set(query: &str) -> HandSet {
    HandSet::from_link(&Link::of_query(query)).unwrap()
}

pub fn fill(mut draft: Draft) -> Draft {
    if let Some(count) = draft.lacking() {
        let hands = deal(draft.order.dealer(), 1, count, draft.set.hands());
        draft.edit(DraftEdit::Dealt(hands));
    }
    draft
}

pub fn dealt(query: &str) -> Draft {
    fill(Draft::from_link(&Link::of_query(query)).unwrap())
}
