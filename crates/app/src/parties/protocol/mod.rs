//! A party in JSON. Guests are named by their index in `guests`.

mod bout;
mod command;
mod door;
mod forecast;
mod highlights;
mod house;
mod next;
mod state;
mod you;

pub(crate) use command::{DeviceLink, PartyCommand, UseLink};
pub(crate) use door::{FoundParty, Invitation};
pub(crate) use state::{PartyList, PartySnapshot};
use you::PartyYou;
