use std::path::Path;
use std::sync::Arc;
use std::{fmt, fs, io};

use kingme_rules::{DrawCounts, Move, Position, Rules};
use rayon::prelude::*;

use crate::folder::Folder;
use crate::index::Index;
use crate::placement::Placement;
use crate::table::Table;
use crate::unpacked::Shelf;
use crate::{Fault, MOST_PIECES, Material, Problem, Prover, Value, Verdict};

const USUAL_BUDGET: u32 = 20_000;

/// The tables of one rule set. Clones share everything, and probes take no lock.
///
/// It holds the tables that were there when it was opened: open it again after a build.
///
/// ```
/// use kingme_rules::{Position, Rules};
/// use kingme_tablebase::{Tablebase, Value};
///
/// # let folder = tempfile::tempdir()?;
/// # let data_dir = folder.path();
/// # kingme_tablebase::Build::plan(data_dir, Rules::Pool, 2)?.run(&Default::default(), |_| {})?;
/// let tables = Tablebase::open(data_dir, Rules::Pool);
/// let position = Position::from_fen(Rules::Pool, "W:W13:B9")?;
/// assert_eq!(tables.probe(&position), Some(Value::Win(1)));
/// assert!(tables.best_move(&position).unwrap().is_capture());
/// assert_eq!(tables.probe(&Position::start(Rules::Pool)), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Tablebase(Arc<Tables>);

struct Tables {
    folder: Folder,
    by_slot: Vec<Option<Box<Table>>>,
    most_pieces: u32,
    refused: Vec<Problem>,
}

impl Tablebase {
    /// Opens whatever tables the data folder holds for these rules, which may be none. It reads only
    /// their headers. What cannot be used is left out, and named by [`problems`](Self::problems).
    pub fn open(data_dir: &Path, rules: Rules) -> Tablebase {
        let folder = Folder::new(data_dir, rules);
        let mut by_slot: Vec<_> = (0..Material::SLOTS).map(|_| None).collect();
        let (mut most_pieces, mut refused) = (0, Vec::new());
        let mut paths = folder.list().unwrap_or_else(|error| {
            refused.push(Problem { path: folder.path.clone(), fault: error.into() });
            Vec::new()
        });
        for material in Material::up_to(MOST_PIECES) {
            let Ok(listed) = paths.binary_search(&folder.file(material)) else { continue };
            paths.remove(listed);
            match Table::open(&folder, material) {
                Ok(table) => {
                    by_slot[material.slot()] = Some(Box::new(table));
                    most_pieces = material.pieces();
                }
                Err(problem) => refused.push(problem),
            }
        }
        refused.extend(paths.into_iter().map(|path| Problem { path, fault: Fault::NotATable }));
        Tablebase(Arc::new(Tables { folder, by_slot, most_pieces, refused }))
    }

    /// The files of up to so many pieces, each after its length in four bytes.
    pub(crate) fn bundle(&self, pieces: u32) -> io::Result<Vec<u8>> {
        let mut bundle = Vec::new();
        for material in Material::up_to(pieces) {
            let file = fs::read(self.0.folder.file(material))?;
            bundle.extend((file.len() as u32).to_le_bytes().into_iter().chain(file));
        }
        Ok(bundle)
    }

    /// The tables of such a bundle, if it is whole.
    pub(crate) fn from_bundle(rules: Rules, pieces: u32, mut bundle: &[u8]) -> Option<Tablebase> {
        let folder = Folder::new(Path::new(""), rules);
        let mut by_slot: Vec<_> = (0..Material::SLOTS).map(|_| None).collect();
        for material in Material::up_to(pieces) {
            let length = u32::from_le_bytes(bundle.split_off(..4)?.try_into().ok()?);
            let table = Table::from_bytes(&folder, material, bundle.split_off(..length as usize)?);
            by_slot[material.slot()] = Some(Box::new(table.ok()?));
        }
        Some(Tablebase(Arc::new(Tables {
            folder,
            by_slot,
            most_pieces: pieces,
            refused: Vec::new(),
        })))
    }

    /// The rules for which the tables hold.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.0.folder.rules
    }

    /// The most pieces in any of the tables, or 0: a search need not probe with more.
    #[inline]
    pub fn most_pieces(&self) -> u32 {
        self.0.most_pieces
    }

    /// Whether every table of up to this many pieces is there, with no damage found so far.
    pub fn is_complete(&self, pieces: u32) -> bool {
        let sound = |material| self.table(material).is_ok_and(|table| table.problem().is_none());
        pieces <= MOST_PIECES && Material::up_to(pieces).into_iter().all(sound)
    }

    /// The tables that were opened, from the smallest ending to the largest.
    pub fn materials(&self) -> Vec<Material> {
        let mut materials = Material::up_to(MOST_PIECES);
        materials.retain(|material| self.0.by_slot[material.slot()].is_some());
        materials
    }

    /// The files that are not used. The list grows when a probe comes upon damage.
    pub fn problems(&self) -> Vec<Problem> {
        let found_later = self.0.by_slot.iter().flatten().filter_map(|table| table.problem());
        self.0.refused.iter().cloned().chain(found_later).collect()
    }

    /// A position's value, or `None` if no sound table holds it. A side with no piece needs no table.
    pub fn probe(&self, position: &Position) -> Option<Value> {
        if position.rules() != self.rules() {
            return None;
        }
        let placement = Placement::of(position);
        let material = placement.material();
        match (material.mover.pieces(), material.other.pieces()) {
            (0, _) => Some(Value::Loss(0)),
            (_, 0) => Some(Value::Win(0)),
            _ if material.pieces() > self.most_pieces() => None,
            _ => self.0.by_slot[material.slot()].as_ref()?.probe(&placement),
        }
    }

    /// What a legal move is worth to the side that makes it.
    pub fn probe_move(&self, position: &Position, mv: Move) -> Option<Value> {
        self.probe(&position.play_unchecked(mv)).map(Value::before)
    }

    /// The first move that keeps the position's value: the shortest win, a draw, or the longest
    /// defense. It knows no draw counts: in a game, ask [`judge`](Self::judge).
    ///
    /// It is `None` if the game is over, or a table that it needs is missing.
    pub fn best_move(&self, position: &Position) -> Option<Move> {
        let value = self.probe(position)?;
        position
            .legal_moves()
            .iter()
            .copied()
            .find(|&mv| self.probe_move(position, mv) == Some(value))
    }

    /// The [verdict](Prover::judge) of a new [`Prover`] with a budget of 20,000.
    pub fn judge(&self, position: &Position, counts: DrawCounts) -> Option<Verdict> {
        Prover::new(self, USUAL_BUDGET).judge(position, counts)
    }

    fn table(&self, material: Material) -> Result<&Table, Problem> {
        self.0.by_slot[material.slot()].as_deref().ok_or_else(|| {
            let path = self.0.folder.file(material);
            let refusal = self.0.refused.iter().find(|problem| problem.path == path);
            refusal.cloned().unwrap_or(Problem { path, fault: Fault::Missing })
        })
    }

    /// Counts a table's results, which means reading all of it.
    pub fn stats(&self, material: Material) -> Result<Stats, Problem> {
        let table = self.table(material)?;
        let mut stats = Stats { bytes: table.bytes(), ..Stats::default() };
        let (mut longest_win, mut longest_loss) = (None, None);
        for (at, entry) in table.unpack()?.into_iter().enumerate() {
            match Value::from_entry(entry) {
                Value::Win(plies) => {
                    stats.wins += 1;
                    longest_win = longest_win.max(Some((plies, at)));
                }
                Value::Draw => stats.draws += 1,
                Value::Loss(plies) => {
                    stats.losses += 1;
                    longest_loss = longest_loss.max(Some((plies, at)));
                }
            }
        }
        let index = Index::new(material);
        let cells = index.cells();
        let locate = |(plies, at): (u16, usize)| {
            let (mut nth, mut found) = (0, None);
            index.each_position(self.rules(), cells[at / index.cell_len()], |&position| {
                if nth == at % index.cell_len() {
                    found = Some((plies, position));
                }
                nth += 1;
            });
            found
        };
        stats.longest_win = longest_win.and_then(locate);
        stats.longest_loss = longest_loss.and_then(locate);
        Ok(stats)
    }

    /// Checks that every entry is the value of its position's best move, on all cores. Distances
    /// fall by one a ply, so only the true values can pass. No un-move plays a part.
    ///
    /// `checked` hears of each table in turn. One that fails is no longer used. One whose successors
    /// are missing or have failed cannot be checked, and comes with the first of their problems.
    pub fn verify(&self, mut checked: impl FnMut(Material, Result<(), Problem>)) {
        let mut shelf = Shelf::new();
        for material in self.materials() {
            checked(material, self.verify_table(material, &mut shelf));
        }
    }

    fn verify_table(&self, material: Material, shelf: &mut Shelf) -> Result<(), Problem> {
        for needed in [material].into_iter().chain(material.successors()) {
            self.table(needed)?.problem().map_or(Ok(()), Err)?;
        }
        shelf.stock(&[material], |needed| self.table(needed)?.unpack())?;
        let table = shelf.table(material);
        let fault = table.index.cells().into_par_iter().find_map_first(|men| {
            let (mut at, mut fault) = (table.index.cell_start(men), None);
            table.index.each_position(self.rules(), men, |&position| {
                let best =
                    position.legal_moves().iter().map(|&mv| shelf.worth(&position, mv)).max();
                let (stored, derived) = (table.get(at), best.unwrap_or(Value::Loss(0)));
                if stored != derived {
                    fault.get_or_insert(Fault::Entry { position, stored, derived });
                }
                at += 1;
            });
            fault
        });
        fault.map_or(Ok(()), |fault| Err(self.table(material)?.fail(fault)))
    }
}

impl fmt::Debug for Tablebase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Tablebase({}, {} pieces)", self.0.folder.path.display(), self.most_pieces())
    }
}

/// One table's results, for the side to move.
///
/// ```
/// use kingme_rules::Rules;
/// use kingme_tablebase::{Material, Tablebase};
///
/// # let folder = tempfile::tempdir()?;
/// # let data_dir = folder.path();
/// # kingme_tablebase::Build::plan(data_dir, Rules::Pool, 2)?.run(&Default::default(), |_| {})?;
/// let kings = Material::up_to(2)[0];
/// let stats = Tablebase::open(data_dir, Rules::Pool).stats(kings)?;
/// assert_eq!(stats.wins + stats.draws + stats.losses, kings.positions());
/// assert!(stats.draws > stats.wins);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// The positions that it wins.
    pub wins: u64,
    /// The positions that are drawn.
    pub draws: u64,
    /// The positions that it loses.
    pub losses: u64,
    /// The plies of the longest win, and a position that takes them.
    pub longest_win: Option<(u16, Position)>,
    /// The plies of the longest loss, and a position that takes them.
    pub longest_loss: Option<(u16, Position)>,
    /// The size of the file.
    pub bytes: u64,
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use super::*;
    use crate::Build;
    use crate::pack::pack;

    #[test]
    fn one_wrong_distance_is_found_behind_sound_checksums() {
        let (data_dir, rules) = (tempfile::tempdir().unwrap(), Rules::English);
        Build::plan(data_dir.path(), rules, 2)
            .unwrap()
            .run(&AtomicBool::new(false), |_| {})
            .unwrap();
        let material = *Material::up_to(2).last().unwrap();
        let sound = Tablebase::open(data_dir.path(), rules);
        let mut entries = sound.table(material).unwrap().unpack().unwrap();
        *entries.iter_mut().find(|entry| **entry > 0).unwrap() += 2;
        let folder = Folder::new(data_dir.path(), rules);
        folder.store(material, &pack(rules, material, &entries)).unwrap();

        let tables = Tablebase::open(data_dir.path(), rules);
        let mut failed = Vec::new();
        tables.verify(|_, result| failed.extend(result.err()));
        assert!(matches!(failed[..], [Problem { fault: Fault::Entry { .. }, .. }]), "{failed:?}");
        assert_eq!(failed[0].path, folder.file(material));
        assert_eq!(tables.problems(), failed);
    }
}
