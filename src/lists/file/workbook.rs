//! Reads a sheet of an `.xlsx` workbook as it looks, within a cap on memory.

use std::io::{self, Cursor, Read};

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Xlsx};

use crate::engine::Card;
use crate::lists::record::{ListError, MAX_COLUMNS, MAX_UNPACKED_BYTES, Record, SAMPLE};

type File<'a> = Xlsx<Cursor<&'a [u8]>>;

pub struct Workbook {
    pub sheets: Vec<String>,
    pub sheet: String,
    pub records: Vec<Record>,
}

fn damaged<E>(_: E) -> ListError {
    ListError::BadWorkbook
}

/// Reads the sheet that is `wanted`, or else the first visible one that is not empty.
pub fn read(file: impl Read, wanted: Option<&str>) -> Result<Workbook, ListError> {
    let mut bytes = Vec::new();
    file.take(MAX_UNPACKED_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(damaged)?;
    check_size(&bytes)?;
    let mut file = File::new(Cursor::new(&bytes)).map_err(damaged)?;
    let visible = file
        .sheets_metadata()
        .iter()
        .filter(|it| it.visible == SheetVisible::Visible && it.typ == SheetType::WorkSheet);
    let sheets: Vec<String> = visible.map(|sheet| sheet.name.clone()).collect();
    let is_wanted =
        |name: &&String| wanted.is_none_or(|it| it.to_lowercase() == name.to_lowercase());
    let mut found = None;
    for sheet in sheets.iter().filter(is_wanted) {
        if found.as_ref().is_none_or(|(_, records)| Vec::is_empty(records)) {
            found = Some((sheet.clone(), records(&mut file, sheet)?));
        }
    }
    match (found, wanted) {
        (Some((sheet, records)), _) => Ok(Workbook { sheets, sheet, records }),
        (None, Some(name)) => Err(ListError::NoSuch(name.into(), sheets)),
        (None, None) => Err(ListError::BadWorkbook),
    }
}

/// Calamine unpacks whatever it is given, and the sizes that an archive states may be false.
fn check_size(bytes: &[u8]) -> Result<(), ListError> {
    let fits = |size| {
        if size > MAX_UNPACKED_BYTES as u64 { Err(ListError::WorkbookTooLarge) } else { Ok(()) }
    };
    fits(bytes.len() as u64)?;
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    (0..archive.len()).try_for_each(|at| {
        let mut part = archive.by_index(at).map_err(damaged)?.take(MAX_UNPACKED_BYTES as u64 + 1);
        fits(io::copy(&mut part, &mut io::sink()).map_err(damaged)?)
    })
}

/// Cell by cell, since a range holds every blank between two far corners.
fn records(file: &mut File, sheet: &str) -> Result<Vec<Record>, ListError> {
    let merged = file.merge_cells_by_sheet_name(sheet).map_err(damaged)?;
    let mut cells = file.worksheet_cells_reader(sheet).map_err(damaged)?;
    let (mut records, mut formulas) = (Vec::<Record>::new(), Vec::new());
    // A shared string or a far column takes much more room here than in the file.
    let mut room = MAX_UNPACKED_BYTES;
    let mut put = |row: &mut Record, column: usize, text: &str| {
        let blanks = column.min(MAX_COLUMNS).saturating_sub(row.cells.len());
        room = room
            .checked_sub(text.len() + (blanks + 1) * size_of::<String>())
            .ok_or(ListError::WorkbookTooLarge)?;
        row.place(column, text)
    };
    while let Some(cell) = cells.next_cell_with_formula().map_err(damaged)? {
        let (line, column) = ((cell.pos.0 as usize).saturating_add(1), cell.pos.1 as usize);
        let sum = cell.formula.filter(|it| !it.is_empty() && !it.contains(char::is_alphabetic));
        let Some(text) = Some(shown(cell.value)).filter(|it| !it.is_empty()).or(sum.clone()) else {
            continue;
        };
        if records.last().is_none_or(|row| row.line != line) {
            records.push(Record { line, ..Record::default() });
        }
        let row = records.len() - 1;
        put(&mut records[row], column, &text)?;
        formulas.extend(sum.map(|sum| (row, column, sum)));
    }
    // An answer that starts with `=` becomes a formula. Where none has two signs, as in a column of
    // `=1/3`, the values were meant.
    let is_working = |sum: &str| sum.matches(['+', '-', '*', '/', '^']).count() > 1;
    let mut answers: Vec<usize> =
        formulas.iter().filter(|it| is_working(&it.2)).map(|it| it.1).collect();
    answers.sort_unstable();
    for (row, column, sum) in formulas.iter().filter(|it| answers.binary_search(&it.1).is_ok()) {
        put(&mut records[*row], *column, sum)?;
    }
    for area in merged {
        let rows_above = |row: u32| records.partition_point(|it| it.line <= row as usize);
        let (rows, column) = (
            rows_above(area.start.0)..rows_above(area.end.0.saturating_add(1)),
            area.start.1 as usize,
        );
        if let Some([top, below @ ..]) = records.get_mut(rows) {
            below.iter_mut().try_for_each(|row| put(row, column, top.cell(column)))?;
        }
    }
    // A sheet is a rectangle, though it stores no blank cell.
    let width = records.iter().take(SAMPLE).map(|row| row.cells.len()).max().unwrap_or(0);
    records.iter_mut().take(SAMPLE).for_each(|row| row.cells.resize(width, String::new()));
    Ok(records)
}

fn shown(value: DataRef) -> String {
    match value {
        DataRef::Float(number) => number_shown(number),
        DataRef::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        other => Data::from(other).to_string(),
    }
}

/// A spreadsheet keeps fifteen digits, so a third is only ever nearly one.
fn number_shown(number: f64) -> String {
    let is_whole_over = |below: &f64| (number * below - (number * below).round()).abs() < 1e-11;
    match (1..=Card::MAX_DENOMINATOR).map(f64::from).find(is_whole_over) {
        Some(below) if 1e6 % below == 0.0 => ((number * below).round() / below).to_string(),
        Some(below) => format!("{}/{below}", (number * below).round()),
        None => number.to_string(),
    }
}
