//! Tunes the search's margins by SPSA: each pair of games shakes all of them at once, one way for one
//! player and the opposite way for the other, and they move toward the winner's.

use std::num::{NonZeroU32, NonZeroU64};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use kingme_engine::{Engine, Evaluation, Limits, Margins};
use kingme_rules::{Line, Rules};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::matches::{Calm, openings};
use crate::{WorkError, files};

/// The pairs of games between one step and the next. It is the same for any number of cores.
const PAIRS_IN_A_STEP: u32 = 16;
/// How far a margin is shaken, as a share of its range.
const SHAKE: f64 = 0.15;
/// How far a won game moves it at first, in shakes. That falls evenly to a fifth.
const GAIN: f64 = 0.04;
/// A game is judged once a side expects this much of it, or its ending is level, or after so many plies.
const ROUT: f32 = 0.9;
const PLIES: usize = 80;

/// The tuning of the search, from its present margins.
#[derive(Clone, Debug)]
pub struct Tuning {
    /// The rule set.
    pub rules: Rules,
    /// How the engine judges positions.
    pub evaluation: Evaluation,
    /// The positions that it searches for each move.
    pub nodes: NonZeroU64,
    /// How many pairs of games to play, rounded up to whole steps.
    pub pairs: NonZeroU32,
    /// Chooses the openings and the shakes.
    pub seed: u64,
    /// Holds the work so far.
    pub folder: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct Progress {
    steps: u32,
    /// The margins' shares of their ranges, in millionths, which text keeps exactly.
    shares: Vec<i32>,
}

const WHOLE: f64 = 1e6;

impl Tuning {
    /// Goes on, on every core, from what the folder holds. It shows `watch` the pairs played.
    pub fn run(&self, mut watch: impl FnMut(u32)) -> Result<Margins, WorkError> {
        let Tuning { rules, nodes, pairs, seed, .. } = *self;
        let (evaluation, first) = (files::name_of(&self.evaluation, rules), Margins::default());
        let settings = format!(
            "rules {rules}\nevaluation {evaluation}\nnodes {nodes}\npairs {pairs}\nseed {seed}\nfrom {first}\n"
        );
        files::claim(&self.folder, &settings)?;
        let path = self.folder.join("progress.json");
        let mut progress = if path.exists() {
            files::read(&path, |bytes| serde_json::from_slice(bytes))?
        } else {
            let shares = first.shares().iter().map(|share| (share * WHOLE) as i32).collect();
            Progress { steps: 0, shares }
        };
        let steps = pairs.get().div_ceil(PAIRS_IN_A_STEP);
        while progress.steps < steps {
            self.step(&mut progress, steps);
            files::write(&path, serde_json::json!(progress).to_string().as_bytes())?;
            watch(progress.steps * PAIRS_IN_A_STEP);
        }
        Ok(Margins::from_shares(progress.shares.iter().map(|&share| f64::from(share) / WHOLE)))
    }

    fn step(&self, progress: &mut Progress, steps: u32) {
        let pair = |number: u32| {
            let stream = progress.steps * PAIRS_IN_A_STEP + number;
            let mut rng = Pcg64::from_rng(&mut Pcg64::new(self.seed.into(), stream.into()));
            let shake = |_| if rng.random() { SHAKE } else { -SHAKE };
            let shakes = Vec::from_iter(progress.shares.iter().map(shake));
            let [plus, minus] = [1.0, -1.0].map(|way| {
                let shaken = |(&share, shake)| f64::from(share) / WHOLE + way * shake;
                Margins::from_shares(progress.shares.iter().zip(&shakes).map(shaken))
            });
            let line = openings(self.rules, rng.random()).next().expect("there is no end").line;
            (self.play(line.clone(), [plus, minus]) - self.play(line, [minus, plus]), shakes)
        };
        let pairs: Vec<_> =
            (0..PAIRS_IN_A_STEP).into_par_iter().with_max_len(1).map(pair).collect();
        let gain = GAIN * (1.0 - 0.8 * f64::from(progress.steps) / f64::from(steps));
        for (lead, shakes) in pairs {
            for (share, shake) in progress.shares.iter_mut().zip(shakes) {
                *share = (f64::from(*share) + WHOLE * gain * lead * shake).clamp(0.0, WHOLE) as i32;
            }
        }
        progress.steps += 1;
    }

    /// What the player who is to move gets out of a game, from -1 to 1.
    fn play(&self, mut line: Line, players: [Margins; 2]) -> f64 {
        let mut engines = players.map(|margins| {
            let mut engine = Engine::with_table_mb(1);
            engine.set_evaluation(self.evaluation.clone());
            engine.set_margins(margins);
            engine
        });
        let (limits, never) = (Limits::nodes(self.nodes.get()), AtomicBool::new(false));
        // Both players' opinions, lest a shake be rewarded for its hopefulness.
        let (mut opinions, mut calm) = ([0.0_f32; 2], Calm::default());
        for (player, sign) in [(0, 1.0), (1, -1.0)].into_iter().cycle().take(PLIES) {
            if line.outcome().is_some() {
                return if line.position().can_move() { 0.0 } else { f64::from(-sign) };
            }
            if let [forced] = *line.position().legal_moves() {
                line.play_move(forced).expect("it is legal");
                continue;
            }
            let found =
                engines[player].search(&line, limits, &never).expect("the game is not over");
            opinions[player] = sign * found.score.expectation();
            let is_level = calm.ends_with(line.position(), Some(found.score.men()));
            if is_level || opinions[0].midpoint(opinions[1]).abs() > ROUT {
                break;
            }
            line.play_move(found.best).expect("it is legal");
        }
        opinions[0].midpoint(opinions[1]).into()
    }
}
