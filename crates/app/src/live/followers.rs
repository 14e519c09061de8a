use tokio::sync::mpsc;

use crate::id::PersonId;

/// A follower this far behind is dropped. It reconnects, and gets the state as it then is.
const LONGEST_BACKLOG: usize = 32;

/// Those who are sent every change.
// Boxed, since a channel keeps room for 64 of them however few are waiting.
pub(crate) struct Followers<State>(Vec<(Option<PersonId>, mpsc::Sender<Box<State>>)>);

/// One follower's states. Dropping it says goodbye.
pub(crate) struct Feed<State> {
    pub(crate) states: mpsc::Receiver<Box<State>>,
    goodbye: Box<dyn Fn() + Send + Sync>,
}

impl<State> Drop for Feed<State> {
    fn drop(&mut self) {
        self.states.close();
        (self.goodbye)();
    }
}

impl<State> Followers<State> {
    pub(crate) fn new() -> Followers<State> {
        Followers(Vec::new())
    }

    /// Adds a follower, whose feed is then to be given its first state with [`greet`](Followers::greet).
    pub(super) fn admit(
        &mut self,
        visitor: Option<PersonId>,
        goodbye: impl Fn() + Send + Sync + 'static,
    ) -> Feed<State> {
        let (sender, states) = mpsc::channel(LONGEST_BACKLOG);
        self.0.push((visitor, sender));
        Feed { states, goodbye: Box::new(goodbye) }
    }

    /// Sends a state to the newest follower alone.
    pub(super) fn greet(&self, state: State) {
        if let Some((_, feed)) = self.0.last() {
            let _ = feed.try_send(Box::new(state));
        }
    }

    pub(crate) fn visitors(&self) -> impl Iterator<Item = Option<PersonId>> {
        self.0.iter().map(|&(visitor, _)| visitor)
    }

    /// Never waits, so a slow follower holds up nobody. Returns those who were dropped.
    pub(crate) fn tell(
        &mut self,
        mut state: impl FnMut(Option<PersonId>) -> State,
    ) -> Vec<Option<PersonId>> {
        let dropped = self
            .0
            .extract_if(.., |(visitor, feed)| feed.try_send(Box::new(state(*visitor))).is_err());
        dropped.map(|(visitor, _)| visitor).collect()
    }

    /// Drops the others, whose feeds then end.
    pub(crate) fn keep(&mut self, stays: impl Fn(Option<PersonId>) -> bool) {
        self.0.retain(|&(visitor, _)| stays(visitor));
    }

    /// Forgets those who have said goodbye, and returns them.
    pub(super) fn see_off(&mut self) -> Vec<Option<PersonId>> {
        self.0.extract_if(.., |(_, feed)| feed.is_closed()).map(|(visitor, _)| visitor).collect()
    }
}
