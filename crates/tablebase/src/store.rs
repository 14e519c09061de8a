//! A data folder's tables, opened and built as play comes to need them.

use std::collections::{HashMap, HashSet};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{io, thread};

use kingme_rules::{Position, Rules};

use crate::{Build, Tablebase};

/// A few seconds' work, and a few megabytes.
const PIECES_BUILT: u32 = 4;
/// From here a game takes longer to reach the tables than they take to build.
const PIECES_AT_NEED: u32 = 12;
/// After a build has failed, so long passes before the need for its tables starts another.
const RETRY: Duration = Duration::from_secs(15);

/// The tables of every rule set in one data folder. Clones share everything, and the default has none.
///
/// Each rule set's are opened once, so a store does not see what another process builds after that.
///
/// ```
/// use kingme_rules::{Position, Rules};
/// use kingme_tablebase::{TableStore, Value};
///
/// # let folder = tempfile::tempdir()?;
/// # let data_dir = folder.path();
/// # kingme_tablebase::Build::plan(data_dir, Rules::Pool, 2)?.run(&Default::default(), |_| {})?;
/// let position = Position::from_fen(Rules::Pool, "B:W13:B5")?;
/// let tables = TableStore::reading(data_dir).tables_for(&position).unwrap();
/// assert_eq!(tables.probe(&position), Some(Value::Loss(2)));
/// assert!(TableStore::default().tables_for(&position).is_none());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct TableStore(Option<Arc<Owner>>);

/// Stops the builds when the last clone is dropped.
#[derive(Debug)]
struct Owner(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    data_dir: Option<PathBuf>,
    builds: bool,
    stop: AtomicBool,
    state: Mutex<State>,
}

#[derive(Debug, Default)]
struct State {
    open: HashMap<Rules, Tablebase>,
    builds: HashMap<Rules, BuildState>,
    troubles: Vec<String>,
    told: HashSet<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum BuildState {
    Running,
    Ended,
    Failed(Instant),
}

impl TableStore {
    /// Reads whatever tables the folder holds, and writes nothing.
    pub fn reading(data_dir: &Path) -> TableStore {
        TableStore::new(Some(data_dir), false)
    }

    /// Also builds or mends the tables of up to four pieces, on a thread of its own, when a position of
    /// twelve pieces or fewer is first asked about. On Linux that thread has the asker's priority.
    /// A build that has failed is tried again at the first such need 15 seconds later.
    pub fn building(data_dir: &Path) -> TableStore {
        TableStore::new(Some(data_dir), true)
    }

    /// Has no folder: its tables are those that it is given by [`receive`](Self::receive).
    #[doc(hidden)]
    pub fn in_memory() -> TableStore {
        TableStore::new(None, false)
    }

    /// Builds a rule set's tables in a data folder, and gives them as one piece for a store in memory.
    #[doc(hidden)]
    pub fn bundle(data_dir: &Path, rules: Rules) -> io::Result<Vec<u8>> {
        let build = Build::plan(data_dir, rules, PIECES_BUILT).map_err(io::Error::other)?;
        build.run(&AtomicBool::new(false), |_| {}).map_err(io::Error::other)?;
        Tablebase::open(data_dir, rules).bundle(PIECES_BUILT)
    }

    /// Notes that a rule set's tables are on their way.
    #[doc(hidden)]
    pub fn expect(&self, rules: Rules) {
        if let Some(owner) = &self.0 {
            owner.0.state().builds.insert(rules, BuildState::Running);
        }
    }

    /// Ends that wait, and says whether the [`bundle`](Self::bundle) was whole.
    #[doc(hidden)]
    pub fn receive(&self, rules: Rules, bundle: &[u8]) -> bool {
        let Some(mut state) = self.0.as_ref().map(|owner| owner.0.state()) else { return false };
        state.builds.insert(rules, BuildState::Ended);
        let tables = Tablebase::from_bundle(rules, PIECES_BUILT, bundle);
        tables.map(|tables| state.open.insert(rules, tables)).is_some()
    }

    fn new(data_dir: Option<&Path>, builds: bool) -> TableStore {
        let (stop, state) = Default::default();
        let shared = Shared { data_dir: data_dir.map(Path::to_owned), builds, stop, state };
        TableStore(Some(Arc::new(Owner(Arc::new(shared)))))
    }

    /// Whether play from a position may soon come to the tables.
    #[doc(hidden)]
    pub fn are_near(position: &Position) -> bool {
        position.piece_count() <= PIECES_AT_NEED
    }

    /// Starts the build that play from this position calls for, if any, and says whether more tables
    /// are on their way for its rules.
    pub fn prepare_for(&self, position: &Position) -> bool {
        let Some(Owner(shared)) = self.0.as_deref() else { return false };
        let (rules, mut state) = (position.rules(), shared.state());
        let is_needed = shared.builds && TableStore::are_near(position);
        let is_due =
            |last: &BuildState| matches!(last, BuildState::Failed(when) if when.elapsed() >= RETRY);
        if is_needed && state.builds.get(&rules).is_none_or(is_due) {
            let builder = Arc::clone(shared);
            let started = thread::Builder::new().spawn(move || builder.build(rules));
            state.builds.insert(
                rules,
                started.map_or(BuildState::Failed(Instant::now()), |_| BuildState::Running),
            );
        }
        state.builds.get(&rules) == Some(&BuildState::Running)
    }

    /// The tables that there are now for play from this position, if any. It prepares more, and never
    /// waits for them.
    pub fn tables_for(&self, position: &Position) -> Option<Tablebase> {
        self.prepare_for(position);
        let (shared, rules) = (&self.0.as_ref()?.0, position.rules());
        let mut state = shared.state();
        let tables = match &shared.data_dir {
            Some(data_dir) => {
                state.open.entry(rules).or_insert_with(|| Tablebase::open(data_dir, rules))
            }
            None => state.open.get(&rules)?,
        };
        (tables.most_pieces() > 0).then(|| tables.clone())
    }

    /// A sentence for each unusable file and failed build that no earlier call has told of.
    pub fn new_troubles(&self) -> Vec<String> {
        let Some(owner) = &self.0 else { return Vec::new() };
        let State { open, troubles, told, .. } = &mut *owner.0.state();
        let files = open.values().flat_map(Tablebase::problems).map(|it| format!("not using {it}"));
        files.chain(troubles.drain(..)).filter(|trouble| told.insert(trouble.clone())).collect()
    }
}

impl Shared {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn build(&self, rules: Rules) {
        let Some(data_dir) = &self.data_dir else { return };
        let built = Build::plan(data_dir, rules, PIECES_BUILT).and_then(|build| {
            let replaced = build.replaces().iter().map(|it| format!("replacing {it}"));
            self.state().troubles.extend(replaced);
            build.threads(NonZeroUsize::MIN).run(&self.stop, |_| {})
        });
        let tables = Tablebase::open(data_dir, rules);
        let mut state = self.state();
        state.builds.insert(
            rules,
            if built.is_ok() { BuildState::Ended } else { BuildState::Failed(Instant::now()) },
        );
        state
            .troubles
            .extend(built.err().map(|error| format!("no endgame tables were built: {error}")));
        state.open.insert(rules, tables);
    }
}

impl Drop for Owner {
    fn drop(&mut self) {
        self.0.stop.store(true, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_build_is_tried_again_on_demand_but_not_at_once() {
        let home = tempfile::tempdir().unwrap();
        let in_the_way = home.path().join("data");
        std::fs::write(&in_the_way, "").unwrap();
        let store = TableStore::building(&in_the_way);
        let position = Position::from_fen(Rules::English, "B:WK32:BK1").unwrap();
        while store.prepare_for(&position) {
            thread::yield_now();
        }
        assert_eq!(
            store.new_troubles().iter().filter(|it| it.contains("no endgame tables")).count(),
            1
        );

        std::fs::remove_file(&in_the_way).unwrap();
        assert!(!store.prepare_for(&position) && store.tables_for(&position).is_none());
        let long_ago = BuildState::Failed(Instant::now() - RETRY);
        store.0.as_ref().unwrap().0.state().builds.insert(Rules::English, long_ago);
        assert!(store.prepare_for(&position));
        while store.prepare_for(&position) {
            thread::sleep(Duration::from_millis(10));
        }
        assert_eq!(store.tables_for(&position).unwrap().most_pieces(), PIECES_BUILT);
    }
}
