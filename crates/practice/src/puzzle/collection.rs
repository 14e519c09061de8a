//! The built-in puzzles, as `kingme lab puzzles` wrote them.

use std::sync::LazyLock;

use kingme_rules::{Position, Rules};

use super::{Grade, Puzzle};
use crate::attempt::replay;

const FILES: [(Rules, &str); 2] = [
    (Rules::Pool, include_str!("../../puzzles/pool.tsv")),
    (Rules::English, include_str!("../../puzzles/english.tsv")),
];

static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let lines = FILES.iter().flat_map(|&(rules, file)| file.lines().map(move |line| (rules, line)));
    lines.map(|(rules, line)| read(rules, line).expect("a test reads every puzzle")).collect()
});

impl Puzzle {
    /// Every built-in puzzle: pool's, then English ones, each from easy to hard.
    pub fn all() -> &'static [Puzzle] {
        &ALL
    }

    /// Those of one rule set and grade.
    pub fn set(rules: Rules, grade: Grade) -> impl Iterator<Item = &'static Puzzle> {
        ALL.iter().filter(move |it| it.start.rules() == rules && it.grade() == grade)
    }

    /// The built-in puzzle with this [`id`](Puzzle::id).
    pub fn with_id(id: &str) -> Option<&'static Puzzle> {
        ALL.iter().find(|puzzle| puzzle.id() == id)
    }
}

fn read(rules: Rules, line: &str) -> Option<Puzzle> {
    let (fen, solution) = line.split_once('\t')?;
    let start = Position::from_fen(rules, fen).ok()?;
    Puzzle::new(start, replay(start, &solution.split(' ').collect::<Vec<_>>()).ok()?.routes())
}
