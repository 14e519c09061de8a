//! Pruning may change an estimate, but must not invent or hide a short forced result.

use kingme_engine::Score;
use kingme_rules::{Line, Outcome, Position, Rules};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use crate::search;

const PLIES: u8 = 5;

/// The forced result within `PLIES`, or else a draw, refereed by the rules crate alone.
fn minimax(line: &mut Line, ply: u8) -> Score {
    match line.outcome() {
        Some(Outcome::Win(..)) => return -Score::win_in(ply),
        None if ply < PLIES => {}
        _ => return Score::DRAW,
    }
    let scores = line.position().routes().into_iter().map(|route| {
        line.play(route).unwrap();
        let score = -minimax(line, ply + 1);
        line.undo();
        score
    });
    scores.max().unwrap()
}

#[test]
fn short_wins_and_losses_are_those_of_plain_minimax() {
    let (mut rng, mut forced) = (Pcg64::seed_from_u64(1), 0);
    for rules in Rules::ALL.repeat(8) {
        let mut line = Line::new(Position::start(rules));
        while line.outcome().is_none() {
            line.play(line.position().routes().choose(&mut rng).unwrap().clone()).unwrap();
        }
        for _ in 0..4 {
            line.undo();
            let (found, truth) = (search(&line, 2 * PLIES).score, minimax(&mut line, 0));
            let is_short = found.plies_to_end().is_some_and(|plies| plies <= PLIES);
            assert_eq!(if is_short { found } else { Score::DRAW }, truth, "{:?}", line.position());
            forced += usize::from(is_short);
        }
    }
    assert!(forced > 50, "{forced}");
}
