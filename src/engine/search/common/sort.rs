//! A sort for seven items at most: the cards of a hand, or the parts of a run.
//!
//! It runs for every long run that is written, so it has to be small enough to inline. The standard
//! library's sort also adds kilobytes to the download for each type of item.

#[inline]
pub fn insertion_sort<T: Copy>(items: &mut [T], precedes: impl Fn(&T, &T) -> bool) {
    for next in 1..items.len() {
        let (item, mut at) = (items[next], next);
        while at > 0 && precedes(&item, &items[at - 1]) {
            items[at] = items[at - 1];
            at -= 1;
        }
        items[at] = item;
    }
}
