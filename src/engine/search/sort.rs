//! A sort for seven items at most, where the library's would only add to the download.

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
