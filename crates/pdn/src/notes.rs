use std::borrow::Cow;
use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use crate::text::append_words;

/// What an annotator says of one move.
///
/// ```
/// use kingme_pdn::{Annotation, Record};
///
/// let record = Record::read(b"1. 11-15! {the strongest} *")?;
/// let notes = record.tree()[record.tree().end()].notes();
/// assert_eq!(notes.annotations, [Annotation::GOOD]);
/// assert_eq!(notes.comment.as_str(), "the strongest");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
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
///
/// ```
/// use kingme_pdn::Comment;
///
/// let mut comment = Comment::from("a  long think");
/// comment.set_command("clk", "0:04:31");
/// assert_eq!(comment.as_str(), "a long think [%clk 0:04:31]");
/// assert_eq!(comment.command("clk"), Some("0:04:31"));
/// assert_eq!(comment.words(), "a long think");
/// ```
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

    /// Gives an embedded command a value, in place of any that it had.
    pub fn set_command(&mut self, name: &str, value: &str) {
        let start = format!("[%{name} ");
        *self = self.only(|part| !part.starts_with(&start));
        self.push(&format!("{start}{value}]"));
    }

    /// What it says to people: its text without the embedded commands.
    pub fn words(&self) -> String {
        self.only(|part| !is_command(part)).0
    }

    /// Replaces its [`words`](Comment::words), and keeps its commands. A `[%` among them gets a
    /// space in it, so that it begins no command.
    pub fn set_words(&mut self, words: &str) {
        let commands = self.only(is_command);
        *self = Comment::from(&*words.replace("[%", "[ %"));
        self.push(commands.as_str());
    }

    /// Where a review's remark stands in its text: a `[%review ... N]` command, and the N words before it.
    #[doc(hidden)]
    pub fn review_span(&self) -> Option<Range<usize>> {
        let command = self.0.find("[%review ")?;
        let end = command + self.0[command..].find(']')?;
        let words: usize = self.0[command..end].rsplit(' ').next()?.parse().ok()?;
        let start =
            self.0[..command].rmatch_indices(' ').nth(words).map_or(0, |(space, _)| space + 1);
        Some(start..end + 1)
    }

    /// The comment with some of its parts, each of which is a command or the text between two.
    fn only(&self, keep: impl Fn(&str) -> bool) -> Comment {
        let (mut kept, mut rest) = (Comment::default(), self.as_str());
        while !rest.is_empty() {
            let end = match rest.find("[%") {
                Some(0) => rest.find(']').map(|close| close + 1),
                start => start,
            };
            let part;
            (part, rest) = rest.split_at(end.unwrap_or(rest.len()));
            kept.push(if keep(part) { part } else { "" });
        }
        kept
    }
}

fn is_command(part: &str) -> bool {
    part.starts_with("[%") && part.ends_with(']')
}

impl From<&str> for Comment {
    fn from(text: &str) -> Comment {
        let mut comment = Comment::default();
        comment.push(text);
        comment
    }
}

/// A judgement of a move, kept as it was written: `!?`, `(?)` or `$7`.
///
/// ```
/// use kingme_pdn::Annotation;
///
/// let annotation: Annotation = "$4".parse()?;
/// assert_eq!(annotation.glyph(), Annotation::BLUNDER.glyph());
/// assert_eq!(annotation.symbol(), Some("??"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Annotation(Cow<'static, str>);

/// A text that is no [`Annotation`].
///
/// ```
/// use kingme_pdn::Annotation;
///
/// let error = "+-".parse::<Annotation>().unwrap_err();
/// assert!(error.to_string().starts_with("an annotation is made of ! and ?"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an annotation is made of ! and ?, or is $ and a number up to 65535")]
#[non_exhaustive]
pub struct NotAnAnnotation;

impl Annotation {
    /// `!`
    pub const GOOD: Annotation = Annotation(Cow::Borrowed("!"));
    /// `?`
    pub const MISTAKE: Annotation = Annotation(Cow::Borrowed("?"));
    /// `??`
    pub const BLUNDER: Annotation = Annotation(Cow::Borrowed("??"));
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

    /// How a book prints it, if it is one of the first seven: `?` for `$2`, and a star for `$7`.
    pub fn symbol(&self) -> Option<&'static str> {
        let symbols = ["!", "?", "!!", "??", "!?", "?!", "*"];
        symbols.get(usize::from(self.glyph()).checked_sub(1)?).copied()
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
