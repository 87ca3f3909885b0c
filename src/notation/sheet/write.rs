//! Writes CSV that a spreadsheet shows as it is.

/// Appends a line. A cell that could run as a formula gets the apostrophe that marks text.
pub fn write_row(csv: &mut String, cells: &[String]) {
    for (column, cell) in cells.iter().enumerate() {
        let is_formula =
            cell.starts_with(['=', '+', '-', '@', '\t', '\r']) && cell.parse::<i32>().is_err();
        let quote = if cell.contains([',', ';', '"', '\t', '\r', '\n']) { "\"" } else { "" };
        let separator = if column == 0 { "" } else { "," };
        let mark = if is_formula { "'" } else { "" };
        csv.extend([separator, quote, mark, &cell.replace('"', "\"\""), quote]);
    }
    csv.push_str("\r\n");
}

/// Brackets an expression such as `12/2/3` or `5-1`, which a spreadsheet would take for a date.
pub fn guard_expression(bare: String) -> String {
    let is_date_like = bare.contains(['-', '/'])
        && bare.chars().all(|c| c.is_ascii_digit() || c == '-' || c == '/');
    if is_date_like { format!("({bare})") } else { bare }
}
