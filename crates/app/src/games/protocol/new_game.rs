use kingme_drinks::{Pair, UnknownPair, Variations};
use kingme_engine::Level;
use kingme_play::{DrawMode, Game, Kind, Name, Odds, Players, Settings, TimeControl, draw_ballot};
use kingme_rules::{ByColor, Color, Rules};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::error::ApiError;
use crate::games::{Seat, SeatedGame};
use crate::id::{PersonId, random_seed};
use crate::views::club_rules;

/// A game to start. `{}` is pool against the computer's default level, with the first move.
#[derive(Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub(crate) struct NewGame {
    /// `pool` (the default), `pool-forward`, `english`, `russian` or `brazilian`.
    rules: Option<String>,
    /// Makes it Shot Glass Checkers, whose variations decide the rules.
    shot_glass: Option<ShotGlass>,
    opponent: Option<Opponent>,
    /// The creator's side. Left out, it is the first mover's, and in Shot Glass a toss.
    side: Option<SideChoice>,
    /// The creator's name: at most 40 characters.
    name: Option<String>,
    /// Whether pool's repetition rule and 13 count apply. They do by default.
    club_rules: Option<bool>,
    /// Whether the draw rules wait for a claim. By default they end the game at once.
    claim_draws: Option<bool>,
    /// A position to start from.
    fen: Option<String>,
    /// In pool: start from a sound three-move opening, drawn by lot. A rematch has the same one.
    ballot: Option<bool>,
    /// Against the computer: it plays without so many men, three at most.
    odds: Option<u8>,
    /// Repeats the computer's play, and the toss and the ballot unless a friend is invited.
    seed: Option<u64>,
}

/// Shot Glass Checkers' settings. The Alcohol-free variation is a choice of drinks.
#[derive(Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
struct ShotGlass {
    costly_crown: Option<bool>,
    flying_kings: Option<bool>,
    split_the_rest: Option<bool>,
    /// `beer` (the default), `spritzer`, `two-glasses`, `cola-apple` or `juice-water`.
    drinks: Option<String>,
}

#[derive(Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
enum Opponent {
    /// The computer, at a level from 1 to 8.
    Computer { level: u8 },
    /// A friend at the same screen. The creator holds both seats.
    Here { name: Option<String> },
    /// Whoever first accepts the invitation. The game is live, unless it has 1, 3 or 7 `days` a move.
    Invited {
        clock: Option<ClockChoice>,
        #[cfg_attr(test, ts(optional))]
        days: Option<u8>,
    },
}

#[derive(Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
struct ClockChoice {
    /// Each side's time: at most 10,800.
    seconds: u32,
    /// The seconds that each turn adds: at most 180.
    increment: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum SideChoice {
    Black,
    White,
    Toss,
}

impl NewGame {
    pub(crate) fn into_seated(self, creator: PersonId) -> Result<SeatedGame, ApiError> {
        let kind = self.kind()?;
        // A friend who is invited must be able to trust the toss.
        let invited = matches!(self.opponent, Some(Opponent::Invited { .. }));
        let seed = self.seed.unwrap_or_else(random_seed);
        let coin = if invited { random_seed() } else { seed };
        let (own, tossed) = match (self.side, kind) {
            (Some(SideChoice::Black), _) => (Color::Black, false),
            (Some(SideChoice::White), _) => (Color::White, false),
            (None, Kind::Checkers(rules)) => (rules.first_mover(), false),
            _ => (if coin.is_multiple_of(2) { Color::Black } else { Color::White }, true),
        };

        let mut seats = ByColor::<Option<Seat>>::default();
        seats[own] = Some(Seat::new(creator, read_name(self.name.as_deref())?));
        let players = match self
            .opponent
            .unwrap_or(Opponent::Computer { level: Level::default().number() })
        {
            Opponent::Computer { level } => {
                let level = Level::try_from(level).map_err(ApiError::bad)?;
                Players::Here(ByColor::from_fn(|color| (color != own).then_some(level)))
            }
            Opponent::Here { name } => {
                seats[!own] = Some(Seat::new(creator, read_name(name.as_deref())?));
                Players::Here(ByColor::default())
            }
            Opponent::Invited { clock: Some(_), days: Some(_) } => {
                return Err(ApiError::bad("Give only one of `clock` and `days`"));
            }
            Opponent::Invited { clock, days } => {
                let control = clock.map(|clock| TimeControl::new(clock.seconds, clock.increment));
                let control = control.or(days.map(TimeControl::over_days));
                Players::Apart(control.transpose().map_err(ApiError::bad)?)
            }
        };

        let club_rules = club_rules(self.club_rules);
        let draws =
            if self.claim_draws == Some(true) { DrawMode::Claimed } else { DrawMode::Automatic };
        let odds =
            Odds::new(self.odds.unwrap_or(0)).ok_or(ApiError::bad("Odds are three men at most"))?;
        let fen = match (self.ballot.unwrap_or_default(), self.fen) {
            (false, None) if odds.men() > 0 && players.computer(!own).is_some() => {
                Some(odds.start(kind.rules(), !own).fen())
            }
            _ if odds.men() > 0 => {
                return Err(ApiError::bad(
                    "Only the computer gives odds, and only from the usual start",
                ));
            }
            (false, fen) => fen,
            (true, Some(_)) => return Err(ApiError::bad("Give only one of `ballot` and `fen`")),
            // The coin's last bit was the toss.
            (true, None) => Some(
                draw_ballot(kind.rules(), coin / 2)
                    .ok_or(ApiError::bad("Only pool has a ballot of openings"))?
                    .fen(),
            ),
        };
        let drinkers = ByColor::default();
        let game = Game::new(Settings { kind, fen, players, club_rules, draws, seed, drinkers })?;
        Ok(SeatedGame::new(game, seats, own, tossed))
    }

    fn kind(&self) -> Result<Kind, ApiError> {
        let rules =
            self.rules.as_deref().map(str::parse::<Rules>).transpose().map_err(ApiError::bad)?;
        let Some(options) = &self.shot_glass else {
            return Ok(Kind::Checkers(rules.unwrap_or_default()));
        };
        let variations = Variations {
            costly_crown: options.costly_crown.unwrap_or_default(),
            flying_kings: options.flying_kings.unwrap_or_default(),
            split_the_rest: options.split_the_rest.unwrap_or_default(),
        };
        if rules.is_some_and(|rules| rules != variations.rules()) {
            return Err(ApiError::bad("Shot Glass Checkers has its own rules: leave out `rules`"));
        }
        let drinks = options.drinks.as_deref().map_or(Ok(Pair::default()), str::parse);
        let preset = drinks.ok().filter(|pair| Pair::ALL.contains(pair));
        Ok(Kind::ShotGlass { variations, drinks: preset.ok_or(ApiError::bad(UnknownPair))? })
    }
}

/// A name field that is left blank means no name.
pub(crate) fn read_name(text: Option<&str>) -> Result<Option<Name>, ApiError> {
    text.filter(|text| !text.trim().is_empty()).map(str::parse).transpose().map_err(ApiError::bad)
}
