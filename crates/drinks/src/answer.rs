use serde::{Deserialize, Serialize};

/// What a player does with the glasses and sips that wait. Its JSON is a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    /// Drinks them.
    Done,
    /// Leaves them, at no cost.
    Pass,
    /// Leaves some, and drinks the rest. Each bit is a place on their [card](crate::Ledger::card).
    PassSome(u64),
}

/// An answer that passes more than waits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("There are not so many glasses to pass")]
pub struct NoSuchGlass;

impl Answer {
    /// Passes the glasses at these places on the card, counted from 0.
    pub fn passing(places: impl IntoIterator<Item = usize>) -> Result<Answer, NoSuchGlass> {
        let bit = |place: usize| 1_u64.checked_shl(place.try_into().ok()?);
        match places.into_iter().try_fold(0, |bits, place| Some(bits | bit(place)?)) {
            None => Err(NoSuchGlass),
            Some(0) => Ok(Answer::Done),
            Some(bits) => Ok(Answer::PassSome(bits)),
        }
    }

    /// Passes the last `count` of a card that has so many places.
    pub fn passing_last(count: usize, places: usize) -> Result<Answer, NoSuchGlass> {
        Answer::passing(places.checked_sub(count).ok_or(NoSuchGlass)?..places)
    }

    /// Itself, if it can answer a card that has so many places.
    pub fn within(self, places: usize) -> Result<Answer, NoSuchGlass> {
        match self {
            Answer::PassSome(bits) if (u64::BITS - bits.leading_zeros()) as usize > places => {
                Err(NoSuchGlass)
            }
            _ => Ok(self),
        }
    }

    pub(crate) fn passes(self, place: usize) -> bool {
        match self {
            Answer::Done => false,
            Answer::Pass => true,
            Answer::PassSome(bits) => place < u64::BITS as usize && (bits >> place) & 1 == 1,
        }
    }
}
