use crate::tags::is_name_char;
use crate::text::{excerpt, is_blank, is_dash, is_quote};
use crate::verdict::Score;
use crate::{Cause, PdnError};

/// One item of a record. Move numbers, placeholders and annotations make none.
#[derive(Debug)]
pub(crate) enum Token<'a> {
    Tag(&'a str, String),
    /// Something in the shape of a move. The rules say whether it is one.
    Move(&'a str),
    Comment(&'a str),
    /// The start of a variation.
    Open,
    /// The end of one.
    Close,
    Score(Score),
}

/// A text's tokens, each with the line on which it begins.
pub(crate) struct Tokens<'a> {
    pub(crate) rest: &'a str,
    pub(crate) line: usize,
}

impl<'a> Tokens<'a> {
    pub(crate) fn read(&mut self) -> Result<Option<(usize, Token<'a>)>, PdnError> {
        loop {
            self.advance_to(self.rest.trim_start_matches(is_blank));
            if self.rest.is_empty() {
                return Ok(None);
            }
            let line = self.line;
            let (token, rest) = split(self.rest).map_err(|cause| cause.at(line))?;
            self.advance_to(rest);
            if let Some(token) = token {
                return Ok(Some((line, token)));
            }
        }
    }

    fn advance_to(&mut self, rest: &'a str) {
        self.line += before(self.rest, rest).matches('\n').count();
        self.rest = rest;
    }
}

/// The first item of a text, and what follows it.
fn split(text: &str) -> Result<(Option<Token<'_>>, &str), Cause> {
    let mut chars = text.chars();
    let (first, rest) = (chars.next().unwrap_or_default(), chars.as_str());
    match first {
        '[' => tag(rest).map(|(tag, rest)| (Some(tag), rest)).ok_or(Cause::BrokenTag),
        '{' => {
            // A second brace shows that the first one lost its end, and would swallow moves.
            let comment = rest.split_once('}').filter(|(comment, _)| !comment.contains('{'));
            let (comment, rest) = comment.ok_or(Cause::Unclosed('{'))?;
            Ok((Some(Token::Comment(comment)), rest))
        }
        '(' => Ok((Some(Token::Open), rest)),
        ')' => Ok((Some(Token::Close), rest)),
        '*' => Ok((Some(Token::Score(Score::Unfinished)), rest)),
        '%' => Ok((None, rest.trim_start_matches(|c| c != '\n'))),
        '$' => Ok((None, after_digits(rest))),
        '.' | '…' | '!' | '?' => Ok((None, rest)),
        _ if is_dash(first) => Ok((None, rest)),
        _ if after_digits(text).starts_with(['.', '…']) => Ok((None, after_digits(text))),
        _ => {
            let rest = after_move(text).ok_or_else(|| {
                Cause::Unreadable(excerpt(text.split(is_blank).next().unwrap_or_default()))
            })?;
            let written = before(text, rest);
            Ok(match Score::read(written) {
                Some(score) => (Some(Token::Score(score)), rest),
                // Books star an only move. The result `*` stands apart.
                None => (Some(Token::Move(written)), rest.trim_start_matches(['*', '!', '?'])),
            })
        }
    }
}

/// What follows a tag's opening bracket. The value ends at the quote before the closing bracket.
fn tag(text: &str) -> Option<(Token<'_>, &str)> {
    let text = text.trim_start();
    let after_name = text.trim_start_matches(is_name_char);
    let name = Some(before(text, after_name)).filter(|name| !name.is_empty())?;
    let mut chars = after_name.trim_start().chars();
    let opening = chars.next().filter(|&c| is_quote(c))?;
    let mut value = String::new();
    loop {
        let (c, rest) = (chars.next()?, chars.as_str());
        let closes = c == '"' || opening != '"' && is_quote(c);
        if c == '\\'
            && rest
                .starts_with(|next| next == '\\' || next == '"' || opening != '"' && is_quote(next))
        {
            value.extend(chars.next());
        } else if closes && let Some(rest) = rest.trim_start().strip_prefix(']') {
            return Some((Token::Tag(name, value), rest));
        } else if closes && rest.trim_start().starts_with('[') || c == '\n' && rest.starts_with('[')
        {
            return None;
        } else {
            value.push(c);
        }
    }
}

/// What follows words joined by marks, as in `11-15`, `15 x 24` and `1/2-1/2`, or a word like `c3d4`.
fn after_move(text: &str) -> Option<&str> {
    let is_mark = |c| is_dash(c) || matches!(c, 'x' | 'X' | ':' | '×' | 'х' | 'Х');
    let in_word = |c: char| (c.is_ascii_alphanumeric() || matches!(c, '/' | '½')) && !is_mark(c);
    let after_word =
        |text| str::strip_prefix(text, in_word).map(|rest| rest.trim_start_matches(in_word));
    let mut rest = after_word(text)?;
    while let Some(next) = rest.trim_start().strip_prefix(is_mark).map(str::trim_start)
        && let Some(after) = after_word(next)
    {
        rest = after;
    }
    before(text, rest).contains(|c: char| c.is_ascii_digit() || c == '½').then_some(rest)
}

fn after_digits(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_ascii_digit())
}

/// The part of `text` that comes before its end, `rest`.
fn before<'a>(text: &'a str, rest: &str) -> &'a str {
    &text[..text.len() - rest.len()]
}
