//! Writes CSV that a spreadsheet shows as it is.

/// A whole file. Excel needs a byte-order mark to read UTF-8, but plain ASCII is better off without.
pub fn file(columns: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let csv: String = std::iter::once(line(columns)).chain(rows.map(|row| line(&row))).collect();
    if csv.is_ascii() { csv } else { ["\u{feff}", &csv].concat() }
}

/// A cell that could run as a formula gets the apostrophe that marks text.
pub fn line(cells: &[impl AsRef<str>]) -> String {
    let mut line = String::new();
    for (column, cell) in cells.iter().map(AsRef::as_ref).enumerate() {
        let is_formula =
            cell.starts_with(['=', '+', '-', '@', '\t', '\r']) && cell.parse::<i32>().is_err();
        let quote = if cell.contains([',', ';', '"', '\t', '\r', '\n']) { "\"" } else { "" };
        let separator = if column == 0 { "" } else { "," };
        let mark = if is_formula { "'" } else { "" };
        line.extend([separator, quote, mark, &cell.replace('"', "\"\""), quote]);
    }
    line + "\r\n"
}

/// Brackets an expression such as `12/2/3` or `5-1`, which a spreadsheet would take for a date.
pub fn guard_expression(bare: String) -> String {
    let is_date_like = bare.contains(['-', '/'])
        && bare.chars().all(|c| c.is_ascii_digit() || c == '-' || c == '/');
    if is_date_like { format!("({bare})") } else { bare }
}

/// With four decimals, since a German spreadsheet reads `5.930` as thousands, and `5.9` as a date.
pub fn seconds(ms: u32) -> String {
    format!("{}.{:03}0", ms / 1000, ms % 1000)
}

/// Marks as text a name such as `007`, `1/2` or `May 5`, which a spreadsheet would take for a value.
pub fn guard_name(name: &str) -> String {
    const WORDS: &str = "e am pm january february march april may june july august \
                         september october november december";
    let letters: String = name.to_lowercase().chars().filter(|c| c.is_alphabetic()).collect();
    let is_known = |word: &str| word == letters || letters.len() > 2 && word.starts_with(&letters);
    let has_digit = name.contains(|c: char| c.is_ascii_digit());
    let is_value = has_digit && (letters.is_empty() || WORDS.split(' ').any(is_known))
        || matches!(letters.as_str(), "true" | "false");
    if is_value { format!("'{name}") } else { name.into() }
}
