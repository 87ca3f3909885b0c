//! A sort for hands and decks. The library's adds kilobytes to the download for each type of item.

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
