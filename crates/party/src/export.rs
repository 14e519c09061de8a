//! The evening as a spreadsheet.

use kingme_drinks::{Account, Measure, Standard};
use kingme_play::spreadsheet::{as_text, to_csv};

use crate::Party;

impl Party {
    /// One row a guest.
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
        to_csv(header, rows)
    }
}

fn figures(measure: Measure) -> Vec<String> {
    let drinks = [Standard::Us, Standard::Uk, Standard::Who]
        .map(|standard| measure.standard_drinks(standard));
    let amount = [f64::from(measure.amount.halves) / 2.0, measure.amount.sips.into(), measure.ml()];
    let about = [measure.grams()].into_iter().chain(drinks).map(|figure| format!("{figure:.2}"));
    amount.iter().map(f64::to_string).chain(about).collect()
}
