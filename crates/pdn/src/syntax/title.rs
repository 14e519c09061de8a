//! Tells the start of a game from the titles, mail headers and signatures between games.

use std::collections::VecDeque;

use super::heading::names_players;
use super::token::{Spotted, Token, Tokens};
use crate::text::{is_mark, is_quote};

/// Mail headers, whose times and subjects may look like moves.
const HEADERS: [&str; 7] = ["Received:", "Sent:", "Subject:", "From:", "To:", "Cc:", "Date:"];
/// Of more lines than this above a game, the last are its heading.
const MOST_LINES: usize = 50;

/// What stands above a game.
#[derive(Default)]
pub(super) struct Titles<'a> {
    pub(super) comments: Vec<&'a str>,
    /// Each with its offset.
    pub(super) lines: VecDeque<(usize, &'a str)>,
}

enum Line<'a> {
    /// A game begins here.
    Game(Tokens<'a>),
    /// Words with one thing in them that looks like a move, such as a score or a date.
    Doubtful,
    Title,
    MailHeader,
}

/// Moves on to the first tag, position or move of a game.
pub(super) fn skip_titles<'a>(tokens: &mut Tokens<'a>) -> Titles<'a> {
    let (mut titles, mut doubtful, mut is_mail) = (Titles::default(), None, false);
    loop {
        let mut after = tokens.clone();
        let Some(Spotted { token, offset, .. }) = after.next() else { return titles };
        match token {
            Token::Comment(comment) => titles.comments.push(comment),
            Token::Score(_)
                if after.clone().next().is_none_or(|next| {
                    next.line_ends > 0 || !matches!(next.token, Token::Word(_))
                }) =>
            {
                // Under the players it is their result. Elsewhere it is left over from a game above.
                if titles.lines.back().is_some_and(|line| names_players(line.1)) {
                    titles.lines.push_back((offset, &tokens.text()[offset..after.offset()]));
                }
            }
            _ => {
                match classify(tokens) {
                    Line::Game(start) => {
                        let words =
                            tokens.text().get(offset..start.offset()).unwrap_or_default().trim();
                        titles.lines.extend((!words.is_empty()).then_some((offset, words)));
                        // Unless the game plainly starts here, it may have started in that line.
                        *tokens = doubtful.filter(|_| !is_plain_start(&start)).unwrap_or(start);
                        titles.lines.retain(|&(offset, _)| offset < tokens.offset());
                        return titles;
                    }
                    Line::MailHeader if is_mail || token != Token::Word("Date:") => is_mail = true,
                    kind => {
                        doubtful =
                            doubtful.or(matches!(kind, Line::Doubtful).then(|| tokens.clone()));
                        titles.lines.push_back((offset, tokens.line_at(offset).trim_end()));
                        titles.lines.drain(..titles.lines.len().saturating_sub(MOST_LINES));
                    }
                }
                after.skip_line();
            }
        }
        *tokens = after;
    }
}

/// Where a game starts, if it does after a few lines of words.
pub(super) fn game_below(mut tokens: Tokens<'_>) -> Option<Tokens<'_>> {
    for _ in 0..8 {
        if let Line::Game(start) = classify(&tokens) {
            return Some(start);
        }
        tokens.next()?;
        tokens.skip_line();
    }
    None
}

pub(super) fn is_plain_start(tokens: &Tokens<'_>) -> bool {
    let first = tokens.clone().next().map(|first| first.token);
    matches!(
        first,
        Some(
            Token::Tag(..)
                | Token::LooseTag(..)
                | Token::Fen(_)
                | Token::SetUp(_)
                | Token::Number(1)
                | Token::Figure(1)
        )
    )
}

/// A title with a game's moves in it counts as one, and so gets an error: a game must never be passed over in silence.
fn classify<'a>(line: &Tokens<'a>) -> Line<'a> {
    if after_a_named_move(line).and_then(|next| after_a_named_move(&next)).is_some() {
        return Line::Game(line.clone());
    }
    let mut tokens = line.clone();
    let (mut prose, mut numbered, mut moves) = (false, false, 0);
    loop {
        let here = tokens.clone();
        let is_first = here.offset() == line.offset();
        let Some(Spotted { token, offset, .. }) =
            tokens.next().filter(|next| is_first || next.line_ends == 0)
        else {
            return if moves > 0 { Line::Doubtful } else { Line::Title };
        };
        let is_game = match token {
            Token::Tag(..) | Token::LooseTag(..) | Token::Fen(_) => return Line::Game(here),
            Token::Word(word) if is_first && HEADERS.contains(&word) => return Line::MailHeader,
            Token::Word("Result:") if is_first => return Line::Title,
            Token::SetUp(_) => true,
            Token::BrokenTag => was_meant_as_tag(line.line_at(offset)),
            Token::Move(_) => !prose || numbered || moves > 0,
            Token::Score(_) => !prose,
            Token::Placeholder => numbered && !prose,
            // Moves with no dashes: `1115 2218`.
            Token::Figure(number) => {
                let are_squares =
                    |both| [both / 100, both % 100].iter().all(|it| (1..=32).contains(it));
                is_first
                    && are_squares(number)
                    && matches!(tokens.clone().next(),
                    Some(Spotted { token: Token::Figure(next), line_ends: 0, .. }) if are_squares(next))
            }
            // A mistyped first move, or the end of a tag that has lost its beginning.
            Token::Word(word) => {
                !prose && is_like_a_move(word)
                    || word.strip_suffix(']').is_some_and(|word| word.ends_with(is_quote))
            }
            _ => false,
        };
        if is_game {
            return Line::Game(line.clone());
        }
        let is_after_number = numbered && !prose;
        prose |= matches!(token, Token::Word(_) | Token::BrokenTag) && !is_after_number;
        moves += usize::from(
            matches!(token, Token::Move(_))
                || matches!(token, Token::Word(word) if is_like_a_move(word)),
        );
        numbered = token == Token::Number(1);
    }
}

/// What follows a line such as `Black 11-15`.
fn after_a_named_move<'a>(line: &Tokens<'a>) -> Option<Tokens<'a>> {
    let mut tokens = line.clone();
    let (name, step) = (tokens.next()?, tokens.next()?);
    let is_alone = step.line_ends == 0 && tokens.clone().next().is_none_or(|it| it.line_ends > 0);
    (is_alone && matches!((name.token, step.token), (Token::Word(_), Token::Move(_))))
        .then_some(tokens)
}

/// `ll-15`, `11-l5` or `111-5`.
fn is_like_a_move(word: &str) -> bool {
    let is_like_a_square = |part: &str| {
        (1..=3).contains(&part.chars().count()) && part.chars().all(char::is_alphanumeric)
    };
    word.contains(|c: char| c.is_ascii_digit())
        && word.contains(is_mark)
        && word.trim_end_matches([',', '.']).split(is_mark).all(is_like_a_square)
}

/// `[GameType 21]` and `[Event "a"` were, but `[club] news` was not.
fn was_meant_as_tag(text: &str) -> bool {
    let line = text.lines().next().unwrap_or_default().trim_end();
    line.contains(is_quote) || !line.contains(']') || line.ends_with(']') && line.contains(' ')
}
