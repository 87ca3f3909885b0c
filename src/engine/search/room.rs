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
