//! The short tokens. Each function gives the one that begins a text, and what follows it.

use winnow::Parser;
use winnow::ascii::{Caseless, digit1};
use winnow::combinator::{alt, delimited, not, opt, preceded, repeat, terminated};
use winnow::error::EmptyError;
use winnow::token::{one_of, take_till, take_while};

use super::token::Token;
use crate::text::{as_latin, in_latin, is_dash, is_mark, is_quote};
use crate::verdict::Score;

/// Past what the rules take for one.
const LONGEST_FEN: usize = 1100;

type Parsed<T> = Result<T, EmptyError>;

/// A move, a move number or a result.
pub(super) fn numbered(text: &str) -> Option<(Token<'_>, &str)> {
    split(text, alt((move_or_score, short_move, half_points, number)))
}

/// `!?`, `(!?)` or `$5`.
pub(super) fn annotation(text: &str) -> Option<(Token<'_>, &str)> {
    let marks = || take_while(1.., ['!', '?']);
    let written = alt((marks(), ('(', marks(), ')').take(), ('$', digit1).take()));
    split(text, written.parse_to().map(Token::Annotation))
}

/// `/FEN "W:W18:B1"/`
pub(super) fn set_up(text: &str) -> Option<(Token<'_>, &str)> {
    let fen = delimited(one_of(is_quote), take_till(0.., is_quote), one_of(is_quote));
    let command = delimited(('/', spaces, Caseless("FEN"), spaces), fen, (spaces, '/'));
    split(text, command.map(Token::SetUp))
}

/// Words stuck to a move: what is left of a comment that some program stripped of braces and spaces.
pub(super) fn remark(text: &str) -> Option<(Token<'_>, &str)> {
    let words = (take_while(4.., char::is_alphabetic), not(digit1), opt('.')).take();
    split(text, words.map(Token::Comment))
}

/// `21-17---A`: the letter of a book's note.
pub(super) fn note_letter(text: &str) -> Option<(Token<'_>, &str)> {
    let letter = terminated(
        one_of(char::is_uppercase).take(),
        not(one_of(|c: char| c.is_alphanumeric() || is_mark(c))),
    );
    split(text, preceded(take_while(0.., is_dash), letter).map(Token::Comment))
}

/// `W:W18,22:B5`, in quotes or not. It reaches as far as spaces can be within one, and the rules say whether it is a position.
pub(super) fn fen(text: &str) -> Option<(Token<'_>, &str)> {
    let is_side = |c| matches!(as_latin(c), 'W' | 'B' | 'w' | 'b');
    let text = text.strip_prefix(is_quote).unwrap_or(text);
    let mut start = (one_of(|c| is_side(c) || c == '?'), spaces, ':', spaces, one_of(is_side));
    Parser::<_, _, EmptyError>::parse_peek(&mut start, text).ok()?;
    let mut end = 0;
    for part in text[..text.floor_char_boundary(LONGEST_FEN)].split_inclusive(char::is_whitespace) {
        let (before, word) = (
            in_latin(text[..end].trim_end().rsplit([':', ',']).next().unwrap_or_default().trim()),
            part.trim_end(),
        );
        let goes_on = before.chars().all(|c| is_side(c) || matches!(c, 'K' | 'k'))
            || word.starts_with([',', ':']);
        if !goes_on {
            break;
        }
        end += part.len();
        if part.ends_with('\n') {
            break;
        }
    }
    let fen = text[..end]
        .split(|c| is_quote(c) || "[{(".contains(c))
        .next()
        .unwrap_or_default()
        .trim_end();
    let rest = &text[fen.len()..];
    Some((Token::Fen(fen), rest.strip_prefix(is_quote).unwrap_or(rest)))
}

fn split<'a>(
    mut text: &'a str,
    mut parser: impl Parser<&'a str, Token<'a>, EmptyError>,
) -> Option<(Token<'a>, &'a str)> {
    Some((parser.parse_next(&mut text).ok()?, text))
}

fn move_or_score<'a>(text: &mut &'a str) -> Parsed<Token<'a>> {
    let written = squares.take().parse_next(text)?;
    let may_be_score = written.bytes().filter(u8::is_ascii_alphanumeric).all(|byte| byte <= b'2')
        && written.bytes().filter(u8::is_ascii_digit).count() == 2;
    let score = may_be_score.then(|| Score::read(written)).flatten();
    Ok(score.map_or(Token::Move(written), Token::Score))
}

/// `gh4` or `d:b4`.
fn short_move<'a>(text: &mut &'a str) -> Parsed<Token<'a>> {
    let file = || one_of(|c: char| matches!(as_latin(c), 'a'..='h'));
    let target = || (opt(one_of(is_mark)), file(), one_of('1'..='8'));
    let moved =
        (file(), repeat::<_, _, (), _, _>(1.., target()), not(one_of(char::is_alphanumeric)));
    moved.take().map(Token::Move).parse_next(text)
}

/// Two or more squares. In `11-15 - 1-0` the second dash is spaced differently, and joins nothing.
fn squares(text: &mut &str) -> Parsed<()> {
    square(text)?;
    let spaced = hop(text)?;
    while spaced || !text.trim_start().starts_with(is_dash) || text.starts_with(is_dash) {
        if opt(hop).parse_next(text)?.is_none() {
            break;
        }
    }
    Ok(())
}

/// A further square, and whether a space came before its mark. `c3d4` needs no mark.
fn hop(text: &mut &str) -> Parsed<bool> {
    let spaced = text.starts_with(char::is_whitespace);
    opt((spaces, one_of(is_mark), spaces)).parse_next(text)?;
    square(text).map(|()| spaced)
}

fn square(text: &mut &str) -> Parsed<()> {
    let file = one_of(|c: char| as_latin(c).is_ascii_alphabetic() && !is_mark(c));
    (opt(file), digit1.verify(|digits: &str| digits.len() <= 2)).void().parse_next(text)
}

fn half_points<'a>(text: &mut &'a str) -> Parsed<Token<'a>> {
    let half = || alt(("1/2", "½", "0.5"));
    (half(), opt((spaces, one_of(is_mark), spaces, half()))).parse_next(text)?;
    Ok(Token::Score(Score::Draw))
}

fn number<'a>(text: &mut &'a str) -> Parsed<Token<'a>> {
    let number = digit1.parse_to().parse_next(text)?;
    if text.starts_with(['.', '…']) {
        opt('.').parse_next(text)?;
        return Ok(Token::Number(number));
    }
    (opt(')'), not(one_of(is_mark))).parse_next(text)?;
    Ok(Token::Figure(number))
}

fn spaces<'a>(text: &mut &'a str) -> Parsed<&'a str> {
    take_while(0.., char::is_whitespace).parse_next(text)
}
