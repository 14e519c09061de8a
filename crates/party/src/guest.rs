use kingme_drinks::{Drink, Limit};
use kingme_play::Name;
use serde::{Deserialize, Serialize};

/// A guest's place in the order of arrival, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GuestId(pub usize);

/// Somebody at the party, or who has been.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Guest {
    /// No two guests have the same.
    pub name: Name,
    /// The drink that they chose. [`Party::drink`](crate::Party::drink) is the one that they get.
    pub drink: Drink,
    /// For the whole evening.
    pub limit: Option<Limit>,
    /// Whether they are still here.
    pub presence: Presence,
}

/// Where a guest is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// At the table, or in the queue.
    Here,
    /// Gone, and free to come back.
    Left,
    /// Gone, until the host lets them back in.
    Removed,
}
