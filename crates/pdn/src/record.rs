use std::collections::BTreeMap;

use kingme_rules::Line;

use crate::{Tags, Verdict};

/// One game: its tags, its legal moves, the comments on them and its result. It prints as PDN.
#[derive(Clone, Debug)]
pub struct Record {
    tags: Tags,
    line: Line,
    comments: BTreeMap<usize, String>,
    verdict: Option<Verdict>,
}

impl Record {
    /// The largest file that [`read`](Record::read) takes.
    pub const MOST_BYTES: usize = 1 << 20;
    /// The most moves, both sides' together, that [`read`](Record::read) takes.
    pub const MOST_PLIES: usize = 10_000;

    /// A record with no tags or comments yet. `verdict` is `None` for an unfinished game.
    pub fn new(line: Line, verdict: Option<Verdict>) -> Record {
        Record { tags: Tags::default(), line, comments: BTreeMap::new(), verdict }
    }

    /// The rules, the start position and the moves.
    pub fn line(&self) -> &Line {
        &self.line
    }

    /// The result, if the game has one.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// The tags, but for those that the line and the verdict stand for.
    pub fn tags(&self) -> &Tags {
        &self.tags
    }

    /// The tags, to change.
    pub fn tags_mut(&mut self) -> &mut Tags {
        &mut self.tags
    }

    /// The comment that follows so many moves.
    pub fn comment(&self, plies: usize) -> Option<&str> {
        self.comments.get(&plies).map(String::as_str)
    }

    /// Adds to the comment that follows so many moves, or the last move if there are fewer. PDN has
    /// no escape for braces, so they become parentheses.
    pub fn add_comment(&mut self, plies: usize, text: &str) {
        for word in text.split_whitespace() {
            let comment = self.comments.entry(plies.min(self.line.routes().len())).or_default();
            if !comment.is_empty() {
                comment.push(' ');
            }
            comment.push_str(&word.replace('{', "(").replace('}', ")"));
        }
    }

    /// The move that follows so many, as the record writes it with its number: `12... 22-18`.
    pub fn numbered_move(&self, plies: usize) -> Option<String> {
        let written = self.line.position().rules().write(self.line.routes().get(plies)?);
        Some(format!("{} {written}", label(&self.line, plies)))
    }
}

/// The number that stands before the move that follows so many: `12.` for the first mover's, and
/// `12...` for the reply.
pub(crate) fn label(line: &Line, plies: usize) -> String {
    let start = &line.positions()[0];
    let index = plies + usize::from(start.turn() != start.rules().first_mover());
    format!("{}{}", index / 2 + 1, if index.is_multiple_of(2) { "." } else { "..." })
}
