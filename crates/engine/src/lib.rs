//! A computer opponent for 8x8 checkers.

mod analysis;
mod level;
mod limits;
mod score;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use kingme_rules::{Line, Position};
use rand::SeedableRng;
use rand::seq::SliceRandom;

pub use analysis::Analysis;
pub use level::{Level, UnknownLevel};
pub use limits::Limits;
pub use score::Score;

/// The move that a level plays, or `None` if there is no legal move.
pub fn choose(line: &Line, level: Level, seed: u64, stop: &AtomicBool) -> Option<Analysis> {
    let limits = Limits { depth: Some(level.number()), ..Limits::default() };
    Engine { seed }.search(line, limits, stop)
}

/// The engine at full strength.
#[derive(Debug, Default)]
pub struct Engine {
    seed: u64,
}

impl Engine {
    /// An engine that has searched nothing yet.
    pub fn new() -> Engine {
        Engine::default()
    }

    /// The best move within the limits, or `None` if there is no legal move.
    pub fn search(&mut self, line: &Line, limits: Limits, stop: &AtomicBool) -> Option<Analysis> {
        let (position, start, mut nodes) = (line.position(), Instant::now(), 0);
        let mut moves = position.legal_moves();
        moves.shuffle(&mut rand_pcg::Pcg64::seed_from_u64(self.seed ^ line.routes().len() as u64));
        let mut found = None;
        for depth in 1..=limits.depth.unwrap_or(score::MAX_PLY).max(1) {
            let scored = moves.iter().map(|&mv| {
                let next = position.play_unchecked(mv);
                (mv, -negamax(&next, depth - 1, 1, -Score::INFINITE, Score::INFINITE, &mut nodes))
            });
            let (best, score) = scored.max_by_key(|&(_, score)| score)?;
            found = Some(Analysis { best, score, pv: vec![best], depth, nodes });
            if stop.load(Ordering::Relaxed)
                || limits.nodes.is_some_and(|most| nodes >= most)
                || limits.time.is_some_and(|time| start.elapsed() >= time)
            {
                break;
            }
        }
        found
    }
}

fn negamax(
    at: &Position,
    depth: u8,
    ply: u8,
    mut alpha: Score,
    beta: Score,
    nodes: &mut u64,
) -> Score {
    *nodes += 1;
    let moves = at.legal_moves();
    if moves.is_empty() {
        return -Score::win_in(ply);
    }
    if depth == 0 && !at.must_capture() {
        let worth = |color| (100 * at.men(color).len() + 200 * at.kings(color).len()) as i32;
        return Score::from_hundredths(worth(at.turn()) - worth(!at.turn()));
    }
    for &mv in &moves {
        let next = at.play_unchecked(mv);
        alpha = alpha.max(-negamax(&next, depth.saturating_sub(1), ply + 1, -beta, -alpha, nodes));
        if alpha >= beta {
            break;
        }
    }
    alpha
}
