use kingme_engine::{Analysis, Score};
use kingme_rules::{Color, Position};
use kingme_study::chances;
use kingme_tablebase::{Standing, Value, Verdict};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::views::Play;
use crate::views::{RouteView, Side};

/// A position to search.
#[derive(Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub(crate) struct AnalysisRequest {
    pub(crate) play: Option<Play>,
    /// From 1, the default, to 4. Each takes about ten times as long as the one before.
    pub(crate) effort: Option<u8>,
}

/// What the engine and the endgame tables make of a position.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct AnalysisView {
    /// The three best moves, the best first. There are fewer if fewer are legal.
    lines: Vec<LineView>,
    /// How many plies deep the best was searched.
    depth: u8,
    /// The exact result, if the tables have the position.
    verdict: Option<TableVerdict>,
    /// Whether tables are being built, so that a later answer may have a verdict.
    preparing: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LineView {
    evaluation: EvaluationView,
    route: RouteView,
    /// The play that the engine expects, from that move on.
    play: Vec<String>,
}

/// What a position is worth to Black.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct EvaluationView {
    /// In men. A forced win is near 100.
    men: f64,
    /// The share of the points that Black can expect, from 0 to 1.
    chances: f32,
    /// The winner's moves to the end, if a win is forced.
    moves_to_win: Option<u8>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TableVerdict {
    /// The side that wins on the board. Null in a draw.
    side: Option<Side>,
    /// What follows its name ("wins in 7 moves"), or a draw's own clause.
    text: String,
}

impl AnalysisView {
    pub(crate) fn new(
        position: &Position,
        found: &[Analysis],
        verdict: Option<Verdict>,
        preparing: bool,
    ) -> AnalysisView {
        let line = |analysis: &Analysis| {
            let routes = analysis.routes(position);
            Some(LineView {
                evaluation: EvaluationView::new(position.turn(), analysis.score),
                route: RouteView::new(position, routes.first()?),
                play: routes.iter().map(|route| position.rules().write(route)).collect(),
            })
        };
        AnalysisView {
            lines: found.iter().filter_map(line).collect(),
            depth: found.first().map_or(0, |best| best.depth),
            verdict: verdict.map(|verdict| TableVerdict::new(position.turn(), verdict)),
            preparing,
        }
    }
}

impl EvaluationView {
    pub(super) fn new(side: Color, score: Score) -> EvaluationView {
        let score = if side == Color::Black { score } else { -score };
        let moves_to_win = score.plies_to_end().map(|plies| plies.div_ceil(2));
        EvaluationView { men: score.men(), chances: chances(score), moves_to_win }
    }
}

impl TableVerdict {
    fn new(turn: Color, Verdict { value, standing, .. }: Verdict) -> TableVerdict {
        let Some(moves) = value.plies().map(|plies| plies.div_ceil(2)) else {
            return TableVerdict { side: None, text: "a draw with best play".into() };
        };
        let moves = if moves == 1 { "one move".into() } else { format!("{moves} moves") };
        let text = match standing {
            Standing::Stands => format!("wins in {moves}"),
            Standing::Unproven => format!("needs {moves} to win, and a draw count may come first"),
            Standing::RunsOut => format!("needs {moves} to win, but a draw count comes first"),
        };
        TableVerdict { side: Some(if value > Value::Draw { turn } else { !turn }.into()), text }
    }
}
