use kingme_pdn::Tree;
use kingme_play::Ending;
use kingme_rules::{ClubRules, Line, Position, Rules};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{RouteView, Side, board};
use crate::error::ApiError;

/// A position, with the moves that led to it, which the draw rules need. `{}` is the start of pool.
#[derive(Default, Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub(crate) struct Play {
    /// `pool` (the default), `pool-forward`, `english`, `russian` or `brazilian`.
    pub(crate) rules: Option<String>,
    /// The position before the moves.
    pub(crate) fen: Option<String>,
    pub(crate) moves: Option<Vec<String>>,
    /// Whether pool's repetition rule and 13 count apply. They do by default.
    pub(crate) club_rules: Option<bool>,
}

/// What the rules say of a position.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PositionView {
    rules: &'static str,
    fen: String,
    /// Squares 1 to 32 as `b` and `w` men, `B` and `W` kings, and `.`.
    board: String,
    turn: Side,
    /// Every way to make a legal move. A record may play on past a draw, so they are there then too.
    legal: Vec<RouteView>,
    /// The draw counts that matter, in words.
    counts: Vec<String>,
    ending: Option<EndingView>,
}

impl Play {
    pub(crate) fn of(line: &Line) -> Play {
        let (start, rules) = (line.positions()[0], line.position().rules());
        Play {
            rules: Some(rules.name().into()),
            fen: Some(start.fen()),
            moves: Some(line.routes().iter().map(|route| rules.write(route)).collect()),
            // Repetition is a club rule, and a line tells of them in no other way.
            club_rules: Some(line.draw_counts().repetition_draws()),
        }
    }

    pub(crate) fn club(&self) -> ClubRules {
        club_rules(self.club_rules)
    }

    pub(crate) fn line(&self) -> Result<Line, ApiError> {
        if self.moves.as_ref().is_some_and(|moves| moves.len() > Tree::MOST_MOVES) {
            return Err(ApiError::bad(format!("A game has at most {} moves", Tree::MOST_MOVES)));
        }
        let rules = self.rules.as_deref().map(str::parse::<Rules>).transpose();
        let rules = rules.map_err(ApiError::bad)?.unwrap_or_default();
        let start = self.fen.as_deref().map(|fen| Position::from_fen(rules, fen)).transpose()?;
        let mut line = Line::with_club_rules(start.unwrap_or(Position::start(rules)), self.club());
        for text in self.moves.iter().flatten() {
            line.play(line.position().parse_move(text)?).map_err(ApiError::bad)?;
        }
        Ok(line)
    }
}

impl PositionView {
    pub(crate) fn new(line: &Line) -> PositionView {
        let position = line.position();
        let counts = line.counts().into_iter().filter(|it| it.matters() && position.can_move());
        PositionView {
            rules: position.rules().name(),
            fen: position.fen(),
            board: board(position),
            turn: position.turn().into(),
            legal: RouteView::all(position, &position.routes()),
            counts: counts.map(|count| count.to_string()).collect(),
            ending: line.outcome().map(|outcome| Ending::from(outcome).into()),
        }
    }
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct EndingView {
    /// Null in a draw.
    loser: Option<Side>,
    /// What follows the loser's name ("resigned"), or a draw's own clause.
    reason: String,
}

impl From<Ending> for EndingView {
    fn from(ending: Ending) -> EndingView {
        EndingView { loser: ending.loser().map(Side::from), reason: ending.reason() }
    }
}

/// They apply unless they are turned off.
pub(crate) fn club_rules(apply: Option<bool>) -> ClubRules {
    if apply == Some(false) { ClubRules::Off } else { ClubRules::On }
}
