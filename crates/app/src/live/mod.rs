//! What games, parties and clubs share while they are in memory, each in its *room*.
//!
//! A room has one task, which takes requests one at a time. So it needs no lock, a visitor who hangs up
//! cannot cut a change in half, and a panic ends one room alone. A party's games are in the party's room.

mod directory;
mod followers;
mod handle;

use std::collections::HashSet;
use std::future::pending;
use std::hash::Hash;

pub(crate) use directory::{Directory, Stay};
pub(crate) use followers::{Feed, Followers};
pub(crate) use handle::{Handle, Mailbox};
use web_time::Instant;

use crate::client::Client;
use crate::error::ApiError;
use crate::id::{CommandKey, PersonId, TokenHash};
use crate::platform::Task;

/// What a room holds that can be looked at, followed and commanded.
pub(crate) trait Live: Send {
    /// Which one is meant, where a room holds several.
    type Part: Copy + Send + Sync + 'static;
    /// It as one visitor sees it.
    type Snapshot: Send + 'static;
    type Command: Send + 'static;

    /// What there are too many of, when no more may watch.
    const CROWD: &'static str;

    /// Refuses a part that the room lacks. The other methods are asked only about one that it has.
    fn has(&self, _: Self::Part) -> Result<(), ApiError> {
        Ok(())
    }

    /// Refuses a visitor who may not see it.
    fn admits(&self, _: Self::Part, _: Option<PersonId>) -> Result<(), ApiError> {
        Ok(())
    }

    fn followers(&mut self, part: Self::Part) -> &mut Followers<Self::Snapshot>;

    fn is_watcher(&mut self, part: Self::Part, visitor: Option<PersonId>) -> bool;

    fn look(&mut self, part: Self::Part, visitor: Option<PersonId>) -> Self::Snapshot;

    /// Somebody has begun to follow, or these have stopped.
    fn followers_changed(&mut self, _: Self::Part, _gone: &[Option<PersonId>]) {}

    fn id_of(command: &Self::Command) -> &str;

    /// The keys of the commands that have been stored.
    fn carried_out(&mut self, part: Self::Part) -> &HashSet<CommandKey>;

    /// Checks a new command, stores it with its key, and only then shows it.
    fn command(
        &mut self,
        part: Self::Part,
        sender: Sender,
        command: Self::Command,
    ) -> Task<'_, Result<(), ApiError>>;
}

/// A lone game, a party or a club in memory, with its task.
pub(crate) trait Room: Send + Sized + 'static {
    type Id: Copy + Eq + Hash + Send + 'static;
    /// Something that it does unasked.
    type Chore: Send;

    /// Waits for the next chore. Any request cancels the wait.
    fn next_chore(&mut self) -> impl Future<Output = Self::Chore> + Send {
        pending()
    }

    fn do_chore(&mut self, _: Self::Chore) -> impl Future<Output = ()> + Send {
        async {}
    }

    /// Whether it may leave memory, if nobody is using it.
    fn may_leave(&mut self) -> bool;
}

/// Where a command comes from.
pub(crate) struct Sender {
    pub(crate) visitor: PersonId,
    pub(crate) device: TokenHash,
    pub(crate) key: CommandKey,
    pub(crate) client: Client,
    /// When all of the command had come, before any wait.
    pub(crate) arrived: Instant,
}
