//! Growth for the lists that can run to millions of items.

/// Grows a long list by an eighth and not by doubling, since WebAssembly never gives memory back.
#[cfg_attr(not(feature = "page"), inline(always))]
pub fn push<T>(list: &mut Vec<T>, item: T) {
    #[cold]
    fn grow<T>(list: &mut Vec<T>) {
        const LONG: usize = 1 << 15;
        list.reserve_exact(list.len().clamp(16, LONG).max(list.len() / 8));
    }
    if list.len() == list.capacity() {
        grow(list);
    }
    list.push(item);
}

/// For the longest lists, where each move would leave a large hole. One that passes an eighth of
/// `worst_case`, as with seven cards and a zero, reserves all of it at once.
#[cfg_attr(not(feature = "page"), inline(always))]
pub fn push_up_to<T>(list: &mut Vec<T>, item: T, worst_case: usize) {
    #[cold]
    fn grow<T>(list: &mut Vec<T>, worst_case: usize) {
        let len = list.len();
        let more = if len < worst_case / 8 { len } else { worst_case.saturating_sub(len) };
        list.reserve_exact(more.max(len / 8).max(16));
    }
    if list.len() == list.capacity() {
        grow(list, worst_case);
    }
    list.push(item);
}
