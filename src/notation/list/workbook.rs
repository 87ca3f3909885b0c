//! Reads the first visible sheet of an `.xlsx` workbook into records.

use std::io::{Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::{ListError, MAX_UNPACKED_BYTES, Record, Records, place};

type Archive = ZipArchive<Cursor<Vec<u8>>>;

/// The parts of XML that a workbook is read by.
enum Piece<'a> {
    Open(&'a [u8], &'a BytesStart<'a>),
    Text(&'a str),
    Close(&'a [u8]),
}

pub fn records(input: impl Read) -> Result<Records<'static>, ListError> {
    let mut archive =
        ZipArchive::new(Cursor::new(read_all(input)?)).map_err(|_| ListError::BadWorkbook)?;
    let path = first_sheet(&mut archive)?;
    let strings = match archive.index_for_name("xl/sharedStrings.xml") {
        Some(_) => shared_strings(&unpack(&mut archive, "xl/sharedStrings.xml")?)?,
        None => Vec::new(),
    };
    Ok(Box::new(rows(&unpack(&mut archive, &path)?, &strings)?.into_iter().map(Ok)))
}

fn read_all(input: impl Read) -> Result<Vec<u8>, ListError> {
    let mut bytes = Vec::new();
    input
        .take(MAX_UNPACKED_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|_| ListError::BadWorkbook)?;
    if bytes.len() > MAX_UNPACKED_BYTES { Err(ListError::WorkbookTooLarge) } else { Ok(bytes) }
}

fn unpack(archive: &mut Archive, path: &str) -> Result<Vec<u8>, ListError> {
    let part = archive.by_name(path).map_err(|_| ListError::BadWorkbook)?;
    // The stated size gives a quick refusal, and `read_all` catches one that lies.
    if part.size() > MAX_UNPACKED_BYTES as u64 {
        Err(ListError::WorkbookTooLarge)
    } else {
        read_all(part)
    }
}

fn walk(
    xml: &[u8],
    visit: &mut dyn FnMut(Piece) -> Result<(), ListError>,
) -> Result<(), ListError> {
    let mut reader = quick_xml::Reader::from_reader(xml);
    reader.config_mut().expand_empty_elements = true;
    loop {
        match reader.read_event().map_err(|_| ListError::BadWorkbook)? {
            Event::Start(tag) => visit(Piece::Open(tag.local_name().into_inner(), &tag))?,
            Event::Text(text) => {
                visit(Piece::Text(&text.unescape().map_err(|_| ListError::BadWorkbook)?))?;
            }
            Event::End(tag) => visit(Piece::Close(tag.local_name().into_inner()))?,
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart, name: &[u8]) -> Option<String> {
    let mut attributes = tag.attributes();
    let found = attributes
        .with_checks(false)
        .flatten()
        .find(|it| it.key.local_name().into_inner() == name)?;
    Some(String::from_utf8_lossy(&found.value).into())
}

fn first_sheet(archive: &mut Archive) -> Result<String, ListError> {
    let (mut id, mut target) = (None, None);
    walk(&unpack(archive, "xl/workbook.xml")?, &mut |piece| {
        if let (Piece::Open(b"sheet", tag), None) = (piece, &id) {
            let is_visible = attribute(tag, b"state").is_none_or(|state| state == "visible");
            id = attribute(tag, b"id").filter(|_| is_visible);
        }
        Ok(())
    })?;
    walk(&unpack(archive, "xl/_rels/workbook.xml.rels")?, &mut |piece| {
        if let Piece::Open(b"Relationship", tag) = piece
            && attribute(tag, b"Id") == id
        {
            target = attribute(tag, b"Target");
        }
        Ok(())
    })?;
    let target = target.ok_or(ListError::BadWorkbook)?;
    Ok(target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), String::from))
}

/// Gathers a cell's text from its runs, leaving out formulas and phonetic guides.
#[derive(Default)]
struct CellText {
    text: String,
    is_in_value: bool,
    is_in_guide: bool,
}

impl CellText {
    fn follow(&mut self, piece: &Piece) {
        match piece {
            Piece::Open(b"t" | b"v", _) => self.is_in_value = !self.is_in_guide,
            Piece::Close(b"t" | b"v") => self.is_in_value = false,
            Piece::Open(b"rPh", _) => self.is_in_guide = true,
            Piece::Close(b"rPh") => self.is_in_guide = false,
            Piece::Text(text) if self.is_in_value => self.text += text,
            _ => {}
        }
    }
}

fn shared_strings(xml: &[u8]) -> Result<Vec<String>, ListError> {
    let (mut strings, mut cell) = (Vec::new(), CellText::default());
    walk(xml, &mut |piece| {
        cell.follow(&piece);
        if let Piece::Close(b"si") = piece {
            strings.push(std::mem::take(&mut cell.text));
        }
        Ok(())
    })?;
    Ok(strings)
}

/// `C7` is in column 2.
fn column_of(reference: &str) -> Option<usize> {
    let letters = reference.bytes().take_while(u8::is_ascii_uppercase).take(4);
    letters.fold(0, |column, letter| 26 * column + usize::from(letter - b'A') + 1).checked_sub(1)
}

fn rows(xml: &[u8], strings: &[String]) -> Result<Vec<Record>, ListError> {
    let (mut records, mut row) = (Vec::new(), Record { line: 0, cells: Vec::new() });
    let (mut cell, mut column, mut is_shared) = (CellText::default(), 0, false);
    // A shared string or a far column takes much more room here than in the file.
    let mut room = MAX_UNPACKED_BYTES;
    walk(xml, &mut |piece| {
        cell.follow(&piece);
        match piece {
            Piece::Open(b"row", tag) => {
                let stated = attribute(tag, b"r").and_then(|line| line.parse().ok());
                (row.line, column) = (stated.unwrap_or(row.line.saturating_add(1)), 0);
            }
            Piece::Open(b"c", tag) => {
                column = attribute(tag, b"r").and_then(|it| column_of(&it)).unwrap_or(column);
                is_shared = attribute(tag, b"t").is_some_and(|kind| kind == "s");
            }
            Piece::Close(b"c") => {
                let own = std::mem::take(&mut cell.text);
                let shared =
                    own.parse().ok().filter(|_| is_shared).and_then(|at: usize| strings.get(at));
                let (text, before) = (shared.unwrap_or(&own), row.cells.len());
                if !text.is_empty() {
                    place(&mut row.cells, column, text)?;
                }
                let taken = text.len() + (row.cells.len() - before) * size_of::<String>();
                room = room.checked_sub(taken).ok_or(ListError::WorkbookTooLarge)?;
                column += 1;
            }
            Piece::Close(b"row") if !row.cells.is_empty() => {
                records.push(Record { line: row.line, cells: std::mem::take(&mut row.cells) });
            }
            _ => {}
        }
        Ok(())
    })?;
    // A sheet is a rectangle, though it stores no blank cell.
    let width = records.iter().take(super::SAMPLE).map(|row| row.cells.len()).max().unwrap_or(0);
    for row in records.iter_mut().take(super::SAMPLE) {
        row.cells.resize(width, String::new());
    }
    Ok(records)
}
