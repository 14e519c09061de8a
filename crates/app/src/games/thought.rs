//! What the computer would play: its own move, or a hint.

use std::sync::atomic::AtomicBool;

use kingme_engine::{Level, Score, TableStore, choose, hint};
use kingme_play::Game;
use kingme_rules::{Position, Route};
use serde::{Deserialize, Serialize};

use crate::error::ApiError;
use crate::platform::Runtime;
use crate::search::{Search, SentLine};

#[derive(Serialize, Deserialize)]
pub(super) struct Thought {
    line: SentLine,
    thinker: Thinker,
    seed: u64,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum Thinker {
    Player(Level),
    Hinter,
}

/// The move that a thinker chooses, and what it thinks of it.
pub(super) async fn think(
    runtime: &Runtime,
    game: &Game,
    thinker: Thinker,
) -> Result<Option<(Route, Score)>, ApiError> {
    let thought =
        Thought { line: SentLine(game.line().clone()), thinker, seed: game.settings().seed };
    let Some((best, score)) = runtime.search(&thought).await? else { return Ok(None) };
    Ok(Some((game.position().parse_move(&best)?, score)))
}

impl Search for Thought {
    type Found = Option<(String, Score)>;

    const NAME: &str = "thought";

    fn needs_tables_for(&self) -> Option<Position> {
        let goes_without = matches!(self.thinker, Thinker::Player(level) if !level.uses_tables());
        (!goes_without).then(|| *self.line.0.position())
    }

    fn run(self, tables: &TableStore, stop: &AtomicBool) -> Self::Found {
        let (SentLine(line), position) = (&self.line, self.line.0.position());
        let found = match self.thinker {
            Thinker::Player(level) => choose(line, level, self.seed, tables, stop),
            Thinker::Hinter => hint(line, self.seed, tables, stop),
        }?;
        Some((position.rules().write(&position.route(found.best)?), found.score))
    }
}
