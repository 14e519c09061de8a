//! Wins, good moves and good calls.

use kingme_party::{Calls, Feat, Honor, Moment, Recap};
use serde::Serialize;
use utoipa::ToSchema;

/// Something that a guest has just done.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct MomentView {
    /// The party's `version` when it happened.
    version: usize,
    guest: usize,
    feat: FeatName,
    /// The glasses that a `jump` took, or the wins of a `streak`.
    count: Option<u32>,
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum FeatName {
    Jump,
    Crown,
    Win,
    Streak,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct CallerView {
    guest: usize,
    right: u32,
    made: u32,
}

/// The evening's best. It holds no amounts.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct RecapView {
    /// Those played to their end.
    games: usize,
    /// By wins.
    champion: Option<HonorView>,
    /// By glasses taken in one jump.
    jump: Option<HonorView>,
    /// By wins in a row.
    streak: Option<HonorView>,
    /// By right calls.
    caller: Option<HonorView>,
}

/// The highest count of something, and all who have reached it.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct HonorView {
    guests: Vec<usize>,
    count: u32,
}

impl From<&Moment> for MomentView {
    fn from(&Moment { version, guest, feat }: &Moment) -> MomentView {
        let (feat, count) = match feat {
            Feat::Jump(taken) => (FeatName::Jump, Some(taken)),
            Feat::Crown => (FeatName::Crown, None),
            Feat::Win => (FeatName::Win, None),
            Feat::Streak(wins) => (FeatName::Streak, Some(wins)),
        };
        MomentView { version, guest: guest.0, feat, count }
    }
}

impl From<Calls> for CallerView {
    fn from(Calls { guest, right, made }: Calls) -> CallerView {
        CallerView { guest: guest.0, right, made }
    }
}

impl From<Recap> for RecapView {
    fn from(Recap { games, champion, jump, streak, caller }: Recap) -> RecapView {
        let view = |Honor { guests, count }| HonorView {
            guests: guests.iter().map(|id| id.0).collect(),
            count,
        };
        let [champion, jump, streak, caller] =
            [champion, jump, streak, caller].map(|it| it.map(view));
        RecapView { games, champion, jump, streak, caller }
    }
}
