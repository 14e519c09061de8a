use kingme_rules::Move;

use crate::Score;

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The move to play.
    pub best: Move,
    /// What the position is worth to the side to move.
    pub score: Score,
    /// The play that the search expects, starting with `best`.
    pub pv: Vec<Move>,
    /// The depth in plies to which `best` was searched: 0 if the search was stopped before that.
    pub depth: u8,
    /// The positions that it visited.
    pub nodes: u64,
}
