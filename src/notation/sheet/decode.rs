//! Turns a file's bytes into text with plain line ends.

use super::SheetError;

pub fn text(bytes: &[u8]) -> Result<String, SheetError> {
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=0xff, 0, _, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0xff, 0, ..] => utf16(bytes, u16::from_be_bytes),
        // Older encodings agree with UTF-8 on digits and separators, so only titles are garbled.
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    // DOS programs end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    if text.starts_with("%PDF") || text.contains(|c| matches!(c, '\0'..='\u{8}')) {
        return Err(SheetError::NotText);
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}
