use kingme_drinks::{Drinker, Pair, Variations};
use kingme_engine::Level;
use kingme_rules::{ByColor, ClubRules, Color, Rules};
use serde::{Deserialize, Serialize};

use crate::TimeControl;

/// All that is chosen before the first move. Its JSON is a stored format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// Which game.
    pub kind: Kind,
    /// The start position, if it is not the usual one.
    pub fen: Option<String>,
    /// Who plays.
    pub players: Players,
    /// Whether pool's repetition rule and 13 count apply.
    pub club_rules: ClubRules,
    /// How the draw rules take effect.
    pub draws: DrawMode,
    /// The same seed and the same moves get the same replies from the computer.
    pub seed: u64,
    /// In Shot Glass, the players' own drinks and limits.
    #[serde(default, skip_serializing_if = "are_unchosen")]
    pub drinkers: ByColor<Drinker>,
}

fn are_unchosen(drinkers: &ByColor<Drinker>) -> bool {
    *drinkers == ByColor::default()
}

impl Settings {
    /// The same with another seed, and with the players on each other's sides. Odds go with who gives them.
    #[must_use]
    pub fn swapped(&self, seed: u64) -> Settings {
        let players = match self.players {
            Players::Here(levels) => Players::Here(levels.swapped()),
            apart @ Players::Apart(_) => apart,
        };
        let odds = self.challenge().filter(|(_, it)| it.odds.men() > 0);
        let fen = odds
            .map(|(side, it)| it.odds.start(self.kind.rules(), !side).fen())
            .or_else(|| self.fen.clone());
        Settings { players, seed, fen, drinkers: self.drinkers.clone().swapped(), ..self.clone() }
    }

    /// The settings as those may know them who are not the player of `side`.
    #[must_use]
    pub fn keeping_secrets_of(mut self, side: Color) -> Settings {
        self.drinkers[side] =
            Drinker { drink: self.drinkers[side].drink.take(), ..Drinker::default() };
        self
    }
}

/// Which game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// Checkers with ordinary pieces.
    Checkers(Rules),
    /// Shot Glass Checkers.
    ShotGlass {
        /// The variations that change the game or the tally.
        variations: Variations,
        /// What the glasses hold.
        drinks: Pair,
    },
}

impl Default for Kind {
    fn default() -> Kind {
        Kind::Checkers(Rules::default())
    }
}

impl Kind {
    /// The rules by which the pieces move.
    pub const fn rules(self) -> Rules {
        match self {
            Kind::Checkers(rules) => rules,
            Kind::ShotGlass { variations, .. } => variations.rules(),
        }
    }

    /// The game's name for people.
    pub const fn title(self) -> &'static str {
        match self {
            Kind::Checkers(rules) => rules.title(),
            Kind::ShotGlass { .. } => "Shot Glass Checkers",
        }
    }

    /// The names of the Shot Glass variations in play.
    pub fn variations(self) -> Vec<&'static str> {
        let Kind::ShotGlass { variations, drinks } = self else { return Vec::new() };
        [
            (variations.costly_crown, "Costly crown"),
            (variations.flying_kings, "Flying kings"),
            (variations.split_the_rest, "Split the rest"),
            (drinks.is_alcohol_free(), "Alcohol-free"),
        ]
        .into_iter()
        .filter_map(|(chosen, name)| chosen.then_some(name))
        .collect()
    }
}

/// Who plays, and from where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Players {
    /// At one screen. A side with a level is the computer's. Undo and hints are free.
    Here(ByColor<Option<Level>>),
    /// Two people, each at their own screen, with or without clocks. Takebacks and rematches need
    /// consent, and there are no hints.
    Apart(Option<TimeControl>),
}

impl Default for Players {
    fn default() -> Players {
        Players::Here(ByColor::default())
    }
}

impl Players {
    /// The level at which the computer plays this side, if it does.
    pub fn computer(self, color: Color) -> Option<Level> {
        match self {
            Players::Here(levels) => levels[color],
            Players::Apart(_) => None,
        }
    }

    /// Whether each player has their own screen.
    pub const fn are_apart(self) -> bool {
        matches!(self, Players::Apart(_))
    }
}

/// How the draw rules take effect.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DrawMode {
    /// The game ends as soon as one applies.
    #[default]
    Automatic,
    /// Either player may claim the draw while one applies.
    Claimed,
}
