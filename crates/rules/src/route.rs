use std::fmt;

use crate::{Move, Notation, Square, SquareSet};

/// One jump of a capture.
///
/// ```
/// use kingme_rules::{Jump, Position, Rules};
///
/// let route = Position::from_fen(Rules::Pool, "W:W15:B19")?.parse_move("15x24")?;
/// let Jump { over, to } = route.jumps()[0];
/// assert_eq!((over.number(), to.number()), (19, 24));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Jump {
    /// The square of the piece that is taken.
    pub over: Square,
    /// The landing square.
    pub to: Square,
}

/// A legal move with the way it goes. It prints in full, in numbers: `11-15`, `2x9x18`.
///
/// Where a flying king takes two pieces on one line, the landing square between them is the one
/// just behind the first.
///
/// ```
/// use kingme_rules::{Position, Rules};
///
/// let route = Position::from_fen(Rules::Pool, "W:W18:B7,15")?.parse_move("18x2")?;
/// assert_eq!(route.to_string(), "18x11x2");
/// assert_eq!(route.jumps().len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    mv: Move,
    jumps: Vec<Jump>,
}

impl Route {
    pub(crate) fn new(mv: Move, jumps: Vec<Jump>) -> Route {
        Route { mv, jumps }
    }

    /// The move that it makes.
    pub fn as_move(&self) -> Move {
        self.mv
    }

    /// Its jumps in order; none for a step.
    pub fn jumps(&self) -> &[Jump] {
        &self.jumps
    }

    /// The start square, then every landing square.
    pub fn squares(&self) -> Vec<Square> {
        let mut squares = vec![self.mv.from()];
        squares.extend(self.jumps.iter().map(|jump| jump.to));
        if self.jumps.is_empty() {
            squares.push(self.mv.to());
        }
        squares
    }

    /// Every list of squares that a player may touch to make this route, [`squares`](Route::squares)
    /// first. They differ in where a flying king lands between two pieces on one line.
    pub fn spellings(&self) -> Vec<Vec<Square>> {
        let mut spellings = vec![self.squares()];
        for (index, pair) in self.jumps.windows(2).enumerate() {
            let Some((direction, _)) = pair[0].over.toward(pair[1].over) else { continue };
            let further = SquareSet::from(pair[0].to).slide(direction, !self.mv.captured());
            for known in 0..spellings.len() {
                for landing in further {
                    let mut spelling = spellings[known].clone();
                    spelling[index + 1] = landing;
                    spellings.push(spelling);
                }
            }
        }
        spellings
    }

    /// The full route in a notation. Only numbers and the rules' own lettering are read back as the
    /// same move. [`Rules::write`](crate::Rules::write) gives the players' form.
    pub fn written(&self, notation: Notation) -> String {
        let names: Vec<String> = self.squares().into_iter().map(|s| notation.name(s)).collect();
        names.join(if self.mv.is_capture() { "x" } else { "-" })
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.written(Notation::Numeric))
    }
}
