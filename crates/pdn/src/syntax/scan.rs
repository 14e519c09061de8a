//! Finds where a game begins and ends, however damaged it is.

use super::Sheet;
use super::body::Body;
use super::title::skip_titles;
use super::token::{Spotted, Token, Tokens};
use crate::text::excerpt;
use crate::verdict::Score;
use crate::{Cause, Place, Tags};

const MOST_CLOSING_WORDS: usize = 12;

/// The first game of a text that begins at `origin`, if there is one, and the bytes that were used.
pub(crate) fn scan(text: &str, origin: Place) -> (Option<Sheet<'_>>, usize) {
    let mut scanner = Scanner::new(text, origin);
    for comment in skip_titles(&mut scanner.tokens) {
        scanner.body.comment(comment);
    }
    let Some(start) = scanner.peek().map(|first| first.offset) else { return (None, text.len()) };
    let used = scanner.read_game();
    if let Some(bracket) = scanner.body.open_bracket() {
        scanner.fail(bracket, Cause::Unclosed('('));
    }
    // People leave the result off. kingme never does, so there its absence means damage.
    if scanner.score.is_none() && scanner.tags.ours().next().is_some() {
        scanner.fail(text[..used].trim_end().len(), Cause::CutShort);
    }
    let Scanner { tags, body, score, fault, .. } = scanner;
    let (preface, branches) = body.finish();
    let fault = fault.map(|(offset, cause)| cause.at(origin.after(&text[..offset])));
    (Some(Sheet { text, origin, start, tags, preface, branches, score, fault }), used)
}

/// The bytes that are left of a game whose beginning was refused.
pub(crate) fn end_of_game(text: &str) -> usize {
    let fault = Some((0, Cause::TooLarge));
    Scanner { fault, past_tags: true, ..Scanner::new(text, Place::START) }.read_game()
}

struct Scanner<'a> {
    tokens: Tokens<'a>,
    /// The offset and place of the last tag, from which the next one's is counted.
    landmark: (usize, Place),
    tags: Tags,
    past_tags: bool,
    /// Whether a closing remark has begun.
    is_closing: bool,
    body: Body<'a>,
    /// The main line's moves, those after a fault too.
    plies: usize,
    score: Option<(usize, Score)>,
    fault: Option<(usize, Cause)>,
}

impl<'a> Scanner<'a> {
    fn new(text: &'a str, origin: Place) -> Scanner<'a> {
        Scanner {
            tokens: Tokens::new(text),
            landmark: (0, origin),
            tags: Tags::default(),
            past_tags: false,
            is_closing: false,
            body: Body::new(),
            plies: 0,
            score: None,
            fault: None,
        }
    }

    /// Gives the offset at which the game ends.
    fn read_game(&mut self) -> usize {
        while let Some(spotted) = self.tokens.next() {
            let offset = spotted.offset;
            if self.begins_another_game(&spotted) {
                return offset;
            }
            if let Err(cause) = self.take(spotted.token, offset) {
                self.fail(offset, cause);
            }
        }
        self.tokens.offset()
    }

    fn begins_another_game(&self, &Spotted { ref token, line_ends, .. }: &Spotted<'a>) -> bool {
        match token {
            // What is said after the result is this game's if it is on the same line, or ends the file.
            Token::Comment(_) if self.score.is_some() => {
                line_ends > 0 && !self.only_comments_remain()
            }
            Token::Score(_) if self.score.is_some() => line_ends > 0,
            _ if self.score.is_some() => true,
            Token::Tag(name, _) => self.past_tags || line_ends > 1 && self.repeats_a_tag(name),
            Token::BrokenTag => self.past_tags && line_ends > 1,
            // In a bare list, only the numbers show where one game follows another.
            Token::Number(1) => {
                self.tags.iter().next().is_none()
                    && self.body.open_bracket().is_none()
                    && (line_ends > 0 && self.plies > 1)
            }
            _ => false,
        }
    }

    /// It looks a short way only, as it is asked after each of them.
    fn only_comments_remain(&self) -> bool {
        self.tokens.clone().take(16).all(|next| matches!(next.token, Token::Comment(_)))
    }

    /// Whether this word begins, or goes on with, a remark such as "Ray resigned" that ends the game.
    /// Any other word may be a move that was mistyped.
    fn tells_how_it_ended(&self, first: &'a str) -> bool {
        const ENDINGS: [&str; 7] = ["resign", "won", "win", "lost", "loses", "draw", "agreed"];
        let mut words = vec![first];
        for next in self.tokens.clone().take(MOST_CLOSING_WORDS) {
            match next.token {
                Token::Word(word) => words.push(word),
                Token::Score(_) | Token::Tag(..) | Token::Number(1) => break,
                _ => return false,
            }
        }
        let is_ending = |word: &&str| ENDINGS.iter().any(|it| word.to_lowercase().starts_with(it));
        words.len() <= MOST_CLOSING_WORDS
            && !words.iter().any(|word| word.contains(|c: char| c.is_ascii_digit()))
            && (self.is_closing || words.iter().any(is_ending))
    }

    /// Whether the block of tags that begins with this name holds one that the game already has.
    fn repeats_a_tag(&self, first: &'a str) -> bool {
        let block = self.tokens.clone().take(Tags::MOST).map_while(|next| match next.token {
            Token::Tag(name, _) if next.line_ends < 2 => Some(name),
            _ => None,
        });
        [first].into_iter().chain(block).any(|name| self.tags.get(name).is_some())
    }

    fn take(&mut self, token: Token<'a>, offset: usize) -> Result<(), Cause> {
        let on_main_line = self.body.open_bracket().is_none();
        self.past_tags |= matches!(token, Token::Move(_) | Token::SetUp(_) | Token::Number(_));
        self.plies += usize::from(on_main_line && matches!(token, Token::Move(_)));
        match token {
            Token::Tag(name, value) => {
                let (from, place) = self.landmark;
                self.landmark = (offset, place.after(&self.tokens.text()[from..offset]));
                return self.tags.add(name, &value, self.landmark.1);
            }
            // After a fault, a result in mid-line may be part of a comment that lost its brace.
            Token::Score(score) if self.fault.is_some() => {
                if self.peek().is_none_or(|next| next.line_ends > 0) {
                    self.score = Some((offset, score));
                }
            }
            _ if self.fault.is_some() => {}
            Token::Score(score) if on_main_line => match self.score {
                None | Some((_, Score::Unfinished)) => self.score = Some((offset, score)),
                Some((_, first)) if score == first || score == Score::Unfinished => {}
                Some(_) => return Err(Cause::TwoResults),
            },
            Token::Score(_) => self.body.comment(&self.tokens.text()[offset..self.tokens.offset()]),
            Token::Move(written) => return self.body.add(offset, written, Some(written.parse())),
            Token::SetUp(fen) => {
                self.plies = 0;
                return self.body.add(offset, fen, None);
            }
            Token::Comment(text) => self.body.comment(text),
            Token::Annotation(annotation) => self.body.annotate(annotation),
            Token::Open => return self.body.open(offset),
            Token::Close => return self.body.close(),
            Token::Number(_) | Token::Placeholder => {}
            // Any other figure may be a square whose dash was left out.
            Token::Figure(number) if on_main_line && number == self.plies.div_ceil(2) + 1 => {}
            Token::Figure(number) => return Err(Cause::Unreadable(number.to_string())),
            Token::Word(word) if self.plies > 0 && self.tells_how_it_ended(word) => {
                self.is_closing = true;
                self.body.comment(word);
            }
            Token::Word(word) => return Err(Cause::Unreadable(excerpt(word))),
            Token::BrokenTag => return Err(Cause::BrokenTag),
            Token::Brace => return Err(Cause::Unclosed('{')),
        }
        Ok(())
    }

    fn fail(&mut self, offset: usize, cause: Cause) {
        self.fault.get_or_insert((offset, cause));
    }

    fn peek(&self) -> Option<Spotted<'a>> {
        self.tokens.clone().next()
    }
}
