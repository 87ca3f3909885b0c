//! A workbook is read as it looks.

use std::fmt::Write as _;
use std::io::{Cursor, Write};

use twenty_four::lists::{ListError, MAX_UNPACKED_BYTES, Opening};
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::support::lists::{checked, outline};

/// The sheets are named `S1`, `S2` and so on, after one that is hidden.
fn workbook(sheets: &[&str], strings: &str) -> Vec<u8> {
    let hidden = row(1, "5 5 5 1");
    let (mut listed, mut related, mut parts) = (String::new(), String::new(), Vec::new());
    for (at, sheet) in [&*hidden].iter().chain(sheets).enumerate() {
        let state = if at == 0 { "hidden" } else { "visible" };
        write!(listed, r#"<sheet name="S{at}" state="{state}" r:id="r{at}"/>"#).unwrap();
        write!(related, r#"<Relationship Id="r{at}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet" Target="worksheets/{at}.xml"/>"#).unwrap();
        let (rows, merged) = sheet.split_at(sheet.find("<mergeCells").unwrap_or(sheet.len()));
        parts.push((
            format!("xl/worksheets/{at}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData>{merged}</worksheet>"),
        ));
    }
    parts.extend([
        ("_rels/.rels".into(), r#"<Relationships><Relationship Id="a" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument" Target="xl/workbook.xml"/></Relationships>"#.into()),
        ("xl/workbook.xml".into(), format!(r#"<workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"><sheets>{listed}</sheets></workbook>"#)),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{related}</Relationships>")),
        ("xl/sharedStrings.xml".into(), format!("<sst>{strings}</sst>")),
    ]);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, xml) in parts {
        zip.start_file(path, SimpleFileOptions::default()).unwrap();
        zip.write_all(xml.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Bars part the cells, of which one may be a number or a formula.
fn row(line: usize, cells: &str) -> String {
    let cell = |cell: &str| match cell.strip_prefix('=').and_then(|it| it.split_once('=')) {
        Some((formula, value)) => format!("<c><f>{formula}</f><v>{value}</v></c>"),
        None if cell.parse::<f64>().is_ok() => format!("<c><v>{cell}</v></c>"),
        None => format!(r#"<c t="inlineStr"><is><t>{cell}</t></is></c>"#),
    };
    format!(r#"<row r="{line}">{}</row>"#, cells.split('|').map(cell).collect::<String>())
}

#[test]
fn the_first_visible_sheet_with_anything_on_it_is_read_unless_another_is_chosen() {
    let file = workbook(&["", &row(1, "1 2 3 4"), &row(1, "3388")], "");
    let open = |sheet: Option<&str>| {
        Opening { encoding: None, sheet: sheet.map(String::from) }.open(&file)
    };
    let opened = open(None).unwrap();
    assert_eq!(
        (opened.read_as.sheet.as_deref(), opened.sheets.join(" ")),
        (Some("S2"), "S1 S2 S3".into())
    );
    assert_eq!(open(Some("s3")).unwrap().content.into_text(), "3388\n");
    assert_eq!(open(Some("S9")), Err(ListError::NoSuch("S9".into(), opened.sheets)));
}

#[test]
fn cells_are_what_was_typed() {
    let sheet =
        [row(1, "Cards|Target|Answer"), row(2, "1 2 3 4|=5*2=10|=1+2+3+4=10"), row(3, "||=2*5=10")]
            .concat();
    let merged =
        sheet + r#"<mergeCells><mergeCell ref="A2:A3"/><mergeCell ref="B2:B3"/></mergeCells>"#;
    assert_eq!(
        outline(&checked(workbook(&[&merged], ""))),
        "1 2 3 4 → 10 correct; 1 2 3 4 → 10 invalid"
    );
    let long = row(1, "0.33333333333333331|10.199999999999999|2|3");
    assert_eq!(outline(&checked(workbook(&[&long], ""))), "1/3 2 3 51/5");
}

#[test]
fn a_small_file_cannot_take_much_memory() {
    let open =
        |sheet: &str, strings: &str| Opening::default().open(&workbook(&[sheet], strings)).err();
    let string = |length| format!("<si><t>{}</t></si>", "x".repeat(length));
    let repeats = r#"<row><c t="s"><v>0</v></c></row>"#.repeat(101);
    assert_eq!(
        open(&repeats, &string(MAX_UNPACKED_BYTES / 100)),
        Some(ListError::WorkbookTooLarge)
    );
    assert_eq!(open("", &string(MAX_UNPACKED_BYTES)), Some(ListError::WorkbookTooLarge));
    assert_eq!(open(r#"<row><c r="XFD1"><v>1</v></c></row>"#, ""), Some(ListError::TooManyColumns));
    assert_eq!(
        open(r#"<row><c r="A1"><v>1</v></c></row><row><c r="IV1048576"><v>1</v></c></row>"#, ""),
        None
    );
}
