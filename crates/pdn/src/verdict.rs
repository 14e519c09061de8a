use kingme_rules::{Color, Rules};

use crate::text::plain;

/// A finished game's result.
///
/// ```
/// use kingme_pdn::Verdict;
/// use kingme_rules::{Color, Rules};
///
/// // `1-0` is a win for whoever moves first.
/// assert_eq!(Verdict::read("1-0", Rules::Pool), Some(Some(Verdict::Win(Color::Black))));
/// assert_eq!(Verdict::read("1-0", Rules::Russian), Some(Some(Verdict::Win(Color::White))));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// This side won.
    Win(Color),
    /// Nobody did.
    Draw,
}

impl Verdict {
    /// Reads a result such as `1-0`, if it is one. An unfinished game's, `*`, has no verdict.
    pub fn read(text: &str, rules: Rules) -> Option<Option<Verdict>> {
        Score::read(text).map(|score| score.verdict(rules))
    }
}

/// A result as it is written, which names no color: `1-0` is a win for whoever moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Score {
    FirstMover,
    SecondMover,
    Draw,
    /// A double forfeit.
    BothLost,
    Unfinished,
}

impl Score {
    pub(crate) fn read(text: &str) -> Option<Score> {
        match plain(text).replace(' ', "").replace(':', "-").as_str() {
            "1-0" | "2-0" => Some(Score::FirstMover),
            "0-1" | "0-2" => Some(Score::SecondMover),
            "1/2-1/2" | "½-½" | "1-1" | "1/2" | "½" | "0.5-0.5" | "0,5-0,5" => Some(Score::Draw),
            "0-0" => Some(Score::BothLost),
            "*" | "?" | "" => Some(Score::Unfinished),
            _ => None,
        }
    }

    pub(crate) fn verdict(self, rules: Rules) -> Option<Verdict> {
        match self {
            Score::FirstMover => Some(Verdict::Win(rules.first_mover())),
            Score::SecondMover => Some(Verdict::Win(!rules.first_mover())),
            Score::Draw => Some(Verdict::Draw),
            Score::BothLost | Score::Unfinished => None,
        }
    }
}

pub(crate) fn written(verdict: Option<Verdict>, rules: Rules) -> &'static str {
    match verdict {
        Some(Verdict::Win(winner)) if winner == rules.first_mover() => "1-0",
        Some(Verdict::Win(_)) => "0-1",
        Some(Verdict::Draw) => "1/2-1/2",
        None => "*",
    }
}
