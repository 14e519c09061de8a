//! What is doubtful in a game that is read all the same.

use std::fmt;

use kingme_rules::Color;

use crate::text::excerpt;
use crate::{Place, Record, Verdict};

/// A slip that does not cost the game. It prints with its place, and is safe to print on a terminal.
///
/// ```
/// use kingme_pdn::Record;
///
/// let record = Record::read(b"[Date \"2024.13.45\"] 1. 11-15 *")?;
/// let warning = &record.warnings()[0];
/// assert_eq!(warning.place.line, 1);
/// assert!(warning.message.contains("is no date"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// Where it is.
    pub place: Place,
    /// What is doubtful, and what was made of it.
    pub message: String,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.message)
    }
}

impl Warning {
    pub(crate) fn at(place: Place, message: impl Into<String>) -> Warning {
        Warning { place, message: message.into() }
    }

    pub(crate) fn undecoded(place: Place) -> Warning {
        Warning::at(
            place,
            "some bytes here are not text in the encoding that was taken (--encoding, or Encoding on the page, chooses another)",
        )
    }

    pub(crate) fn of_date(record: &Record) -> Option<Warning> {
        let date = record.tags.get("Date").filter(|date| !may_be_a_date(date))?;
        Some(Warning::at(
            record.tags.place("Date")?,
            format!("the date \"{}\" is no date, and is kept as it is", excerpt(date)),
        ))
    }

    pub(crate) fn of_result(record: &Record, place: impl FnOnce() -> Place) -> Option<Warning> {
        let (verdict, last) = (record.verdict()?, record.tree[record.tree.end()].position());
        let (winner, _) = last.winner().filter(|&(winner, _)| verdict != Verdict::Win(winner))?;
        let loser: Color = !winner;
        let lack = if last.pieces(loser).is_empty() { "no piece" } else { "no move" };
        let claim =
            if verdict == Verdict::Draw { "a draw".into() } else { format!("a win for {loser}") };
        Some(Warning::at(
            place(),
            format!("the result {} is {claim}, but {loser} has {lack} left", record.result()),
        ))
    }
}

/// Any order and any separators will do, with `?` or `0` for what is not known.
fn may_be_a_date(text: &str) -> bool {
    let is_day = |month: u32, day: u32| {
        month <= 12 && day <= [31, 31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month as usize]
    };
    let numbers =
        text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse::<u32>().ok());
    match Vec::from_iter(numbers)[..] {
        [] => !text.contains(char::is_alphabetic),
        [100..=9999, month, day, ..] => is_day(month, day),
        [one, other, year, ..] => {
            (is_day(one, other) || is_day(other, one) || is_day(other, year)) && year <= 9999
        }
        [100..=9999, month] if text.contains(['.', '?']) => month <= 31,
        // With no year it tells nothing, and with eight digits it has no separators.
        ref few => {
            few.iter().any(|number| matches!(number, 1000..=9999 | 10_000_000..=99_999_999))
                || text.contains('?')
        }
    }
}
