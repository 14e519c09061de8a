//! Recognizes the games that kingme does not play, once a record has fitted none of those it does.

use kingme_rules::{Position, Rules};

use crate::game_type::{Claim, GameType, INTERNATIONAL, ITALIAN};
use crate::syntax::Sheet;
use crate::{Cause, PdnError};

/// The error that names the game, if its tags or its squares give it away.
pub(super) fn other_game(sheet: &Sheet<'_>, game_type: &GameType) -> Option<PdnError> {
    let (evidence, game) = match &game_type.claim {
        Claim::Doubtful(error) => return Some(error.clone()),
        _ if is_international(sheet) => ("the squares are those of a larger board", INTERNATIONAL),
        _ if is_italian(sheet) => ("the squares are numbered on a mirrored board", ITALIAN),
        _ => return None,
    };
    Some(Cause::Unsupported { evidence: evidence.into(), game }.at(sheet.place(sheet.start)))
}

/// It starts as that game does, or has several squares over 32. One might be a slip.
fn is_international(sheet: &Sheet<'_>) -> bool {
    let moves = || sheet.after_start().iter().map(|entry| entry.written);
    let starts_so = match sheet.fen() {
        Some(fen) => fen.contains("31-50"),
        None => {
            matches!(moves().take(1).flat_map(numbers).collect::<Vec<_>>()[..], [31..=35, 26..=30])
        }
    };
    let squares = sheet.fen().into_iter().chain(moves()).flat_map(numbers);
    starts_so || squares.filter(|square| (33..=50).contains(square)).count() > 1
}

/// Its openings are English ones, played from the other end with each row numbered backwards.
fn is_italian(sheet: &Sheet<'_>) -> bool {
    const OPENING: usize = 4;
    let english = |square: u8| 29 - (square - 1) / 4 * 4 + (square - 1) % 4;
    let play = |position: Position, written: &str| {
        let on_board = numbers(written).filter(|square| (1..=32).contains(square));
        let squares: Vec<String> = on_board.map(|square| english(square).to_string()).collect();
        position.play(position.parse_move(&squares.join("-")).ok()?.as_move())
    };
    let opening = sheet.main_line().get(..OPENING).filter(|_| sheet.fen().is_none());
    let start = Position::start(Rules::English);
    opening.is_some_and(|moves| {
        moves.iter().try_fold(start, |at, entry| play(at, entry.written)).is_some()
    })
}

fn numbers(text: &str) -> impl Iterator<Item = u8> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok())
}
