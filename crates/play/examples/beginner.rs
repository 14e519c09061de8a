//! How often a scripted beginner wins its first game, and its first ten if it plays what is suggested.
//!
//! `cargo run --release -p kingme-play --example beginner -- [BEGINNERS]`
//!
//! The beginner takes the most that is offered and looks no further. When warned, it tries another move.

use std::error::Error;
use std::sync::atomic::AtomicBool;

use kingme_engine::{TableStore, choose};
use kingme_play::Challenge;
use kingme_rules::{Line, Move, Outcome, Position, Rules};
use kingme_study::Slip;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

const SERIES: u64 = 10;

fn main() -> Result<(), Box<dyn Error>> {
    let beginners: u64 =
        std::env::args().nth(1).map_or(Ok(200), |text| text.parse::<u64>())?.max(1);
    println!("rules\twarned\tfirst games won\tof the first {SERIES}");
    for (rules, is_warned) in
        [Rules::Pool, Rules::English].into_iter().flat_map(|it| [(it, true), (it, false)])
    {
        let (mut first, mut all) = (0, 0);
        for beginner in 0..beginners {
            let mut challenge = Challenge::FIRST;
            for game in 0..SERIES {
                let result = has_won(rules, challenge, is_warned, beginner * SERIES + game);
                first += u64::from(result == Some(true) && game == 0);
                all += u64::from(result == Some(true));
                challenge = result.map_or(challenge, |has_won| challenge.after(has_won));
            }
        }
        println!(
            "{rules}\t{is_warned}\t{}%\t{}%",
            100 * first / beginners,
            100 * all / beginners / SERIES
        );
    }
    Ok(())
}

/// Nothing, for a draw.
fn has_won(rules: Rules, challenge: Challenge, is_warned: bool, seed: u64) -> Option<bool> {
    let (start, is_warned) =
        (challenge.odds.start(rules, !rules.first_mover()), is_warned && challenge.has_warnings());
    let (mut line, mut rng) = (Line::new(start), Pcg64::seed_from_u64(seed));
    while line.outcome().is_none() {
        let mv = if line.position().turn() == start.turn() {
            beginners_move(line.position(), is_warned, &mut rng)
        } else {
            let stop = AtomicBool::new(false);
            choose(&line, challenge.level, seed, &TableStore::default(), &stop).map(|it| it.best)
        };
        line.play_move(mv.expect("the game is not over")).expect("it is legal");
    }
    let Some(Outcome::Win(winner, _)) = line.outcome() else { return None };
    Some(winner == start.turn())
}

fn beginners_move(position: &Position, is_warned: bool, rng: &mut Pcg64) -> Option<Move> {
    let slips = if is_warned { Slip::all(position) } else { Vec::new() };
    let mut moves = position.legal_moves().to_vec();
    moves.retain(|&mv| slips.iter().all(|slip| slip.route.as_move() != mv));
    moves.shuffle(rng);
    moves.into_iter().max_by_key(|mv| (mv.captured().len(), mv.crowns()))
}
