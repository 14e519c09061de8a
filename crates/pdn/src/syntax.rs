//! From text to a [`Sheet`]: one game as it is written, before any rules are applied to it.

mod body;
mod bracketed;
mod scan;
mod shapes;
mod title;
mod token;

use kingme_rules::{MoveError, MoveText};

use crate::verdict::Score;
use crate::{Notes, PdnError, Place, Tags};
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
    /// `None` for a set-up.
    pub(crate) mv: Option<Result<MoveText, MoveError>>,
    pub(crate) notes: Notes,
}

impl<'a> Sheet<'a> {
    pub(crate) fn place(&self, offset: usize) -> Place {
        self.origin.after(&self.text[..offset])
    }

    pub(crate) fn main_line(&self) -> &[Entry<'a>] {
        &self.branches[0].entries
    }

    /// The first move that is made of squares.
    pub(crate) fn first_move(&self) -> Option<&MoveText> {
        self.branches.iter().flat_map(|branch| &branch.entries).find_map(Entry::squares)
    }

    /// The start position, from the tag or else from a set-up before the first move.
    pub(crate) fn fen(&self) -> Option<&str> {
        self.fen_tag().or_else(|| Some(self.opening_set_up()?.written))
    }

    /// The set-up that stands for a FEN tag.
    pub(crate) fn opening_set_up(&self) -> Option<&Entry<'a>> {
        self.main_line().first().filter(|first| first.mv.is_none() && self.fen_tag().is_none())
    }

    /// The main line without that set-up.
    pub(crate) fn after_start(&self) -> &[Entry<'a>] {
        &self.main_line()[usize::from(self.opening_set_up().is_some())..]
    }

    fn fen_tag(&self) -> Option<&str> {
        self.tags.get("FEN").filter(|fen| !fen.is_empty())
    }
}

impl Entry<'_> {
    pub(crate) fn squares(&self) -> Option<&MoveText> {
        self.mv.as_ref()?.as_ref().ok()
    }
}
