//! Numbers and containers that the stages share.

pub mod fingerprint;
pub mod growth;
mod hash_table;
mod narrow;
mod number;
mod sort;
mod surd;
mod wide;

pub use hash_table::{HashTable, Id};
pub use narrow::Narrow;
pub use number::Number;
pub use sort::insertion_sort;
pub use surd::Surd;
pub use wide::Wide;
