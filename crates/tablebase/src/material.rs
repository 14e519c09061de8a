use std::fmt;

use crate::index::Index;

/// The most pieces that a table can have, both sides together.
pub const MOST_PIECES: u32 = 6;

/// One side's pieces. It prints as a letter for each: `KKM` is two kings and a man.
///
/// ```
/// use kingme_tablebase::Force;
///
/// let force = Force { men: 1, kings: 2 };
/// assert_eq!((force.pieces(), force.to_string()), (3, "KKM".into()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Force {
    /// How many men.
    pub men: u32,
    /// How many kings.
    pub kings: u32,
}

impl Force {
    /// Men and kings together.
    #[inline]
    pub const fn pieces(self) -> u32 {
        self.men + self.kings
    }

    fn all(pieces: u32) -> impl Iterator<Item = Force> {
        (0..=pieces).map(move |men| Force { men, kings: pieces - men })
    }
}

impl fmt::Display for Force {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&("K".repeat(self.kings as usize) + &"M".repeat(self.men as usize)))
    }
}

/// The pieces of one table, whichever color is to move. It prints with the side to move first:
/// `KKK-K`.
///
/// ```
/// use kingme_tablebase::Material;
///
/// let kings = Material::up_to(2)[0];
/// assert_eq!((kings.to_string(), kings.positions()), ("K-K".into(), 32 * 31));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Material {
    pub(crate) mover: Force,
    pub(crate) other: Force,
}

impl Material {
    /// The length of a list that has a place forevery [`slot`](Material::slot).
    pub(crate) const SLOTS: usize = 1 << 12;

    /// Every table of up to this many pieces, or [`MOST_PIECES`] if that is less. A capture or a
    /// crowning always leads to an earlier one.
    pub fn up_to(pieces: u32) -> Vec<Material> {
        let mut all: Vec<Material> = (2..=pieces.min(MOST_PIECES))
            .flat_map(Material::with)
            .filter(|material| material.mover.pieces() > 0 && material.other.pieces() > 0)
            .collect();
        all.sort_by_key(|material| (material.pieces(), material.mover.men + material.other.men));
        all
    }

    /// Every way to share out this many pieces, even those that leave a side with none.
    pub(crate) fn with(pieces: u32) -> impl Iterator<Item = Material> {
        (0..=pieces).rev().flat_map(Force::all).flat_map(move |mover| {
            Force::all(pieces - mover.pieces()).map(move |other| Material { mover, other })
        })
    }

    /// The pieces of the side to move.
    pub const fn mover(self) -> Force {
        self.mover
    }

    /// Its opponent's pieces.
    pub const fn other(self) -> Force {
        self.other
    }

    /// Both sides' pieces together.
    #[inline]
    pub const fn pieces(self) -> u32 {
        self.mover.pieces() + self.other.pieces()
    }

    /// How many positions the table holds.
    pub fn positions(self) -> u64 {
        Index::new(self).len() as u64
    }

    /// The same pieces with the other side to move.
    pub(crate) const fn swapped(self) -> Material {
        Material { mover: self.other, other: self.mover }
    }

    /// The tables that one move can lead to.
    pub(crate) fn successors(self) -> impl Iterator<Item = Material> {
        let Material { mover, other } = self;
        let survivors = (1..=other.pieces())
            .flat_map(Force::all)
            .filter(move |left| left.men <= other.men && left.kings <= other.kings);
        survivors.flat_map(move |left| {
            (0..=mover.men.min(1)).map(move |crowned| Material {
                mover: left,
                other: Force { men: mover.men - crowned, kings: mover.kings + crowned },
            })
        })
    }

    /// A number of its own, if it has no more than [`MOST_PIECES`].
    #[inline]
    pub(crate) const fn slot(self) -> usize {
        (self.mover.men << 9 | self.mover.kings << 6 | self.other.men << 3 | self.other.kings)
            as usize
    }
}

impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}-{}", self.mover, self.other))
    }
}
