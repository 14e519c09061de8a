use tokio::sync::mpsc;

use super::Handle;
use crate::id::TokenHash;
use crate::limits::{Kind, Limits};
use crate::protocol::ServerMessage;

/// A follower this far behind is dropped. It reconnects, and gets the state as it then is.
const LONGEST_BACKLOG: usize = 32;

/// Those who are sent every change.
#[derive(Default)]
pub(crate) struct Followers(Vec<(Option<TokenHash>, mpsc::Sender<ServerMessage>)>);

/// One follower's states. Dropping it says goodbye.
pub(crate) struct Feed {
    pub(crate) states: mpsc::Receiver<ServerMessage>,
    goodbye: Box<dyn Fn() + Send + Sync>,
}

impl Drop for Feed {
    fn drop(&mut self) {
        self.states.close();
        (self.goodbye)();
    }
}

impl Followers {
    /// Whether a visitor may follow. Only watchers are limited, so they cannot shut a player out.
    pub(crate) fn have_room_for(
        &self,
        visitor: Option<TokenHash>,
        is_watcher: impl Fn(Option<TokenHash>) -> bool,
        limits: &Limits,
    ) -> bool {
        let watchers = self.visitors().filter(|&other| is_watcher(other)).count();
        !is_watcher(visitor) || watchers < limits.count(Kind::Watchers)
    }

    /// Adds a follower, whose feed is then to be given its first state with [`greet`](Followers::greet).
    pub(crate) fn admit<R: Send + 'static>(
        &mut self,
        visitor: Option<TokenHash>,
        handle: Handle<R>,
        goodbye: fn() -> R,
    ) -> Feed {
        let (sender, states) = mpsc::channel(LONGEST_BACKLOG);
        self.0.push((visitor, sender));
        Feed { states, goodbye: Box::new(move || handle.tell(goodbye())) }
    }

    /// Sends a state to the newest follower alone.
    pub(crate) fn greet(&self, state: ServerMessage) {
        if let Some((_, feed)) = self.0.last() {
            let _ = feed.try_send(state);
        }
    }

    pub(crate) fn visitors(&self) -> impl Iterator<Item = Option<TokenHash>> {
        self.0.iter().map(|&(visitor, _)| visitor)
    }

    /// Never waits, so a slow follower holds up nobody. Returns those who were dropped.
    pub(crate) fn tell(
        &mut self,
        state: impl Fn(Option<TokenHash>) -> ServerMessage,
    ) -> Vec<Option<TokenHash>> {
        let dropped =
            self.0.extract_if(.., |(visitor, feed)| feed.try_send(state(*visitor)).is_err());
        dropped.map(|(visitor, _)| visitor).collect()
    }

    /// Forgets those who have said goodbye, and returns them.
    pub(crate) fn see_off(&mut self) -> Vec<Option<TokenHash>> {
        self.0.extract_if(.., |(_, feed)| feed.is_closed()).map(|(visitor, _)| visitor).collect()
    }
}
