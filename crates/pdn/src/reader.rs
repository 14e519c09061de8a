use std::io::{self, Read};

use kingme_rules::Rules;

use crate::game_type::GameType;
use crate::input::Window;
use crate::meaning::Attempt;
use crate::syntax::{Sheet, end_of_game, scan};
use crate::{Basis, Cause, Encoding, Evidence, PdnError, Place, Record};

/// The games of a file, one at a time, in memory that does not grow with the file.
///
/// A [`BadGame`] is followed by the rest. An [`io::Error`] ends the file: its source failed, or it is
/// not text.
///
/// ```
/// use kingme_pdn::Reader;
///
/// let file = "1. 11-15 22-18 * 1. 11-18 * 1. 9-13 *";
/// let mut plies = Vec::new();
/// for game in Reader::new(file.as_bytes()) {
///     plies.push(game?.ok().map(|game| game.record.plies()));
/// }
/// assert_eq!(plies, [Some(2), None, Some(1)]);
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Reader<R> {
    window: Window<R>,
    rules: Option<Rules>,
    evidence: Evidence,
    games: usize,
    state: State,
}

#[derive(PartialEq)]
enum State {
    BetweenGames,
    InOversizeGame,
    Ended,
}

/// A game that was read.
///
/// ```
/// use kingme_pdn::Reader;
/// use kingme_rules::Rules;
///
/// let game = Reader::new(&b"1. c3-d4 f6-g5 *"[..]).next().unwrap()??;
/// assert_eq!((game.number, game.record.rules()), (1, Rules::Russian));
/// assert!(game.basis.is_inferred());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Import {
    /// Its place among the file's games, from 1.
    pub number: usize,
    /// The game, in the usual colors and numbers whatever the file used.
    pub record: Record,
    /// Why it was read under its rules.
    pub basis: Basis,
}

/// A game that could not be read.
///
/// ```
/// use kingme_pdn::Reader;
///
/// let bad = Reader::new(&b"1. 11-15 22-18 2. 9-13 *"[..]).next().unwrap()?.unwrap_err();
/// assert_eq!(bad.number, 1);
/// assert_eq!(bad.partial.unwrap().record.plies(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, thiserror::Error)]
#[error("game {number}, {error}")]
#[non_exhaustive]
pub struct BadGame {
    /// Its place among the file's games, from 1.
    pub number: usize,
    /// Its first fault.
    pub error: PdnError,
    /// Its tags and the moves before the fault, with no result, if it has a start position.
    pub partial: Option<Box<Import>>,
}

impl<'a> Reader<&'a [u8]> {
    /// The largest file that [`upload`](Reader::upload) takes.
    pub const MOST_UPLOAD_BYTES: usize = 32 << 20;

    /// Reads a file that somebody has sent, unless it is too large.
    pub fn upload(bytes: &'a [u8]) -> Result<Self, PdnError> {
        if bytes.len() > Self::MOST_UPLOAD_BYTES {
            return Err(Cause::UploadTooLarge.into());
        }
        Ok(Reader::new(bytes))
    }
}

impl<R: Read> Reader<R> {
    /// Reads a file of any size. The source need not be buffered.
    pub fn new(source: R) -> Reader<R> {
        let window = Window::new(source);
        Reader {
            window,
            rules: None,
            evidence: Evidence::default(),
            games: 0,
            state: State::BetweenGames,
        }
    }

    /// Reads every game under these rules, whatever its tags say. `None` leaves them to be found.
    #[must_use]
    pub fn under(self, rules: Option<Rules>) -> Reader<R> {
        Reader { rules, ..self }
    }

    /// Reads the bytes in this encoding, unless they begin with a byte order mark. `None` leaves it to be guessed.
    #[must_use]
    pub fn encoded_as(mut self, encoding: Option<Encoding>) -> Reader<R> {
        self.window.encoding = encoding;
        self
    }

    /// The encoding, once a game has been asked for.
    pub fn encoding(&self) -> Option<Encoding> {
        self.window.encoding
    }

    /// Passes over the next game, and takes it as evidence of the file's rules. It says whether more could tell more.
    ///
    /// By itself a reader looks ahead by 500 games at most. To let all of a file count for its first game too, weigh it
    /// with one reader, and give that one's [`evidence`](Reader::evidence) to another.
    ///
    /// ```
    /// use kingme_pdn::Reader;
    /// use kingme_rules::Rules;
    ///
    /// let file = "11-15 *\n".repeat(600) + "[FEN \"B:W18:BK4\"] 4-8 *";
    /// let mut first_pass = Reader::new(file.as_bytes());
    /// while first_pass.weigh()? {}
    /// let mut reader = Reader::new(file.as_bytes()).knowing(first_pass.evidence().clone());
    /// assert_eq!(reader.next().unwrap()??.record.rules(), Rules::English);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn weigh(&mut self) -> io::Result<bool> {
        self.window.fill()?;
        let (text, origin) = self.window.ahead();
        let (sheet, used) = scan(text, origin);
        let is_last = used == text.len() && !self.window.has_more();
        sheet.iter().for_each(|sheet| self.evidence.count(sheet));
        self.window.advance(used);
        Ok(!is_last && !self.evidence.is_settled() && self.rules.is_none())
    }

    /// What the games so far show of the file's rules.
    pub fn evidence(&self) -> &Evidence {
        &self.evidence
    }

    /// Starts from what another reader has found in the same file.
    #[must_use]
    pub fn knowing(self, evidence: Evidence) -> Reader<R> {
        Reader { evidence, ..self }
    }

    /// Reads on through one window of text, which may hold no new game.
    fn step(&mut self) -> Option<Result<Import, BadGame>> {
        let (text, origin) = self.window.ahead();
        let (sheet, mut used) = match self.state {
            State::InOversizeGame => (None, end_of_game(text)),
            _ => scan(text, origin),
        };
        let cut_off = used == text.len() && self.window.has_more();
        let number = self.games + 1;
        let game = match sheet {
            None if !cut_off => {
                self.state = if used == text.len() { State::Ended } else { State::BetweenGames };
                None
            }
            None => None,
            // What stands above a game does not count toward its size.
            Some(sheet) if cut_off && sheet.start > 0 => {
                used = sheet.start;
                None
            }
            Some(_) if cut_off => {
                self.state = State::InOversizeGame;
                Some(Err(BadGame { number, error: Cause::TooLarge.at(origin), partial: None }))
            }
            Some(sheet) => Some(match self.rules {
                Some(rules) => {
                    let attempt = Attempt::under(rules, &sheet, &GameType::of(&sheet.tags));
                    import(number, sheet, Ok((attempt, Basis::Given)))
                }
                None => {
                    self.evidence.survey(sheets(text));
                    let inferred = self.evidence.infer(&sheet);
                    import(number, sheet, inferred)
                }
            }),
        };
        self.games += usize::from(game.is_some());
        self.window.advance(used);
        game
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Result<Import, BadGame>>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.state != State::Ended {
            if let Err(error) = self.window.fill() {
                self.state = State::Ended;
                return Some(Err(error));
            }
            if let Some(game) = self.step() {
                return Some(Ok(game));
            }
        }
        None
    }
}

fn sheets(mut text: &str) -> impl Iterator<Item = Sheet<'_>> {
    std::iter::from_fn(move || {
        let (sheet, used) = scan(text, Place::START);
        text = &text[used..];
        sheet
    })
}

fn import(
    number: usize,
    sheet: Sheet<'_>,
    chosen: Result<(Attempt, Basis), PdnError>,
) -> Result<Import, BadGame> {
    let (attempt, basis) = chosen.map_err(|error| BadGame { number, error, partial: None })?;
    let import = |record| Import { number, record, basis };
    attempt.finish(sheet).map(import).map_err(|failure| {
        let (error, partial) = *failure;
        BadGame { number, error, partial: partial.map(import).map(Box::new) }
    })
}
