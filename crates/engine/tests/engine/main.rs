//! The engine as its callers see it. Every test is seeded, and none is timed.

mod analysis;
mod book;
mod draws;
mod endgames;
mod levels;
mod limits;
mod soundness;
mod tactics;

use std::sync::atomic::AtomicBool;

use kingme_engine::{Analysis, Engine, Limits};
use kingme_rules::{Line, Move, Position, Rules};

static GO_ON: AtomicBool = AtomicBool::new(false);

fn line(rules: Rules, fen: &str) -> Line {
    Line::new(Position::from_fen(rules, fen).unwrap())
}

/// The line after these moves, which are separated by spaces.
fn after(mut line: Line, moves: &str) -> Line {
    for text in moves.split_whitespace() {
        line.play(line.position().parse_move(text).unwrap()).unwrap();
    }
    line
}

fn play(line: &mut Line, mv: Move) {
    line.play(line.position().route(mv).unwrap()).unwrap();
}

fn written(line: &Line, mv: Move) -> String {
    line.position().route(mv).unwrap().to_string()
}

fn search(line: &Line, depth: u8) -> Analysis {
    Engine::new().search(line, Limits::depth(depth), &GO_ON).unwrap()
}
