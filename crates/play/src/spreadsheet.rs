//! Files that spreadsheets open, in which people's names stay text.

/// UTF-8 CSV, with the byte-order mark by which Excel knows it.
pub fn to_csv(header: Vec<String>, rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    let mut csv = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    for row in [header].into_iter().chain(rows) {
        csv.write_record(row).expect("rows of one length are written to memory");
    }
    csv.into_inner().expect("memory takes all")
}

/// A spreadsheet runs `=1+1`, and turns `007`, `true` and `May 5` into values, but takes what follows
/// an apostrophe as text. Where semicolons part the columns, each one begins a cell too.
pub fn as_text(text: &str) -> String {
    const MONTHS: [&str; 12] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let guarded = |cell: &str| {
        let lower = cell.trim_start().to_lowercase();
        let is_date = MONTHS.iter().any(|month| lower.starts_with(month))
            && cell.contains(|c: char| c.is_ascii_digit());
        let is_word = lower.starts_with(char::is_alphabetic)
            && !is_date
            && lower != "true"
            && lower != "false";
        if is_word || cell.is_empty() { cell.to_owned() } else { format!("'{cell}") }
    };
    text.split(';').map(guarded).collect::<Vec<_>>().join(";")
}
