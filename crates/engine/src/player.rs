use std::num::NonZeroU8;
use std::sync::atomic::AtomicBool;

use kingme_rules::{Line, Position};

use crate::evaluation::Blur;
use crate::glance::{Sight, glance};
use crate::heuristic::material;
use crate::key::Key;
use crate::{Analysis, Book, Engine, Evaluation, Level, Limits, TableStore};

/// How a level plays. It always makes the best move that it sees; a weaker one sees less.
#[derive(Clone, Copy)]
struct Player {
    method: Method,
    /// Under half a man, so that two misjudgements together never outweigh a piece.
    blur: u8,
}

#[derive(Clone, Copy)]
enum Method {
    Glance {
        depth: u8,
        sight: Sight,
    },
    /// A search with the heuristic evaluation.
    Reckon {
        depth: u8,
    },
    /// A search with the learned one.
    Study {
        nodes: u32,
    },
}

const PLAYERS: [Player; 8] = [
    Player { method: Method::Glance { depth: 1, sight: Sight::MovedPiece }, blur: 45 },
    Player { method: Method::Glance { depth: 1, sight: Sight::FirstCapture }, blur: 30 },
    Player { method: Method::Glance { depth: 2, sight: Sight::FirstCapture }, blur: 30 },
    Player { method: Method::Reckon { depth: 2 }, blur: 8 },
    Player { method: Method::Reckon { depth: 4 }, blur: 20 },
    Player { method: Method::Study { nodes: 600 }, blur: 30 },
    Player { method: Method::Study { nodes: 15_000 }, blur: 30 },
    Player { method: Method::Study { nodes: 2_000_000 }, blur: 2 },
];

/// Takes over a rout. Cornering the last king needs foresight, and nobody enjoys the wait.
const FINISHER: Player = Player { method: Method::Study { nodes: 200_000 }, blur: 2 };

/// The strongest level has too little blur to vary its games. So in the first plies, where there is
/// no book, it draws lots among a few moves that are within some hundredths of a man of the best.
const OPENING_PLIES: usize = 6;
const OPENING_MOVES: NonZeroU8 = NonZeroU8::new(4).unwrap();
const OPENING_MARGIN: i16 = 5;

/// Enough to put a score on a move that must be played anyway, and to bound a shallow search.
const FEW_NODES: u32 = 20_000;

/// The move that a level plays at the end of a line, or `None` if there is no legal move.
///
/// The same line, level, seed and tables give the same answer, and one seed serves a whole game. Only
/// levels 7 and 8 ask for tables, and only 8 plays from the [`Book`]. The score is the level's own opinion, as short-sighted as its play.
/// Setting `stop` ends the search early, still with a move. If a draw count has already run out, it
/// plays on as if the counts began here.
pub fn choose(
    line: &Line,
    level: Level,
    seed: u64,
    tables: &TableStore,
    stop: &AtomicBool,
) -> Option<Analysis> {
    if is_strongest(level)
        && let Some(found) = from_book(line, seed)
    {
        return Some(found);
    }
    let Player { method, blur } = Player::at(level, line);
    let blur = Blur { most: blur, taste: Key::START.with(seed).with(line.routes().len() as u64) };
    let forced = line.position().legal_moves().len() == 1;
    let (evaluation, depth, nodes) = match method {
        Method::Glance { depth, sight } => return glance(line, depth, sight, blur),
        Method::Reckon { depth } => (Evaluation::Heuristic, Some(depth), FEW_NODES),
        Method::Study { nodes } if forced => (Evaluation::Learned, None, nodes.min(FEW_NODES)),
        Method::Study { nodes } => (Evaluation::Learned, None, nodes),
    };
    let limits = Limits { depth, ..Limits::nodes(nodes.into()) };
    let moves =
        if is_strongest(level) && is_opening(line) { OPENING_MOVES } else { NonZeroU8::MIN };
    let mut engine = Engine::for_level(nodes, evaluation, blur);
    if level.uses_tables() {
        engine.set_tablebases(tables.clone());
    }
    let mut found = engine.analyse(line, moves, limits, stop, |_| {});
    let least = found.first()?.score.plus(-OPENING_MARGIN);
    found.retain(|analysis| analysis.score >= least);
    Some(found.swap_remove((blur.taste.0 % found.len() as u64) as usize))
}

/// A good move that is quick to find: the book's, or else level 7's.
pub fn hint(line: &Line, seed: u64, tables: &TableStore, stop: &AtomicBool) -> Option<Analysis> {
    from_book(line, seed).or_else(|| choose(line, Level::ALL[6], seed, tables, stop))
}

fn from_book(line: &Line, seed: u64) -> Option<Analysis> {
    Book::of(line.position().rules())?.choose(line.position(), seed)
}

impl Player {
    fn at(level: Level, line: &Line) -> Player {
        let player = PLAYERS[usize::from(level.number() - 1)];
        // Earlier turns count, or the finisher would hand back the game halfway through a sacrifice.
        let routed = line.positions().iter().rev().step_by(2).any(is_rout);
        if routed && !is_strongest(level) { FINISHER } else { player }
    }
}

fn is_strongest(level: Level) -> bool {
    Level::ALL.last() == Some(&level)
}

fn is_opening(line: &Line) -> bool {
    line.routes().len() < OPENING_PLIES
        && line.positions()[0] == Position::start(line.position().rules())
}

/// Whether the side to move, with no exchange under way, has five to three against a few pieces.
fn is_rout(position: &Position) -> bool {
    let us = position.turn();
    position.pieces(!us).len() <= 3
        && 3 * material(position, us) >= 5 * material(position, !us)
        && !position.must_capture()
}
