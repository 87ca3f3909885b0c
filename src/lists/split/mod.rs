//! Splits text into records, as it streams.

mod delimited;
mod json;
mod lines;

use std::io::Read;

use super::record::{ListError, Records};

pub fn records<'a>(
    text: impl Read + 'a,
    hand_size: usize,
    is_live: bool,
) -> Result<Records<'a>, ListError> {
    let mut lines = lines::Lines::new(text, is_live);
    if json::is_json(&mut lines) {
        json::records(lines)
    } else {
        Ok(delimited::records(lines, hand_size))
    }
}
