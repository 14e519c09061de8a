//! The computer's turn, thought about while the room goes on serving.

use std::future::pending;
use std::time::Duration;

use kingme_play::{Command, Game};

use super::RETRY;
use crate::games::thought::{Thinker, think};
use crate::platform::{Runtime, Task};

/// An instant reply would land while the player's own piece is still moving.
const SHORTEST_TURN: Duration = Duration::from_millis(450);
/// Long enough to read the card.
const SHORTEST_DRINK: Duration = Duration::from_millis(1400);

#[derive(Default)]
pub(super) struct Computer {
    /// The game's version that it is about, and the turn. Dropping one stops its search.
    turn: Option<(usize, Task<'static, Command>)>,
}

impl Computer {
    /// What it does in the game as it stands, after a pause at least. It is never ready while there is
    /// nothing to do. If this is canceled, the next call goes on with the same thought.
    pub(super) async fn command(
        &mut self,
        runtime: &Runtime,
        game: &Game,
        pause: Duration,
    ) -> Command {
        self.turn.take_if(|(version, _)| *version != game.version());
        if game.computer_to_act().is_none() {
            return pending().await;
        }
        let (_, turn) = self.turn.get_or_insert_with(|| {
            let pace =
                if game.drinks_waiting().next().is_some() { SHORTEST_DRINK } else { SHORTEST_TURN };
            let (ready, decision) =
                (runtime.sleep(pace.max(pause)), decide(runtime.clone(), game.clone()));
            (game.version(), Box::pin(async { tokio::join!(ready, decision).1 }))
        });
        let command = turn.await;
        self.turn = None;
        command
    }
}

async fn decide(runtime: Runtime, game: Game) -> Command {
    if let Some(drink) = game.computer_drink() {
        return drink;
    }
    loop {
        if let Some(level) = game.computer_level()
            && let Ok(Some((best, score))) = think(&runtime, &game, Thinker::Player(level)).await
            && let Some(command) = game.computer_decision(&best, score)
        {
            return command;
        }
        runtime.sleep(RETRY).await;
    }
}
