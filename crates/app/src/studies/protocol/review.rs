use kingme_pdn::Record;
use kingme_rules::{Position, Route};
use kingme_study::{Cause, Departure, Mistake, Review, ReviewedMove};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::analysis::EvaluationView;
use crate::views::{MoveView, Side, numbers};

/// The review of a study's main line, as far as it has got.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ReviewState {
    /// The index of the node that its first move is made from. The nodes of its moves follow that.
    start_node: usize,
    /// Where the reviewed line ends.
    fen: String,
    /// How many moves there are to judge.
    total: usize,
    moves: Vec<JudgedMove>,
    /// The index among `moves` of the one that lost the game, once all are judged and if one did.
    losing_move: Option<usize>,
    left_book: Option<DepartureView>,
}

/// Where a game leaves the opening book.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct DepartureView {
    /// The index of its first move that the book does not have.
    index: usize,
    /// The book's best move there. Null if the book had come to its end.
    instead: Option<String>,
}

/// One move, judged.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct JudgedMove {
    side: Side,
    /// After the move.
    evaluation: EvaluationView,
    mistake: Option<MistakeView>,
    /// In a review, the words that follow a move that deserves them: "begins a two-for-one shot".
    praise: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct MistakeView {
    /// `inaccuracy`, `mistake` or `blunder`.
    severity: String,
    /// `?!`, `?` or `??`.
    mark: String,
    /// The mover's chances with the better move, from 0 to 1.
    chances_before: f32,
    /// And with this one.
    chances_after: f32,
    /// The words that follow the move: "allows a two-for-one shot: 19-15 10x19 24x8".
    reason: String,
    /// The kind of reason, such as `shot`, `breakthrough` or `trapped_king`. With `chances`, it is a general one.
    #[schema(value_type = String)]
    #[cfg_attr(test, ts(as = "String"))]
    cause: Cause,
    /// The squares of the pieces that the reason is about, after the move.
    marks: Vec<u8>,
    /// The better move, and the play after it.
    better: Vec<MoveView>,
    /// The play that punishes it.
    refutation: Vec<MoveView>,
}

impl ReviewState {
    pub(crate) fn new(review: &Review, record: &Record) -> ReviewState {
        let line = review.line();
        let played = line.positions().iter().zip(line.routes()).zip(review.moves());
        ReviewState {
            start_node: record.tree().main_line().count() - line.positions().len(),
            fen: line.position().fen(),
            total: line.routes().len(),
            moves: played.map(|((before, route), it)| JudgedMove::new(before, route, it)).collect(),
            losing_move: review.losing_move(record.verdict()),
            left_book: Departure::of(line).map(|Departure { ply, instead }| DepartureView {
                index: ply,
                instead: instead.map(|route| record.rules().write(&route)),
            }),
        }
    }
}

impl JudgedMove {
    pub(crate) fn new(before: &Position, route: &Route, reviewed: &ReviewedMove) -> JudgedMove {
        let view = |mistake: &Mistake| MistakeView {
            severity: mistake.severity.to_string(),
            mark: mistake.severity.annotation().to_string(),
            chances_before: mistake.chances_before,
            chances_after: mistake.chances_after,
            reason: mistake.reason.clone(),
            cause: mistake.cause,
            marks: numbers(mistake.marks),
            better: MoveView::all(before, &mistake.better),
            refutation: MoveView::all(&before.play_unchecked(route.as_move()), &mistake.refutation),
        };
        JudgedMove {
            side: reviewed.side.into(),
            evaluation: EvaluationView::new(reviewed.side, reviewed.score),
            mistake: reviewed.mistake.as_ref().map(view),
            praise: reviewed.praise.clone(),
        }
    }
}
