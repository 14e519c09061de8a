//! Times the probe on random positions, from one thread and then from one for each core.
//!
//! `cargo run --release -p kingme-tablebase --example probe -- DATA_DIR [RULES]`

use std::error::Error;
use std::hint::black_box;
use std::path::Path;
use std::time::Instant;
use std::{env, thread};

use kingme_rules::Position;
use kingme_tablebase::Tablebase;
use rand::SeedableRng;
use rand_pcg::Pcg64;

#[path = "../tests/tablebase/random.rs"]
mod random;

const POSITIONS: usize = 1_000_000;

fn main() -> Result<(), Box<dyn Error>> {
    let data_dir = env::args_os().nth(1).ok_or("usage: probe DATA_DIR [RULES]")?;
    let rules = env::args().nth(2).map(|name| name.parse()).transpose()?.unwrap_or_default();
    let tables = Tablebase::open(Path::new(&data_dir), rules);
    let pieces = tables.most_pieces();
    if !tables.is_complete(pieces.max(2)) {
        return Err(format!("that folder has no complete set of {rules} tables").into());
    }

    let mut rng = Pcg64::seed_from_u64(1);
    let positions: Vec<Position> =
        (0..POSITIONS).map(|_| random::position(&mut rng, rules, pieces)).collect();
    let probe_all = || {
        for position in &positions {
            black_box(tables.probe(position));
        }
    };
    println!("{POSITIONS} random {rules} positions of {pieces} pieces");
    for (pass, threads) in
        [("cold", 1), ("warm", 1), ("warm", thread::available_parallelism()?.get())]
    {
        let start = Instant::now();
        thread::scope(|scope| {
            for _ in 0..threads {
                scope.spawn(probe_all);
            }
        });
        let nanos = start.elapsed().as_nanos() / POSITIONS as u128;
        println!("{pass}, {threads} at once: {nanos} ns a probe");
    }
    tables.problems().into_iter().next().map_or(Ok(()), |problem| Err(problem.into()))
}
