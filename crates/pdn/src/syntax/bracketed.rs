//! Tags and comments, given the text after their opening bracket. One that has lost its end must not
//! swallow the games below it.

use super::shapes;
use super::token::Token;
use crate::tags::is_name_char;
use crate::text::is_quote;

/// The stray quotes or braces that one may hold. Without a bound, a file of nothing else would be
/// searched to its end from each of them.
const MOST_STRAYS: usize = 16;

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

fn belongs_to_a_game(word: &str) -> bool {
    word.ends_with("\"]")
        || matches!(shapes::numbered(word), Some((Token::Move(_) | Token::Score(_), _)))
}
