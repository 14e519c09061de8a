//! Pieces that are won or lost some moves on, and how that comes about.

use kingme_rules::{Color, Position, Route, SquareSet};

use super::pressure::{free_turns, why_stuck};
use super::{Cause, HORIZON, Story};
use crate::material::{MAN, after, lead, origins, settled, victims};
use crate::shot::in_words;

/// Two lines from one position, weighed by the mover's pieces.
pub(super) struct Scales<'a> {
    position: &'a Position,
    /// Once the captures that are due there have been made, since those are nobody's gain.
    base: Position,
    mover: Color,
}

impl<'a> Scales<'a> {
    pub fn new(position: &'a Position) -> Scales<'a> {
        Scales { position, base: settled(position, &[]), mover: position.turn() }
    }

    /// What the mover has gained by then, in halves of a man.
    pub fn change(&self, end: &Position) -> i32 {
        lead(end, self.mover) - lead(&self.base, self.mover)
    }

    /// What `played` loses for good, and `best` does not.
    pub fn loss(&self, played: &[Route], best: &[Route]) -> Option<Story> {
        let par = self.outcome(best).min(0);
        let (plies, end) = self.turning_point(played, |change| change < par)?;
        let (next, replies) = (after(self.position, &played[..1]), &played[1..plies]);
        let lost = victims(&next, replies, self.mover);
        let kings = lost & next.kings(self.mover);
        let (cause, words, marks) = match -self.pieces_won(&end) {
            _ if !kings.is_empty()
                && self.kings_gained(&end, self.mover)
                    < self.kings_gained(&end, !self.mover).min(0) =>
            {
                (Cause::TrappedKing, "lets a king be trapped".into(), kings)
            }
            ..=0 if self.kings_gained(&end, !self.mover) > 0 => {
                let runners = origins(replies, end.kings(!self.mover)) & next.men(!self.mover);
                (Cause::Breakthrough, "lets a man break through to the king row".into(), runners)
            }
            ..=0 => return None,
            _ if lost.is_empty() => return None,
            pieces => self.bind(&played[..plies]).unwrap_or_else(|| {
                // Those that went in earlier exchanges are beside the point, unless no others went.
                let calm = self.quiet(&played[..plies - 1]).next_back().map_or(1, |(ply, _)| ply);
                let last = victims(
                    &after(self.position, &played[..calm]),
                    &played[calm..plies],
                    self.mover,
                );
                let words = format!("leads to the loss of {}", self.count(pieces, &end));
                let marks = if last.is_empty() { lost } else { origins(&played[1..calm], last) };
                (Cause::Loss, words, marks)
            }),
        };
        Some(Story { cause, words, plies, marks })
    }

    /// What `best` wins for good, and `played` does not.
    pub fn gain(&self, best: &[Route], played: &[Route]) -> Option<Story> {
        let par = self.outcome(played).max(0);
        let (plies, end) = self.turning_point(best, |change| change > par)?;
        let words = match self.pieces_won(&end) {
            ..=0 if self.kings_gained(&end, !self.mover) < 0 => "trap a king".into(),
            ..=0 if self.kings_gained(&end, self.mover) > 0 => "break through for a king".into(),
            ..=0 => return None,
            pieces => format!("win {}", self.count(pieces, &end)),
        };
        let words = format!("misses a chance to {words}");
        Some(Story { cause: Cause::MissedGain, words, plies, marks: SquareSet::EMPTY })
    }

    /// Why a piece had to go, if at the mover's last free turn every move lost one.
    fn bind(&self, play: &[Route]) -> Option<(Cause, String, SquareSet)> {
        let (ply, stuck) = free_turns(self.position, play, self.mover).next_back()?;
        let (cause, words, marks) = why_stuck(&stuck)?;
        Some((cause, words.into(), origins(&play[1..ply], marks)))
    }

    /// The first point of a line, within the horizon, from which a change lasts.
    fn turning_point(&self, play: &[Route], is: impl Fn(i32) -> bool) -> Option<(usize, Position)> {
        let lasting = self.quiet(play).rev().take_while(|(_, end)| is(self.change(end)));
        lasting.last().filter(|&(plies, _)| plies <= HORIZON)
    }

    fn outcome(&self, play: &[Route]) -> i32 {
        self.change(&settled(self.position, play))
    }

    /// The points of a line at which the pieces can be counted.
    fn quiet(&self, play: &[Route]) -> impl DoubleEndedIterator<Item = (usize, Position)> {
        let points = (1..=play.len()).map(|plies| (plies, after(self.position, &play[..plies])));
        points.filter(|(_, end)| !end.must_capture())
    }

    fn pieces_won(&self, end: &Position) -> i32 {
        let lost = |side| self.base.pieces(side).len() as i32 - end.pieces(side).len() as i32;
        lost(!self.mover) - lost(self.mover)
    }

    fn kings_gained(&self, end: &Position, side: Color) -> i32 {
        end.kings(side).len() as i32 - self.base.kings(side).len() as i32
    }

    fn count(&self, pieces: i32, end: &Position) -> String {
        match pieces.unsigned_abs() {
            1 if self.change(end).abs() == MAN => "a man".into(),
            1 => "a piece".into(),
            pieces => format!("{} pieces", in_words(pieces)),
        }
    }
}
