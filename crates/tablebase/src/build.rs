use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{io, thread};

use kingme_rules::Rules;

use crate::ending::{Ending, Stop};
use crate::folder::Folder;
use crate::pack::pack;
use crate::table::Table;
use crate::unpacked::Shelf;
use crate::{Fault, MOST_PIECES, Material, Problem};

const LOCK_POLL: Duration = Duration::from_millis(50);

/// The work of bringing a data folder's tables up to a number of pieces.
///
/// Each table appears whole or not at all, so a build that is stopped or killed loses only the
/// ending in hand. Builds of one folder, in any processes, take turns and share the results.
///
/// ```
/// use std::sync::atomic::AtomicBool;
///
/// use kingme_rules::Rules;
/// use kingme_tablebase::Build;
///
/// # let folder = tempfile::tempdir()?;
/// # let data_dir = folder.path();
/// let build = Build::plan(data_dir, Rules::Pool, 2)?;
/// assert!(build.positions() > 0);
/// build.run(&AtomicBool::new(false), |_| {})?;
/// assert_eq!(Build::plan(data_dir, Rules::Pool, 2)?.positions(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Build {
    folder: Folder,
    endings: Vec<Ending>,
    replaces: Vec<Problem>,
    threads: Option<NonZeroUsize>,
}

/// How far a [`Build`] has come.
///
/// ```
/// use std::sync::atomic::AtomicBool;
///
/// use kingme_rules::Rules;
/// use kingme_tablebase::{Build, Progress};
///
/// # let folder = tempfile::tempdir()?;
/// # let data_dir = folder.path();
/// let (build, mut percent) = (Build::plan(data_dir, Rules::Pool, 2)?, 0);
/// let report = |now: Progress| percent = 100 * now.done / build.positions();
/// build.run(&AtomicBool::new(false), report)?;
/// assert_eq!(percent, 100);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The positions solved, out of [`Build::positions`].
    pub done: u64,
    /// The table in hand.
    pub material: Material,
    /// Whether it is waiting for another build of the same folder.
    pub waiting: bool,
}

impl Build {
    /// Finds the tables that are missing or damaged. It reads the rest in full, and writes nothing.
    pub fn plan(data_dir: &Path, rules: Rules, pieces: u32) -> Result<Build, BuildError> {
        if !(2..=MOST_PIECES).contains(&pieces) {
            return Err(BuildError::Pieces(pieces));
        }
        let folder = Folder::new(data_dir, rules);
        let (mut endings, mut replaces) = (Vec::new(), Vec::new());
        for ending in Ending::up_to(pieces) {
            let problems = problems(&folder, ending);
            if !problems.is_empty() {
                endings.push(ending);
            }
            let is_there =
                |problem: &Problem| problem.fault != Fault::Missing && problem.path.exists();
            replaces.extend(problems.into_iter().filter(is_there));
        }
        Ok(Build { folder, endings, replaces, threads: None })
    }

    /// Uses this many threads, not one for each core. They are started by [`run`](Build::run), and so
    /// on Linux have the priority of the thread that calls it.
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Build {
        Build { threads: Some(threads), ..self }
    }

    /// The folder that it writes to.
    pub fn folder(&self) -> &Path {
        &self.folder.path
    }

    /// The positions that it has to solve: 0 if every table is there.
    pub fn positions(&self) -> u64 {
        self.endings.iter().map(|ending| ending.positions()).sum()
    }

    /// Roughly how much it will write.
    pub fn estimated_bytes(&self) -> u64 {
        // Where kings step, wins are commoner and longer, and take more bits to say.
        let bits = if self.folder.rules.kings_fly() { 3 } else { 4 };
        self.positions() * bits / 8
    }

    /// The damaged or foreign files that it will write over.
    pub fn replaces(&self) -> &[Problem] {
        &self.replaces
    }

    /// Builds the tables, and returns when they are all there or soon after `stop` is set.
    pub fn run(
        &self,
        stop: &AtomicBool,
        mut report: impl FnMut(Progress) + Send,
    ) -> Result<(), BuildError> {
        let pool = rayon::ThreadPoolBuilder::new()
            .thread_name(|number| format!("tablebase-{number}"))
            .num_threads(self.threads.map_or(0, NonZeroUsize::get))
            .build()
            .map_err(|error| BuildError::Threads(io::Error::other(error)))?;
        pool.install(|| {
            let (mut shelf, mut done) = (Shelf::new(), 0);
            for &ending in &self.endings {
                let start = Progress { done, material: ending.tables()[0], waiting: false };
                self.see_to(ending, &mut shelf, &Stop::new(stop), start, &mut report)?;
                done += ending.positions();
                report(Progress { done, ..start });
            }
            Ok(())
        })
    }

    /// Builds an ending, unless another build does so first. The lock is for one ending at a time,
    /// so that a short build never waits for the end of a long one.
    fn see_to(
        &self,
        ending: Ending,
        shelf: &mut Shelf,
        stop: &Stop,
        mut progress: Progress,
        report: &mut impl FnMut(Progress),
    ) -> Result<(), BuildError> {
        let folder = &self.folder;
        let go_on = || if stop.is_set() { Err(BuildError::Stopped) } else { Ok(()) };
        let _lock = loop {
            go_on()?;
            let lock = folder.create().and_then(|()| folder.try_lock());
            let lock = lock.map_err(|error| BuildError::Write(folder.path.clone(), error))?;
            if problems(folder, ending).is_empty() {
                return Ok(());
            }
            report(Progress { waiting: lock.is_none(), ..progress });
            match lock {
                Some(lock) => break lock,
                None => thread::sleep(LOCK_POLL),
            }
        };

        folder.remove_drafts();
        let tables = ending.tables();
        shelf.stock(&tables, |material| {
            if tables.contains(&material) {
                Ok(vec![0; material.positions() as usize])
            } else {
                Table::open(folder, material)?.unpack()
            }
        })?;
        ending.solve(folder.rules, shelf, stop, |solved| {
            progress.done += solved;
            report(progress);
        });
        go_on()?;
        tables.into_iter().try_for_each(|material| {
            let bytes = pack(folder.rules, material, &shelf.table(material).entries());
            folder.store(material, &bytes).map_err(|e| BuildError::Write(folder.file(material), e))
        })
    }
}

/// What is wrong with an ending's files.
fn problems(folder: &Folder, ending: Ending) -> Vec<Problem> {
    let check = |material| Table::open(folder, material)?.check();
    ending.tables().into_iter().filter_map(|material| check(material).err()).collect()
}

/// Why a [`Build`] did not finish.
///
/// ```
/// use std::sync::atomic::AtomicBool;
///
/// use kingme_rules::Rules;
/// use kingme_tablebase::{Build, BuildError};
///
/// # let folder = tempfile::tempdir()?;
/// # let data_dir = folder.path();
/// assert!(matches!(Build::plan(data_dir, Rules::Pool, 9), Err(BuildError::Pieces(9))));
/// let stopped = Build::plan(data_dir, Rules::Pool, 2)?.run(&AtomicBool::new(true), |_| {});
/// assert!(matches!(stopped, Err(BuildError::Stopped)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// There are no tables of this many pieces.
    #[error("tables have from 2 to {MOST_PIECES} pieces, not {0}")]
    Pieces(u32),
    /// The stop flag was set.
    #[error("the build was stopped")]
    Stopped,
    /// This file or folder cannot be written.
    #[error("cannot write {}", .0.display())]
    Write(PathBuf, #[source] io::Error),
    /// A smaller table was damaged or removed during the build.
    #[error(transparent)]
    Table(#[from] Problem),
    /// The system would start no threads.
    #[error("cannot start the build's threads")]
    Threads(#[source] io::Error),
}
