//! One game of self-play, and what it teaches.

use std::ops::RangeInclusive;
use std::sync::atomic::AtomicBool;

use kingme_engine::{Engine, Limits};
use kingme_network::Sample;
use kingme_rules::{Line, Position};
use kingme_tablebase::{Tablebase, Value};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::SelfPlay;

/// A game starts with so many random moves, and has one now and then later. A search meets far
/// worse positions than good play leads to, and must judge those too.
const RANDOM_PLIES: RangeInclusive<usize> = 2..=10;
const SLIP: f64 = 0.02;

/// A rout teaches little, so few are played out.
const ROUT: f32 = 0.9;
const ROUTS_PLAYED_OUT: f64 = 0.25;
/// Nor is a game played on once its kings have shuffled for so many plies with neither side ahead.
const LEVEL: f32 = 0.08;
const LEVEL_PLIES: u32 = 12;

/// The share of a position's target that comes from the rest of the game. The rest is its search's.
const HINDSIGHT: f32 = 0.88;
/// A win is worth a little less for each ply that it takes, so that the network learns the way to it.
const DISCOUNT: f32 = 0.998;

/// The share that comes from the endgame tables, where they know. They rate all draws alike, and what
/// is left teaches which side has the chances.
const EXACTNESS: f32 = 0.75;

/// How a move was chosen.
enum Choice {
    Unsearched,
    /// By a search, which expected this.
    Best(f32),
    /// A search expected this, but the game went another way or was cut off.
    Unplayed(f32),
}

/// Plays a game, and gives a sample for each position that had a choice of moves and no capture.
pub(super) fn play(terms: &SelfPlay, engine: &mut Engine, rng: &mut impl Rng) -> Vec<Sample> {
    let limits = Limits::nodes(terms.nodes.get());
    let mut line = Line::new(Position::start(terms.rules));
    let (opening, to_the_end) = (rng.random_range(RANDOM_PLIES), rng.random_bool(ROUTS_PLAYED_OUT));
    let (mut choices, mut level_plies) = (Vec::new(), 0);
    let last = loop {
        let position = *line.position();
        if line.outcome().is_some() {
            break if position.can_move() { 0.0 } else { -1.0 };
        }
        let moves = position.legal_moves();
        let exact = terms.tables.as_ref().and_then(|tables| exact(tables, &line));
        let mut mv = *moves.choose(rng).expect("the game is not over");
        let mut choice = Choice::Unsearched;
        if moves.len() > 1 && line.routes().len() >= opening {
            let found = engine.search(&line, limits, &AtomicBool::new(false));
            let found = found.expect("the game is not over");
            let expected = found.score.expectation();
            let shuffles = position.kings(position.turn()).contains(found.best.from());
            level_plies = if shuffles && expected.abs() < LEVEL { level_plies + 1 } else { 0 };
            let routed = expected.abs() > ROUT && !to_the_end;
            let bare = position.piece_count() < terms.fewest_pieces;
            if routed || bare || level_plies > LEVEL_PLIES {
                choices.push((position, Choice::Unplayed(expected), exact));
                break 0.0;
            }
            (mv, choice) = match rng.random_bool(SLIP) {
                true => (mv, Choice::Unplayed(expected)),
                false => (found.best, Choice::Best(expected)),
            };
        }
        choices.push((position, choice, exact));
        line.play_move(mv).expect("it is legal");
    };
    samples(&choices, last)
}

/// The expectation with perfect play, unless a draw count might cut the win short.
fn exact(tables: &Tablebase, line: &Line) -> Option<f32> {
    let value = tables.probe(line.position())?;
    let Some(plies) = value.plies() else { return Some(0.0) };
    let result = if value > Value::Draw { 1.0 } else { -1.0 };
    let discounted = (0..plies).fold(result, |worth, _| worth * DISCOUNT);
    value.surely_stands(line.position(), line.draw_counts()).then_some(discounted)
}

/// Works back from the expectation in the last position, by temporal differences.
fn samples(choices: &[(Position, Choice, Option<f32>)], mut target: f32) -> Vec<Sample> {
    let mut samples = Vec::new();
    for (position, choice, exact) in choices.iter().rev() {
        target *= -DISCOUNT;
        target = match *choice {
            Choice::Unsearched => continue,
            Choice::Best(expected) => expected + HINDSIGHT * (target - expected),
            // What followed says nothing of this position.
            Choice::Unplayed(expected) => expected,
        };
        target += exact.map_or(0.0, |exact| EXACTNESS * (exact - target));
        if !position.must_capture() {
            samples.push(Sample::new(position, target));
        }
    }
    samples
}

#[cfg(test)]
mod tests {
    use kingme_rules::Rules;

    use super::*;

    #[test]
    fn what_the_tables_know_corrects_a_target_and_those_before_it() {
        let start = Position::start(Rules::Pool);
        let choices = [(start, Choice::Best(0.0), None), (start, Choice::Best(0.0), Some(1.0))];
        let targets = [EXACTNESS, HINDSIGHT * (EXACTNESS * -DISCOUNT)];
        assert_eq!(samples(&choices, 0.0), targets.map(|target| Sample::new(&start, target)));
    }
}
