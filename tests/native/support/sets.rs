//! Sets, from the queries of their links.

use twenty_four::game::set::HandSet;
use twenty_four::game::set::draft::{Draft, Edit};
use twenty_four::notation::link::Link;

pub fn set(query: &str) -> HandSet {
    HandSet::from_link(&Link::of_query(query)).unwrap()
}

pub fn fill(mut draft: Draft) -> Draft {
    if let Some(count) = draft.lacking() {
        let hands = draft.dealer.deal(1, count, draft.set.hands(), &mut |_| {});
        draft.edit(Edit::Dealt(hands));
    }
    draft
}

pub fn dealt(query: &str) -> Draft {
    fill(Draft::from_link(&Link::of_query(query)).unwrap())
}
