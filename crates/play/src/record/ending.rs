use kingme_pdn::{Record, Tags, Verdict};
use kingme_rules::ByColor;

use super::{RecordError, set};
use crate::{Draw, Ending, Event, Game, Loss};

pub(super) const TAG: &str = "KingmeEnding";

pub(super) fn verdict(ending: Ending) -> Verdict {
    ending.loser().map_or(Verdict::Draw, |loser| Verdict::Win(!loser))
}

pub(super) fn describe(ending: Ending) -> String {
    ending.describe(ByColor { black: "Black", white: "White" })
}

pub(super) fn write(game: &Game, tags: &mut Tags) {
    if let Some(ending) = game.ending() {
        set(tags, TAG, keyword(ending));
    }
}

fn keyword(ending: Ending) -> &'static str {
    match ending {
        Ending::Lost(_, Loss::Defeat(_)) => "defeat",
        Ending::Lost(_, Loss::Resigned) => "resignation",
        Ending::Lost(_, Loss::Time) => "time",
        Ending::Lost(_, Loss::Left) => "left",
        Ending::Drawn(Draw::Agreed) => "agreement",
        Ending::Drawn(Draw::Rule(_)) => "draw-rule",
    }
}

/// Refuses a result other than the one to which the moves lead.
pub(super) fn check(ending: Ending, record: &Record) -> Result<(), RecordError> {
    if record.verdict().is_some_and(|stated| stated != verdict(ending)) {
        return Err(RecordError::WrongResult(describe(ending)));
    }
    Ok(())
}

/// Ends a game that has had all its moves. With no reason given, a win that the board does not show
/// was by resignation, and such a draw by agreement.
pub(super) fn read(game: &mut Game, record: &Record) -> Result<(), RecordError> {
    let tags = record.tags();
    let fitting = "a reason that fits the moves and the result";
    let reason = tags.parse(TAG, fitting, |reason| Some(reason.to_owned()))?;
    match (game.ending(), record.verdict()) {
        (Some(ending), _) => check(ending, record)?,
        (None, Some(stated)) => game.take_in(&match (stated, reason.as_deref()) {
            (Verdict::Win(winner), Some("left")) => Event::Left(!winner),
            (Verdict::Win(winner), Some("time")) if winner != game.position().turn() => {
                Event::TimeRanOut
            }
            (Verdict::Win(winner), _) => Event::Resigned(!winner),
            (Verdict::Draw, None | Some("draw-rule")) if game.claimable_draw().is_some() => {
                Event::DrawClaimed
            }
            (Verdict::Draw, _) => Event::DrawAgreed,
        }),
        (None, None) => {}
    }
    if reason.is_some() && reason.as_deref() != game.ending().map(keyword) {
        return Err(tags.fault(TAG, fitting).into());
    }
    Ok(())
}
