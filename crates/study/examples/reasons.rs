//! Reviews games between levels 2 to 5, and counts the reasons that their serious mistakes get.
//!
//! `cargo run --release -p kingme-study --example reasons -- [RULES [MISTAKES [SEED]]]`
//!
//! It prints each mistake as its position, its move, its marks and its reason, and then the counts.

use std::collections::BTreeMap;
use std::error::Error;
use std::sync::atomic::AtomicBool;

use kingme_engine::{Level, TableStore, choose};
use kingme_rules::{Line, Position, Rules};
use kingme_study::{Cause, Review, Severity};

/// An ending that drags on adds time, and no mistakes.
const MOST_PLIES: usize = 80;

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let rules: Rules = args.next().map_or(Ok(Rules::Pool), |text| text.parse())?;
    let wanted: usize = args.next().map_or(Ok(100), |text| text.parse())?;
    let mut seed: u64 = args.next().map_or(Ok(0), |text| text.parse())?;
    let (tables, stop) = (TableStore::default(), AtomicBool::new(false));
    let mut counts = BTreeMap::<Cause, usize>::new();
    while counts.values().sum::<usize>() < wanted {
        let mut review = Review::new(game(rules, seed));
        while !review.is_complete() {
            review.advance(&tables, &stop);
        }
        let played = review.line().positions().iter().zip(review.line().routes());
        for ((position, route), reviewed) in played.zip(review.moves()) {
            if let Some(mistake) =
                reviewed.mistake.as_ref().filter(|it| it.severity > Severity::Inaccuracy)
            {
                println!("{}\t{route}\t{:?}\t{}", position.fen(), mistake.marks, mistake.reason);
                *counts.entry(mistake.cause).or_default() += 1;
            }
        }
        seed += 1;
    }
    let (all, general) =
        (counts.values().sum::<usize>(), counts.get(&Cause::Chances).unwrap_or(&0));
    println!("{counts:?}\n{} of {all} are concrete", all - general);
    Ok(())
}

/// Sixteen seeds in a row have every pair of levels.
fn game(rules: Rules, seed: u64) -> Line {
    let levels = [seed, seed / 4].map(|it| Level::ALL[1 + it as usize % 4]);
    let mut line = Line::new(Position::start(rules));
    while line.outcome().is_none() && line.routes().len() < MOST_PLIES {
        let level = levels[line.routes().len() % 2];
        let found = choose(&line, level, seed, &TableStore::default(), &AtomicBool::new(false));
        line.play_move(found.expect("the game is not over").best).expect("it is legal");
    }
    line
}
