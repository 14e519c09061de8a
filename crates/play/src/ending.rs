use kingme_rules::{ByColor, Color, Defeat, DrawRule, Outcome};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// This side lost.
    Lost(Color, Loss),
    /// Nobody did.
    Drawn(Draw),
}

/// How a side lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Loss {
    /// On the board.
    Defeat(Defeat),
    /// It resigned.
    Resigned,
    /// Its clock ran out.
    Time,
    /// It left, and its opponent claimed the game.
    Left,
}

/// How a game was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Draw {
    /// By agreement.
    Agreed,
    /// By a rule, automatically or on a claim.
    Rule(DrawRule),
}

impl Ending {
    /// The side that lost, or `None` in a draw.
    pub const fn loser(self) -> Option<Color> {
        match self {
            Ending::Lost(loser, _) => Some(loser),
            Ending::Drawn(_) => None,
        }
    }

    /// Why it ended: what follows the loser's name ("resigned"), or a draw's own clause.
    pub fn reason(self) -> String {
        match self {
            Ending::Lost(_, Loss::Defeat(defeat)) => format!("had {defeat}"),
            Ending::Lost(_, Loss::Resigned) => "resigned".into(),
            Ending::Lost(_, Loss::Time) => "ran out of time".into(),
            Ending::Lost(_, Loss::Left) => "left the game".into(),
            Ending::Drawn(Draw::Agreed) => "both players agreed".into(),
            Ending::Drawn(Draw::Rule(rule)) => rule.to_string(),
        }
    }

    /// The result and its reason: "Black wins: White resigned".
    pub fn describe(self, names: ByColor<&str>) -> String {
        match self.loser() {
            Some(loser) => format!("{} wins: {} {}", names[!loser], names[loser], self.reason()),
            None => format!("Draw: {}", self.reason()),
        }
    }
}

impl From<Outcome> for Ending {
    fn from(outcome: Outcome) -> Ending {
        match outcome {
            Outcome::Win(winner, defeat) => Ending::Lost(!winner, Loss::Defeat(defeat)),
            Outcome::Draw(rule) => Ending::Drawn(Draw::Rule(rule)),
        }
    }
}
