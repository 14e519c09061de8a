use std::fmt;
use std::time::{Duration, Instant};

use kingme_hub::Fault;
use kingme_pdn::Verdict;
use kingme_rules::{ByColor, Color, Defeat, Line, Outcome};

use super::adjudication::Calm;
use super::openings::Opening;
use super::seat::Seat;

/// A finished game.
#[derive(Debug)]
pub(super) struct Game {
    pub line: Line,
    pub ending: Ending,
    pub effort: ByColor<Effort>,
}

/// How a game ended. It prints as a sentence.
#[derive(Debug)]
pub(super) enum Ending {
    Board(Outcome),
    Adjudicated,
    /// This side lost by its fault.
    Forfeit(Color, Fault),
}

/// The moves that a side was asked for, and the time that it took over them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Effort {
    pub moves: u32,
    pub time: Duration,
}

impl Game {
    /// Referees a game from an opening. Gives `None` if the match ends first.
    pub fn play(opening: &Opening, seats: ByColor<&mut Seat>) -> Option<Game> {
        let (mut line, mut effort) = (opening.line.clone(), ByColor::default());
        let ending = match referee(&mut line, opening.seed, seats, &mut effort) {
            Ok(ending) => ending,
            Err((_, Fault::Stopped)) => return None,
            Err((color, fault)) => Ending::Forfeit(color, fault),
        };
        Some(Game { line, ending, effort })
    }

    pub fn verdict(&self) -> Verdict {
        match self.ending {
            Ending::Board(Outcome::Win(winner, _)) => Verdict::Win(winner),
            Ending::Board(Outcome::Draw(_)) | Ending::Adjudicated => Verdict::Draw,
            Ending::Forfeit(loser, _) => Verdict::Win(!loser),
        }
    }
}

/// Plays until the rules end the game, which their counts always do, or it is adjudicated, or a side
/// is at fault.
fn referee(
    line: &mut Line,
    seed: u64,
    mut seats: ByColor<&mut Seat>,
    effort: &mut ByColor<Effort>,
) -> Result<Ending, (Color, Fault)> {
    for color in Color::ALL {
        seats[color].new_game().map_err(|fault| (color, fault))?;
    }
    let mut calm = Calm::default();
    loop {
        if let Some(outcome) = line.outcome() {
            return Ok(Ending::Board(outcome));
        }
        let (turn, start) = (line.position().turn(), Instant::now());
        let route = seats[turn].think(line, seed).map_err(|fault| (turn, fault))?;
        effort[turn].add(Effort { moves: 1, time: start.elapsed() });
        if calm.ends_with(line.position(), seats[turn].opinion()) {
            return Ok(Ending::Adjudicated);
        }
        line.play(route).expect("a seat gives only legal moves");
    }
}

impl Effort {
    pub fn add(&mut self, other: Effort) {
        self.moves += other.moves;
        self.time += other.time;
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Ending::Board(Outcome::Win(winner, Defeat::NoPieces)) => {
                write!(f, "{} has no piece left", !winner)
            }
            Ending::Board(Outcome::Win(winner, Defeat::Blocked)) => {
                write!(f, "{} cannot move", !winner)
            }
            Ending::Board(Outcome::Draw(rule)) => write!(f, "Drawn: {rule}"),
            Ending::Adjudicated => f.write_str("Drawn: both engines find the ending level"),
            Ending::Forfeit(loser, ref fault) => write!(f, "{loser} forfeits: it {fault}"),
        }
    }
}
