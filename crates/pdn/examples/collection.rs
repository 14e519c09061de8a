//! Writes a large collection to standard output, the same each time, to benchmark the reader with.
//!
//! ```sh
//! cargo run --release -p kingme-pdn --example collection -- 100000 > collection.pdn
//! ```
//!
//! The games are English ones of 40 to 70 random moves. As in real collections there is no GameType,
//! so the reader has to infer the rules.

use std::error::Error;
use std::io::{self, BufWriter, Write};

use kingme_pdn::{Record, Verdict};
use kingme_rules::{Line, Position, Rules};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

fn main() -> Result<(), Box<dyn Error>> {
    let games: u32 = std::env::args().nth(1).map_or(Ok(100_000), |count| count.parse())?;
    let mut rng = Pcg64::seed_from_u64(0);
    let mut out = BufWriter::new(io::stdout().lock());
    for round in 1..=games {
        let line = random_line(&mut rng)?;
        let verdict = line.position().winner().map_or(Verdict::Draw, |won| Verdict::Win(won.0));
        let mut record = Record::new(line, Some(verdict));
        for (name, value) in [
            ("Event", "Benchmark Open"),
            ("Date", "1950.??.??"),
            ("Round", &round.to_string()),
            ("White", "Random, A."),
            ("Black", "Random, B."),
        ] {
            record.tags_mut().set(name, value)?;
        }
        record.add_comment(rng.random_range(1..40), "A remark on the position.");
        writeln!(out, "{}", record.to_string().replace("[GameType \"21\"]\n", ""))?;
    }
    Ok(out.flush()?)
}

fn random_line(rng: &mut Pcg64) -> Result<Line, Box<dyn Error>> {
    let mut line = Line::new(Position::start(Rules::English));
    for _ in 0..rng.random_range(40..=70) {
        let Some(route) = line.position().routes().choose(rng).cloned() else { break };
        line.play(route)?;
    }
    Ok(line)
}
