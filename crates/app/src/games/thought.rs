//! What the computer would play: its own move, or a hint.

use std::sync::atomic::AtomicBool;

use kingme_engine::{Level, Score, TableStore, choose};
use kingme_play::Game;
use kingme_rules::{Position, Route};
use serde::{Deserialize, Serialize};

use crate::error::ApiError;
use crate::platform::Runtime;
use crate::search::{Search, SentLine};

#[derive(Serialize, Deserialize)]
pub(super) struct Thought {
    line: SentLine,
    level: Level,
    seed: u64,
}

/// The move that a level plays, and what it thinks of it.
pub(super) async fn think(
    runtime: &Runtime,
    game: &Game,
    level: Level,
) -> Result<Option<(Route, Score)>, ApiError> {
    let thought =
        Thought { line: SentLine(game.line().clone()), level, seed: game.settings().seed };
    let Some((best, score)) = runtime.search(&thought).await? else { return Ok(None) };
    Ok(Some((game.position().parse_move(&best)?, score)))
}

impl Search for Thought {
    type Found = Option<(String, Score)>;

    const NAME: &str = "thought";

    fn needs_tables_for(&self) -> Option<Position> {
        self.level.uses_tables().then(|| *self.line.0.position())
    }

    fn run(self, tables: &TableStore, stop: &AtomicBool) -> Self::Found {
        let (SentLine(line), position) = (&self.line, self.line.0.position());
        let found = choose(line, self.level, self.seed, tables, stop)?;
        Some((position.rules().write(&position.route(found.best)?), found.score))
    }
}
