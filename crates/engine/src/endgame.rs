//! What the endgame tables say, as scores. A win is claimed only where the draw counts let it stand.

use std::cmp::Reverse;
use std::iter::successors;
use std::sync::atomic::AtomicBool;

use kingme_rules::{Line, Move};
use kingme_tablebase::{Prover, Standing, Tablebase, Value};

use crate::node::{Node, Path};
use crate::{Analysis, Limits, Score};

/// The estimate, less its plies, of a win that a count may cut short. Few do, so it is a high one.
const LIKELY_WIN: i32 = 800;
/// The most positions to look at in proving that wins come in time.
const LONGEST_PROOF: u64 = 200_000;
/// What even a search of few nodes may spend on it, or a low limit would throw wins away.
const SHORTEST_PROOF: u64 = 20_000;
/// What each of those costs, in nodes and at most in microseconds.
const PROOF_NODES: u64 = 10;
const PROOF_MICROS: u128 = 10;

/// The tables, as a search asks them.
#[derive(Clone, Copy, Default)]
pub(crate) struct Oracle<'a> {
    tables: Option<&'a Tablebase>,
    /// Copied here, because every node is held against it.
    most_pieces: u32,
}

impl Oracle<'_> {
    pub fn new(tables: Option<&Tablebase>) -> Oracle<'_> {
        Oracle { tables, most_pieces: tables.map_or(0, Tablebase::most_pieces) }
    }

    #[inline(always)]
    pub fn score(self, node: &Node) -> Option<Score> {
        if node.position.piece_count() <= self.most_pieces { self.probe(node) } else { None }
    }

    #[cold]
    fn probe(self, node: &Node) -> Option<Score> {
        let value = self.tables?.probe(&node.position)?;
        Some(score(value, value.surely_stands(&node.position, node.counts), node.ply))
    }
}

fn score(value: Value, stands: bool, ply: u8) -> Score {
    let Some(plies) = value.plies() else { return Score::DRAW };
    let plies = i32::from(plies) + i32::from(ply);
    let sure = u8::try_from(plies).ok().filter(|_| stands).map(Score::win_in);
    let win = sure.unwrap_or(Score::from_hundredths(LIKELY_WIN - plies));
    if value > Value::Draw { win } else { -win }
}

/// The moves of a position that is itself in the tables.
pub(crate) struct Solution {
    /// Those that hold the draw, if no move does better. The tables rate them all alike, even one that
    /// gives a piece away, so a search is to choose among them.
    pub drawing: Vec<Move>,
    /// The rest, the best first.
    ranked: Vec<Analysis>,
    wanted: usize,
}

impl Solution {
    /// `None` if the tables lack the position, or one that a move leads to.
    pub fn find(
        tables: &Tablebase,
        line: &Line,
        wanted: usize,
        limits: Limits,
        stop: &AtomicBool,
    ) -> Option<Solution> {
        let (root, mut path) = (Node::root(line), Path::to(line));
        tables.probe(&root.position)?;
        let valued = |&mv| Some((tables.probe_move(&root.position, mv)?, mv));
        let mut moves: Vec<_> =
            root.position.legal_moves().iter().map(valued).collect::<Option<_>>()?;
        moves.sort_by_key(|&(value, _)| Reverse(value));

        let mut prover = Prover::new(tables, proof_budget(limits)).until(stop);
        let mut scored: Vec<(Score, Value, Move)> = Vec::new();
        for (value, mv) in moves {
            // The counts can delay a win and make a draw of a loss, but no more. Draws cost no proof.
            let hope = score(value, true, 0).max(Score::DRAW);
            let as_good = scored.iter().filter(|&&(found, ..)| found >= hope).count();
            if as_good >= wanted && value != Value::Draw {
                break;
            }
            let next = root.after(mv);
            let verdict = prover.judge(&next.position, next.counts)?;
            let score = match verdict.standing {
                Standing::RunsOut => Score::DRAW,
                _ if repeats(&mut path, &next, value) => Score::DRAW,
                standing => score(verdict.value.before(), standing == Standing::Stands, 0),
            };
            scored.push((score, value, mv));
        }
        // The sort is stable: a win that comes too late still goes before a draw, for an opponent may err.
        scored.sort_by_key(|&(score, ..)| Reverse(score));

        let nodes = scored.len() as u64;
        let drawn = scored.iter().take_while(|&&(_, value, _)| value == Value::Draw).count();
        let drawing = scored.drain(..drawn).map(|(.., mv)| mv).collect();
        let ranked = scored.into_iter().take(wanted).map(|(score, _, best)| {
            let pv = play(tables, &root, best);
            Analysis { best, score, depth: pv.len() as u8, pv, nodes }
        });
        Some(Solution { drawing, ranked: ranked.collect(), wanted })
    }

    /// The best moves, given what a search has made of the drawing ones.
    pub fn best_moves(&self, searched: &[Analysis]) -> Vec<Analysis> {
        let drawing = searched.iter().map(|found| Analysis { score: Score::DRAW, ..found.clone() });
        let rest = self.ranked.iter().filter(|_| searched.len() == self.drawing.len());
        drawing.chain(rest.cloned()).take(self.wanted).collect()
    }
}

fn proof_budget(limits: Limits) -> u32 {
    let by_nodes = limits.nodes.map(|nodes| (nodes / PROOF_NODES).max(SHORTEST_PROOF));
    let by_time = limits.time.and_then(|time| (time.as_micros() / PROOF_MICROS).try_into().ok());
    by_nodes.into_iter().chain(by_time).fold(LONGEST_PROOF, u64::min) as u32
}

/// Whether a move repeats the game into a draw, or lets a losing opponent do so at once.
fn repeats(path: &mut Path, next: &Node, value: Value) -> bool {
    let mut is_drawn = |node: &Node| {
        path.enter(node);
        path.ending(node) == Some(Score::DRAW)
    };
    is_drawn(next)
        || value > Value::Draw
            && next.position.legal_moves().iter().any(|&reply| is_drawn(&next.after(reply)))
}

/// A move, then the shortest win against the longest defense, for as long as no count can interfere.
fn play(tables: &Tablebase, root: &Node, first: Move) -> Vec<Move> {
    let steps = successors(Some((first, root.after(first))), |(_, node)| {
        let value = tables.probe(&node.position)?;
        value.plies().filter(|_| value.surely_stands(&node.position, node.counts))?;
        tables.best_move(&node.position).map(|mv| (mv, node.after(mv)))
    });
    steps.map(|(mv, _)| mv).collect()
}
