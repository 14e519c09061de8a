//! Tags and comments, given the text after their opening bracket. One that has lost its end must not
//! swallow the games below it.

use super::shapes;
use super::token::Token;
use crate::tags::{is_decisive, is_description, is_name_char};
use crate::text::{is_mark, is_quote};

/// The stray quotes or braces that one may hold. Without a bound, a file of nothing else would be
/// searched to its end from each of them.
const MOST_STRAYS: usize = 16;
/// The same for the bytes of a remark in round brackets.
const LONGEST_REMARK: usize = 2000;

/// The value ends at the quote before the closing bracket, since few programs escape the others.
pub(super) fn tag(text: &str) -> Option<(Token<'_>, &str)> {
    let text = text.trim_start();
    let (name, rest) = text.split_at(text.find(|c| !is_name_char(c)).filter(|&end| end > 0)?);
    let mut chars = rest.trim_start().chars();
    let opening = chars.next().filter(|&c| is_quote(c))?;
    let closes = |c| c == '"' || opening != '"' && is_quote(c);
    let (mut value, mut strays) = (String::new(), 0);
    while strays <= MOST_STRAYS {
        let (c, rest) = (chars.next()?, chars.as_str());
        // A folder's name may end in a backslash that escapes nothing.
        if c == '\\' && rest.starts_with(|c| c == '\\' || closes(c)) && !rest.starts_with("\"]\n") {
            value.extend(chars.next());
        } else if closes(c)
            && let Some(rest) = rest.trim_start().strip_prefix(']')
        {
            return Some((Token::Tag(name, value), rest));
        } else if closes(c) && rest.trim_start().starts_with('[')
            || c == '\n' && rest.starts_with('[')
        {
            return None;
        } else {
            strays += usize::from(closes(c));
            value.push(c);
        }
    }
    None
}

/// `[Event Spring ladder]` or `[Site "Macon]`. Without its bracket it must be alone on its line, or it might take moves along.
pub(super) fn loose_tag(text: &str) -> Option<(Token<'_>, &str)> {
    let (inside, rest) = text.split_at(text.find([']', '[', '\n']).unwrap_or(text.len()));
    let (name, value) = inside.trim_start().split_once(|c| !is_name_char(c))?;
    let value = value.trim_matches(|c: char| c.is_whitespace() || is_quote(c) || c == '\'');
    let is_alone = || !value.contains(is_quote) && !value.split_whitespace().any(is_move);
    // `[Diagram 5]` among the moves is no tag, but `[PlyCount 40]` is.
    let is_capital = |c: char| c.is_ascii_uppercase();
    let is_like_a_tag = name
        .strip_prefix(is_capital)
        .is_some_and(|name| name.contains(is_capital) || rest.starts_with("]\n["));
    ((is_description(name) || is_like_a_tag && !is_decisive(name))
        && (rest.starts_with(']') || is_alone()))
    .then(|| (Token::LooseTag(name, value), rest.strip_prefix(']').unwrap_or(rest)))
}

/// Round brackets hold a remark, and no variation, if they begin with a word, or hold one and no other brackets.
pub(super) fn remark(text: &str) -> Option<(Token<'_>, &str)> {
    let is_word = |word: &str| {
        let word = word.trim_matches(|c: char| !c.is_alphanumeric());
        word.chars().all(|c| c.is_alphabetic() || "'’-".contains(c)) && !word.chars().all(is_mark)
    };
    let near = &text[..text.floor_char_boundary(LONGEST_REMARK)];
    let begins_with_word = near.starts_with(char::is_alphabetic)
        && near.split([' ', '\n', ')', '(', '{', '/']).next().is_some_and(is_word);
    let mut depth = 0;
    for (end, bracket) in near.match_indices(['(', ')', '{', '[', '/', '%']) {
        match bracket {
            ")" if depth == 0 => {
                return text[..end]
                    .split_whitespace()
                    .any(is_word)
                    .then(|| (Token::Comment(&text[..end]), &text[end + 1..]));
            }
            ")" => depth -= 1,
            "(" if begins_with_word && depth < MOST_STRAYS => depth += 1,
            "/" | "%" if begins_with_word => {}
            _ => return None,
        }
    }
    None
}

/// What should have been a tag reaches to its bracket, or else to the end of its line.
pub(super) fn broken_tag(text: &str) -> (Token<'_>, &str) {
    let rest = text.trim_start_matches(|c| !matches!(c, ']' | '\n'));
    (Token::BrokenTag, rest.strip_prefix(']').unwrap_or(rest))
}

/// PDN allows a `{` in a comment. After moves or tags, it more likely begins the next comment.
pub(super) fn comment(text: &str) -> Option<(Token<'_>, &str)> {
    let mut checked = 0;
    for (end, brace) in text.match_indices(['{', '}']).take(MOST_STRAYS) {
        if brace == "}" {
            return Some((Token::Comment(&text[..end]), &text[end + 1..]));
        }
        if text[checked..end].split([' ', '\n', '.']).any(belongs_to_a_game) {
            return None;
        }
        checked = end;
    }
    None
}

fn is_move(word: &str) -> bool {
    matches!(shapes::numbered(word.rsplit('.').next().unwrap_or(word)), Some((Token::Move(_), "")))
}

fn belongs_to_a_game(word: &str) -> bool {
    word.ends_with("\"]")
        || matches!(shapes::numbered(word), Some((Token::Move(_) | Token::Score(_), _)))
}
