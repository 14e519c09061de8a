use std::time::Duration;

use kingme_play::{Clock, DrawMode, Offer, Proposal};
use kingme_rules::{ByColor, ClubRules, Color};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::games::sight::Sight;
use crate::views::{BarView, EndingView, MoveView, RouteView, Side, Sides, board, labels};

/// A game. Only its `bar` differs between visitors.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct GameState {
    id: String,
    /// The number of events so far. Commands quote it.
    version: usize,
    /// Such as "Pool Checkers".
    title: &'static str,
    rules: &'static str,
    /// The variations and settings that differ from the usual, in words.
    notes: Vec<&'static str>,
    /// Whether the players are at two devices.
    apart: bool,
    /// The side of whoever began the match.
    host: Side,
    /// Whether a toss gave the players their sides.
    tossed: bool,
    players: Sides<Player>,
    /// The seat that waits for a friend. Play begins once it is taken.
    free_seat: Option<Side>,
    /// The names of squares 1 to 32 in the game's notation.
    labels: &'static [String],
    /// The board before the first move: squares 1 to 32 as `b` and `w` men, `B` and `W` kings, and `.`.
    start: String,
    /// How many earlier moves `moves` leaves out. Only a socket's later messages leave any out.
    moves_from: usize,
    moves: Vec<MoveView>,
    /// The current position.
    fen: String,
    turn: Side,
    /// Every way to make a legal move. Empty while no move can be made.
    legal: Vec<RouteView>,
    /// The draw counts that matter, in words.
    counts: Vec<String>,
    offer: Option<OfferView>,
    clock: Option<ClockView>,
    bar: Option<BarView>,
    ending: Option<EndingView>,
    /// The games drawn in this match. Each player has their `wins`.
    draws: u32,
    /// The id of the match's next game, once it has begun.
    rematch: Option<String>,
    /// Whether its party has abandoned it, or it is a loaded copy of an unfinished game between two devices.
    /// It then takes no command.
    abandoned: bool,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Player {
    name: Option<String>,
    computer: Option<Computer>,
    /// While a player of a live game is away: the wait until `claim_absence` is allowed.
    away_claim_ms: Option<u64>,
    /// In this match, this game included.
    wins: u32,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Computer {
    level: u8,
    name: &'static str,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct OfferView {
    by: Side,
    proposal: ProposalName,
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum ProposalName {
    Draw,
    Takeback,
    Rematch,
}

/// The clocks at the moment that the message was made.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ClockView {
    seconds: u64,
    increment: u64,
    /// In a game over days, those for each move. `seconds` is then the same time.
    days: Option<u8>,
    left_ms: Sides<u64>,
    /// Whose time runs. In a live game nobody's does until both sides have moved.
    running: Option<Side>,
    /// How much longer, at most, that time stands still for a drink.
    pause_ms: u64,
}

/// For each player who is away, the wait until their opponent may claim the game.
pub(crate) type Absences = ByColor<Option<Duration>>;

impl GameState {
    pub(crate) fn new(
        sight: &Sight<'_>,
        absences: Absences,
        now: Duration,
        moves_from: usize,
    ) -> GameState {
        let seated = sight.seated;
        let (game, score) = (&seated.game, seated.score());
        let (settings, position) = (game.settings(), game.position());
        let played = game.line().positions().iter().zip(game.line().routes());
        let playable = if sight.awaits_move() { game.playable_routes() } else { Vec::new() };
        let player = |color: Color| Player {
            name: seated.name(color).map(|name| name.to_string()),
            computer: (settings.players.computer(color))
                .map(|level| Computer { level: level.number(), name: level.name() }),
            away_claim_ms: absences[color].map(millis),
            wins: score.wins[color],
        };
        let mut notes = settings.kind.variations();
        notes.retain(|&note| note != "Alcohol-free" || !sight.shows_alcohol());
        notes.extend(game.opening());
        notes.extend(settings.challenge().and_then(|(_, it)| it.odds.note()));
        if settings.club_rules == ClubRules::Off && position.rules().has_club_rules() {
            notes.push("No club draw rules");
        }
        if settings.draws == DrawMode::Claimed {
            notes.push("Draws by claim");
        }
        GameState {
            id: seated.id.to_string(),
            version: game.version(),
            title: settings.kind.title(),
            rules: position.rules().name(),
            notes,
            apart: settings.players.are_apart(),
            host: seated.founder.into(),
            tossed: seated.tossed,
            players: Sides::from_fn(player),
            free_seat: seated.free_seat().map(Side::from),
            labels: labels(position.rules()),
            start: board(&game.line().positions()[0]),
            moves_from,
            moves: played
                .skip(moves_from)
                .map(|(before, route)| MoveView::new(before, route))
                .collect(),
            fen: position.fen(),
            turn: position.turn().into(),
            legal: RouteView::all(position, &playable),
            counts: game.counts().iter().map(ToString::to_string).collect(),
            offer: game.offer().map(OfferView::from),
            clock: seated.clock().map(|clock| ClockView::new(clock, now)),
            bar: sight.bar(),
            ending: game.ending().map(EndingView::from),
            draws: score.draws,
            rematch: seated.rematch.map(|id| id.to_string()),
            abandoned: !sight.is_open() && seated.free_seat().is_none() && game.ending().is_none(),
        }
    }
}

impl ClockView {
    fn new(clock: &Clock, now: Duration) -> ClockView {
        ClockView {
            seconds: clock.control().initial().as_secs(),
            increment: clock.control().increment().as_secs(),
            days: clock.control().days(),
            left_ms: Sides::from_fn(|color| millis(clock.left(color, now))),
            running: clock.running().map(|(color, _)| color.into()),
            pause_ms: clock.running().map_or(0, |(_, since)| millis(since.saturating_sub(now))),
        }
    }

    pub(super) fn after(mut self, time: Duration) -> ClockView {
        let left = match self.running {
            Some(Side::Black) => &mut self.left_ms.black,
            Some(Side::White) => &mut self.left_ms.white,
            None => return self,
        };
        *left = left.saturating_sub(millis(time).saturating_sub(self.pause_ms));
        ClockView { pause_ms: self.pause_ms.saturating_sub(millis(time)), ..self }
    }
}

impl From<Offer> for OfferView {
    fn from(Offer { by, proposal }: Offer) -> OfferView {
        OfferView { by: by.into(), proposal: proposal.into() }
    }
}

impl From<Proposal> for ProposalName {
    fn from(proposal: Proposal) -> ProposalName {
        match proposal {
            Proposal::Draw => ProposalName::Draw,
            Proposal::Takeback => ProposalName::Takeback,
            Proposal::Rematch => ProposalName::Rematch,
        }
    }
}

fn millis(duration: Duration) -> u64 {
    duration.as_millis() as u64
}
