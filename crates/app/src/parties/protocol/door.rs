use kingme_party::Party;
use serde::Serialize;
use utoipa::ToSchema;

use crate::views::Link;

/// The way into a party.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Invitation {
    #[serde(flatten)]
    pub(crate) link: Link,
    /// Six letters to type on the home page.
    pub(crate) code: String,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FoundParty {
    /// Its id.
    pub(crate) party: String,
    /// The code, as an invitation has it.
    pub(crate) code: String,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct DoorView {
    /// Whether newcomers may join.
    open: bool,
    /// How often the code has been replaced. From the first time on, `join` needs it.
    codes_replaced: usize,
}

impl From<&Party> for DoorView {
    fn from(party: &Party) -> DoorView {
        DoorView { open: party.door_is_open(), codes_replaced: party.codes_replaced() }
    }
}
