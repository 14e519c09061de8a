//! What is due follows from the moves, so a record holds only what was done about it.

use kingme_drinks::{Amount, Tally};
use kingme_pdn::{PdnError, Record, Tags};
use kingme_rules::{ByColor, Color};

use super::{RecordError, items, set};
use crate::{Answer, Event, Game};

const LAST_ROUND: &str = "KingmeLastRound";
const UNDONE: ByColor<&str> = ByColor { black: "KingmeBlackUndone", white: "KingmeWhiteUndone" };
pub(super) const TAGS: [&str; 3] = [LAST_ROUND, UNDONE.black, UNDONE.white];
const NOTE: &str = "[%drink";

pub(super) fn write(game: &Game, record: &mut Record) {
    let Some(bar) = game.bar() else { return };
    let line = game.line();
    let mut answers = bar.answers.iter().peekable();
    let mut tally = Tally::new(bar.variations(), &line.positions()[0]);
    for (index, (before, route)) in line.positions().iter().zip(line.routes()).enumerate() {
        // An answer to more than the move's own serving took in leftovers: it is of the last round.
        let served = (index + 1, !before.turn(), tally.record(before, route.as_move()).amount());
        if let Some(each) = answers.next_if(|each| (each.plies, each.by, each.amount) == served) {
            record.add_comment(each.plies, &format!("{NOTE} {}]", keyword(each.answer)));
        }
    }
    let last: Vec<String> =
        answers.map(|each| format!("{} {}", each.by, keyword(each.answer))).collect();
    if !last.is_empty() {
        set(record.tags_mut(), LAST_ROUND, &last.join(", "));
    }
    for color in Color::ALL {
        let Amount { halves, sips } = bar.drunk_in_vain[color];
        if (halves, sips) != (0, 0) {
            set(record.tags_mut(), UNDONE[color], &format!("{halves} halves, {sips} sips"));
        }
    }
}

/// Moves added by hand have no notes: play went on, so the drink was taken.
pub(super) fn assume_done(game: &mut Game) {
    answer(game, game.position().turn(), Answer::Done);
}

/// Takes in the note on the move just played.
pub(super) fn read_note(game: &mut Game, record: &Record) -> Result<(), RecordError> {
    let comment = record.comment(game.plies()).unwrap_or_default().to_lowercase();
    for note in comment.split(NOTE).skip(1) {
        let read = note.split_once(']').and_then(|(word, _)| read_keyword(word));
        read.and_then(|read| answer(game, game.position().turn(), read)).ok_or_else(|| {
            RecordError::DrinkNote(record.numbered_move(game.plies() - 1).unwrap_or_default())
        })?;
    }
    Ok(())
}

/// Takes in the last round, and what was drunk for moves since undone.
pub(super) fn read_tags(game: &mut Game, tags: &Tags) -> Result<(), PdnError> {
    tags.parse(
        LAST_ROUND,
        "answers to drinks that are due, as in Black done, White pass",
        |list| {
            items(list).try_for_each(|item| {
                let (side, word) = item.split_once(' ')?;
                let named = |color: &Color| color.to_string().eq_ignore_ascii_case(side);
                answer(game, Color::ALL.into_iter().find(named)?, read_keyword(word)?)
            })
        },
    )?;
    for color in Color::ALL {
        tags.parse(UNDONE[color], "an amount such as 3 halves, 2 sips, in Shot Glass", |value| {
            let (halves, sips) = value.strip_suffix(" sips")?.split_once(" halves, ")?;
            let amount = Amount { halves: halves.parse().ok()?, sips: sips.parse().ok()? };
            game.bar.as_mut().map(|bar| bar.drunk_in_vain[color] = amount)
        })?;
    }
    Ok(())
}

/// `None` if no drink waits for that side.
fn answer(game: &mut Game, by: Color, answer: Answer) -> Option<()> {
    game.bar()?.waiting(by)?;
    game.take_in(&Event::Answered(by, answer));
    Some(())
}

fn keyword(answer: Answer) -> &'static str {
    match answer {
        Answer::Done => "done",
        Answer::Pass => "pass",
    }
}

fn read_keyword(word: &str) -> Option<Answer> {
    [Answer::Done, Answer::Pass].into_iter().find(|&answer| keyword(answer) == word.trim())
}
