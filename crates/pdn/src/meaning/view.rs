use kingme_rules::{Color, FenError, Notation, Position, Rules};

use super::matching::next_move;
use crate::game_type::GameType;
use crate::syntax::Sheet;
use crate::text::in_latin;

/// One way to understand a record's squares and colors. Pool and English are written in several.
#[derive(Clone, Copy)]
pub(super) struct View {
    pub(super) rules: Rules,
    /// What a square such as `c3` means in a move.
    pub(super) lettering: Notation,
    /// Whether the record calls Black "White".
    pub(super) exchanges_players: bool,
    numbered_fen: Numbers,
    /// Whether a lettered FEN has Black on a1, as in Jamaica.
    black_on_a1: bool,
    /// Whether a game from the start has White move first, from 21-32. It is played so, and then turned round.
    pub(super) is_upside_down: bool,
}

/// Where a numbered FEN has the first mover of pool or English, and what it calls that side.
#[derive(Clone, Copy)]
enum Numbers {
    Usual,
    /// White, on 1-12.
    Recoloured,
    /// White, on 21-32.
    Turned,
}

impl View {
    /// The likeliest view of a sheet, and any other that the moves may prove right.
    pub(super) fn of(
        rules: Rules,
        sheet: &Sheet<'_>,
        game_type: &GameType,
    ) -> (View, Option<View>) {
        let usual = View {
            rules,
            lettering: rules.lettering(),
            exchanges_players: false,
            numbered_fen: Numbers::Usual,
            black_on_a1: false,
            is_upside_down: false,
        };
        if rules.first_mover() == Color::White {
            return (usual, None);
        }
        let lettered_fen = sheet.fen().map(has_lettered_square);
        let lettered_moves = sheet.first_move().map(|first| first.is_lettered());
        let unified = View { exchanges_players: true, numbered_fen: Numbers::Turned, ..usual };
        let likely = match game_type.first_mover {
            Some(Color::White) if game_type.english_numbers => {
                View { numbered_fen: Numbers::Recoloured, ..unified }
            }
            Some(Color::White) => unified,
            Some(Color::Black) => View { black_on_a1: !game_type.english_numbers, ..usual },
            // kingme's own records keep their colors, however their moves are spelt.
            None if sheet.tags.ours().next().is_some() => usual,
            None if lettered_fen == Some(false) => {
                if lettered_moves == Some(true) && white_opens(sheet) { unified } else { usual }
            }
            None if lettered_fen == Some(true) || lettered_moves == Some(true) => {
                View { exchanges_players: true, ..usual }
            }
            None => usual,
        };
        let other = match (likely.numbered_fen, lettered_fen) {
            (Numbers::Turned | Numbers::Recoloured, Some(false)) => {
                Some(View { numbered_fen: Numbers::Usual, ..likely })
            }
            // Some players keep White on a1, so that Black starts from the far side.
            (_, None | Some(false)) if lettered_moves == Some(true) => {
                Some(View { lettering: Notation::Algebraic, ..usual })
            }
            (_, None) if sheet.tags.ours().next().is_none() && white_moves_first(sheet) => {
                Some(View { is_upside_down: true, exchanges_players: true, ..usual })
            }
            _ => None,
        };
        (likely, other)
    }

    /// Reads a FEN in this view. Fields after the third, such as move counts, are passed over.
    pub(super) fn position(self, fen: &str) -> Result<Position, FenError> {
        let is_count = |field: &&str| field.starts_with(['H', 'F']);
        let fields = || fen.split(':').map(str::trim).filter(|field| !is_count(field));
        let (recoloured, turned) = match self.numbered_fen {
            _ if has_lettered_square(fen) => (self.black_on_a1, false),
            Numbers::Usual => (false, false),
            Numbers::Recoloured => (true, false),
            Numbers::Turned => (false, true),
        };
        let fields: Vec<String> = if recoloured {
            fields().map(other_color).collect()
        } else {
            fields().map(String::from).collect()
        };
        let position = Position::from_fen(self.rules, &fields.join(":"))?;
        Ok(if turned { position.turned() } else { position })
    }

    /// The position after a set-up. `B::`, a null move, only says whose turn it is.
    pub(super) fn set_up(self, fen: &str, before: &Position) -> Result<Position, FenError> {
        let Some(turn) = fen.trim().strip_suffix("::") else { return self.position(fen) };
        let turn = if self.exchanges_players { other_color(turn) } else { turn.into() };
        Position::from_fen(self.rules, &(turn + &before.fen()[1..]))
    }
}

/// Whether a game from the start opens with a move of White's on a board that has White on a1, or on 21-32.
pub(super) fn white_moves_first(sheet: &Sheet<'_>) -> bool {
    let start = Position::start(Rules::Russian);
    sheet.fen().is_none()
        && matches!(next_move(&start, sheet.main_line(), Notation::Algebraic), Some((Ok(_), _)))
}

/// Whether the FEN is the opening position with White to move, as only a unified game has it.
fn white_opens(sheet: &Sheet<'_>) -> bool {
    let read = |fen| Position::from_fen(Rules::Russian, fen).ok();
    sheet.fen().and_then(read) == Some(Position::start(Rules::Russian))
}

fn other_color(field: &str) -> String {
    match field.split_at_checked(1) {
        Some(("W" | "w", rest)) => format!("B{rest}"),
        Some(("B" | "b", rest)) => format!("W{rest}"),
        _ => field.into(),
    }
}

/// Each field begins with a color, so `:B1` is Black's list and no square.
pub(super) fn has_lettered_square(fen: &str) -> bool {
    let fen = in_latin(fen);
    let lists = fen.split(':').map(str::trim).filter_map(|field| field.get(1..));
    let is_square = |pair: &[u8]| matches!(pair, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8']);
    lists.flat_map(|list| list.as_bytes().windows(2)).any(is_square)
}
