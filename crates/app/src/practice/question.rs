use kingme_practice::{Opening, Puzzle, Question};
use kingme_rules::{Position, Rules};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::error::ApiError;

/// What a card asks. Its JSON is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum QuestionView {
    /// For a good move in a position, as FEN, where the move `played` was a mistake.
    Mistake { rules: String, fen: String, played: String, better: String },
    /// For the shot in the puzzle with this id.
    Shot { id: String },
    /// For the next move of the opening with this name.
    Opening { rules: String, name: String, fen: String },
}

impl QuestionView {
    pub(super) fn read(&self) -> Result<Question, ApiError> {
        let position = |rules: &str, fen| -> Result<Position, ApiError> {
            Ok(Position::from_fen(rules.parse::<Rules>().map_err(ApiError::bad)?, fen)?)
        };
        Ok(match self {
            QuestionView::Mistake { rules, fen, played, better } => {
                let position = position(rules, fen)?;
                let (played, better) = (position.parse_move(played)?, position.parse_move(better)?);
                if played.as_move() == better.as_move() {
                    return Err(ApiError::bad("`better` is the move that was `played`"));
                }
                Question::Mistake { position, played, better }
            }
            QuestionView::Shot { id } => {
                Question::Shot(Puzzle::with_id(id).ok_or(ApiError::NoSuchExercise)?)
            }
            QuestionView::Opening { rules, name, fen } => {
                let position = position(rules, fen)?;
                let opening =
                    Opening::named(position.rules(), name).ok_or(ApiError::NoSuchExercise)?;
                Question::Opening { opening, position }
            }
        })
    }
}

impl From<&Question> for QuestionView {
    fn from(question: &Question) -> QuestionView {
        let (rules, fen) = (question.position().rules(), question.position().fen());
        match question {
            Question::Mistake { played, better, .. } => QuestionView::Mistake {
                rules: rules.name().into(),
                fen,
                played: rules.write(played),
                better: rules.write(better),
            },
            Question::Shot(puzzle) => QuestionView::Shot { id: puzzle.id().into() },
            Question::Opening { opening, .. } => {
                QuestionView::Opening { rules: rules.name().into(), name: opening.name.into(), fen }
            }
        }
    }
}

/// A question in a search. It travels as its view.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "QuestionView", try_from = "QuestionView")]
pub(super) struct SentQuestion(pub(super) Question);

impl From<SentQuestion> for QuestionView {
    fn from(SentQuestion(question): SentQuestion) -> QuestionView {
        QuestionView::from(&question)
    }
}

impl TryFrom<QuestionView> for SentQuestion {
    type Error = ApiError;

    fn try_from(view: QuestionView) -> Result<SentQuestion, ApiError> {
        view.read().map(SentQuestion)
    }
}
