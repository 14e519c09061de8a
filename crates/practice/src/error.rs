use kingme_rules::MoveError;

/// Why an exercise cannot go on. It prints in a player's words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A table that the drill needs is missing or damaged.
    #[error("The endgame tables for this drill are not there")]
    NoTables,
    /// The start has other pieces than the drill's, or another result than its goal.
    #[error("That position is not one of this drill's")]
    OtherPosition,
    /// A move is not legal.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// A move comes after the end of the game.
    #[error("The game is over")]
    Over,
}
