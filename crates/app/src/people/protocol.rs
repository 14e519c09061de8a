//! A person in JSON.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::views::Link;

/// The person whose device is asking.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Me {
    pub(super) devices: Vec<DeviceView>,
    pub(super) has_phrase: bool,
    /// Whether they have a game, a party, a study or a solved exercise to lose.
    pub(super) has_anything: bool,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct DeviceView {
    pub(super) id: String,
    pub(super) name: Option<String>,
    /// When it was first listed, in RFC 3339.
    pub(super) since: Option<String>,
    pub(super) is_this: bool,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct FromDevice {
    /// What the asking device is to be called in the list: at most 40 characters.
    pub(super) device: Option<String>,
}

/// It makes another device yours. It works once, for ten minutes, and not across a restart.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct DeviceCode {
    #[serde(flatten)]
    pub(super) link: Link,
    /// Eight letters to type.
    pub(super) code: String,
}

/// It is shown this once: only its hash is kept.
#[derive(Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct NewPhrase {
    pub(super) phrase: String,
}

/// Give one of `code` and `phrase`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Proof {
    pub(super) code: Option<String>,
    pub(super) phrase: Option<String>,
    /// What this device is to be called in the list.
    pub(super) device: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Linked {
    pub(super) me: Me,
    /// The games that the two had played against each other. Each stays, with both seats yours.
    pub(super) games_against_each_other: u32,
}
