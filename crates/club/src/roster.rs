//! A list of names, as people type it, paste it or save it from a spreadsheet.

use std::cmp::Reverse;
use std::fmt;

use kingme_pdn::Encoding;
use kingme_play::spreadsheet::as_text;
use kingme_play::{Name, NameError};

use crate::books::spelling;
use crate::{Books, Division};

/// A tab comes last, and so wins where none splits anything: then a name may hold a comma.
const SEPARATORS: [u8; 4] = *b"|,;\t";
/// A title and empty rows may come before the header, but not more than this.
const ROWS_BEFORE_HEADER: usize = 30;

/// Names in order, under the headings of their divisions if they have any.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster(Vec<(Option<Name>, Vec<Name>)>);

/// Why a text is no roster.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum RosterError {
    #[error("There are no names. Type one on each line")]
    Empty,
    #[error("That is not a list of names. From a spreadsheet, save it as CSV")]
    NotText,
    #[error(
        "Line {0} has more than a name. Type one name on each line, or put the heading Name above their column"
    )]
    NoHeader(usize),
    #[error("Line {0} has no name. Fill it in, or delete the line")]
    NoName(usize),
    #[error(
        "Line {0} has more cells than the header. Put a name that holds a comma in quotation marks"
    )]
    TooWide(usize),
    #[error("Line {0} has a quotation mark that is not closed")]
    OpenQuote(usize),
    #[error("Line {0}: {1}")]
    BadName(usize, NameError),
    #[error("A list has at most {} names", Books::MOST_MEMBERS)]
    TooMany,
}

/// Which cells of a row hold what.
struct Header {
    separator: u8,
    line: usize,
    cells: Vec<String>,
    /// One, or a first name and a last.
    name: Vec<usize>,
    division: Option<usize>,
}

impl Roster {
    /// The largest file.
    pub const MOST_BYTES: usize = 1 << 20;

    /// Reads a file in any encoding.
    pub fn read(file: &[u8]) -> Result<Roster, RosterError> {
        Encoding::text_of(file).parse()
    }

    /// All of them.
    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.0.iter().flat_map(|(_, names)| names)
    }

    /// Each division's name and size. Too many names under no heading are split evenly, in their order.
    pub fn divisions(&self) -> Vec<(Option<Name>, usize)> {
        let mut divisions = Vec::new();
        for (heading, names) in &self.0 {
            let parts = if heading.is_some() { 1 } else { names.len().div_ceil(Division::MOST) };
            divisions.extend(
                (0..parts).map(|part| (heading.clone(), (names.len() + parts - 1 - part) / parts)),
            );
        }
        let is_alone = divisions.len() == 1;
        for (number, (name, _)) in (1..).zip(&mut divisions).filter(|_| !is_alone) {
            *name = name.take().or(format!("Division {number}").parse().ok());
        }
        divisions
    }

    fn add(&mut self, line: usize, heading: &str, name: &str) -> Result<(), RosterError> {
        let read =
            |text: &str| text.parse::<Name>().map_err(|error| RosterError::BadName(line, error));
        let heading = (!heading.is_empty()).then(|| read(heading)).transpose()?;
        // As kingme's own spreadsheets guard it.
        let name =
            read(name.strip_prefix('\'').filter(|&bare| as_text(bare) == name).unwrap_or(name))?;
        if self.0.iter().map(|(_, names)| names.len()).sum::<usize>() == Books::MOST_MEMBERS {
            return Err(RosterError::TooMany);
        }
        let key = |heading: &Option<Name>| heading.as_ref().map(spelling);
        let wanted = key(&heading);
        match self.0.iter_mut().find(|(other, _)| key(other) == wanted) {
            Some((_, names)) => names.push(name),
            None => self.0.push((heading, vec![name])),
        }
        Ok(())
    }

    fn add_table(&mut self, text: &str, header: &Header) -> Result<(), RosterError> {
        for (line, cells) in rows(text, header.separator).filter(|&(line, _)| line > header.line) {
            let cell = |index: usize| cells.get(index).map_or("", String::as_str);
            let name = Vec::from_iter(header.name.iter().map(|&index| cell(index))).join(" ");
            if cells.iter().skip(header.cells.len()).any(|cell| !cell.is_empty()) {
                return Err(RosterError::TooWide(line));
            } else if name.trim().is_empty() {
                return Err(RosterError::NoName(line));
            } else if name.contains('\n') && name.contains(char::from(header.separator)) {
                return Err(RosterError::OpenQuote(line));
            } else if cells != header.cells && !name.eq_ignore_ascii_case("name") {
                self.add(line, header.division.map_or("", cell), &name)?;
            }
        }
        Ok(())
    }

    fn add_list(&mut self, text: &str) -> Result<(), RosterError> {
        let is_one_line = text.trim().lines().count() == 1;
        let mut heading = "";
        for (line, text) in (1..).zip(text.lines()) {
            let is_filled = |cell: &&str| cell.contains(char::is_alphabetic);
            let cells = Vec::from_iter(text.split(SEPARATORS.map(char::from)).filter(is_filled));
            let whole = text.trim_matches(|c: char| {
                c.is_whitespace() || SEPARATORS.map(char::from).contains(&c)
            });
            match cells[..] {
                _ if is_blank(whole) => {}
                [_, _, ..] if is_one_line => {
                    cells.iter().try_for_each(|cell| self.add(line, "", bare(cell)))?;
                }
                [cell] if cell.trim_end().ends_with(':') => {
                    heading = cell.trim().trim_end_matches(':');
                }
                [cell] => self.add(line, heading, bare(cell))?,
                // "Brown, James", or "James Brown, Jr."
                [] | [_, _] if cells.is_empty() || whole.contains(", ") => {
                    self.add(line, heading, bare(whole))?;
                }
                _ => return Err(RosterError::NoHeader(line)),
            }
        }
        Ok(())
    }
}

impl std::str::FromStr for Roster {
    type Err = RosterError;

    fn from_str(text: &str) -> Result<Roster, RosterError> {
        if text.contains('\0') {
            return Err(RosterError::NotText);
        }
        let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{feff}', "");
        let headers = SEPARATORS.into_iter().flat_map(|separator| {
            let first_rows = rows(&text, separator).take(ROWS_BEFORE_HEADER);
            first_rows.filter_map(move |(line, cells)| Header::read(separator, line, cells))
        });
        let mut roster = Roster::default();
        // The first, unless that is only a title such as "Members".
        match headers.max_by_key(|Header { cells, line, .. }| {
            (cells.iter().filter(|it| !it.is_empty()).count() > 1, Reverse(*line), cells.len())
        }) {
            Some(header) => roster.add_table(&text, &header)?,
            None => roster.add_list(&text)?,
        }
        if roster.0.is_empty() { Err(RosterError::Empty) } else { Ok(roster) }
    }
}

/// As it would be typed.
impl fmt::Display for Roster {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (headed, plain): (Vec<_>, Vec<_>) =
            self.0.iter().partition(|(heading, _)| heading.is_some());
        for (heading, names) in plain.into_iter().chain(headed) {
            heading.iter().try_for_each(|heading| writeln!(f, "{heading}:"))?;
            names.iter().try_for_each(|name| writeln!(f, "{name}"))?;
        }
        Ok(())
    }
}

impl Header {
    fn read(separator: u8, line: usize, cells: Vec<String>) -> Option<Header> {
        let plain = |cell: &String| {
            cell.replace(|c: char| !c.is_alphanumeric() && c != ':', "").to_lowercase()
        };
        let words = Vec::from_iter(cells.iter().map(plain));
        let column =
            |known: &str| known.split(' ').find_map(|it| words.iter().position(|word| word == it));
        let whole = column(
            "name fullname playername membername names playersname player players member members",
        );
        let (first, last) =
            (column("firstname first givenname"), column("lastname last surname familyname"));
        let name = match (first, last, whole) {
            (Some(first), Some(last), _) | (None, Some(last), Some(first)) => vec![first, last],
            (.., Some(whole)) => vec![whole],
            _ => return None,
        };
        Some(Header {
            separator,
            line,
            name,
            division: column("division class section group"),
            cells,
        })
    }
}

/// Those that have anything in them, each with its line.
fn rows(text: &str, separator: u8) -> impl Iterator<Item = (usize, Vec<String>)> {
    let mut reader = csv::ReaderBuilder::new();
    let records =
        reader.has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    let rows = records.into_records().flatten().map(|record| {
        // The reader's position is that of any empty lines before the row.
        let (line, byte) =
            record.position().map_or((0, 0), |it| (it.line() as usize, it.byte() as usize));
        let empty = text[byte..].bytes().take_while(|&byte| byte == b'\n').count();
        (line + empty, Vec::from_iter(record.iter().map(|cell| cell.trim().to_owned())))
    });
    rows.filter(|(_, cells)| !cells.iter().all(|cell| is_blank(cell)))
}

/// Nothing, or a line such as `-----`.
fn is_blank(text: &str) -> bool {
    text.chars().all(|c| c.is_ascii_punctuation() || c.is_whitespace())
}

/// Without a list's number or bullet, or the quotation marks around all of it.
fn bare(name: &str) -> &str {
    let name = name.trim();
    let unnumbered = name.trim_start_matches(|c: char| c.is_ascii_digit());
    let marks: &[&str] = if unnumbered == name { &["- ", "* ", "•"] } else { &[".", ")"] };
    let name = marks.iter().find_map(|mark| unnumbered.strip_prefix(mark)).unwrap_or(name).trim();
    name.strip_prefix('"')
        .and_then(|it| it.strip_suffix('"'))
        .filter(|it| !it.contains('"'))
        .unwrap_or(name)
}
