use std::num::{NonZeroU32, NonZeroU64};
use std::path::PathBuf;

use kingme_engine::{Engine, Evaluation};
use kingme_network::Sample;
use kingme_rules::Rules;
use kingme_tablebase::Tablebase;
use rand::SeedableRng;
use rand_pcg::Pcg64;
use rayon::prelude::*;

use super::game;
use crate::{WorkError, files};

/// The extension of a batch's file.
pub(super) const SAMPLES: &str = "samples";

/// Games of the engine against itself, kept as samples to train on.
#[derive(Clone, Debug)]
pub struct SelfPlay {
    /// The rule set.
    pub rules: Rules,
    /// How the engine judges positions.
    pub evaluation: Evaluation,
    /// The positions that it searches for each move.
    pub nodes: NonZeroU64,
    /// A game is cut short once it has fewer pieces, which leaves more time for the middle game.
    pub fewest_pieces: u32,
    /// Endgame tables, which the games do not use, but which correct their samples.
    pub tables: Option<Tablebase>,
    /// How many batches to play, each of [`SelfPlay::GAMES_IN_A_BATCH`].
    pub batches: NonZeroU32,
    /// Chooses the random moves.
    pub seed: u64,
    /// Gets a file for each batch.
    pub folder: PathBuf,
}

impl SelfPlay {
    /// The games that go into one file.
    pub const GAMES_IN_A_BATCH: u32 = 100;

    /// Plays, on every core, the batches that the folder does not hold yet. It calls `done` for each
    /// batch, old or new, and gives the number of their samples.
    pub fn run(&self, done: impl Fn() + Sync) -> Result<usize, WorkError> {
        files::claim(&self.folder, &self.settings())?;
        let batch = |number| self.batch(number).inspect(|_| done());
        // In order, so that a folder whose run was cut short has few gaps.
        (0..self.batches.get()).par_bridge().map(batch).sum()
    }

    /// All that decides what a batch holds.
    fn settings(&self) -> String {
        let SelfPlay { rules, nodes, fewest_pieces, seed, .. } = self;
        let evaluation = files::name_of(&self.evaluation, *rules);
        let tables = self.tables.as_ref().map(|it| format!("tables {}\n", it.most_pieces()));
        format!(
            "rules {rules}\nevaluation {evaluation}\nnodes {nodes}\nfewest pieces {fewest_pieces}\nseed {seed}\n{}",
            tables.unwrap_or_default()
        )
    }

    fn batch(&self, number: u32) -> Result<usize, WorkError> {
        let path = self.folder.join(format!("{number:06}.{SAMPLES}"));
        if let Ok(samples) = files::read(&path, Sample::decode) {
            return Ok(samples.len());
        }
        let mut rng = Pcg64::from_rng(&mut Pcg64::new(self.seed.into(), number.into()));
        let mut engine = Engine::with_table_mb(1);
        engine.set_evaluation(self.evaluation.clone());
        let games =
            (0..SelfPlay::GAMES_IN_A_BATCH).map(|_| game::play(self, &mut engine, &mut rng));
        let samples: Vec<Sample> = games.flatten().collect();
        files::write(&path, &Sample::encode(&samples))?;
        Ok(samples.len())
    }
}
