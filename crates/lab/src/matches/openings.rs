use std::collections::HashSet;
use std::iter;
use std::ops::RangeInclusive;
use std::sync::atomic::AtomicBool;

use kingme_engine::{Engine, Limits};
use kingme_rules::{Color, Line, Position, Rules};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

const BALLOTS: &str = include_str!("ballots.tsv");

const PLIES: RangeInclusive<u32> = 6..=12;
const FEWEST_MEN: u32 = 10;
const FEWEST_MOVES: usize = 5;
/// One side's edge, in men: enough that draws are not certain, and too little to decide the game.
const EDGE: RangeInclusive<f64> = 0.1..=0.5;
const NODES_TO_JUDGE: u64 = 20_000;

/// What a pair of games starts from.
pub(crate) struct Opening {
    /// Its place in the match, from 1.
    pub number: u32,
    pub line: Line,
    /// For the levels' play.
    pub seed: u64,
}

/// Openings without end: for English the shuffled deck first, and then generated ones. A repeat
/// would be the same two games counted again, so no generated one ends as an earlier opening did.
pub(crate) fn openings(rules: Rules, seed: u64) -> impl Iterator<Item = Opening> + Send {
    let mut rng = Pcg64::seed_from_u64(seed);
    let mut deck = if rules == Rules::English { deck() } else { Vec::new() };
    deck.shuffle(&mut rng);
    let mut seen: HashSet<Position> = deck.iter().map(|line| *line.position()).collect();
    (1..).map(move |number| {
        let line = deck.pop().or_else(|| {
            iter::repeat_with(|| random_line(rules, &mut rng)).flatten().find(|line| {
                is_open(line.position()) && seen.insert(*line.position()) && has_an_edge(line)
            })
        });
        Opening { number, line: line.expect("the search has no end"), seed: rng.random() }
    })
}

/// The 156 openings of tournament play.
fn deck() -> Vec<Line> {
    let ballot = |moves: &str| {
        moves.split(' ').try_fold(Line::new(Position::start(Rules::English)), |mut line, text| {
            line.play(line.position().parse_move(text).ok()?).ok().map(|()| line)
        })
    };
    let rows = BALLOTS.lines().filter_map(|row| row.strip_suffix("\tyes")?.split_once('\t'));
    rows.map(|(_, moves)| ballot(moves).expect("every ballot is legal")).collect()
}

fn random_line(rules: Rules, rng: &mut Pcg64) -> Option<Line> {
    let mut line = Line::new(Position::start(rules));
    for _ in 0..rng.random_range(PLIES) {
        line.play(line.position().routes().choose(rng)?.clone()).ok()?;
    }
    Some(line)
}

/// Whether the sides are equal and nearly whole, and the first move is a free choice.
fn is_open(position: &Position) -> bool {
    let men = position.men(Color::Black).len();
    men >= FEWEST_MEN
        && men == position.men(Color::White).len()
        && Color::ALL.iter().all(|&color| position.kings(color).is_empty())
        && !position.must_capture()
        && position.legal_moves().len() >= FEWEST_MOVES
}

fn has_an_edge(line: &Line) -> bool {
    let limits = Limits::nodes(NODES_TO_JUDGE);
    let found = Engine::with_table_mb(1).search(line, limits, &AtomicBool::new(false));
    found.is_some_and(|found| EDGE.contains(&found.score.men().abs()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(rules: Rules, seed: u64, count: usize) -> Vec<Line> {
        openings(rules, seed).take(count).map(|opening| opening.line).collect()
    }

    #[test]
    fn english_goes_through_the_deck_once() {
        let lines = lines(Rules::English, 1, 157);
        let ballots: HashSet<_> = lines[..156].iter().map(Line::positions).collect();
        assert_eq!(ballots.len(), 156);
        assert!(ballots.iter().all(|positions| positions.len() == 4));
        assert!(lines[156].routes().len() >= 6);
    }

    #[test]
    fn the_seed_chooses_the_openings() {
        for rules in Rules::ALL {
            assert_eq!(lines(rules, 1, 2), lines(rules, 1, 2));
            assert_ne!(lines(rules, 1, 2), lines(rules, 2, 2));
        }
    }

    #[test]
    fn a_deeper_search_finds_generated_openings_playable() {
        let limits = Limits::nodes(10 * NODES_TO_JUDGE);
        for line in lines(Rules::Pool, 1, 12) {
            let found = Engine::new().search(&line, limits, &AtomicBool::new(false)).unwrap();
            assert!(found.score.men().abs() < 1.0 && !line.position().must_capture(), "{line:?}");
        }
    }
}
