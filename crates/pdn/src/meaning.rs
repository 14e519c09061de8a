//! From a sheet to a record: which rules, which notation, and so which moves.

mod foreign;
mod infer;
mod matching;
mod replay;
mod result;
mod view;

use kingme_rules::Rules;

use crate::game_type::GameType;
use crate::record::GameResult;
use crate::syntax::Sheet;
use crate::{PdnError, Record, Tree, Warning};
pub use infer::{Basis, Evidence};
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
        mut sheet: Sheet<'_>,
    ) -> Result<Record, Box<(PdnError, Option<Record>)>> {
        if self.view.exchanges_players {
            sheet.tags.swap_players();
        }
        let red = sheet.tags.seat_players(self.view.rules.first_mover());
        let (result, result_tag) =
            (result::of(&mut sheet, self.view, red), sheet.tags.place("Result"));
        let (mut tags, unreadable) = (std::mem::take(&mut sheet.tags), sheet.fault.take());
        // A broken FEN tag is the cause of a missing start position, and so comes first.
        let fault =
            if self.tree.is_some() { self.fault.or(unreadable) } else { unreadable.or(self.fault) };
        tags.remove_derived();
        let warnings = std::mem::take(&mut sheet.warnings);
        let result_place = || {
            let last = sheet.score.map(|it| it.0).or(sheet.said.as_ref().map(|it| it.0));
            result_tag.unwrap_or_else(|| sheet.place(last.unwrap_or(sheet.start)))
        };
        let record = |result| {
            let mut record = Record { tags, tree: self.tree?, result, warnings };
            let more = [Warning::of_date(&record), Warning::of_result(&record, result_place)];
            record.warnings.extend(more.into_iter().flatten());
            record.warnings.sort_by_key(|warning| warning.place);
            Some(record)
        };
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
