use std::cmp::Ordering;
use std::fmt;

use kingme_rules::{DrawCounts, DrawRule, Position};

/// The result for the side to move, and the plies to the end of the game, with best play and no
/// draw counts. The greater value is the better: a quick win is best, and a quick loss worst.
///
/// ```
/// use kingme_tablebase::Value;
///
/// assert!(Value::Win(3) > Value::Win(9) && Value::Loss(8) > Value::Loss(2));
/// assert_eq!(Value::Loss(2).before().to_string(), "a win in 3 plies");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// It wins. The distance is odd, or 0 if the opponent has no piece already.
    Win(u16),
    /// Neither side can force a win.
    Draw,
    /// It loses. The distance is even, and 0 if it has no move.
    Loss(u16),
}

impl Value {
    /// The plies to the end of the game, or `None` for a draw.
    #[inline]
    pub const fn plies(self) -> Option<u16> {
        match self {
            Value::Win(plies) | Value::Loss(plies) => Some(plies),
            Value::Draw => None,
        }
    }

    /// What a move into a position of this value is worth to the side that makes it.
    #[inline]
    #[must_use]
    pub const fn before(self) -> Value {
        match self {
            Value::Win(plies) => Value::Loss(plies.saturating_add(1)),
            Value::Draw => Value::Draw,
            Value::Loss(plies) => Value::Win(plies.saturating_add(1)),
        }
    }

    /// Whether the shortest win surely ends before any count can draw. It costs no probe, and errs
    /// only toward `false`, where [`Tablebase::judge`](crate::Tablebase::judge) can tell more. It is `true` of a draw.
    #[inline]
    pub fn surely_stands(self, position: &Position, counts: DrawCounts) -> bool {
        let winner = if self > Value::Draw { position.turn() } else { !position.turn() };
        // A count that starts later is no shorter than one that runs now, except for the 13 count.
        // That leaves the three kings 25 plies at least, and needs a ply to start. A lone king that
        // wins does so within three.
        let thirteen_may_start = position.rules().has_club_rules()
            && counts.repetition_draws()
            && position.pieces(winner).len() >= 3;
        let thirteen =
            if thirteen_may_start { 2 * DrawRule::ThirteenCount.limit() } else { u32::MAX };
        self.plies().is_none_or(|plies| u32::from(plies) <= counts.plies_left().min(thirteen))
    }

    /// As a table stores it: 0 for a draw, or the plies and one. Their parity tells who wins.
    #[inline]
    pub(crate) fn entry(self) -> u16 {
        self.plies().map_or(0, |plies| plies.saturating_add(1))
    }

    #[inline]
    pub(crate) const fn from_entry(entry: u16) -> Value {
        match entry {
            0 => Value::Draw,
            _ if entry.is_multiple_of(2) => Value::Win(entry - 1),
            _ => Value::Loss(entry - 1),
        }
    }

    #[inline]
    fn merit(self) -> i32 {
        match self {
            Value::Win(plies) => i32::MAX - i32::from(plies),
            Value::Draw => 0,
            Value::Loss(plies) => i32::MIN + i32::from(plies),
        }
    }
}

impl Ord for Value {
    #[inline]
    fn cmp(&self, other: &Value) -> Ordering {
        self.merit().cmp(&other.merit())
    }
}

impl PartialOrd for Value {
    #[inline]
    fn partial_cmp(&self, other: &Value) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unit = if self.plies() == Some(1) { "ply" } else { "plies" };
        match self {
            Value::Win(plies) => write!(f, "a win in {plies} {unit}"),
            Value::Draw => f.write_str("a draw"),
            Value::Loss(plies) => write!(f, "a loss in {plies} {unit}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Value::{self, Draw, Loss, Win};

    #[test]
    fn values_are_ordered_and_stored_whatever_their_distance() {
        let rising = [Loss(0), Loss(254), Loss(256), Draw, Win(1001), Win(257), Win(255), Win(1)];
        assert!(rising.is_sorted_by(|worse, better| worse < better));
        assert_eq!(rising.map(|value| Value::from_entry(value.entry())), rising);
    }
}
