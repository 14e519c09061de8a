//! Mines shot puzzles from self-play.

use std::num::NonZeroU8;
use std::ops::RangeInclusive;
use std::sync::atomic::AtomicBool;

use kingme_engine::{Analysis, Engine, Limits};
use kingme_practice::{Grade, Puzzle};
use kingme_rules::{Line, Position, Rules};
use kingme_study::{chances, lead};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use rayon::prelude::*;

/// The search that plays the games, and spots a shot after each move that a player might have made.
const SPOTTING_NODES: u64 = 2_000;
/// Weeds out most false finds, at a hundredth of the cost of the last.
const SIFTING_NODES: u64 = 50_000;
const CONFIRMING_NODES: u64 = 5_000_000;

/// The winning chances that the shot must reach, and that no other move may. They leave a margin
/// either side of [`Puzzle::WINNING`], by which play is judged.
const SHOT_CHANCES: f32 = 0.88;
const OTHER_CHANCES: f32 = 0.72;

const RANDOM_PLIES: RangeInclusive<usize> = 3..=8;
const FEWEST_PIECES: u32 = 8;
const FEWEST_MOVES: usize = 4;
/// Games that are played side by side. It is fixed, so that every machine mines the same puzzles.
const ROUND: usize = 16;
/// Ends a run in which some grade is hardly ever found.
const MOST_GAMES_A_PUZZLE: usize = 500;

/// Mines so many puzzles of each grade on every core, and gives them from easy to hard. There are
/// fewer if it has played 500 games a puzzle. It calls `found` for each, and the same seed gives the same.
pub fn mine_puzzles(rules: Rules, each: usize, seed: u64, mut found: impl FnMut()) -> Vec<Puzzle> {
    let mut puzzles: Vec<Puzzle> = Vec::new();
    let is_wanted = |new: &Puzzle, known: &[Puzzle]| {
        known.iter().filter(|it| it.grade() == new.grade()).count() < each
            && !known.iter().any(|it| it.resembles(new))
    };
    let total = each * Grade::ALL.len();
    for first in (0..total * MOST_GAMES_A_PUZZLE).step_by(ROUND) {
        // One from a game at most: its positions are all of a kind.
        let mine = |game| {
            let mut spotted = spot(rules, &mut Pcg64::from_rng(&mut Pcg64::new(seed.into(), game)));
            spotted.sort_by_key(|puzzle| std::cmp::Reverse(puzzle.grade()));
            spotted.into_iter().filter(|it| is_wanted(it, &puzzles)).find_map(|it| {
                confirm(it.start(), SIFTING_NODES).filter(|it| is_wanted(it, &puzzles))?;
                confirm(it.start(), CONFIRMING_NODES)
            })
        };
        let games = (first..first + ROUND).into_par_iter().with_max_len(1);
        for puzzle in games.filter_map(|game| mine(game as u128)).collect::<Vec<_>>() {
            if is_wanted(&puzzle, &puzzles) {
                puzzles.push(puzzle);
                found();
            }
        }
        if puzzles.len() == total {
            break;
        }
    }
    puzzles.sort_by_key(Puzzle::difficulty);
    puzzles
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
    let mut engine = Engine::with_table_mb(if nodes < CONFIRMING_NODES { 1 } else { 16 });
    let [best, second] = &search(&mut engine, position, 2, nodes)[..] else { return None };
    let puzzle = shot_in(position, best).filter(|_| chances(second.score) <= OTHER_CHANCES)?;
    // A collection keeps only the solution, which must therefore be a shot by itself.
    Puzzle::new(*position, puzzle.solution()).filter(|read| read.solution() == puzzle.solution())
}

fn shot_in(position: &Position, best: &Analysis) -> Option<Puzzle> {
    Puzzle::new(*position, &best.routes(position)).filter(|_| chances(best.score) >= SHOT_CHANCES)
}

fn search(engine: &mut Engine, position: &Position, moves: u8, nodes: u64) -> Vec<Analysis> {
    let (moves, never) = (NonZeroU8::new(moves).unwrap_or(NonZeroU8::MIN), AtomicBool::new(false));
    let limits = Limits::nodes(nodes);
    engine.analyse(&Line::new(*position), moves, limits, &never, |_| {})
}
