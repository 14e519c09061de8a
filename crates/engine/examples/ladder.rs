//! Plays each level against the one below, and level 1 against a random mover.
//!
//! `cargo run --release -p kingme-engine --example ladder -- [RULES [PAIRS [LEVEL...]]]`
//!
//! A pair is two games with one seed and the colors swapped, so the scores repeat exactly.

use std::error::Error;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use kingme_engine::{Level, TableStore, choose};
use kingme_rules::{Color, Line, Outcome, Position, Rules};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

#[derive(Default)]
struct Record {
    won: u32,
    drawn: u32,
    lost: u32,
    slowest: Duration,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let rules: Rules = args.next().map_or(Ok(Rules::Pool), |text| text.parse())?;
    let pairs: u64 = args.next().map_or(Ok(5), |text| text.parse())?;
    let named: Vec<Level> = args.map(|text| text.parse()).collect::<Result<_, _>>()?;

    println!("level\twon\tdrawn\tlost\tscore\tslowest reply");
    for level in Level::ALL.into_iter().filter(|level| named.is_empty() || named.contains(level)) {
        let mut record = Record::default();
        for seed in 0..pairs {
            for color in Color::ALL {
                play(rules, level, color, seed, &mut record)?;
            }
        }
        let Record { won, drawn, lost, slowest } = record;
        let score = 50.0 * f64::from(2 * won + drawn) / f64::from(won + drawn + lost);
        println!("{level}\t{won}\t{drawn}\t{lost}\t{score:.1}%\t{slowest:.0?}");
    }
    Ok(())
}

/// One game in which `level` has `color`.
fn play(
    rules: Rules,
    level: Level,
    color: Color,
    seed: u64,
    record: &mut Record,
) -> Result<(), Box<dyn Error>> {
    let mut line = Line::new(Position::start(rules));
    let (mut rng, stop) = (Pcg64::seed_from_u64(seed), AtomicBool::new(false));
    while line.outcome().is_none() {
        let position = *line.position();
        let ours = position.turn() == color;
        let start = Instant::now();
        let mv = match if ours { Some(level) } else { Level::new(level.number() - 1) } {
            Some(level) => choose(&line, level, seed, &TableStore::default(), &stop)
                .map(|analysis| analysis.best),
            None => position.legal_moves().choose(&mut rng).copied(),
        };
        if ours {
            record.slowest = record.slowest.max(start.elapsed());
        }
        line.play(mv.and_then(|mv| position.route(mv)).ok_or("no legal move was chosen")?)
            .map_err(|_| "the move was refused")?;
    }
    match line.outcome() {
        Some(Outcome::Win(winner, _)) if winner == color => record.won += 1,
        Some(Outcome::Win(..)) => record.lost += 1,
        _ => record.drawn += 1,
    }
    Ok(())
}
