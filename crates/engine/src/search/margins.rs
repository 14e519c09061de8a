//! Every number by which the search prunes, in one record that `kingme lab tune` can vary.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

macro_rules! margins {
    ($($(#[$doc:meta])* $name:ident = $value:literal in $range:expr,)*) => {
        /// Scores are in hundredths of a man, and reductions in 1,024ths of a ply. It reads and prints
        /// as `name:value,...`, where a margin that is left out has its usual value. An equals sign
        /// in the value of a Hub parameter would stop pydraughts.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Margins {
            $($(#[$doc])* pub(super) $name: i16,)*
        }

        impl Default for Margins {
            fn default() -> Margins {
                Margins { $($name: $value,)* }
            }
        }

        impl Margins {
            /// Each margin's name, the values that it may have, and its value.
            fn each(&mut self) -> Vec<(&'static str, RangeInclusive<i16>, &mut i16)> {
                vec![$((stringify!($name), $range, &mut self.$name),)*]
            }
        }
    };
}

margins! {
    /// How far either side of the last score a depth's first window reaches.
    aspiration = 4 in 1..=21,
    /// How far above the window an evaluation must be to stand for a shallow search.
    reverse_futility = 43 in -10..=90,
    reverse_futility_per_ply = 9 in 0..=30,
    /// How far below the window it must be for all but two moves to be skipped.
    futility = 42 in -20..=100,
    futility_per_ply = 17 in 0..=50,
    /// How far above the window a shallow search must end to stand for a deep one.
    probcut = 23 in -10..=70,
    probcut_per_ply = 10 in 0..=24,
    /// The shallow search's share of the depth.
    probcut_percent = 24 in 10..=70,
    /// Late move reductions: what every such move loses,
    reduction = 1250 in -500..=2500,
    /// tenths of that for the product of the logarithms of its depth and its lateness,
    reduction_growth = 59 in 10..=130,
    /// what it gets back for each 1,024 of its history,
    reduction_history = 195 in 0..=400,
    /// and what it gets back on the main line.
    reduction_main_line = 784 in 0..=2400,
    /// What a refutation adds to a move's history, for each ply of depth.
    history_per_ply = 184 in 16..=400,
}

impl Margins {
    /// Where each margin lies in its range, from 0 to 1.
    pub fn shares(mut self) -> Vec<f64> {
        let share = |(_, range, value): (_, RangeInclusive<i16>, &mut i16)| {
            f64::from(*value - range.start()) / f64::from(range.end() - range.start())
        };
        self.each().into_iter().map(share).collect()
    }

    /// The margins nearest to those [`shares`](Margins::shares).
    pub fn from_shares(shares: impl IntoIterator<Item = f64>) -> Margins {
        let mut margins = Margins::default();
        for ((_, range, value), share) in margins.each().into_iter().zip(shares) {
            let above = share.clamp(0.0, 1.0) * f64::from(range.end() - range.start());
            *value = range.start() + above.round() as i16;
        }
        margins
    }
}

impl fmt::Display for Margins {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pair = |(name, _, value)| format!("{name}:{value}");
        f.write_str(&Vec::from_iter({ *self }.each().into_iter().map(pair)).join(","))
    }
}

impl FromStr for Margins {
    /// What was expected.
    type Err = String;

    fn from_str(text: &str) -> Result<Margins, String> {
        let mut margins = Margins::default();
        for pair in text.split(',').filter(|pair| !pair.trim().is_empty()) {
            let (name, number) = pair.split_once(':').unwrap_or((pair, ""));
            let Some((name, range, value)) =
                margins.each().into_iter().find(|(known, ..)| *known == name.trim())
            else {
                return Err(format!("some of {}", Margins::default()));
            };
            let number = number.trim().parse().ok().filter(|number| range.contains(number));
            *value = number.ok_or(format!("{name} from {} to {}", range.start(), range.end()))?;
        }
        Ok(margins)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn margins_come_back_from_their_text_and_from_their_shares() {
        let margins: Margins = "futility:-20, probcut:31".parse().unwrap();
        assert_eq!(margins, Margins { futility: -20, probcut: 31, ..Margins::default() });
        assert_eq!(margins.to_string().parse(), Ok(margins));
        assert_eq!(Margins::from_shares(margins.shares()), margins);
        assert_eq!("aspiration:0".parse::<Margins>().unwrap_err(), "aspiration from 1 to 21");
        assert!("luck:1".parse::<Margins>().unwrap_err().contains("probcut_per_ply:"));
    }
}
