use super::{Branch, Deed, Entry};
use crate::{Annotation, Cause, Notes, Record, Tree};

/// Sorts a game's moves into branches, and gives each comment and annotation to its move.
pub(super) struct Body<'a> {
    preface: Notes,
    branches: Vec<Branch<'a>>,
    /// The variations that are open, outermost first: each one's index, and its bracket's offset.
    open: Vec<(usize, usize)>,
    /// Notes for a move that is yet to come.
    waiting: Notes,
    /// Whether a bracket has come since the last move.
    after_bracket: bool,
    entries: usize,
}

impl<'a> Body<'a> {
    pub(super) fn new() -> Body<'a> {
        Body {
            preface: Notes::default(),
            branches: vec![Branch { fork: None, entries: Vec::with_capacity(64) }],
            open: Vec::new(),
            waiting: Notes::default(),
            after_bracket: false,
            entries: 0,
        }
    }

    /// The offset of the innermost bracket that is open.
    pub(super) fn open_bracket(&self) -> Option<usize> {
        self.open.last().map(|&(_, offset)| offset)
    }

    pub(super) fn add(&mut self, offset: usize, written: &'a str, deed: Deed) -> Result<(), Cause> {
        if self.entries == Tree::MOST_MOVES {
            return Err(Cause::TooLong);
        }
        let (current, notes) = (self.current(), std::mem::take(&mut self.waiting));
        self.branches[current].entries.push(Entry { offset, written, deed, notes });
        self.entries += 1;
        self.after_bracket = false;
        Ok(())
    }

    /// After a bracket a comment leads into the next move, unless it is a command such as a clock's.
    pub(super) fn comment(&mut self, text: &str) {
        let is_command = text.trim_start().starts_with("[%");
        if self.awaits_first_move() || self.after_bracket && !is_command {
            self.waiting.intro.push(text);
        } else {
            self.last_notes().comment.push(text);
        }
    }

    pub(super) fn annotate(&mut self, annotation: Annotation) {
        let notes = if self.awaits_first_move() { &mut self.waiting } else { self.last_notes() };
        notes.annotations.push(annotation);
    }

    /// A variation replaces the move before it or, if there is none, the move after it.
    pub(super) fn open(&mut self, offset: usize) -> Result<(), Cause> {
        if self.open.len() == Record::MOST_NESTING {
            return Err(Cause::TooDeep);
        }
        if self.branches.len() > Tree::MOST_MOVES {
            return Err(Cause::TooLong);
        }
        let fork = (self.current(), self.branches[self.current()].entries.len().saturating_sub(1));
        self.open.push((self.branches.len(), offset));
        self.branches.push(Branch { fork: Some(fork), entries: Vec::new() });
        Ok(())
    }

    pub(super) fn close(&mut self) -> Result<(), Cause> {
        self.place_waiting();
        self.after_bracket = true;
        self.open.pop().map(drop).ok_or_else(|| Cause::Unreadable(")".into()))
    }

    pub(super) fn finish(mut self) -> (Notes, Vec<Branch<'a>>) {
        self.place_waiting();
        (self.preface, self.branches)
    }

    /// No move came for the waiting notes, so the last one gets them.
    fn place_waiting(&mut self) {
        let waiting = std::mem::take(&mut self.waiting);
        self.last_notes().append(&waiting);
    }

    fn current(&self) -> usize {
        self.open.last().map_or(0, |&(index, _)| index)
    }

    fn awaits_first_move(&self) -> bool {
        !self.open.is_empty() && self.branches[self.current()].entries.is_empty()
    }

    fn last_notes(&mut self) -> &mut Notes {
        let mut open = self.open.iter().rev().map(|&(index, _)| index);
        let index = open.find(|&index| !self.branches[index].entries.is_empty()).unwrap_or(0);
        self.branches[index].entries.last_mut().map_or(&mut self.preface, |entry| &mut entry.notes)
    }
}
