use rayon::prelude::*;

use crate::unpacked::Shelf;
use crate::{Fault, Material, Problem, Tablebase, Value};

impl Tablebase {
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

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use kingme_rules::Rules;

    use super::*;
    use crate::Build;
    use crate::folder::Folder;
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
