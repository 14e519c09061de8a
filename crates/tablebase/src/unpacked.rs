//! Whole tables in memory, for the work that visits every position.

use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

use kingme_rules::{Move, Position};
use rayon::prelude::*;

use crate::index::Index;
use crate::placement::Placement;
use crate::{Material, Problem, Value};

/// Threads fill different cells of one table. They read only the cells of earlier rounds, and the
/// end of a round orders the two, so the entries need no ordering of their own.
pub struct Unpacked {
    pub material: Material,
    pub index: Index,
    entries: Vec<AtomicU16>,
}

impl Unpacked {
    #[inline]
    pub fn get(&self, at: usize) -> Value {
        Value::from_entry(self.entries[at].load(Relaxed))
    }

    #[inline]
    pub fn set(&self, at: usize, value: Value) {
        self.entries[at].store(value.entry(), Relaxed);
    }

    pub fn entries(&self) -> Vec<u16> {
        self.entries.iter().map(|entry| entry.load(Relaxed)).collect()
    }
}

/// The tables that the work in hand needs.
pub struct Shelf(Vec<Option<Unpacked>>);

impl Shelf {
    pub fn new() -> Shelf {
        Shelf((0..Material::SLOTS).map(|_| None).collect())
    }

    /// Holds these tables and all that a move in them can lead to, and drops the rest. `entries`
    /// supplies those that are new.
    pub fn stock(
        &mut self,
        materials: &[Material],
        entries: impl Fn(Material) -> Result<Vec<u16>, Problem> + Sync,
    ) -> Result<(), Problem> {
        let mut needed = materials.to_vec();
        needed.extend(materials.iter().flat_map(|material| material.successors()));
        needed.sort_by_key(|material| material.slot());
        needed.dedup();
        for place in &mut self.0 {
            place.take_if(|table| !needed.contains(&table.material));
        }
        needed.retain(|material| self.0[material.slot()].is_none());
        let loaded: Vec<_> = needed.par_iter().map(|&material| entries(material)).collect();
        for (material, entries) in needed.into_iter().zip(loaded) {
            let entries = entries?.into_iter().map(AtomicU16::new).collect();
            self.0[material.slot()] =
                Some(Unpacked { material, index: Index::new(material), entries });
        }
        Ok(())
    }

    #[inline]
    pub fn table(&self, material: Material) -> &Unpacked {
        self.0[material.slot()].as_ref().expect("the shelf is stocked with every successor")
    }

    /// What a legal move is worth to the side that makes it.
    #[inline]
    pub fn worth(&self, position: &Position, mv: Move) -> Value {
        let placement = Placement::of(&position.play_unchecked(mv));
        let material = placement.material();
        if material.mover.pieces() == 0 {
            return Value::Win(1);
        }
        let table = self.table(material);
        table.get(table.index.of(&placement)).before()
    }
}
