//! A game's result: from its tag, its last token, or its closing words.

use kingme_rules::Color;

use super::view::View;
use crate::record::GameResult;
use crate::syntax::{Said, Sheet, Subject};
use crate::verdict::Score;
use crate::{Cause, PdnError, Tags, Verdict, Warning};

/// PDN 3.0 ends every game with `*`, so that contradicts no Result tag. The players' tags must have the usual colors by now.
pub(super) fn of(
    sheet: &mut Sheet<'_>,
    view: View,
    red: Option<Color>,
) -> Result<GameResult, PdnError> {
    let text = sheet.tags.get("Result").unwrap_or_default();
    let last = sheet.score.filter(|&(_, score)| score != Score::Unfinished);
    let score = match (Score::read(text), last) {
        (None, None) => return Ok(GameResult::Other(text.into())),
        (Some(tagged), None) => tagged,
        (None | Some(Score::Unfinished), Some((_, last))) => last,
        (Some(tagged), Some((_, last))) if tagged == last => last,
        (Some(_), Some((offset, _))) => return Err(Cause::TwoResults.at(sheet.place(offset))),
    };
    if score == Score::BothLost {
        return Ok(GameResult::Other("0-0".into()));
    }
    let stated = score.verdict(view.rules);
    let Some((offset, said)) = &sheet.said else { return Ok(GameResult::Usual(stated)) };
    let told = verdict(said, &sheet.tags, view, red);
    let doubt = match (stated, told, said) {
        (Some(stated), Some(told), _) if stated != told => {
            Some("these words contradict the result, which is kept")
        }
        (None, None, _) => Some("these words do not make clear who won, so no result is set"),
        (None, _, Said::Won(Subject::Red) | Said::Lost(Subject::Red)) if red.is_none() => {
            Some("Red is taken for the side that moved first")
        }
        _ => None,
    };
    sheet.warnings.extend(doubt.map(|doubt| Warning::at(sheet.place(*offset), doubt)));
    Ok(GameResult::Usual(stated.or(told)))
}

fn verdict(said: &Said, tags: &Tags, view: View, red: Option<Color>) -> Option<Verdict> {
    let side = |subject: &Subject| match subject {
        Subject::Color(color) => Some(if view.exchanges_players { !*color } else { *color }),
        Subject::Red => red.or(Some(view.rules.first_mover())),
        Subject::Name(words) => {
            let is_named = |tag| {
                let name = tags.get(tag).unwrap_or_default().to_lowercase();
                let parts = Vec::from_iter(
                    name.split([' ', ','])
                        .map(|part| part.replace(|c: char| !c.is_alphanumeric(), "")),
                );
                words.iter().all(|word| parts.contains(word))
            };
            match (is_named("Black"), is_named("White")) {
                (true, false) => Some(Color::Black),
                (false, true) => Some(Color::White),
                _ => None,
            }
        }
    };
    match said {
        Said::Won(subject) => side(subject).map(Verdict::Win),
        Said::Lost(subject) => side(subject).map(|loser| Verdict::Win(!loser)),
        Said::Drawn => Some(Verdict::Draw),
        Said::Unclear => None,
    }
}
