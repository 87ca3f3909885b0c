//! The one place where bytes become text.

use std::io::{BufRead, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::opened::{Content, Opened, Opening};
use super::workbook;
use crate::lists::record::ListError;

/// The detector is slow, and needs no more than this of what is not ASCII.
const DETECTED_BYTES: usize = 100_000;
/// The domain that it is told a file came from. With none, it misses a short file in GBK.
const REGION: &[u8] = b"cn";

impl Opening {
    /// Text streams, as UTF-8. Its encoding is told from what `file` has in its buffer.
    pub fn stream<File: BufRead>(
        &self,
        mut file: File,
    ) -> Result<Opened<impl Read + use<File>>, ListError> {
        let start = file.fill_buf().map_err(|_| ListError::Unreadable)?;
        if start.starts_with(b"PK\x03\x04") {
            let book = workbook::read(file, self.sheet.as_deref())?;
            let read_as = Opening { encoding: None, sheet: Some(book.sheet) };
            return Ok(Opened {
                content: Content::Cells(book.records),
                read_as,
                sheets: book.sheets,
            });
        }
        let encoding = self.encoding_of(start)?;
        let text = DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(file);
        let encoding = (encoding != UTF_8).then(|| encoding.name().into());
        Ok(Opened {
            content: Content::Text(text),
            read_as: Opening { encoding, sheet: None },
            sheets: Vec::new(),
        })
    }

    pub fn open(&self, file: &[u8]) -> Result<Opened, ListError> {
        let Opened { content, read_as, sheets } = self.stream(file)?;
        let content = match content {
            Content::Text(text) => {
                Content::Text(std::io::read_to_string(text).map_err(|_| ListError::Unreadable)?)
            }
            Content::Cells(records) => Content::Cells(records),
        };
        Ok(Opened { content, read_as, sheets })
    }

    fn encoding_of(&self, start: &[u8]) -> Result<&'static Encoding, ListError> {
        match (Encoding::for_bom(start), &self.encoding) {
            (Some((marked, _)), _) => Ok(marked),
            (None, Some(name)) => {
                Encoding::for_label_no_replacement(name.as_bytes()).ok_or_else(|| {
                    ListError::NoSuch(name.clone(), Opening::ENCODINGS.map(String::from).into())
                })
            }
            (None, None) => {
                let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
                let end = start.len().min(Encoding::ascii_valid_up_to(start) + DETECTED_BYTES);
                detector.feed(&start[..end], false);
                Ok(detector.guess(Some(REGION), Utf8Detection::Allow))
            }
        }
    }
}
