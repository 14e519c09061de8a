//! From text to a [`Sheet`]: one game as it is written, before any rules are applied to it.

mod body;
mod bracketed;
mod closing;
mod heading;
mod scan;
mod shapes;
mod title;
mod token;

use kingme_rules::{MoveError, MoveText};

use crate::text::{in_latin, is_mark};
use crate::verdict::Score;
use crate::{Notes, PdnError, Place, Tags, Warning};
pub(crate) use closing::{Said, Subject};
pub(crate) use scan::{end_of_game, scan};

/// One game as it is written. Offsets count bytes of the text that was scanned.
pub(crate) struct Sheet<'a> {
    text: &'a str,
    origin: Place,
    /// The offset of its first tag or move.
    pub(crate) start: usize,
    pub(crate) tags: Tags,
    /// What is said before the first move.
    pub(crate) preface: Notes,
    /// The main line, then the variations in the order in which they open.
    pub(crate) branches: Vec<Branch<'a>>,
    /// The result that ends the moves, with its offset.
    pub(crate) score: Option<(usize, Score)>,
    /// What the words after its last move say of the result, with their offset.
    pub(crate) said: Option<(usize, Said)>,
    /// The number before its first move.
    number: Option<usize>,
    pub(crate) warnings: Vec<Warning>,
    /// The first thing that could not be read. The branches stop there.
    pub(crate) fault: Option<PdnError>,
}

/// Moves that follow one another.
#[derive(Default)]
pub(crate) struct Branch<'a> {
    /// For a variation: the branch in which it stands, and the entry there that it replaces.
    pub(crate) fork: Option<(usize, usize)>,
    pub(crate) entries: Vec<Entry<'a>>,
}

/// A move or a set-up.
pub(crate) struct Entry<'a> {
    pub(crate) offset: usize,
    /// The move, or the FEN.
    pub(crate) written: &'a str,
    pub(crate) deed: Deed,
    pub(crate) notes: Notes,
}

/// What an entry stands for.
pub(crate) enum Deed {
    SetUp,
    Move(Result<MoveText, MoveError>),
    /// A move such as `gh4`, which names only the file that it starts on: one for each square of that file.
    Short(Vec<MoveText>),
}

impl<'a> Sheet<'a> {
    pub(crate) fn place(&self, offset: usize) -> Place {
        self.origin.after(&self.text[..offset])
    }

    pub(crate) fn main_line(&self) -> &[Entry<'a>] {
        &self.branches[0].entries
    }

    /// The first move that is made of squares, or one of its readings.
    pub(crate) fn first_move(&self) -> Option<&MoveText> {
        self.branches.iter().flat_map(|branch| &branch.entries).find_map(|entry| {
            match &entry.deed {
                Deed::Short(readings) => readings.first(),
                _ => entry.squares(),
            }
        })
    }

    /// The start position, from the tag or else from a set-up before the first move.
    pub(crate) fn fen(&self) -> Option<&str> {
        self.fen_tag().or_else(|| Some(self.opening_set_up()?.written))
    }

    /// The set-up that stands for a FEN tag.
    pub(crate) fn opening_set_up(&self) -> Option<&Entry<'a>> {
        self.main_line().first().filter(|first| first.is_set_up() && self.fen_tag().is_none())
    }

    /// The main line without that set-up.
    pub(crate) fn after_start(&self) -> &[Entry<'a>] {
        &self.main_line()[usize::from(self.opening_set_up().is_some())..]
    }

    /// The number of its first move: as written if it starts from a position, or else by the FEN's counter.
    pub(crate) fn first_number(&self) -> usize {
        const HIGHEST: usize = 9999;
        let Some(fen) = self.fen() else { return 1 };
        let others = self.branches[1..].iter().flat_map(|branch| &branch.entries);
        // After a set-up the count could not be told from the move's own number.
        if self.after_start().iter().chain(others).next().is_some_and(Entry::is_set_up) {
            return 1;
        }
        let counter = || {
            fen.split(':')
                .skip(3)
                .find_map(|field| field.trim().strip_prefix(['F', 'f'])?.parse().ok())
        };
        self.number.or_else(counter).filter(|number| (1..=HIGHEST).contains(number)).unwrap_or(1)
    }

    fn fen_tag(&self) -> Option<&str> {
        self.tags.get("FEN").filter(|fen| !fen.is_empty())
    }
}

impl Entry<'_> {
    pub(crate) fn is_set_up(&self) -> bool {
        matches!(self.deed, Deed::SetUp)
    }

    pub(crate) fn squares(&self) -> Option<&MoveText> {
        if let Deed::Move(Ok(squares)) = &self.deed { Some(squares) } else { None }
    }
}

impl Deed {
    fn of_move(written: &str) -> Deed {
        let whole = written.parse();
        if whole.is_ok() {
            return Deed::Move(whole);
        }
        let latin = in_latin(written);
        let mut chars = latin.chars();
        let (file, rest) =
            (chars.next().unwrap_or_default(), chars.as_str().trim_start_matches(is_mark));
        let is_short =
            file.is_ascii_alphabetic() && rest.starts_with(|c: char| c.is_ascii_alphabetic());
        let readings = Vec::from_iter(
            (1..=8)
                .filter(|_| is_short)
                .filter_map(|rank| format!("{file}{rank}-{rest}").parse().ok()),
        );
        if readings.is_empty() { Deed::Move(whole) } else { Deed::Short(readings) }
    }
}
