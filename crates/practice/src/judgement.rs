use std::fmt;

/// What one of the player's moves did. It prints as the words that follow the move: "wins in 7".
///
/// Distances are in the winner's moves. That of a win counts the move itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Judgement {
    /// It keeps the win.
    Wins {
        /// The distance by this move.
        moves: u16,
        /// The distance by the best move.
        quickest: u16,
    },
    /// It wins on the board, and it is not known whether in time.
    MayWin,
    /// It wins on the board, but a count draws the game first.
    TooSlow,
    /// It turns a win into a draw.
    Slips,
    /// It keeps the draw that is the goal.
    Holds,
    /// It loses on the board, and it is not known whether a count comes first.
    MayLose,
    /// The opponent wins in this many moves.
    Loses(u16),
    /// It is the next move of a puzzle's or a lesson's solution.
    Right,
    /// It leaves a puzzle's solution, and wins all the same.
    WinsAsWell,
    /// It leaves a puzzle's solution, and does not win.
    Misses,
    /// It is not what a lesson asked for.
    NotAsked,
    /// It is good enough in place of a mistake.
    Good,
    /// It is clearly worse than another.
    Weak,
    /// It is the mistake that was made in the game.
    AsPlayed,
    /// It leaves the moves by which an opening has its name.
    OtherOpening,
    /// The book does not have it, and it is as good as the book's.
    LeavesTheBook,
}

impl Judgement {
    /// Whether the goal can still be reached.
    pub fn is_sound(self) -> bool {
        matches!(
            self,
            Judgement::Wins { .. }
                | Judgement::MayWin
                | Judgement::Holds
                | Judgement::Right
                | Judgement::WinsAsWell
                | Judgement::Good
                | Judgement::LeavesTheBook
        )
    }
}

impl fmt::Display for Judgement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Judgement::Wins { moves: 1, .. } => f.write_str("wins"),
            Judgement::Wins { moves, quickest } if quickest < moves => {
                write!(f, "wins in {moves}, though there was a win in {quickest}")
            }
            Judgement::Wins { moves, .. } => write!(f, "wins in {moves}"),
            Judgement::MayWin => f.write_str("may be too slow for the count"),
            Judgement::TooSlow => f.write_str("lets the win slip: the count runs out first"),
            Judgement::Slips => f.write_str("lets the win slip"),
            Judgement::Holds => f.write_str("holds the draw"),
            Judgement::MayLose => f.write_str("loses, unless a count comes first"),
            Judgement::Loses(moves) => write!(f, "loses in {moves}"),
            Judgement::Right => f.write_str("is right"),
            Judgement::WinsAsWell => f.write_str("wins as well"),
            Judgement::Misses => f.write_str("misses the shot"),
            Judgement::NotAsked => f.write_str("is legal, but not the move"),
            Judgement::Good => f.write_str("is a good move"),
            Judgement::Weak => f.write_str("is not good enough"),
            Judgement::AsPlayed => f.write_str("was your move in the game"),
            Judgement::OtherOpening => f.write_str("is not this opening"),
            Judgement::LeavesTheBook => f.write_str("is as good as the book’s move"),
        }
    }
}
