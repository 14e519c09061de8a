use kingme_rules::Line;
use kingme_tablebase::{Prover, Standing, Tablebase, Value, Verdict};

use crate::Error;

/// About a second's work, which few positions need. A drill that cannot say is of little use.
const PROOF_BUDGET: u32 = 200_000;

/// What best play brings one side, under the draw counts. Distances are in plies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prospect {
    Win(u16),
    /// A win on the board, for which a count leaves no time.
    TooLate,
    /// A win on the board, which may or may not come in time.
    Unproven,
    Draw,
    Loss(u16),
}

/// The tables' verdict for the side to move at the end of a line.
pub(crate) fn judge(line: &Line, tables: &Tablebase) -> Result<Verdict, Error> {
    let mut prover = Prover::new(tables, PROOF_BUDGET);
    prover.judge(line.position(), line.draw_counts()).ok_or(Error::NoTables)
}

impl From<Verdict> for Prospect {
    fn from(Verdict { value, standing, .. }: Verdict) -> Prospect {
        match (value, standing) {
            (Value::Win(plies), Standing::Stands) => Prospect::Win(plies),
            (Value::Win(_), Standing::Unproven) => Prospect::Unproven,
            (Value::Win(_), Standing::RunsOut) => Prospect::TooLate,
            (Value::Loss(plies), Standing::Stands) => Prospect::Loss(plies),
            (Value::Loss(_) | Value::Draw, _) => Prospect::Draw,
        }
    }
}

impl Prospect {
    /// For the side whose move has led to this verdict, counting that move.
    pub fn of_move_into(verdict: Verdict) -> Prospect {
        Prospect::from(Verdict { value: verdict.value.before(), ..verdict })
    }
}
