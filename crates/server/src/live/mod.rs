//! What games and parties share while they are in memory.
//!
//! Each has one task, which takes requests one at a time. So it needs no lock, a visitor who hangs up
//! cannot cut a change in half, and a panic ends one task alone.

mod directory;
mod followers;

pub(crate) use directory::{Directory, Door, Handle, Reply};
pub(crate) use followers::{Feed, Followers};
