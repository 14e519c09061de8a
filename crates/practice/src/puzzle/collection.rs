//! The built-in puzzles, as `kingme lab puzzles` wrote them.

use std::sync::LazyLock;

use kingme_rules::Rules;

use super::{Grade, Puzzle};

static POOL: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| built_in(Rules::Pool, include_str!("../../puzzles/pool.tsv")));
static ENGLISH: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| built_in(Rules::English, include_str!("../../puzzles/english.tsv")));

impl Puzzle {
    /// The rule sets that have a collection.
    pub const RULES: [Rules; 2] = [Rules::Pool, Rules::English];

    /// A rule set's puzzles, from easy to hard.
    pub fn collection(rules: Rules) -> &'static [Puzzle] {
        match rules {
            Rules::Pool => &POOL,
            Rules::English => &ENGLISH,
            _ => &[],
        }
    }

    /// The same, each with its grade.
    pub fn graded(rules: Rules) -> impl Iterator<Item = (Grade, &'static Puzzle)> {
        let all = Puzzle::collection(rules);
        let grade = move |index: usize| Grade::ALL[index * Grade::ALL.len() / all.len()];
        all.iter().enumerate().map(move |(index, puzzle)| (grade(index), puzzle))
    }

    /// The built-in puzzle with this [`id`](Puzzle::id).
    pub fn with_id(id: &str) -> Option<&'static Puzzle> {
        Puzzle::collection(id.split_once('-')?.0.parse().ok()?).iter().find(|it| it.id == id)
    }
}

fn built_in(rules: Rules, file: &str) -> Vec<Puzzle> {
    file.lines().map(|line| Puzzle::read(rules, line).expect("a test reads every puzzle")).collect()
}
