use serde::Deserialize;
use utoipa::ToSchema;

use crate::views::Play;

/// What a study begins as: one of these. `{}` is the start of pool.
#[derive(Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub(crate) struct NewStudy {
    /// A position, and perhaps moves from it.
    pub(crate) play: Option<Play>,
    /// The id of a game. One that you have studied already gives that study.
    pub(crate) game: Option<String>,
    /// The id of a study to copy.
    pub(crate) study: Option<String>,
}

/// A change to a study.
#[derive(Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub(crate) struct EditRequest {
    /// The `version` that you last saw. After any other edit, this one is refused as `stale`.
    pub(crate) version: u32,
    /// The index of the node that it concerns. `describe` and `keep_review` need none.
    pub(crate) node: Option<usize>,
    pub(crate) edit: Edit,
}

#[derive(Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Edit {
    /// Plays a move from the node: as the next of its line, or else as a variation.
    Play {
        r#move: String,
        /// After the last move of a game with no result: whether it begins a variation. By default the game grows.
        #[cfg_attr(test, ts(optional))]
        variation: Option<bool>,
    },
    /// Replaces the node's comment.
    Comment { text: String },
    /// Gives its move a mark such as `!?`, or with `""` none.
    Mark { mark: String },
    /// Makes its line the main line.
    Promote,
    /// Removes its move, and all that follows.
    Remove,
    /// Changes the heading.
    Describe { details: Details },
    /// Puts the game under other rules, if they allow all of its moves.
    SetRules { rules: String },
    /// Writes the finished review into the moves, as `kingme review` does.
    KeepReview,
}

/// The parts of a heading to change.
#[derive(Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub(crate) struct Details {
    pub(crate) black: Option<String>,
    pub(crate) white: Option<String>,
    pub(crate) event: Option<String>,
    pub(crate) date: Option<String>,
    pub(crate) result: Option<String>,
}
