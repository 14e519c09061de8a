use kingme_rules::{Move, Position, Route};

use crate::Score;

/// What a search found.
///
/// ```
/// use std::sync::atomic::AtomicBool;
///
/// use kingme_engine::{Engine, Limits};
/// use kingme_rules::{Line, Position, Rules};
///
/// let line = Line::new(Position::from_fen(Rules::Pool, "B:W13:B5")?);
/// let analysis = Engine::new().search(&line, Limits::depth(4), &AtomicBool::new(false)).unwrap();
/// let play = Vec::from_iter(analysis.routes(line.position()).iter().map(ToString::to_string));
/// assert_eq!(play, ["5-9", "13x6"]);
/// assert_eq!(analysis.score.plies_to_end(), Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The move to play.
    pub best: Move,
    /// What the position is worth to the side to move.
    pub score: Score,
    /// The play that the search expects, starting with `best`.
    pub pv: Vec<Move>,
    /// The depth in plies to which `best` was searched: 0 if the search was stopped before that.
    pub depth: u8,
    /// The positions that it visited.
    pub nodes: u64,
}

impl Analysis {
    /// The [`pv`](Analysis::pv) as routes, from the position that was searched.
    pub fn routes(&self, position: &Position) -> Vec<Route> {
        let routes = self.pv.iter().scan(*position, |position, &mv| {
            let route = position.route(mv)?;
            *position = position.play_unchecked(mv);
            Some(route)
        });
        routes.collect()
    }
}
