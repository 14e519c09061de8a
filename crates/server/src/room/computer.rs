//! The computer's turn, thought about while the room goes on serving.

use std::future::pending;
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use kingme_play::{Command, Game};
use tokio::time::{Instant, sleep, sleep_until};

use super::host::RETRY;
use crate::app::App;

/// An instant reply would land while the player's own piece is still moving.
const SHORTEST_TURN: Duration = Duration::from_millis(450);
/// Long enough to read the card.
const SHORTEST_DRINK: Duration = Duration::from_millis(1400);

type Thought = Pin<Box<dyn Future<Output = Command> + Send>>;

#[derive(Default)]
pub(super) struct Computer {
    /// The game's version that it is about, and the thought. Dropping one stops its search.
    thought: Option<(usize, Thought)>,
    not_before: Option<Instant>,
}

impl Computer {
    /// Starts, keeps or drops the thought, so that it is about the game as it stands.
    pub(super) fn follow(&mut self, app: &Arc<App>, game: &Game) {
        self.thought.take_if(|(version, _)| *version != game.version());
        if self.thought.is_none() && game.computer_to_act().is_some() {
            let pace =
                if game.drinks_waiting().next().is_some() { SHORTEST_DRINK } else { SHORTEST_TURN };
            let ready = (Instant::now() + pace).max(self.not_before.unwrap_or_else(Instant::now));
            self.thought =
                Some((game.version(), Box::pin(think(app.clone(), game.clone(), ready))));
        }
    }

    /// Never ready while there is nothing to think about. Safe to cancel.
    pub(super) async fn command(&mut self) -> Command {
        let Some((_, thought)) = &mut self.thought else { return pending().await };
        let command = thought.await;
        self.thought = None;
        command
    }

    pub(super) fn hold_back(&mut self) {
        self.not_before = Some(Instant::now() + RETRY);
    }
}

async fn think(app: Arc<App>, game: Game, ready: Instant) -> Command {
    loop {
        let game = game.clone();
        let search = app.searches.run(move |tables, stop| game.computer_command(tables, stop));
        if let Ok(Some(command)) = search.await {
            sleep_until(ready).await;
            return command;
        }
        sleep(RETRY).await;
    }
}
