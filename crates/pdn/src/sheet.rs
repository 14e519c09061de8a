use kingme_rules::MoveText;

use crate::text::{is_blank, is_quote};
use crate::token::{Token, Tokens};
use crate::verdict::Score;
use crate::{Cause, PdnError, Record, Tags};

/// One game as it is written, before any rules are applied to it.
#[derive(Default)]
pub(crate) struct Sheet<'a> {
    pub(crate) tags: Tags,
    /// The main line's moves, each with its line in the file.
    pub(crate) moves: Vec<(usize, &'a str)>,
    /// Each with the number of moves before it.
    pub(crate) comments: Vec<(usize, &'a str)>,
    /// The result that ends the moves, with its line.
    pub(crate) score: Option<(usize, Score)>,
}

impl<'a> Sheet<'a> {
    /// Reads a text of one game. A title above its tags and a signature below its result are passed over.
    pub(crate) fn read(text: &'a str) -> Result<Sheet<'a>, PdnError> {
        let mut tokens = after_title(text);
        let mut sheet = Sheet::default();
        while sheet.score.is_none()
            && let Some((line, token)) = tokens.read()?
        {
            match token {
                Token::Tag(name, value) if sheet.moves.is_empty() => {
                    sheet.tags.add(name, &value, line)?;
                }
                Token::Tag(..) => return Err(Cause::SecondGame.at(line)),
                Token::Move(_) if sheet.moves.len() == Record::MOST_PLIES => {
                    return Err(Cause::TooLong.at(line));
                }
                Token::Move(written) => sheet.moves.push((line, written)),
                Token::Comment(comment) => sheet.comments.push((sheet.moves.len(), comment)),
                Token::Open => skip_variation(&mut tokens, line)?,
                Token::Close => return Err(Cause::Unreadable(")".into()).at(line)),
                Token::Score(score) => sheet.score = Some((line, score)),
            }
        }
        if let Some(Token::Score(_)) = tokens.rest.lines().next().and_then(first_item) {
            return Err(Cause::SecondGame.at(tokens.line));
        }
        if let Some(more) = tokens.rest.lines().position(|line| has_tag(line) || has_move(line)) {
            return Err(Cause::SecondGame.at(tokens.line + more));
        }
        if sheet.tags.iter().next().is_none() && sheet.moves.is_empty() {
            return Err(Cause::NoGame.into());
        }
        // People leave the result off. kingme never does, so there its absence means damage.
        if sheet.score.is_none() && sheet.tags.ours().next().is_some() {
            return Err(Cause::CutShort.at(text.trim_end().lines().count()));
        }
        Ok(sheet)
    }
}

fn after_title(text: &str) -> Tokens<'_> {
    let mut rest = text;
    for (index, line) in
        text.split_inclusive('\n').enumerate().take_while(|(_, line)| !has_move(line))
    {
        if has_tag(line) {
            return Tokens { rest, line: index + 1 };
        }
        rest = &rest[line.len()..];
    }
    Tokens { rest: text, line: 1 }
}

/// Whether a line holds a tag, even a broken one, which must not be taken for a title.
fn has_tag(line: &str) -> bool {
    let line = line.trim_matches(is_blank);
    match (line.starts_with('['), line.strip_suffix(']')) {
        (true, Some(_)) => line.contains(' ') || line.contains(is_quote),
        (true, None) => line.contains(is_quote) || !line.contains(']'),
        (false, Some(start)) => start.ends_with(is_quote),
        (false, None) => false,
    }
}

/// Whether a line's first item, apart from comments and brackets, is a move.
fn has_move(line: &str) -> bool {
    matches!(first_item(line), Some(Token::Move(written)) if written.parse::<MoveText>().is_ok())
}

fn first_item(line: &str) -> Option<Token<'_>> {
    let mut tokens = Tokens { rest: line, line: 1 };
    let mut items = std::iter::from_fn(|| Some(tokens.read().ok()??.1));
    items.find(|token| !matches!(token, Token::Comment(_) | Token::Open | Token::Close))
}

fn skip_variation(tokens: &mut Tokens<'_>, line: usize) -> Result<(), PdnError> {
    let mut depth = 1_usize;
    while depth > 0 {
        match tokens.read()? {
            Some((_, Token::Open)) => depth += 1,
            Some((_, Token::Close)) => depth -= 1,
            None | Some((_, Token::Tag(..))) => return Err(Cause::Unclosed('(').at(line)),
            Some(_) => {}
        }
    }
    Ok(())
}
