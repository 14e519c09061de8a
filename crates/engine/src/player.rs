use std::sync::atomic::AtomicBool;

use kingme_rules::{Color, Line, Position};

use crate::budget::Budget;
use crate::evaluation::material;
use crate::key::Key;
use crate::search::search;
use crate::sight::{Exchanges, Sight};
use crate::table::Table;
use crate::{Analysis, Level, Limits};

/// How a level plays. It always makes the best move that it sees; a weaker one sees less.
#[derive(Clone, Copy)]
struct Player {
    depth: Option<u8>,
    nodes: u32,
    exchanges: Exchanges,
    /// Under half a man, so that two misjudgements together never outweigh a piece.
    blur: u8,
}

const PLAYERS: [Player; 8] = [
    Player { depth: Some(1), nodes: 1_000, exchanges: Exchanges::MovedPiece, blur: 45 },
    Player { depth: Some(1), nodes: 1_000, exchanges: Exchanges::FirstCapture, blur: 30 },
    Player { depth: Some(2), nodes: 4_000, exchanges: Exchanges::FirstCapture, blur: 30 },
    Player { depth: Some(2), nodes: 8_000, exchanges: Exchanges::Whole, blur: 20 },
    Player { depth: Some(4), nodes: 16_000, exchanges: Exchanges::Whole, blur: 20 },
    Player { depth: Some(6), nodes: 50_000, exchanges: Exchanges::Whole, blur: 20 },
    Player { depth: None, nodes: 200_000, exchanges: Exchanges::Whole, blur: 20 },
    Player { depth: None, nodes: 5_000_000, exchanges: Exchanges::Whole, blur: 4 },
];

/// Takes over a rout. Cornering the last king needs foresight, and nobody enjoys the wait.
const FINISHER: Player =
    Player { depth: None, nodes: 200_000, exchanges: Exchanges::Whole, blur: 2 };

/// The least blur until a piece is taken, so that the strongest level varies its openings too.
const OPENING_BLUR: u8 = 20;

/// Enough to put a score on a move that must be played anyway.
const NODES_WHEN_FORCED: u32 = 20_000;

/// The move that a level plays at the end of a line, or `None` if there is no legal move.
///
/// The same line, level and seed give the same answer, and one seed serves a whole game. The score
/// is the level's own opinion, as short-sighted as its play. Setting `stop` ends the search early,
/// still with a move. If a draw count has already run out, it plays on as if the counts began here.
pub fn choose(line: &Line, level: Level, seed: u64, stop: &AtomicBool) -> Option<Analysis> {
    let Player { depth, mut nodes, exchanges, blur } = Player::at(level, line);
    if line.position().legal_moves().len() == 1 {
        nodes = nodes.min(NODES_WHEN_FORCED);
    }
    let sight = Sight { exchanges, blur, taste: Key::of((seed, line.routes().len())) };
    let limits = Limits { depth, nodes: Some(nodes.into()), time: None };
    // Most nodes are leaves, which are not stored.
    let mut table = Table::new(nodes as usize / 5);
    search(line, sight, Budget::new(limits, stop), &mut table, &mut |_| {})
}

impl Player {
    fn at(level: Level, line: &Line) -> Player {
        let player = PLAYERS[usize::from(level.number() - 1)];
        // Earlier turns count, or the finisher would hand back the game halfway through a sacrifice.
        let routed = line.positions().iter().rev().step_by(2).any(is_rout);
        if routed && player.nodes <= FINISHER.nodes {
            FINISHER
        } else if Color::ALL.iter().all(|&color| line.position().pieces(color).len() == 12) {
            Player { blur: player.blur.max(OPENING_BLUR), ..player }
        } else {
            player
        }
    }
}

/// Whether the side to move, with no exchange under way, has five to three against a few pieces.
fn is_rout(position: &Position) -> bool {
    let us = position.turn();
    position.pieces(!us).len() <= 3
        && 3 * material(position, us) >= 5 * material(position, !us)
        && !position.must_capture()
}
