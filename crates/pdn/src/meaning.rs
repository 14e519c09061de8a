//! From a sheet to a record: which rules, which notation, and so which moves.

mod basis;
mod foreign;
mod infer;
mod matching;
mod replay;
mod view;

use kingme_rules::Rules;

use crate::game_type::GameType;
use crate::record::GameResult;
use crate::syntax::Sheet;
use crate::verdict::Score;
use crate::{Cause, PdnError, Record, Tree};
pub use basis::Basis;
pub(crate) use infer::Misfits;
use view::View;

/// A sheet's moves, played in one view of it as far as they would go.
pub(crate) struct Attempt {
    view: View,
    /// `None` if the start position could not be read.
    tree: Option<Tree>,
    /// The entries of the main line that were played.
    progress: usize,
    fault: Option<PdnError>,
}

impl Attempt {
    /// The best that can be made of a sheet under these rules.
    pub(crate) fn under(rules: Rules, sheet: &Sheet<'_>, game_type: &GameType) -> Attempt {
        let (likely, other) = View::of(rules, sheet, game_type);
        let first = replay::replay(sheet, likely);
        let second = other.filter(|_| !first.fits()).map(|view| replay::replay(sheet, view));
        second.filter(|second| second.fits() || second.progress > first.progress).unwrap_or(first)
    }

    /// The record, or else its first fault and as much of it as could be read.
    pub(crate) fn finish(
        self,
        sheet: Sheet<'_>,
    ) -> Result<Record, Box<(PdnError, Option<Record>)>> {
        let result = result(&sheet, self.view.rules);
        let Sheet { mut tags, fault: unreadable, .. } = sheet;
        // A broken FEN tag is the cause of a missing start position, and so comes first.
        let fault =
            if self.tree.is_some() { self.fault.or(unreadable) } else { unreadable.or(self.fault) };
        tags.remove_derived();
        if self.view.exchanges_players {
            tags.swap_players();
        }
        let record = |result| self.tree.map(|tree| Record { tags, tree, result });
        match (fault, result) {
            (None, Ok(result)) => Ok(record(result).expect("only a fault leaves no tree")),
            (Some(error), _) | (None, Err(error)) => {
                Err(Box::new((error, record(GameResult::Usual(None)))))
            }
        }
    }

    fn fits(&self) -> bool {
        self.fault.is_none()
    }
}

/// PDN 3.0 ends every game with `*`, so that contradicts no Result tag.
fn result(sheet: &Sheet<'_>, rules: Rules) -> Result<GameResult, PdnError> {
    let text = sheet.tags.get("Result").unwrap_or_default();
    let last = sheet.score.filter(|&(_, score)| score != Score::Unfinished);
    let score = match (Score::read(text), last) {
        (None, None) => return Ok(GameResult::Other(text.into())),
        (Some(tagged), None) => tagged,
        (None | Some(Score::Unfinished), Some((_, last))) => last,
        (Some(tagged), Some((_, last))) if tagged == last => last,
        (Some(_), Some((offset, _))) => return Err(Cause::TwoResults.at(sheet.place(offset))),
    };
    Ok(match score {
        Score::BothLost => GameResult::Other("0-0".into()),
        score => GameResult::Usual(score.verdict(rules)),
    })
}
