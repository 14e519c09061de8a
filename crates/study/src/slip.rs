use kingme_rules::{Position, Route, SquareSet};

use crate::Shot;
use crate::material::{captures_due, is_tangled, settled, victims};
use crate::reason::allowing;

/// A move that loses a piece at once, where another does not. It takes no search to see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    /// The move.
    pub route: Route,
    /// What it does, as a sentence: "This gives away a man."
    pub why: String,
    /// The opponent's capture.
    pub reply: Route,
    /// The pieces that are lost, where they stand after the move.
    pub marks: SquareSet,
}

impl Slip {
    /// All of a position's, unless it has over six kings.
    pub fn all(position: &Position) -> Vec<Slip> {
        if is_tangled(position) {
            return Vec::new();
        }
        let (mover, routes) = (position.turn(), position.routes());
        let balance =
            |it: &Position| it.pieces(mover).len() as i32 - it.pieces(!mover).len() as i32;
        let left_by = |route: &Route| balance(&settled(position, std::slice::from_ref(route)));
        let safe = routes.iter().map(left_by).max().unwrap_or_default().min(balance(position));
        let slip = |route: Route| {
            let next = position.play_unchecked(route.as_move());
            let shot = Shot::along(&next, &captures_due(&next))?;
            let why = format!("This {}.", allowing(&shot, &route));
            let marks = victims(&next, &shot.play, mover);
            Some(Slip { route, why, reply: shot.play.into_iter().next()?, marks })
        };
        routes.into_iter().filter(|route| left_by(route) < safe).filter_map(slip).collect()
    }
}
