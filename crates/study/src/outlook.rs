use std::sync::atomic::AtomicBool;

use kingme_engine::{Engine, Limits, Score, TableStore};
use kingme_rules::{Line, Position, Route};

use crate::material::after;

/// Enough for the deepest search here, and quick to clear.
pub(crate) const TABLE_MB: u16 = 4;
const LONG_PLIES: usize = 26;
const FURTHER_NODES: u64 = 150_000;

/// A score as the share of the points that it can expect, from 0 to 1. A man up is 0.88.
pub fn chances(score: Score) -> f32 {
    (score.expectation() + 1.0) / 2.0
}

/// What the engine makes of one position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outlook {
    /// For the side to move.
    pub score: Score,
    /// The play that it expects. There is none if the game has been won.
    pub play: Vec<Route>,
}

impl Outlook {
    /// Searches the end of a line with a new engine, so that the answer depends on nothing before it.
    pub fn of(line: &Line, nodes: u64, tables: &TableStore, stop: &AtomicBool) -> Outlook {
        let position = line.position();
        if let Some((winner, _)) = position.winner() {
            let win = Score::win_in(0);
            let score = if winner == position.turn() { win } else { -win };
            return Outlook { score, play: Vec::new() };
        }
        let mut engine = Engine::with_table_mb(TABLE_MB);
        engine.set_tablebases(tables.clone());
        let limits = Limits::nodes(nodes);
        let found = engine.search(line, limits, stop).expect("a side that has not lost can move");
        Outlook { score: found.score, play: found.routes(position) }
    }

    /// Searches what follows a move, for the side that makes it. It panics if the move is not legal.
    pub fn after(
        line: &Line,
        route: &Route,
        nodes: u64,
        tables: &TableStore,
        stop: &AtomicBool,
    ) -> Outlook {
        let Outlook { score, play } = Outlook::of(&extended(line, route), nodes, tables, stop);
        Outlook { score: -score, play: [route.clone()].into_iter().chain(play).collect() }
    }

    /// The same with its play searched on from where it stops, since that is often short of the point.
    pub(crate) fn lengthened(
        &self,
        position: &Position,
        tables: &TableStore,
        stop: &AtomicBool,
    ) -> Outlook {
        let mut play = self.play.clone();
        while play.len() < LONG_PLIES {
            // The last moves of a line had the least search.
            let kept = play.len().saturating_sub(2).max(1);
            let more = Outlook::of(
                &Line::new(after(position, &play[..kept])),
                FURTHER_NODES,
                tables,
                stop,
            )
            .play;
            if kept + more.len() <= play.len() {
                break;
            }
            play.splice(kept.., more);
        }
        Outlook { score: self.score, play }
    }

    /// The opponent's, once the first move of its play has been made.
    pub(crate) fn for_opponent(&self) -> Outlook {
        Outlook { score: -self.score, play: self.play[1..].into() }
    }
}

pub(crate) fn extended(line: &Line, route: &Route) -> Line {
    let mut line = line.clone();
    line.play(route.clone()).expect("the route is this position's");
    line
}
