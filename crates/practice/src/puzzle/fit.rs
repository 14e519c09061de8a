//! Which puzzles a player should get next. A puzzle's difficulty is its place in its collection, from 0 to
//! 1, and a player's skill is the difficulty at which they solve half.

use kingme_rules::Rules;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use super::{Grade, Puzzle};

/// How quickly the odds of solving fall with difficulty.
const SLOPE: f32 = 6.0;
/// A puzzle this far below a player's skill is solved seven times in ten.
const COMFORT: f32 = 0.15;
/// How far from the easiest puzzles a new player's skill is expected to lie.
const SPREAD: f32 = 0.35;
/// Lots are drawn among so many that fit best, so that one which is skipped does not come straight back.
const NEAREST: usize = 24;

impl Puzzle {
    /// Some wanted puzzles that a player has not tried, in an order drawn by lot, that fit their `record`.
    /// That says of each that they have tried whether they solved it without help.
    pub fn fitting(
        rules: Rules,
        record: impl Fn(&Puzzle) -> Option<bool>,
        is_wanted: impl Fn(Grade, &Puzzle) -> bool,
        seed: u64,
    ) -> Vec<&'static Puzzle> {
        let (mut tried, mut new) = (Vec::new(), Vec::new());
        let count = Puzzle::collection(rules).len() as f32;
        for (index, (grade, puzzle)) in Puzzle::graded(rules).enumerate() {
            let difficulty = index as f32 / count;
            match record(puzzle) {
                Some(solved) => tried.push((difficulty, solved)),
                None if is_wanted(grade, puzzle) => new.push((difficulty, puzzle)),
                None => {}
            }
        }
        let aim = skill(&tried) - COMFORT;
        new.sort_by(|(a, _), (b, _)| (a - aim).abs().total_cmp(&(b - aim).abs()));
        let mut nearest = Vec::from_iter(new.into_iter().take(NEAREST).map(|(_, puzzle)| puzzle));
        nearest.shuffle(&mut Pcg64::seed_from_u64(seed));
        nearest
    }
}

/// The skill that makes a record likeliest.
fn skill(tried: &[(f32, bool)]) -> f32 {
    let surprise = |skill: f32| {
        let of_one = |&(difficulty, solved): &(f32, bool)| {
            let margin = if solved { skill - difficulty } else { difficulty - skill };
            (-SLOPE * margin).exp().ln_1p()
        };
        tried.iter().map(of_one).sum::<f32>() + ((skill - COMFORT) / SPREAD).powi(2) / 2.0
    };
    let skills =
        (0..=50_u8).map(|step| f32::from(step) / 40.0).map(|skill| (surprise(skill), skill));
    skills.min_by(|(a, _), (b, _)| a.total_cmp(b)).map_or(0.0, |(_, skill)| skill)
}
