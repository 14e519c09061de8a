//! Positions and moves as pydraughts writes them. Hub expects White to start, so where Black does,
//! the position is turned round.

use kingme_rules::{Color, Line, Move, Piece, Position, Route, Rules, Setup, Square, SquareSet};

use crate::complaint::Complaint;
use crate::message::Message;

const EMPTY: char = 'e';
const PIECES: [(char, Piece); 4] = [
    ('w', Piece { color: Color::White, king: false }),
    ('b', Piece { color: Color::Black, king: false }),
    ('W', Piece { color: Color::White, king: true }),
    ('B', Piece { color: Color::Black, king: true }),
];

/// How the squares of a move are numbered, by the version of pydraughts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Numbering {
    /// As in PDN where Black starts, and from a1 elsewhere.
    #[default]
    Newer,
    /// As the letters of the position are.
    Older,
}

impl Numbering {
    pub const ALL: [Numbering; 2] = [Numbering::Newer, Numbering::Older];

    pub fn name(self) -> &'static str {
        match self {
            Numbering::Newer => "pydraughts-0.6",
            Numbering::Older => "pydraughts-0.5",
        }
    }

    /// The `pos` command for a line. Every move goes with it, since the draw counts need them.
    pub fn write_line(self, line: &Line) -> Message {
        let message = Message::new("pos").with("pos", write_position(&line.positions()[0]));
        let moves: Vec<Move> = line.routes().iter().map(Route::as_move).collect();
        let rules = line.position().rules();
        if moves.is_empty() {
            message
        } else {
            message.with("moves", self.write_moves(rules, &moves))
        }
    }

    /// The line that a `pos` command describes.
    pub fn read_line(self, rules: Rules, message: &Message) -> Result<Line, Complaint> {
        let start = message.get("pos").ok_or(Complaint::Missing("pos"))?;
        let mut line = Line::new(read_position(rules, start)?);
        for (number, text) in (1..).zip(message.get("moves").unwrap_or("").split_whitespace()) {
            self.read_move(line.position(), text)
                .and_then(|route| line.play(route).ok())
                .ok_or_else(|| Complaint::Move(number, text.into()))?;
        }
        Ok(line)
    }

    /// A square's number in a move.
    fn number(self, rules: Rules, square: Square) -> u8 {
        match (self, rules.first_mover()) {
            (Numbering::Newer, Color::Black) | (Numbering::Older, Color::White) => square.number(),
            (Numbering::Older, Color::Black) => 33 - square.number(),
            (Numbering::Newer, Color::White) => (7 - square.row()) * 4 + square.column() / 2 + 1,
        }
    }

    /// A move's start, its end, and then the captured squares in ascending order.
    fn numbers(self, rules: Rules, mv: Move) -> Vec<u8> {
        let squares = [mv.from(), mv.to()].into_iter().chain(mv.captured());
        let mut numbers: Vec<u8> = squares.map(|square| self.number(rules, square)).collect();
        numbers[2..].sort_unstable();
        numbers
    }

    pub fn write_move(self, rules: Rules, mv: Move) -> String {
        let numbers: Vec<String> = self.numbers(rules, mv).iter().map(u8::to_string).collect();
        numbers.join(if mv.is_capture() { "x" } else { "-" })
    }

    pub fn write_moves(self, rules: Rules, moves: &[Move]) -> String {
        moves.iter().map(|&mv| self.write_move(rules, mv)).collect::<Vec<_>>().join(" ")
    }

    /// The legal move that a text names, if there is one.
    pub fn read_move(self, position: &Position, text: &str) -> Option<Route> {
        let mut read: Vec<u8> =
            text.split(['-', 'x']).map(|n| n.parse().ok()).collect::<Option<_>>()?;
        read.get_mut(2..)?.sort_unstable();
        position
            .routes()
            .into_iter()
            .find(|route| self.numbers(position.rules(), route.as_move()) == read)
    }
}

fn write_position(position: &Position) -> String {
    let position = oriented(position);
    let letter = |square| {
        let piece = position.piece_at(square);
        PIECES.iter().find(|(_, other)| Some(*other) == piece).map_or(EMPTY, |&(letter, _)| letter)
    };
    let turn = if position.turn() == Color::White { 'W' } else { 'B' };
    [turn].into_iter().chain(SquareSet::ALL.iter().map(letter)).collect()
}

fn read_position(rules: Rules, text: &str) -> Result<Position, Complaint> {
    let unreadable = || Complaint::value("pos", "W or B, then 32 letters from wbWBe", text);
    let (turn, letters) = match text.split_at_checked(1) {
        Some(("W", letters)) if letters.len() == 32 => (Color::White, letters),
        Some(("B", letters)) if letters.len() == 32 => (Color::Black, letters),
        _ => return Err(unreadable()),
    };
    let mut pieces = Vec::new();
    for (square, letter) in SquareSet::ALL.iter().zip(letters.chars()).filter(|&(_, c)| c != EMPTY)
    {
        let (_, piece) = PIECES.iter().find(|(c, _)| *c == letter).ok_or_else(unreadable)?;
        pieces.push((square, *piece));
    }
    // The set-up's own error would name the square and the side in another numbering.
    let position = Position::new(rules, &Setup { turn, pieces }).map_err(|_| Complaint::Setup)?;
    Ok(oriented(&position))
}

/// From our position to Hub's, or back.
fn oriented(position: &Position) -> Position {
    match position.rules().first_mover() {
        Color::Black => position.turned(),
        Color::White => *position,
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;
    use rand_pcg::Pcg64;

    use super::*;

    #[test]
    fn the_numbering_is_that_of_pydraughts() {
        let position = |rules| Position::from_fen(rules, "B:W18,K30:B1,K14").unwrap();
        assert_eq!(write_position(&position(Rules::English)), "WeeBeeeeeeeeeeebeeeWeeeeeeeeeeeew");
        assert_eq!(write_position(&position(Rules::Russian)), "BbeeeeeeeeeeeeBeeeweeeeeeeeeeeWee");
        for (rules, written) in [(Rules::Pool, "11-15"), (Rules::Brazilian, "10-14")] {
            let route = Position::start(rules).parse_move("c3-d4").unwrap();
            assert_eq!(Numbering::Newer.write_move(rules, route.as_move()), written);
            assert_eq!(Numbering::Older.write_move(rules, route.as_move()), "22-18");
            assert_eq!(Numbering::Older.read_move(&Position::start(rules), "22-18"), Some(route));
        }
    }

    #[test]
    fn a_capture_is_known_by_what_it_takes() {
        let position = Position::from_fen(Rules::English, "B:W6,7,14,15:B2").unwrap();
        let read =
            |text| Numbering::Newer.read_move(&position, text).map(|route| route.to_string());
        assert_eq!(read("2x18x6x14").unwrap(), "2x9x18");
        assert_eq!(read("02x18x15x07").unwrap(), "2x11x18");
        for text in ["2x18", "2x9x18", "2x18x6x15", "2x18x6x6x14", "2", "", "2x18x6x270"] {
            assert_eq!(read(text), None, "{text}");
        }
    }

    #[test]
    fn random_games_come_back_as_they_were_sent() {
        let mut rng = Pcg64::seed_from_u64(1);
        for rules in Rules::ALL.repeat(20) {
            let mut line = Line::new(Position::start(rules));
            while line.outcome().is_none() {
                line.play(line.position().routes().choose(&mut rng).unwrap().clone()).unwrap();
                let position = *line.position();
                assert_eq!(read_position(rules, &write_position(&position)).unwrap(), position);
            }
            assert_eq!(
                Numbering::Newer
                    .read_line(rules, &Numbering::Newer.write_line(&line))
                    .unwrap()
                    .positions(),
                line.positions()
            );
        }
    }
}
