//! The evening as a spreadsheet.

use kingme_drinks::{Account, Measure, Standard};

use crate::Party;

impl Party {
    /// One row a guest, as UTF-8 CSV with the byte-order mark by which Excel knows it.
    pub fn to_csv(&self) -> Vec<u8> {
        let mut header =
            ["guest", "drink", "games", "wins", "draws", "losses"].map(String::from).to_vec();
        for part in ["due", "drunk", "passed"] {
            let units =
                ["glasses", "sips", "ml", "alcohol_g", "us_drinks", "uk_units", "who_drinks"];
            header.extend(units.map(|unit| format!("{part}_{unit}")));
        }
        let rows = self.guests().map(|(id, guest)| {
            let (record, Account { due, drunk, passed }) = (self.record(id), self.evening(id));
            let mut row = vec![as_text(guest.name.as_str()), as_text(&self.drink(id).name)];
            row.extend(
                [record.games(), record.wins, record.draws, record.losses]
                    .map(|count| count.to_string()),
            );
            row.extend([due, drunk, passed].into_iter().flat_map(figures));
            row
        });

        let mut csv = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from("\u{feff}"));
        for row in [header].into_iter().chain(rows) {
            csv.write_record(row).expect("rows of one length are written to memory");
        }
        csv.into_inner().expect("memory takes all")
    }
}

fn figures(measure: Measure) -> Vec<String> {
    let drinks = [Standard::Us, Standard::Uk, Standard::Who]
        .map(|standard| measure.standard_drinks(standard));
    let amount = [f64::from(measure.amount.halves) / 2.0, measure.amount.sips.into(), measure.ml()];
    let about = [measure.grams()].into_iter().chain(drinks).map(|figure| format!("{figure:.2}"));
    amount.iter().map(f64::to_string).chain(about).collect()
}

/// A spreadsheet runs `=1+1`, and turns `007`, `true` and `May 5` into values, but takes what follows
/// an apostrophe as text. Where semicolons part the columns, each one begins a cell too.
fn as_text(text: &str) -> String {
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
