use kingme_drinks::Tap;
use kingme_party::{Actor, Finish, Way};
use kingme_rules::{ByColor, Color};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::parties::gathering::Gathering;
use crate::views::{BarView, Side, Sides};

/// The game that is being played, or else the last one.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct BoutView {
    /// Its place in the evening, from 1.
    number: usize,
    /// Black starts.
    players: Sides<usize>,
    way: WayName,
    tossed: bool,
    /// The id of its game, if that is on a screen.
    game: Option<String>,
    left: Sides<Left>,
    bar: BarView,
    /// The last tap, unless the game has ended since.
    last: Option<LastTap>,
    result: Option<ResultName>,
    /// The results that it can still have.
    endings: Vec<ResultName>,
    /// Whether the house has changed its variations or glasses since it began.
    house_has_changed: bool,
    /// How many guests have called each side to win.
    calls: Sides<usize>,
    /// Whether they still can.
    takes_calls: bool,
}

/// What a side has on the board.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Left {
    men: u32,
    kings: u32,
    /// The taps that can happen to it now.
    possible: Vec<TapName>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LastTap {
    side: Side,
    what: TapName,
}

impl BoutView {
    pub(super) fn last_of(
        Gathering { party, games, .. }: &Gathering,
        actor: Actor,
    ) -> Option<BoutView> {
        let (index, bout) = party.bouts().iter().enumerate().next_back()?;
        let left = |color: Color| Left {
            men: bout.tally().pieces(color).men,
            kings: bout.tally().pieces(color).kings,
            possible: (TapName::ALL.into_iter())
                .filter(|what| match bout.finish() {
                    None => { *bout.tally() }.tap(what.of(color.into())).is_ok(),
                    Some(_) => matches!(what, TapName::Crowned) && bout.can_crown_at_the_end(color),
                })
                .collect(),
        };
        Some(BoutView {
            number: index + 1,
            players: Sides::from_fn(|color| bout.lineup.players[color].0),
            way: match bout.lineup.way {
                Way::RealBoard => WayName::RealBoard,
                Way::OneScreen => WayName::OneScreen,
                Way::TwoPhones => WayName::TwoPhones,
            },
            tossed: bout.lineup.tossed,
            game: games.get(&index).map(ToString::to_string),
            left: Sides::from_fn(left),
            bar: BarView::of_bout(
                bout,
                ByColor::from_fn(|side| actor.speaks_for(bout.lineup.players[side])),
                actor.shared_with,
            ),
            calls: Sides::from_fn(|side| bout.calls_for(side)),
            takes_calls: bout.takes_calls(),
            last: bout.last_tap().map(|tap| match tap {
                Tap::GlassTaken(side) => LastTap { side: side.into(), what: TapName::GlassTaken },
                Tap::KingTaken(side) => LastTap { side: side.into(), what: TapName::KingTaken },
                Tap::Crowned(side) => LastTap { side: side.into(), what: TapName::Crowned },
            }),
            endings: [
                ResultName::BlackWon,
                ResultName::WhiteWon,
                ResultName::Drawn,
                ResultName::Abandoned,
            ]
            .into_iter()
            .filter(|&result| bout.finish().is_none() && bout.can_end(result.into()))
            .collect(),
            house_has_changed: (bout.ledger().variations(), bout.ledger().glass())
                != (party.house().variations, party.house().glass),
            result: bout.finish().map(|finish| match finish {
                Finish::Won(Color::Black) => ResultName::BlackWon,
                Finish::Won(Color::White) => ResultName::WhiteWon,
                Finish::Drawn => ResultName::Drawn,
                Finish::Abandoned => ResultName::Abandoned,
            }),
        })
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum WayName {
    RealBoard,
    OneScreen,
    TwoPhones,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum TapName {
    GlassTaken,
    KingTaken,
    Crowned,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum ResultName {
    BlackWon,
    WhiteWon,
    Drawn,
    Abandoned,
}

impl TapName {
    const ALL: [TapName; 3] = [TapName::GlassTaken, TapName::KingTaken, TapName::Crowned];

    pub(super) fn of(self, side: Side) -> Tap {
        match self {
            TapName::GlassTaken => Tap::GlassTaken(side.into()),
            TapName::KingTaken => Tap::KingTaken(side.into()),
            TapName::Crowned => Tap::Crowned(side.into()),
        }
    }
}

impl From<WayName> for Way {
    fn from(way: WayName) -> Way {
        match way {
            WayName::RealBoard => Way::RealBoard,
            WayName::OneScreen => Way::OneScreen,
            WayName::TwoPhones => Way::TwoPhones,
        }
    }
}

impl From<ResultName> for Finish {
    fn from(result: ResultName) -> Finish {
        match result {
            ResultName::BlackWon => Finish::Won(Color::Black),
            ResultName::WhiteWon => Finish::Won(Color::White),
            ResultName::Drawn => Finish::Drawn,
            ResultName::Abandoned => Finish::Abandoned,
        }
    }
}
