//! Saved formats, their versions, and the storage that tabs share.

mod format;
mod storage;
mod version_2;

pub use format::{Id, SaveError, Saved, Scope, decode, encode, label};
pub use storage::{PREFIX, Refused, Removed, Storage, Store, Trouble};
pub use version_2::gather_hand;
