//! Finds where a game begins and ends, however damaged it is.

use super::body::Body;
use super::title::{game_below, is_plain_start, skip_titles};
use super::token::{Spotted, Token, Tokens};
use super::{Deed, Sheet, closing, heading};
use crate::tags::is_decisive;
use crate::text::excerpt;
use crate::verdict::Score;
use crate::{Cause, Place, Tags, Tree, Warning};

const MOST_CLOSING_WORDS: usize = 12;
const MOST_WARNINGS: usize = 10;

/// The first game of a text that begins at `origin`, if there is one, and the bytes that were used.
pub(crate) fn scan(text: &str, origin: Place) -> (Option<Sheet<'_>>, usize) {
    let mut scanner = Scanner::new(text, origin);
    let titles = skip_titles(&mut scanner.tokens);
    let Some(first) = scanner.peek() else { return (None, text.len()) };
    // Above tags, they are a collection's title or a mail.
    let is_typed = !matches!(first.token, Token::Tag(..) | Token::LooseTag(..) | Token::BrokenTag);
    let heading = Vec::from_iter(titles.lines.into_iter().filter(|_| is_typed));
    let mut announced = None;
    for &(offset, line) in &heading {
        match heading::result_in_words(line) {
            Some(said) => {
                announced = Some((offset, said));
                scanner.body.comment(line);
            }
            None => scanner.take_heading(offset, line),
        }
    }
    titles.comments.into_iter().for_each(|comment| scanner.body.comment(comment));
    let (start, used) = (first.offset, scanner.read_game());
    let kept = heading.first().map_or(start, |line| line.0);
    if let Some(undecoded) = text[kept..used].find(char::REPLACEMENT_CHARACTER) {
        scanner.warnings.push(Warning::undecoded(origin.after(&text[..kept + undecoded])));
    }
    if let Some(bracket) = scanner.body.open_bracket() {
        scanner.fail(bracket, Cause::Unclosed('('));
    }
    // People leave the result off. kingme never does, so there its absence means damage.
    if scanner.score.is_none() && scanner.tags.ours().next().is_some() {
        scanner.fail(text[..used].trim_end().len(), Cause::CutShort);
    }
    let Scanner { tags, body, score, fault, closing, number, warnings, .. } = scanner;
    let said =
        closing.and_then(|(offset, words)| Some((offset, closing::meant(&words)?))).or(announced);
    let (preface, branches) = body.finish();
    let fault = fault.map(|(offset, cause)| cause.at(origin.after(&text[..offset])));
    (
        Some(Sheet {
            text,
            origin,
            start,
            tags,
            preface,
            branches,
            score,
            said,
            number,
            warnings,
            fault,
        }),
        used,
    )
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
    /// Whether any was written as one.
    has_tags: bool,
    past_tags: bool,
    /// The offset and the words of a closing remark.
    closing: Option<(usize, Vec<&'a str>)>,
    /// The number before the first move.
    number: Option<usize>,
    /// Whether the last token was a move's number.
    after_number: bool,
    warnings: Vec<Warning>,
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
            has_tags: false,
            closing: None,
            number: None,
            after_number: false,
            warnings: Vec::new(),
            body: Body::new(),
            plies: 0,
            score: None,
            fault: None,
        }
    }

    /// Gives the offset at which the game ends.
    fn read_game(&mut self) -> usize {
        loop {
            let here = self.tokens.clone();
            let Some(spotted) = self.tokens.next() else { return self.tokens.offset() };
            let (offset, is_number) = (spotted.offset, matches!(spotted.token, Token::Number(_)));
            if self.begins_another_game(&spotted, here) {
                return offset;
            }
            if let Err(cause) = self.take(spotted.token, offset) {
                self.fail(offset, cause);
            }
            self.after_number = is_number;
        }
    }

    fn begins_another_game(
        &self,
        &Spotted { ref token, line_ends, offset }: &Spotted<'a>,
        here: Tokens<'a>,
    ) -> bool {
        match token {
            // What is said after the result is this game's if it is on the same line, or ends the file.
            Token::Comment(_) if self.score.is_some() => {
                line_ends > 0 && !self.only_comments_remain()
            }
            Token::Score(_) if self.score.is_some() => line_ends > 0,
            _ if self.is_result_label(token) && (self.score.is_none() || line_ends < 2) => false,
            _ if self.score.is_some() => true,
            Token::Fen(_) => line_ends > 0 && (self.past_tags || self.tags.get("FEN").is_some()),
            Token::Word(_)
                if line_ends > 0 && !self.has_tags && self.closing_at(offset).is_none() =>
            {
                let has_ended = self.past_tags
                    && (self.closing.is_some()
                        || heading::names_players(self.tokens.line_at(offset)));
                let is_apart = line_ends > 1 || !self.past_tags;
                game_below(here)
                    .is_some_and(|start| has_ended || is_apart && is_plain_start(&start))
            }
            Token::Tag(name, _) | Token::LooseTag(name, _) => {
                self.past_tags || line_ends > 1 && self.repeats_a_tag(name)
            }
            Token::BrokenTag => self.past_tags && line_ends > 1,
            // In a bare list, only the numbers show where one game follows another.
            Token::Number(1) => {
                // If the numbers go on from further up, this one is mistyped.
                let next = || {
                    self.tokens.clone().take(4).find_map(|next| {
                        if let Token::Number(number) = next.token { Some(number) } else { None }
                    })
                };
                !self.has_tags
                    && self.body.open_bracket().is_none()
                    && line_ends > 0
                    && self.plies > 1
                    && next().is_none_or(|number| number <= 2)
            }
            _ => false,
        }
    }

    /// `Result:` below the moves, with its score.
    fn is_result_label(&self, token: &Token<'a>) -> bool {
        matches!(token, Token::Word(word) if word.eq_ignore_ascii_case("Result:"))
            && self.past_tags
            && self
                .peek()
                .is_some_and(|it| it.line_ends == 0 && matches!(it.token, Token::Score(_)))
    }

    /// It looks a short way only, as it is asked after each of them.
    fn only_comments_remain(&self) -> bool {
        self.tokens.clone().take(16).all(|next| matches!(next.token, Token::Comment(_)))
    }

    /// What the words from here on say of the result, if they are a plain statement of it.
    fn closing_at(&self, offset: usize) -> Option<closing::Said> {
        closing::said(&self.last_words(&self.tokens.text()[offset..self.tokens.offset()])?)
            .filter(|_| self.closing.is_none())
    }

    /// The words that begin with this one, if no move comes after them in this game.
    fn last_words(&self, first: &'a str) -> Option<Vec<&'a str>> {
        let mut words = vec![first];
        for next in self.tokens.clone().take(MOST_CLOSING_WORDS) {
            let is_whole = || {
                closing::said(&words).is_some()
                    || heading::names_players(self.tokens.line_at(next.offset))
            };
            match next.token {
                Token::Word(_) if next.line_ends > 1 || next.line_ends == 1 && is_whole() => break,
                Token::Word(word) => words.push(word),
                Token::Score(_)
                | Token::Tag(..)
                | Token::LooseTag(..)
                | Token::Fen(_)
                | Token::Number(1) => break,
                _ => return None,
            }
        }
        (words.len() <= MOST_CLOSING_WORDS).then_some(words)
    }

    /// Takes a remark such as "Ray resigned" that ends the game. Any other word may be a move that was mistyped.
    fn take_word(&mut self, word: &'a str, offset: usize) -> Result<(), Cause> {
        let is_at_the_end = self.plies > 0 || self.tags.get("FEN").is_some();
        let words =
            self.last_words(word).filter(|words| is_at_the_end && closing::is_remark(words));
        let words = words.ok_or_else(|| Cause::Unreadable(excerpt(word)))?;
        words[1..].iter().for_each(|_| drop(self.tokens.next()));
        self.body.comment(&self.tokens.text()[offset..self.tokens.offset()]);
        self.closing.get_or_insert((offset, words));
        Ok(())
    }

    /// The first line that is no tag's is the event, and any others are a comment.
    fn take_heading(&mut self, offset: usize, line: &str) {
        let (tags, rest) = heading::read(line);
        let place = self.place(offset);
        if !tags.into_iter().all(|(name, value)| self.tags.add(name, value, place).is_ok()) {
            self.warn(format!(
                "\"{}\" says again what a line above has said, and is kept as a comment",
                excerpt(line)
            ));
            return self.body.comment(line);
        }
        for words in rest {
            if self.tags.get("Event").is_some() || self.tags.add("Event", words, place).is_err() {
                self.body.comment(words);
            }
        }
    }

    fn take_tag(&mut self, name: &str, value: &str, offset: usize) -> Result<(), Cause> {
        let place = self.place(offset);
        match self.tags.add(name, value, place) {
            Err(twice @ Cause::RepeatedTag(_)) if !is_decisive(name) => {
                self.warn(format!("{twice}: \"{}\" is left out", excerpt(value)));
            }
            added => added?,
        }
        Ok(())
    }

    /// Of an offset that is not before the last one asked about.
    fn place(&mut self, offset: usize) -> Place {
        let (from, place) = self.landmark;
        self.landmark = (offset, place.after(&self.tokens.text()[from..offset]));
        self.landmark.1
    }

    /// At the last tag.
    fn warn(&mut self, message: String) {
        if self.warnings.len() < MOST_WARNINGS {
            self.warnings.push(Warning::at(self.landmark.1, message));
        }
    }

    /// Whether the block of tags that begins with this name holds one that the game already has.
    fn repeats_a_tag(&self, first: &'a str) -> bool {
        let block = self.tokens.clone().take(Tags::MOST).map_while(|next| match next.token {
            Token::Tag(name, _) | Token::LooseTag(name, _) if next.line_ends < 2 => Some(name),
            _ => None,
        });
        [first].into_iter().chain(block).any(|name| self.tags.get(name).is_some())
    }

    fn take(&mut self, token: Token<'a>, offset: usize) -> Result<(), Cause> {
        let on_main_line = self.body.open_bracket().is_none();
        self.has_tags |= matches!(token, Token::Tag(..) | Token::LooseTag(..));
        self.past_tags |= matches!(token, Token::Move(_) | Token::SetUp(_) | Token::Number(_));
        self.plies += usize::from(on_main_line && matches!(token, Token::Move(_)));
        match token {
            Token::Tag(name, value) => return self.take_tag(name, &value, offset),
            Token::LooseTag(name, value) => {
                self.take_tag(name, value, offset)?;
                self.warn(format!(
                    "{}: this one is read as [{name} \"{}\"]",
                    Cause::BrokenTag,
                    excerpt(value)
                ));
            }
            Token::Fen(fen) if !self.past_tags => return self.take_tag("FEN", fen, offset),
            // After a fault, a result in mid-line may be part of a comment that lost its brace.
            Token::Score(score) if self.fault.is_some() => {
                if self.peek().is_none_or(|next| next.line_ends > 0) {
                    self.score = Some((offset, score));
                }
            }
            _ if self.fault.is_some() => {}
            // Between a number and a reply, it is a mistyped move.
            Token::Score(_)
                if self.after_number
                    && self.peek().is_some_and(|next| {
                        next.line_ends == 0 && matches!(next.token, Token::Move(_))
                    }) =>
            {
                return Err(Cause::Unreadable(excerpt(
                    &self.tokens.text()[offset..self.tokens.offset()],
                )));
            }
            Token::Score(score) if on_main_line => match self.score {
                None | Some((_, Score::Unfinished)) => self.score = Some((offset, score)),
                Some((_, first)) if score == first || score == Score::Unfinished => {}
                Some(_) => return Err(Cause::TwoResults),
            },
            Token::Score(_) => self.body.comment(&self.tokens.text()[offset..self.tokens.offset()]),
            Token::Move(written) => return self.body.add(offset, written, Deed::of_move(written)),
            Token::SetUp(fen) => {
                self.plies = 0;
                return self.body.add(offset, fen, Deed::SetUp);
            }
            Token::Comment(text) => self.body.comment(text),
            Token::Annotation(annotation) => self.body.annotate(annotation),
            Token::Open => return self.body.open(offset),
            Token::Close => return self.body.close(),
            Token::Number(number) if on_main_line && self.plies == 0 => {
                _ = self.number.get_or_insert(number);
            }
            Token::Number(_) | Token::Placeholder => {}
            // Any other figure may be a square whose dash was left out.
            Token::Figure(number)
                if on_main_line
                    && number
                        == self.plies.div_ceil(2)
                            + self.number.unwrap_or(1).min(Tree::MOST_MOVES) => {}
            Token::Figure(number) => return Err(Cause::Unreadable(number.to_string())),
            Token::Word(_) if self.is_result_label(&token) => {}
            Token::Word(word) => return self.take_word(word, offset),
            Token::Fen(fen) => return Err(Cause::Unreadable(excerpt(fen))),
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
