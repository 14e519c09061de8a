use super::{bracketed, shapes};
use crate::Annotation;
use crate::text::{is_blank, is_dash};
use crate::verdict::Score;

/// One item of a record. Every text is a series of them, so that reading can go on after a fault.
#[derive(Debug, PartialEq)]
pub(super) enum Token<'a> {
    Tag(&'a str, String),
    /// A tag that only describes the game, and lacks a quote or a bracket.
    LooseTag(&'a str, &'a str),
    /// A FEN outside any tag.
    Fen(&'a str),
    /// A line that begins like a tag, and is none.
    BrokenTag,
    /// Something in the shape of a move. The rules say whether it is one.
    Move(&'a str),
    /// The FEN of a `/FEN "..."/` command.
    SetUp(&'a str),
    /// A move number with its dot.
    Number(usize),
    /// A number with no dot, which may be a move number or half of a move.
    Figure(usize),
    /// Dots or a dash, where a move might be.
    Placeholder,
    Annotation(Annotation),
    Comment(&'a str),
    /// A brace that is never closed.
    Brace,
    /// The start of a variation.
    Open,
    /// The end of one.
    Close,
    Score(Score),
    /// Anything else.
    Word(&'a str),
}

/// A token and where it stands.
pub(super) struct Spotted<'a> {
    pub(super) token: Token<'a>,
    pub(super) offset: usize,
    /// The line ends between it and the token before.
    pub(super) line_ends: usize,
}

/// A text's tokens. To look ahead, read from a copy.
#[derive(Clone)]
pub(super) struct Tokens<'a> {
    text: &'a str,
    rest: &'a str,
    after_move: bool,
    after_tag: bool,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Tokens<'a> {
        Tokens { text, rest: text, after_move: false, after_tag: false }
    }

    pub(super) fn offset(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    pub(super) fn text(&self) -> &'a str {
        self.text
    }

    /// The text from an offset to the end of its line.
    pub(super) fn line_at(&self, offset: usize) -> &'a str {
        self.text[offset..].split('\n').next().unwrap_or_default()
    }

    /// Passes over the rest of this line, unread.
    pub(super) fn skip_line(&mut self) {
        self.rest = &self.rest[self.rest.find('\n').unwrap_or(self.rest.len())..];
    }

    /// Passes over blanks, the commas of a typed list and `%` comments, and counts the line ends.
    fn skip_gap(&mut self) -> usize {
        let mut line_ends = 0;
        loop {
            let mut chars = self.rest.chars();
            match chars.next() {
                Some('%') => self.skip_line(),
                Some(c) if is_blank(c) || matches!(c, ',' | ';') => {
                    line_ends += usize::from(c == '\n');
                    self.rest = chars.as_str();
                }
                _ => return line_ends,
            }
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Spotted<'a>;

    fn next(&mut self) -> Option<Spotted<'a>> {
        let before = self.offset();
        let line_ends = self.skip_gap();
        let (offset, text) = (self.offset(), self.rest);
        let touches_move = self.after_move && offset == before;
        let mut chars = text.chars();
        let (first, rest) = (chars.next()?, chars.as_str());
        let read = match first {
            '[' => bracketed::tag(rest).or_else(|| {
                let may_be_tag = line_ends > 0 || before == 0 || self.after_tag;
                may_be_tag.then(|| {
                    bracketed::loose_tag(rest).unwrap_or_else(|| bracketed::broken_tag(rest))
                })
            }),
            '{' => bracketed::comment(rest).or(Some((Token::Brace, rest))),
            '(' => shapes::annotation(text)
                .or_else(|| bracketed::remark(rest))
                .or(Some((Token::Open, rest))),
            ')' => Some((Token::Close, rest)),
            '/' => shapes::set_up(text),
            'W' | 'B' | 'w' | 'b' | 'В' | '?' | '"' | '“'
                if !touches_move && let Some(fen) = shapes::fen(text) =>
            {
                Some(fen)
            }
            '!' | '?' | '$' => shapes::annotation(text),
            // Books star an only move. Right before the next game, a star can only be the result.
            '*' if touches_move && rest.trim_start().starts_with(|c| c != '[') => {
                Some((Token::Annotation(Annotation::FORCED), rest))
            }
            '*' => Some((Token::Score(Score::Unfinished), rest)),
            '.' | '…' => Some((Token::Placeholder, rest.trim_start_matches('.'))),
            _ if touches_move && let Some(letter) = shapes::note_letter(text) => Some(letter),
            _ if is_dash(first) => Some((Token::Placeholder, rest.trim_start_matches(is_dash))),
            _ if touches_move => shapes::remark(text),
            _ => shapes::numbered(text),
        };
        let (token, rest) = read.unwrap_or_else(|| {
            let rest = rest.trim_start_matches(|c| !is_blank(c) && !"[{()".contains(c));
            (Token::Word(&text[..text.len() - rest.len()]), rest)
        });
        self.after_move = matches!(token, Token::Move(_))
            || touches_move && matches!(token, Token::Annotation(_));
        self.after_tag = matches!(token, Token::Tag(..) | Token::LooseTag(..));
        self.rest = rest;
        Some(Spotted { token, offset, line_ends })
    }
}
