use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign};

/// So much to drink. It prints in glasses: "3½ glasses and 2 sips", or "nothing".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Amount {
    /// Halves of a glass.
    pub halves: u32,
    /// Sips from a side drink.
    pub sips: u32,
}

impl Add for Amount {
    type Output = Amount;

    fn add(self, other: Amount) -> Amount {
        Amount {
            halves: self.halves.saturating_add(other.halves),
            sips: self.sips.saturating_add(other.sips),
        }
    }
}

impl AddAssign for Amount {
    fn add_assign(&mut self, other: Amount) {
        *self = *self + other;
    }
}

impl Sum for Amount {
    fn sum<I: Iterator<Item = Amount>>(amounts: I) -> Amount {
        amounts.fold(Amount::default(), Add::add)
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let glasses = match self.halves {
            0 => None,
            1 => Some("½ glass".into()),
            2 => Some("1 glass".into()),
            n => Some(format!("{}{} glasses", n / 2, if n % 2 == 1 { "½" } else { "" })),
        };
        let plural = if self.sips == 1 { "" } else { "s" };
        let sips = (self.sips > 0).then(|| format!("{} sip{plural}", self.sips));
        let parts: Vec<String> = glasses.into_iter().chain(sips).collect();
        f.pad(&if parts.is_empty() { "nothing".into() } else { parts.join(" and ") })
    }
}
