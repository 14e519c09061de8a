//! The JSON of clubs. A member and a tournament go by their numbers in the club, and a game by a text.

mod command;
mod member;
mod state;
mod tournament;

pub(crate) use command::*;
use kingme_club::{Outcome, Role, TieBreak};
pub(crate) use member::*;
use serde::{Deserialize, Serialize};
pub(crate) use state::*;
pub(crate) use tournament::*;
use utoipa::ToSchema;

use crate::store::date;

/// `first_won`, `draw`, `second_won`, `first_forfeited`, `second_forfeited` or `both_forfeited`. The first player is
/// the one who moves first in that game.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(
    test,
    ts(
        type = r#""first_won" | "draw" | "second_won" | "first_forfeited" | "second_forfeited" | "both_forfeited""#
    )
)]
#[schema(value_type = String)]
pub(crate) struct ClubResult(pub(crate) Outcome);

/// `member`, `director` or `removed`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = r#""member" | "director" | "removed""#))]
#[schema(value_type = String)]
pub(crate) struct RoleName(pub(crate) Role);

/// `own_match`, `sonneborn_berger` or `wins`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = r#""own_match" | "sonneborn_berger" | "wins""#))]
#[schema(value_type = String)]
pub(crate) struct TieBreakName(pub(crate) TieBreak);

/// In RFC 3339.
fn moment(millis: i64) -> String {
    date(millis).unwrap_or_default().to_string()
}
