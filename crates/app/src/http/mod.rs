//! What the routes of every feature share.

mod answers;
mod extract;

pub(crate) use answers::{Answer, PDN, download};
pub(crate) use extract::{Bodies, Body, Id, Params, read_json};
