use kingme_club::{Draft, Format, Roster};
use kingme_play::Name;
use kingme_rules::Rules;
use serde::Deserialize;
use utoipa::ToSchema;

use super::{ClubResult, RoleName, TieBreakName};
use crate::error::ApiError;

/// A club to start. `{}` is "Our club", with you as its one member.
#[derive(Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub(crate) struct NewClub {
    pub(crate) name: Option<String>,
    /// Your own name. If the tournament has it too, you are that player.
    pub(crate) director: Option<String>,
    pub(crate) tournament: Option<NewTournament>,
}

/// All play all.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub(crate) struct NewTournament {
    /// One a line, or CSV. A line that ends in a colon begins a division. A new name becomes a member.
    names: String,
    /// As for a game. The default is `pool`.
    rules: Option<String>,
    /// In a match: 1, 2 (the default) or 4.
    games: Option<u8>,
    format: Option<FormatChoice>,
}

/// What can still be changed once a tournament has begun.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub(crate) struct FormatChoice {
    name: Option<String>,
    /// 4 (the default) or 2. A draw has half as many.
    win_points: Option<u8>,
    /// The tie-breaks, in order.
    ties: Option<Vec<TieBreakName>>,
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct NewEvent {
    /// In Unix milliseconds.
    pub(crate) at_ms: i64,
    /// At most 40 characters.
    pub(crate) text: String,
}

#[derive(Clone, Copy, Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Screens {
    /// The director's, which the players share.
    OneScreen,
    TwoPhones,
}

/// Something that a member wants to do.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct ClubCommand {
    /// Any text, new for each of the sender's commands. Sent again, a command is carried out once.
    pub(crate) id: String,
    pub(crate) action: ClubAction,
}

/// Any member may `challenge`, `accept`, `decline` and `leave`. The rest is for directors.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum ClubAction {
    /// To one member or anybody, for now or with 1, 3 or 7 `days` a move. The game is not rated.
    Challenge {
        opponent: Option<u32>,
        days: Option<u8>,
        rules: Option<String>,
    },
    Accept {
        challenge: i64,
    },
    /// Turns one down, or takes your own back.
    Decline {
        challenge: i64,
    },
    /// Gives up your name, which stays on the list.
    Leave,
    /// Names the club.
    Name {
        name: String,
    },
    /// Sets the next event, or takes it down.
    Announce {
        event: Option<NewEvent>,
    },
    /// Adds the names that are new, from a list like a tournament's.
    Add {
        names: String,
    },
    Rename {
        member: u32,
        name: String,
    },
    SetRole {
        member: u32,
        role: RoleName,
    },
    /// Takes an unclaimed name as your own. Your last leaves the list, unless it has games.
    Become {
        member: u32,
    },
    Start {
        tournament: NewTournament,
    },
    Amend {
        tournament: u32,
        format: FormatChoice,
    },
    Delete {
        tournament: u32,
    },
    /// Enters a late arrival, in the division with this index.
    Admit {
        tournament: u32,
        division: Option<usize>,
        name: String,
    },
    Withdraw {
        tournament: u32,
        member: u32,
    },
    Return {
        tournament: u32,
        member: u32,
    },
    /// Enters, corrects or clears a result. With `whole_match`, each player fares alike in its other open games.
    Score {
        game: String,
        result: Option<ClubResult>,
        #[cfg_attr(test, ts(optional))]
        whole_match: Option<bool>,
    },
    /// Records a casual game, which is rated.
    Record {
        players: [u32; 2],
        result: ClubResult,
    },
    /// Gives a game its score sheet, or takes that away.
    Attach {
        game: String,
        sheet: Option<String>,
    },
    /// Begins a tournament's game on a screen. Its result will enter by itself.
    Play {
        game: String,
        on: Screens,
    },
    /// Takes back the change with this `index`, which may be an undo.
    Undo {
        change: usize,
    },
}

impl NewTournament {
    pub(crate) fn begin(self, draft: &mut Draft) -> Result<(), ApiError> {
        let (roster, format) = (self.names.parse::<Roster>()?, self.format.unwrap_or_default());
        let length = self.games.map(u8::try_into).transpose()?.unwrap_or_default();
        draft.begin(
            &roster,
            format.over(Format::default())?,
            read_rules(self.rules.as_deref())?,
            length,
        )?;
        Ok(())
    }
}

impl FormatChoice {
    /// What is left out stays as it was.
    pub(crate) fn over(self, was: Format) -> Result<Format, ApiError> {
        Ok(Format {
            name: self.name.as_deref().map(read_name).transpose()?.unwrap_or(was.name),
            scoring: self.win_points.map(u8::try_into).transpose()?.unwrap_or(was.scoring),
            ties: self.ties.map_or(was.ties, |ties| ties.iter().map(|tie| tie.0).collect()),
        })
    }
}

pub(crate) fn read_name(text: &str) -> Result<Name, ApiError> {
    text.parse().map_err(ApiError::bad)
}

pub(crate) fn read_rules(name: Option<&str>) -> Result<Rules, ApiError> {
    Ok(name.map(str::parse).transpose().map_err(ApiError::bad)?.unwrap_or_default())
}
