use kingme_drinks::{Tally, Variations};
use kingme_pdn::{Record, Verdict};
use kingme_rules::{Outcome, Rules};

use super::{RecordError, ending, refuse_unknown, settings};
use crate::Ending;

/// What a recorded game makes due, if it is played with glasses.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reckoning {
    /// The variations that it was counted under.
    pub variations: Variations,
    /// The result, or `None` for an unfinished game, whose leftovers still stand.
    pub verdict: Option<Verdict>,
    /// What is due, leftovers included.
    pub tally: Tally,
    /// What was doubtful in the record.
    pub warnings: Vec<kingme_pdn::Warning>,
}

impl Reckoning {
    /// Replays a PDN file as Shot Glass Checkers, under `variations` and any that its tags name.
    ///
    /// A record with no result is finished only if its last position is lost: players may have
    /// played on past a draw count.
    pub fn from_pdn(bytes: &[u8], mut variations: Variations) -> Result<Reckoning, RecordError> {
        let record = Record::read_under(bytes, |tags, stated| {
            variations = settings::variations(tags, variations)?;
            match stated {
                None | Some(Rules::English) => {}
                Some(Rules::PoolForward) => variations.flying_kings = true,
                // Flying kings have pool's GameType, and other programs drop the tag that differs.
                Some(Rules::Pool) if variations.flying_kings => {}
                Some(other) => return Err(RecordError::OtherGame(other)),
            }
            Ok(variations.rules())
        })?;
        refuse_unknown(record.tags())?;

        let line = record.line();
        let mut tally = Tally::new(variations, &line.positions()[0]);
        for (before, route) in line.positions().iter().zip(line.routes()) {
            tally.record(before, route.as_move());
        }
        let verdict = verdict(&record, line.outcome())?;
        if let Some(verdict) = verdict {
            tally.close(match verdict {
                Verdict::Win(winner) => Some(!winner),
                Verdict::Draw => None,
            });
        }
        Ok(Reckoning { variations, verdict, tally, warnings: record.warnings().into() })
    }
}

fn verdict(record: &Record, outcome: Option<Outcome>) -> Result<Option<Verdict>, RecordError> {
    let Some(won @ Outcome::Win(..)) = outcome else { return Ok(record.verdict()) };
    let on_board = Ending::from(won);
    ending::check(on_board, record)?;
    Ok(Some(ending::verdict(on_board)))
}
