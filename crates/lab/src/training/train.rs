use std::fs;
use std::num::NonZeroU16;
use std::path::{Path, PathBuf};

use kingme_network::{Learner, Network, Sample, fingerprint};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use super::self_play::SAMPLES;
use crate::{WorkError, files};

const BATCH: usize = 4096;
/// The rate rises for so many batches, and then falls evenly to nothing.
const WARM_UP: usize = 300;
/// One file in so many is not learned from, but shows how well the network does on new games.
const HELD_OUT: usize = 50;

/// The fitting of a network to the samples of self-play.
#[derive(Clone, Debug)]
pub struct Training {
    /// The folders that [`SelfPlay`](super::SelfPlay) filled.
    pub folders: Vec<PathBuf>,
    /// A network to go on from, in place of random weights.
    pub from: Option<Network>,
    /// Whether to give each stage of the game weights of its own. A network that has them keeps them.
    pub split: bool,
    /// Whether to end halfway between the weights that it began with and those that it learned.
    pub blend: bool,
    /// The most by which a batch moves a weight, roughly.
    pub rate: f32,
    /// How many times to go through the samples.
    pub epochs: NonZeroU16,
    /// Chooses the random weights, and the order of the samples.
    pub seed: u64,
    /// The file for the network. A folder beside it holds the work until that is done.
    pub out: PathBuf,
}

/// How far a [`Training`] has come.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct TrainingProgress {
    /// The samples that it learns from.
    pub samples: usize,
    /// The batches that are done.
    pub done: usize,
    /// The batches in all its epochs.
    pub batches: usize,
    /// After the last epoch: the root mean square error in expectation, on games that were held out.
    pub error: Option<f64>,
}

#[derive(Default)]
struct Data {
    learned: Vec<Sample>,
    held_out: Vec<Sample>,
    /// Of all the files.
    checksum: crc32fast::Hasher,
}

impl Training {
    /// Trains, on several cores, from the last epoch that was finished. It shows `watch` each batch.
    pub fn run(
        &self,
        mut watch: impl FnMut(&TrainingProgress),
    ) -> Result<TrainingProgress, WorkError> {
        let Data { mut learned, held_out, checksum } = self.data()?;
        let (work, epochs) =
            (self.out.with_added_extension("work"), usize::from(self.epochs.get()));
        files::claim(&work, &self.settings(checksum.finalize()))?;
        let checkpoint = |epoch| work.join(format!("epoch-{epoch}"));

        let mut rng = Pcg64::seed_from_u64(self.seed);
        let mut learner =
            self.from.as_ref().map_or_else(|| Learner::random(&mut rng), Learner::from_network);
        if self.split {
            learner = learner.split();
        }
        let first = learner.network();
        let finished = (1..=epochs).rfind(|&epoch| checkpoint(epoch).exists());
        if let Some(epoch) = finished {
            learner = files::read(&checkpoint(epoch), Learner::from_bytes)?;
        }

        let (samples, batches) = (learned.len(), learned.len().div_ceil(BATCH));
        let mut progress =
            TrainingProgress { samples, batches: epochs * batches, ..TrainingProgress::default() };
        for epoch in 1..=epochs {
            // Finished epochs are shuffled too, since each order is made from the one before.
            learned.shuffle(&mut rng);
            if Some(epoch) > finished {
                progress.done = (epoch - 1) * batches;
                for batch in learned.chunks(BATCH) {
                    learner.learn(batch, progress.rate(self.rate));
                    progress.done += 1;
                    watch(&progress);
                }
                files::write(&checkpoint(epoch), &learner.to_bytes())?;
            }
            if Some(epoch) >= finished && !held_out.is_empty() {
                progress.error = Some(learner.error(&held_out));
            }
        }
        if self.blend {
            learner.blend(&first);
            progress.error = progress.error.map(|_| learner.error(&held_out));
        }
        files::write(&self.out, &learner.network().to_bytes())?;
        fs::remove_dir_all(&work).map_err(|error| WorkError::Write(work, error))?;
        Ok(TrainingProgress { done: progress.batches, ..progress })
    }

    /// All that decides what is learned.
    fn settings(&self, samples: u32) -> String {
        let Training { split, rate, epochs, seed, .. } = self;
        let from =
            self.from.as_ref().map_or("nothing".into(), |from| fingerprint(&from.to_bytes()));
        format!(
            "samples {samples:08x}\nfrom {from}\nsplit {split}\nrate {rate}\nepochs {epochs}\nseed {seed}\n"
        )
    }

    fn data(&self) -> Result<Data, WorkError> {
        let mut data = Data::default();
        for folder in &self.folders {
            for (number, path) in (1..).zip(batches_in(folder)?) {
                let samples = files::read(&path, |bytes| {
                    data.checksum.update(fingerprint(bytes).as_bytes());
                    Sample::decode(bytes)
                })?;
                let part =
                    if number % HELD_OUT == 0 { &mut data.held_out } else { &mut data.learned };
                part.extend(samples);
            }
        }
        Ok(data)
    }
}

/// The files of samples in a folder, in order.
fn batches_in(folder: &Path) -> Result<Vec<PathBuf>, WorkError> {
    let paths = fs::read_dir(folder).and_then(|files| files.map(|file| Ok(file?.path())).collect());
    let mut paths: Vec<PathBuf> = paths.map_err(|error| WorkError::Read(folder.into(), error))?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == SAMPLES));
    paths.sort();
    if paths.is_empty() { Err(WorkError::NoSamples(folder.into())) } else { Ok(paths) }
}

impl TrainingProgress {
    fn rate(&self, highest: f32) -> f32 {
        let rising = (self.done + 1).min(WARM_UP) as f32 / WARM_UP as f32;
        highest * rising * (self.batches - self.done) as f32 / self.batches as f32
    }
}
