//! What a teacher keeps from week to week: classes, sets and results, and the backup of them all.

mod backup;
mod cabinet;
mod class;
mod class_book;
mod filing;
mod folder;
mod name_list;
mod old_folders;
mod records;

pub use backup::{Backup, LastBackup, MAX_BACKUP_BYTES, Restoring};
pub use cabinet::{Batch, Cabinet, Lookup, Stored, Undo};
pub use class::Class;
pub use class_book::{Attainment, ClassBook, ClassLink, Register, SETS_A_TERM, Stranger};
pub use filing::Filing;
pub use folder::{Folder, removal_of_result};
pub use name_list::{MAX_PUPILS, NameList};
pub use old_folders::OldFolder;
pub use records::School;
