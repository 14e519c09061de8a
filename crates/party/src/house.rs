use kingme_drinks::{GlassSize, Variations};
use serde::{Deserialize, Serialize};

/// The house rules. A game keeps the variations and glasses that it began with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct House {
    /// The variations that change the game or its tally.
    pub variations: Variations,
    /// The fourth variation: nobody is given alcohol. It takes effect at once.
    pub alcohol_free: bool,
    /// What a full glass holds.
    pub glass: GlassSize,
    /// How the queue moves.
    pub rotation: Rotation,
}

/// Where players go after a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rotation {
    /// The winner plays again. After a draw both go to the back.
    #[default]
    WinnerStays,
    /// Both go to the back.
    InTurn,
}
