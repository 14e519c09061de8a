//! Mines shot puzzles from self-play.

use std::cmp::Reverse;
use std::num::NonZeroU8;
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering};

use kingme_engine::{Analysis, Engine, Evaluation, Limits};
use kingme_practice::Puzzle;
use kingme_rules::{Line, Position, Rules};
use kingme_study::{chances, lead};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use rayon::prelude::*;

/// The search that plays the games, and spots a shot after each move that a player might have made.
const SPOTTING_NODES: u64 = 500;
/// Weeds out most false finds, at a small part of the cost of the last.
const SIFTING_NODES: u64 = 15_000;
const CONFIRMING_NODES: u64 = 500_000;
/// In men.
const SEEN_GAIN: f64 = 0.5;

/// The winning chances that the shot must reach, and that no other move may. They leave a margin
/// either side of [`Puzzle::WINNING`], by which play is judged.
const SHOT_CHANCES: f32 = 0.88;
const OTHER_CHANCES: f32 = 0.72;

const RANDOM_PLIES: RangeInclusive<usize> = 3..=8;
const FEWEST_PIECES: u32 = 8;
const FEWEST_MOVES: usize = 4;
/// Games that are played side by side. It is fixed, so that every machine mines the same puzzles.
const ROUND: usize = 16;
/// Ends a run that hardly ever finds a new one.
const MOST_GAMES_A_PUZZLE: usize = 500;

/// Adds to some puzzles, on every core, until there are so many, and gives them from easy to hard. There are
/// fewer if it has played 500 games a puzzle. It calls `found` for each, and the same seed gives the same.
pub fn mine_puzzles(
    rules: Rules,
    mut puzzles: Vec<Puzzle>,
    total: usize,
    seed: u64,
    mut found: impl FnMut(),
) -> Vec<Puzzle> {
    let is_new = |new: &Puzzle, known: &[Puzzle]| !known.iter().any(|it| it.resembles(new));
    for first in (0..total * MOST_GAMES_A_PUZZLE).step_by(ROUND) {
        if puzzles.len() >= total {
            break;
        }
        // One from a game at most: its positions are all of a kind. Long shots are the rare ones.
        let mine = |game| {
            let mut spotted = spot(rules, &mut Pcg64::from_rng(&mut Pcg64::new(seed.into(), game)));
            spotted.sort_by_key(|puzzle| Reverse(puzzle.solution().len()));
            spotted.into_iter().filter(|it| is_new(it, &puzzles)).find_map(|it| {
                confirm(it.start(), SIFTING_NODES)?;
                confirm(it.start(), CONFIRMING_NODES)
            })
        };
        let games = (first..first + ROUND).into_par_iter().with_max_len(1);
        for puzzle in games.filter_map(|game| mine(game as u128)).collect::<Vec<_>>() {
            if puzzles.len() < total && is_new(&puzzle, &puzzles) {
                puzzles.push(puzzle);
                found();
            }
        }
    }
    puzzles.par_sort_by_cached_key(effort);
    puzzles
}

/// How hard a shot is to find: the positions that a search which only counts and places pieces must visit
/// before it plays the first move, and sees that it gains.
fn effort(puzzle: &Puzzle) -> u64 {
    let (mut engine, mut nodes) = (Engine::with_table_mb(1), None);
    engine.set_evaluation(Evaluation::Heuristic);
    let (first, found) = (puzzle.solution()[0].as_move(), AtomicBool::new(false));
    let limits = Limits::nodes(CONFIRMING_NODES);
    engine.analyse(&Line::new(*puzzle.start()), NonZeroU8::MIN, limits, &found, |best| {
        if let Some(best) =
            best.first().filter(|it| it.best == first && it.score.men() >= SEEN_GAIN)
        {
            nodes.get_or_insert(best.nodes);
            found.store(true, Ordering::Relaxed);
        }
    });
    nodes.unwrap_or(CONFIRMING_NODES)
}

/// Plays a game for as long as it is close, and gives the shots that one wrong move would have allowed.
fn spot(rules: Rules, rng: &mut Pcg64) -> Vec<Puzzle> {
    let (mut line, mut engine) = (Line::new(Position::start(rules)), Engine::with_table_mb(1));
    let (opening, mut spotted) = (rng.random_range(RANDOM_PLIES), Vec::new());
    while line.outcome().is_none() && line.position().piece_count() >= FEWEST_PIECES {
        let position = *line.position();
        let moves = position.legal_moves();
        let mut mv = *moves.choose(rng).expect("the game is not over");
        if line.routes().len() >= opening {
            let best = search(&mut engine, &position, 1, SPOTTING_NODES).remove(0);
            if !(1.0 - OTHER_CHANCES..=OTHER_CHANCES).contains(&chances(best.score)) {
                break;
            }
            let slips = moves.iter().map(|&slip| position.play_unchecked(slip)).filter(is_fair);
            spotted.extend(slips.filter_map(|start| {
                shot_in(&start, &search(&mut engine, &start, 1, SPOTTING_NODES)[0])
            }));
            mv = best.best;
        }
        line.play_move(mv).expect("it is legal");
    }
    spotted
}

/// Whether the player has a real choice, and no lead to start with.
fn is_fair(position: &Position) -> bool {
    !position.must_capture()
        && position.legal_moves().len() >= FEWEST_MOVES
        && lead(position, position.turn()) <= 0
}

/// The position's puzzle, if a new search of this size finds a shot that wins and no other move that does.
fn confirm(position: &Position, nodes: u64) -> Option<Puzzle> {
    let mut engine = Engine::with_table_mb(if nodes < CONFIRMING_NODES { 1 } else { 2 });
    let [best, second] = &search(&mut engine, position, 2, nodes)[..] else { return None };
    let puzzle = shot_in(position, best).filter(|_| chances(second.score) <= OTHER_CHANCES)?;
    // A collection keeps only the solution, which must therefore be a shot by itself.
    let read = Puzzle::new(*position, puzzle.solution())?;
    (read.solution() == puzzle.solution() && read.themes().count() > 0).then_some(read)
}

fn shot_in(position: &Position, best: &Analysis) -> Option<Puzzle> {
    Puzzle::new(*position, &best.routes(position)).filter(|_| chances(best.score) >= SHOT_CHANCES)
}

fn search(engine: &mut Engine, position: &Position, moves: u8, nodes: u64) -> Vec<Analysis> {
    let (moves, never) = (NonZeroU8::new(moves).unwrap_or(NonZeroU8::MIN), AtomicBool::new(false));
    let limits = Limits::nodes(nodes);
    engine.analyse(&Line::new(*position), moves, limits, &never, |_| {})
}
