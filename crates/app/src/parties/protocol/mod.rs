//! A party in JSON. Guests are named by their index in `guests`.

mod bout;
mod choices;
mod command;
mod forecast;
mod house;
mod state;
mod you;

pub(crate) use command::{DeviceLink, PartyCommand, UseLink};
pub(crate) use state::{PartyList, PartySnapshot, PartyState};
pub(crate) use you::PartyYou;
