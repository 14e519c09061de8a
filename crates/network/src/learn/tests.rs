use fearless_simd::{Level, dispatch};
use kingme_rules::{Color, Position, Rules};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;
use rayon::ThreadPoolBuilder;

use super::gradient::{Pass, Transposed};
use super::model::Model;
use super::{Learner, Sample};
use crate::shape::{self, HEADS, LANES};
use crate::{Evaluator, FileError, Network, expectation};

fn rng() -> Pcg64 {
    Pcg64::seed_from_u64(1)
}

/// Every position of some random games, one after another.
fn positions(games: usize) -> Vec<Position> {
    let (mut rng, mut all) = (rng(), Vec::new());
    for _ in 0..games {
        let mut position = Position::start(Rules::English);
        while let Some(&mv) = position.legal_moves().choose(&mut rng) {
            all.push(position);
            position = position.play_unchecked(mv);
        }
    }
    all
}

/// Samples that say that only kings matter, which is far from where a network starts.
fn samples(games: usize) -> Vec<Sample> {
    let sample = |position: &Position| {
        let kings = |color: Color| position.kings(color).len() as f32;
        Sample::new(position, expectation(kings(position.turn()) - kings(!position.turn())))
    };
    positions(games).iter().map(sample).collect()
}

fn men(model: &Model, sample: Sample) -> f32 {
    dispatch!(Level::new(), simd => Pass::forward(simd, model, sample).men)
}

fn trained(mut learner: Learner, batches: usize) -> Learner {
    for batch in samples(40).chunks(256).cycle().take(batches) {
        learner.learn(batch, 0.001);
    }
    learner
}

#[test]
fn the_gradient_is_the_slope_of_the_loss() {
    let mut model = Model::random(&mut rng());
    model.split();
    for sample in samples(1).into_iter().step_by(25) {
        let mut gradient = Model::zero(model.0.len());
        dispatch!(Level::new(), simd => Pass::forward(simd, &model, sample)
            .backward(simd, &model, &Transposed::of(&model), &mut gradient));
        let loss = |model: &Model| {
            let [said, target] = [expectation(men(model, sample)), sample.target].map(f64::from);
            -((1.0 + target) * (1.0 + said).ln() + (1.0 - target) * (1.0 - said).ln()) / 2.0
        };
        let slopes: Vec<_> =
            gradient.values().enumerate().filter(|(_, s)| s.abs() > 2e-3).collect();
        let mut wrong = 0;
        for &(index, slope) in &slopes {
            let mut loss_after = |change| {
                model.0[index / LANES].0[index % LANES] += change;
                loss(&model)
            };
            let [above, below, _] = [1e-3, -2e-3, 1e-3].map(&mut loss_after);
            wrong += usize::from(((above - below) / 2e-3 / f64::from(slope) - 1.0).abs() > 0.1);
        }
        // A unit at the very edge of its range has no one slope.
        assert!(slopes.len() > 50 && wrong * 20 < slopes.len(), "{wrong} of {}", slopes.len());
    }
}

#[test]
fn it_learns_what_the_samples_say_of_games_that_it_has_not_seen() {
    let (untrained, unseen) = (Learner::random(&mut rng()), &samples(60)[samples(40).len()..]);
    let before = untrained.error(unseen);
    let after = trained(untrained, 400).error(unseen);
    assert!(after < before / 2.0, "{before} to {after}");
}

#[test]
fn the_integer_network_agrees_with_the_weights_in_training() {
    let network = trained(Learner::random(&mut rng()).split(), 50).network();
    let (model, mut evaluator) = (Model::from_network(&network), Evaluator::new(network.clone()));
    assert_eq!(model.to_network(), network);
    let mut heads = [false; HEADS];
    for position in positions(30) {
        let sample = Sample::new(&position, 0.0);
        heads[sample.board.head()] = true;
        let difference = evaluator.evaluate(&position) as f32 - 100.0 * men(&model, sample);
        assert!(difference.abs() < 3.0, "{position:?}: {difference}");
    }
    assert_eq!(heads, [true; HEADS]);
}

#[test]
fn a_score_depends_on_neither_the_positions_before_it_nor_the_colours() {
    let network = trained(Learner::random(&mut rng()).split(), 20).network();
    let mut evaluator = Evaluator::new(network.clone());
    for position in positions(5) {
        let fresh = Evaluator::new(network.clone()).evaluate(&position.turned());
        assert_eq!(evaluator.evaluate(&position), fresh, "{position:?}");
    }
}

#[test]
fn splitting_changes_no_score() {
    let shared = Learner::random(&mut rng());
    let split = Learner::from_bytes(&shared.clone().split().to_bytes()).unwrap();
    let [mut shared, mut split] = [shared, split]
        .map(|learner| Evaluator::new(Network::from_bytes(&learner.network().to_bytes()).unwrap()));
    assert!(positions(5).iter().all(|at| shared.evaluate(at) == split.evaluate(at)));
}

#[test]
fn training_is_the_same_on_any_cpu_and_any_number_of_cores() {
    let state = |level, threads| {
        let pool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let mut learner = Learner::random(&mut rng());
        learner.level = level;
        pool.install(|| trained(learner, 5).to_bytes())
    };
    assert!(state(Level::baseline(), 1) == state(Level::new(), 3));
}

#[test]
fn files_come_back_whole_or_are_refused() {
    let (learner, samples) = (trained(Learner::random(&mut rng()), 3), samples(1));
    let again = Learner::from_bytes(&learner.to_bytes()).unwrap();
    assert_eq!(Sample::decode(&Sample::encode(&samples)), Ok(samples));

    let bytes = learner.network().to_bytes();
    assert_eq!(Network::from_bytes(&bytes), Ok(learner.network()));
    assert_eq!(Network::from_bytes(&learner.to_bytes()), Err(FileError::Foreign));
    for length in [4, 7, 8, bytes.len() - 1] {
        assert_eq!(Network::from_bytes(&bytes[..length]), Err(FileError::Damaged));
    }
    let mut changed = bytes;
    changed[shape::INPUTS] ^= 1;
    assert_eq!(Network::from_bytes(&changed), Err(FileError::Damaged));
    assert!(trained(again, 3).to_bytes() == trained(learner, 3).to_bytes());
}
