use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use crate::text::append_words;

/// What an annotator says of one move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// The comment before the move, as at the start of a variation. Where no bracket sets it apart
    /// from the comment on the move before, the two are written as one.
    pub intro: Comment,
    /// Its `!`, `?` and numbered annotations.
    pub annotations: Vec<Annotation>,
    /// The comment after the move.
    pub comment: Comment,
}

impl Notes {
    /// Takes in what was said of a later part of the same move.
    pub(crate) fn append(&mut self, later: &Notes) {
        self.annotations.extend_from_slice(&later.annotations);
        self.comment.push(later.intro.as_str());
        self.comment.push(later.comment.as_str());
    }
}

/// A comment, with one space between its words. PDN cannot escape braces, so they become parentheses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Comment(String);

impl Comment {
    /// Adds to its end.
    pub fn push(&mut self, text: &str) {
        if text.contains(['{', '}']) {
            append_words(&mut self.0, &text.replace('{', "(").replace('}', ")"));
        } else {
            append_words(&mut self.0, text);
        }
    }

    /// Its text, which is empty if there is no comment.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The value of an embedded command: `0:04:31` for `clk`, in `[%clk 0:04:31]`.
    pub fn command(&self, name: &str) -> Option<&str> {
        let mut commands = self.0.split("[%").skip(1);
        commands
            .find_map(|rest| Some(rest.strip_prefix(name)?.strip_prefix(' ')?.split_once(']')?.0))
    }
}

impl From<&str> for Comment {
    fn from(text: &str) -> Comment {
        let mut comment = Comment::default();
        comment.push(text);
        comment
    }
}

/// A judgement of a move, kept as it was written: `!?`, `(?)` or `$7`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Annotation(Cow<'static, str>);

/// A text that is no [`Annotation`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an annotation is made of ! and ?, or is $ and a number up to 65535")]
#[non_exhaustive]
pub struct NotAnAnnotation;

impl Annotation {
    /// `!`
    pub const GOOD: Annotation = Annotation(Cow::Borrowed("!"));
    /// `?`
    pub const MISTAKE: Annotation = Annotation(Cow::Borrowed("?"));
    /// `!!`
    pub const BRILLIANT: Annotation = Annotation(Cow::Borrowed("!!"));
    /// `??`
    pub const BLUNDER: Annotation = Annotation(Cow::Borrowed("??"));
    /// `!?`
    pub const INTERESTING: Annotation = Annotation(Cow::Borrowed("!?"));
    /// `?!`
    pub const DUBIOUS: Annotation = Annotation(Cow::Borrowed("?!"));
    /// `$7`, which books print as a star: the only move that holds.
    pub const FORCED: Annotation = Annotation(Cow::Borrowed("$7"));

    /// Its number among the numeric annotation glyphs: 2 for `?`, `(?)` and `$2` alike.
    pub fn glyph(&self) -> u16 {
        match self.0.trim_start_matches('(').as_bytes() {
            [b'$', ..] => self.0[1..].parse().unwrap_or_default(),
            [b'!', b'!', ..] => 3,
            [b'?', b'?', ..] => 4,
            [b'!', b'?', ..] => 5,
            [b'?', b'!', ..] => 6,
            [b'!', ..] => 1,
            _ => 2,
        }
    }

    /// The marks that are written right after a move, unless it is a number.
    pub(crate) fn marks(&self) -> Option<&str> {
        Some(&*self.0).filter(|text| !text.starts_with('$'))
    }
}

impl FromStr for Annotation {
    type Err = NotAnAnnotation;

    fn from_str(text: &str) -> Result<Annotation, NotAnAnnotation> {
        if let Some(glyph) = text.strip_prefix('$') {
            let glyph: u16 = glyph.parse().map_err(|_| NotAnAnnotation)?;
            return Ok(Annotation(format!("${glyph}").into()));
        }
        let marks = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(text);
        let fits = !marks.is_empty() && marks.chars().all(|c| matches!(c, '!' | '?'));
        fits.then(|| Annotation(text.to_owned().into())).ok_or(NotAnAnnotation)
    }
}

impl fmt::Display for Annotation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
