//! The exercises that the engine or the endgame tables judge.

use std::sync::atomic::AtomicBool;

use kingme_engine::TableStore;
use kingme_practice::{Drill, Error, Opening};
use kingme_rules::Position;
use serde::{Deserialize, Serialize};

use super::protocol::{ExerciseState, OpeningPlay};
use super::question::SentQuestion;
use crate::error::ApiError;
use crate::search::Search;

/// Why an exercise cannot go on.
#[derive(Serialize, Deserialize)]
pub(super) enum Hitch {
    Unknown,
    Preparing,
    NoTables,
    Refused(String),
}

impl From<Error> for Hitch {
    fn from(error: Error) -> Hitch {
        if error == Error::NoTables { Hitch::NoTables } else { Hitch::Refused(error.to_string()) }
    }
}

impl From<Hitch> for ApiError {
    fn from(hitch: Hitch) -> ApiError {
        match hitch {
            Hitch::Unknown => ApiError::NoSuchExercise,
            Hitch::Preparing => ApiError::Preparing,
            Hitch::NoTables => ApiError::NoTables,
            Hitch::Refused(why) => ApiError::RefusedInExercise(why),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct QuestionAttempt {
    pub(super) question: SentQuestion,
    pub(super) moves: Vec<String>,
}

impl Search for QuestionAttempt {
    type Found = Result<ExerciseState, Hitch>;

    const NAME: &str = "question";

    fn needs_tables_for(&self) -> Option<Position> {
        Some(*self.question.0.position())
    }

    fn run(self, tables: &TableStore, stop: &AtomicBool) -> Self::Found {
        Ok(ExerciseState::new(&self.question.0.attempt(&self.moves, tables, stop)?))
    }
}

/// With the seed of its reply.
#[derive(Serialize, Deserialize)]
pub(super) struct OpeningAttempt(pub(super) OpeningPlay, pub(super) u64);

impl Search for OpeningAttempt {
    type Found = Result<ExerciseState, Hitch>;

    const NAME: &str = "opening";

    fn needs_tables_for(&self) -> Option<Position> {
        None
    }

    fn run(self, _: &TableStore, stop: &AtomicBool) -> Self::Found {
        let OpeningAttempt(OpeningPlay { rules, name, side, moves }, seed) = self;
        let opening = rules
            .parse()
            .ok()
            .and_then(|rules| Opening::named(rules, &name))
            .ok_or(Hitch::Unknown)?;
        Ok(ExerciseState::new(&opening.drill(
            side.into(),
            &moves.unwrap_or_default(),
            seed,
            stop,
        )?))
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct DrillAttempt {
    pub(super) name: String,
    /// As FEN. Without one, a position is dealt by the seed.
    pub(super) start: Option<String>,
    pub(super) seed: u64,
    pub(super) moves: Vec<String>,
}

impl Search for DrillAttempt {
    type Found = Result<ExerciseState, Hitch>;

    const NAME: &str = "drill";

    fn needs_tables_for(&self) -> Option<Position> {
        Drill::named(&self.name).map(Drill::example_position)
    }

    fn run(self, store: &TableStore, _: &AtomicBool) -> Self::Found {
        let drill = Drill::named(&self.name).ok_or(Hitch::Unknown)?;
        let is_preparing = store.prepare_for(&drill.example_position());
        let tables = store.tables_for(&drill.example_position()).ok_or(Error::NoTables);
        let attempt = tables.and_then(|tables| {
            let start = match &self.start {
                Some(fen) => {
                    Position::from_fen(drill.rules, fen).map_err(|_| Error::OtherPosition)?
                }
                None => drill.deal(self.seed, &tables)?,
            };
            drill.attempt(start, &self.moves, &tables)
        });
        match attempt {
            Err(Error::NoTables) if is_preparing => Err(Hitch::Preparing),
            attempt => Ok(ExerciseState::new(&attempt?)),
        }
    }
}
