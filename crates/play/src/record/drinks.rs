//! What is due follows from the moves, so a record holds only what was done about it.
//!
//! That is `done` or `pass` for all that a side was served at once, or else runs of halves and sips:
//! `3 done + 2 pass + 1 done at 0%`. A strength is given where a glass did not hold what it usually does.

use std::iter::repeat_n;

use kingme_drinks::{Amount, Fate, Ledger, Portion};
use kingme_pdn::{PdnError, Record, Tags};
use kingme_rules::{ByColor, Color};

use super::{RecordError, items, set};
use crate::{Ending, Game};

const LAST_ROUND: &str = "KingmeLastRound";
const UNDONE: ByColor<&str> = ByColor { black: "KingmeBlackUndone", white: "KingmeWhiteUndone" };
pub(super) const TAGS: [&str; 3] = [LAST_ROUND, UNDONE.black, UNDONE.white];
const NOTE: &str = "[%drink";
/// More than the longest game can have undone, and few enough to hold.
const MOST_UNDONE: u32 = 100_000;

pub(super) fn write(game: &Game, ledger: &Ledger, reader: &[Color], record: &mut Record) {
    // A move that ends the game is answered along with the leftovers.
    let is_decided =
        game.ending().is_some() && game.ending() == game.line().outcome().map(Ending::from);
    let noted = game.plies().saturating_sub(is_decided.into());
    let (mut last_round, mut undone_tags) = (Vec::new(), Vec::new());
    for side in Color::ALL {
        let fates = |portions: &[Portion], usual: &dyn Fn(&Portion) -> u16| {
            write_fates(portions, usual, reader.contains(&side))
        };
        let usual = |portion: &Portion| usual_strength(ledger, side, portion.owner);
        let portions = ledger.portions(side);
        let (early, last) = portions.split_at(portions.partition_point(|it| it.step < noted));
        // What a note leaves waiting is answered again in the last round.
        let mut rest = Vec::from_iter(early.iter().filter(|it| it.fate.is_none()).copied());
        for step in early.chunk_by(|a, b| a.step == b.step) {
            if let Some(fates) = fates(step, &usual) {
                record.add_comment(step[0].step + 1, &format!("{NOTE} {fates}]"));
            }
        }
        rest.extend(last);
        last_round.extend(fates(&rest, &usual).map(|fates| format!("{side} {fates}")));

        let mut undone = ledger.undone(side).to_vec();
        undone.sort_by_key(|portion| portion.is_sip);
        if let Some(fates) = fates(&undone, &|_| usual_strength(ledger, side, side)) {
            let Amount { halves, sips } = undone.iter().map(|it| it.size().amount()).sum();
            let fates = if fates == "done" { String::new() } else { format!(": {fates}") };
            undone_tags.push((UNDONE[side], format!("{halves} halves, {sips} sips{fates}")));
        }
    }
    if !last_round.is_empty() {
        set(record.tags_mut(), LAST_ROUND, &last_round.join(", "));
    }
    undone_tags.iter().for_each(|(name, value)| set(record.tags_mut(), name, value));
}

/// Moves added by hand have no notes: play went on, so the drink was taken.
pub(super) fn assume_done(game: &mut Game) {
    let side = game.position().turn();
    if let Some(ledger) = &mut game.ledger {
        ledger.answer(side, &ledger.card(side), crate::Answer::Done);
    }
}

/// Takes in the note on the move just played.
pub(super) fn read_note(game: &mut Game, record: &Record) -> Result<(), RecordError> {
    let comment = record.comment(game.plies()).unwrap_or_default().to_lowercase();
    for note in comment.split(NOTE).skip(1) {
        let fates = note.split_once(']').map(|(fates, _)| fates);
        fates.and_then(|fates| answer(game, game.position().turn(), fates)).ok_or_else(|| {
            RecordError::DrinkNote(record.numbered_move(game.plies() - 1).unwrap_or_default())
        })?;
    }
    Ok(())
}

/// Takes in the last round, and what was answered for moves since undone.
pub(super) fn read_tags(game: &mut Game, tags: &Tags) -> Result<(), PdnError> {
    let expected = "answers to drinks that are due, as in Black done, White pass";
    tags.parse(LAST_ROUND, expected, |list| {
        items(list).try_for_each(|item| {
            let (side, fates) = item.split_once(' ')?;
            let named = |color: &Color| color.to_string().eq_ignore_ascii_case(side);
            answer(game, Color::ALL.into_iter().find(named)?, fates)
        })
    })?;
    for side in Color::ALL {
        tags.parse(UNDONE[side], "an amount such as 3 halves, 2 sips, in Shot Glass", |value| {
            let (amount, fates) = value.split_once(':').unwrap_or((value, "done"));
            let (halves, sips) = amount.strip_suffix(" sips")?.split_once(" halves, ")?;
            let count = |text: &str| text.parse::<u32>().ok().filter(|&count| count <= MOST_UNDONE);
            let (halves, sips) = (count(halves)? as usize, count(sips)? as usize);
            let ledger = game.ledger.as_mut()?;
            let usual = vec![usual_strength(ledger, side, side); halves + sips];
            for (index, fate) in read_fates(fates, &usual)?.into_iter().enumerate() {
                ledger.restore_undone(side, index >= halves, fate?);
            }
            Some(())
        })?;
    }
    Ok(())
}

/// `None` if no drink waits for that side, or the text does not fit what does.
fn answer(game: &mut Game, side: Color, fates: &str) -> Option<()> {
    let ledger = game.ledger.as_mut().filter(|ledger| ledger.waits_for(side))?;
    let waiting = ledger.portions(side).iter().filter(|it| it.fate.is_none());
    let usual = Vec::from_iter(waiting.map(|it| usual_strength(ledger, side, it.owner)));
    ledger.restore(side, read_fates(fates, &usual)?);
    Some(())
}

fn usual_strength(ledger: &Ledger, drinker: Color, owner: Color) -> u16 {
    ledger.filled_with()[owner].given_to(&ledger.filled_with()[drinker]).strength
}

/// `None` if all of them wait. Unless the reader is the drinker, whatever was answered is `done`.
fn write_fates(
    portions: &[Portion],
    usual: impl Fn(&Portion) -> u16,
    is_own: bool,
) -> Option<String> {
    let word = |portion: &Portion| match portion.fate {
        None => "wait".to_owned(),
        Some(_) if !is_own => "done".to_owned(),
        Some(Fate { passed, strength }) => {
            let word = if passed { "pass" } else { "done" };
            if strength == usual(portion) {
                word.to_owned()
            } else {
                format!("{word} at {}%", f64::from(strength) / 10.0)
            }
        }
    };
    let words = Vec::from_iter(portions.iter().map(word));
    match Vec::from_iter(words.chunk_by(|a, b| a == b))[..] {
        [] => None,
        [all] => Some(all[0].clone()).filter(|word| word != "wait"),
        ref runs => Some(
            Vec::from_iter(runs.iter().map(|run| format!("{} {}", run.len(), run[0]))).join(" + "),
        ),
    }
}

/// The fates of as many portions as there are `usual` strengths.
fn read_fates(text: &str, usual: &[u16]) -> Option<Vec<Option<Fate>>> {
    let mut fates = Vec::new();
    for run in text.split('+') {
        let words = Vec::from_iter(run.split_whitespace());
        let (count, words) = match words.first()?.parse() {
            Ok(count) => (count, &words[1..]),
            Err(_) => (usual.len(), &words[..]),
        };
        let (word, strength) = match *words {
            [word] => (word, None),
            [word, "at", percent] => {
                let percent: f64 = percent.strip_suffix('%')?.parse().ok()?;
                (
                    word,
                    Some(
                        (0.0..=100.0)
                            .contains(&percent)
                            .then(|| (percent * 10.0).round() as u16)?,
                    ),
                )
            }
            _ => return None,
        };
        let passed = match word {
            "done" | "pass" => Some(word == "pass"),
            "wait" => None,
            _ => return None,
        };
        let run = repeat_n(passed, count).zip(usual.get(fates.len()..)?.get(..count)?);
        fates.extend(run.map(|(passed, &usual)| {
            Some(Fate { passed: passed?, strength: strength.unwrap_or(usual) })
        }));
    }
    (fates.len() == usual.len()).then_some(fates)
}
