//! Tells the start of a game from the titles, mail headers and signatures between games.

use super::token::{Spotted, Token, Tokens};
use crate::text::is_quote;

/// Mail headers whose times and subjects may look like moves.
const HEADERS: [&str; 4] = ["Date:", "Received:", "Sent:", "Subject:"];

/// Moves on to the first tag or move of a game, and gives the comments on the way.
pub(super) fn skip_titles<'a>(tokens: &mut Tokens<'a>) -> Vec<&'a str> {
    let mut comments = Vec::new();
    loop {
        let mut after = tokens.clone();
        match after.next().map(|first| first.token) {
            None => return comments,
            Some(Token::Comment(comment)) => comments.push(comment),
            Some(Token::Score(_)) => {}
            Some(_) => match game_on_line(tokens) {
                Some(start) => {
                    *tokens = start;
                    return comments;
                }
                None => after.skip_line(),
            },
        }
        *tokens = after;
    }
}

/// Where a game begins on this line, if one does. A title with a game's moves in it counts as one,
/// and so gets an error: a game must never be passed over in silence.
fn game_on_line<'a>(line: &Tokens<'a>) -> Option<Tokens<'a>> {
    let mut tokens = line.clone();
    let (mut prose, mut numbered, mut moves) = (false, false, 0);
    loop {
        let here = tokens.clone();
        let is_first = here.offset() == line.offset();
        let Spotted { token, offset, .. } =
            tokens.next().filter(|next| is_first || next.line_ends == 0)?;
        let is_game = match token {
            Token::Tag(..) => return Some(here),
            Token::Word(word) if is_first && HEADERS.contains(&word) => return None,
            Token::SetUp(_) => true,
            Token::BrokenTag => was_meant_as_tag(&line.text()[offset..]),
            Token::Move(_) => !prose || numbered || moves > 0,
            Token::Score(_) => !prose,
            Token::Placeholder => numbered && !prose,
            // The end of a tag that has lost its beginning.
            Token::Word(word) => {
                word.strip_suffix(']').is_some_and(|word| word.ends_with(is_quote))
            }
            _ => false,
        };
        if is_game {
            return Some(line.clone());
        }
        prose |= matches!(token, Token::Word(_) | Token::BrokenTag);
        moves += usize::from(matches!(token, Token::Move(_)));
        numbered = token == Token::Number(1);
    }
}

/// `[GameType 21]` and `[Event "a"` were, but `[club] news` was not.
fn was_meant_as_tag(text: &str) -> bool {
    let line = text.lines().next().unwrap_or_default().trim_end();
    line.contains(is_quote) || !line.contains(']') || line.ends_with(']') && line.contains(' ')
}
