use kingme_rules::Position;

use crate::index::Index;
use crate::{Material, Problem, Tablebase, Value};

/// One table's results, for the side to move.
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

impl Tablebase {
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
}
