use std::fmt;
use std::str::FromStr;

/// The side of one square, to a hundredth of a millimetre. It reads and prints as a number of
/// millimetres, and the default is 65.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SquareSize {
    hundredths: u16,
}

impl SquareSize {
    /// 20 mm: a board for coins, on one sheet.
    pub const SMALLEST: SquareSize = SquareSize { hundredths: 2000 };
    /// 120 mm: a board nearly a metre wide.
    pub const LARGEST: SquareSize = SquareSize { hundredths: 12_000 };

    pub(crate) fn mm(self) -> f32 {
        self.times(1)
    }

    /// The length of so many squares, which prints with no stray digits.
    pub(crate) fn times(self, squares: u8) -> f32 {
        f32::from(self.hundredths) * f32::from(squares) / 100.0
    }
}

impl Default for SquareSize {
    fn default() -> SquareSize {
        SquareSize { hundredths: 6500 }
    }
}

impl fmt::Display for SquareSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.mm().fmt(f)
    }
}

/// A text that is no size of square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a square's side is a number of millimeters from {} to {}, such as 65 or 67.5",
    SquareSize::SMALLEST,
    SquareSize::LARGEST
)]
#[non_exhaustive]
pub struct SquareSizeError;

impl FromStr for SquareSize {
    type Err = SquareSizeError;

    /// Takes a decimal point or comma, and "mm" after the number.
    fn from_str(text: &str) -> Result<SquareSize, SquareSizeError> {
        let text = text.trim().to_ascii_lowercase().replace(',', ".");
        let number = text.strip_suffix("mm").unwrap_or(&text).trim_end();
        let mm: f32 = number.parse().or(Err(SquareSizeError))?;
        if !(SquareSize::SMALLEST.mm()..=SquareSize::LARGEST.mm()).contains(&mm) {
            return Err(SquareSizeError);
        }
        Ok(SquareSize { hundredths: (mm * 100.0).round() as u16 })
    }
}
