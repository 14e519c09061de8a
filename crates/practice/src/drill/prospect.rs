use kingme_tablebase::{Standing, Value, Verdict};

/// What best play brings one side, under the draw counts. Distances are in plies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prospect {
    Win(u16),
    /// A win on the board, for which a count leaves no time.
    TooLate,
    /// A win on the board, which may or may not come in time.
    Unproven,
    Draw,
    /// A loss on the board, which a count may or may not forestall.
    InDanger,
    Loss(u16),
}

impl From<Verdict> for Prospect {
    fn from(Verdict { value, standing, .. }: Verdict) -> Prospect {
        match (value, standing) {
            (Value::Win(plies), Standing::Stands) => Prospect::Win(plies),
            (Value::Win(_), Standing::Unproven) => Prospect::Unproven,
            (Value::Win(_), Standing::RunsOut) => Prospect::TooLate,
            (Value::Loss(plies), Standing::Stands) => Prospect::Loss(plies),
            (Value::Loss(_), Standing::Unproven) => Prospect::InDanger,
            (Value::Loss(_), Standing::RunsOut) | (Value::Draw, _) => Prospect::Draw,
        }
    }
}

impl Prospect {
    /// For the side whose move has led to this verdict, counting that move.
    pub fn of_move_into(mut verdict: Verdict) -> Prospect {
        verdict.value = verdict.value.before();
        verdict.into()
    }
}
