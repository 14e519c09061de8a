use kingme_app::{RouteView, board};
use kingme_rules::{Position, Rules};

/// A board for a page's script to draw. Its arrows come from the move generator, so that no diagram
/// can show a move that the game would refuse.
#[derive(serde::Serialize)]
pub(crate) struct Diagram {
    board: String,
    routes: Vec<RouteView>,
}

impl Diagram {
    /// The JSON for a position and some of its moves, or with `*` all of them.
    pub(crate) fn json(rules: &str, fen: &str, moves: &str) -> askama::Result<String> {
        let rules: Rules = rules.parse().map_err(askama::Error::custom)?;
        let position = Position::from_fen(rules, fen).map_err(askama::Error::custom)?;
        let routes = match moves {
            "*" => Ok(position.routes()),
            _ => moves.split_whitespace().map(|text| position.parse_move(text)).collect(),
        };
        let routes = routes.map_err(askama::Error::custom)?;
        let routes = routes.iter().map(|route| RouteView::new(&position, route)).collect();
        serde_json::to_string(&Diagram { board: board(&position), routes })
            .map_err(askama::Error::custom)
    }
}
