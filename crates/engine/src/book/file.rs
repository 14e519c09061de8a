//! A book as bytes: its kind, its rules and a line break, and then the start as a tree.
//!
//! A tree is a position's exit, as a place and two bytes of score, unless it has none. Then come the place
//! and the tree of each move to a position that is not yet written, and then `NONE`.

use std::collections::HashSet;

use kingme_rules::{Move, Position, Rules};

use super::{Book, Exits};
use crate::Score;

const NONE: u8 = u8::MAX;

/// Why some bytes are no book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is damaged, or is no opening book for {0}")]
pub struct DamagedBook(Rules);

impl Book {
    #[doc(hidden)]
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = heading(self.rules);
        self.write(&Position::start(self.rules), &mut HashSet::new(), &mut bytes);
        bytes
    }

    #[doc(hidden)]
    pub fn from_bytes(rules: Rules, bytes: &[u8]) -> Result<Book, DamagedBook> {
        let whole = || {
            let (mut rest, mut exits) = (bytes.strip_prefix(&*heading(rules))?, Exits::new());
            read(&Position::start(rules), &mut rest, &mut exits)?;
            let book = Book::new(rules, exits);
            (rest.is_empty() && book.values.len() == book.exits.len()).then_some(book)
        };
        whole().ok_or(DamagedBook(rules))
    }

    fn write(&self, position: &Position, written: &mut HashSet<Position>, bytes: &mut Vec<u8>) {
        let (moves, exit) = (in_order(position), self.exits[position]);
        let place = |mv| (0..NONE).zip(&moves).find(|&(_, &it)| it == mv).map(|(place, _)| place);
        bytes.push(exit.and_then(|(mv, _)| place(mv)).unwrap_or(NONE));
        bytes.extend(exit.iter().flat_map(|(_, score)| score.to_bits().to_le_bytes()));
        for (place, &mv) in (0..NONE).zip(&moves) {
            let next = position.play_unchecked(mv);
            if self.exits.contains_key(&next) && written.insert(next) {
                bytes.push(place);
                self.write(&next, written, bytes);
            }
        }
        bytes.push(NONE);
    }
}

fn heading(rules: Rules) -> Vec<u8> {
    format!("KMB1 {rules}\n").into_bytes()
}

fn read(position: &Position, bytes: &mut &[u8], exits: &mut Exits) -> Option<()> {
    let moves = in_order(position);
    let next_move = |bytes: &mut &[u8]| match *bytes.split_off_first()? {
        NONE => Some(None),
        place => moves.get(usize::from(place)).copied().map(Some),
    };
    let mut exit = None;
    if let Some(mv) = next_move(bytes)? {
        let score = Score::from_bits(u16::from_le_bytes(bytes.split_off(..2)?.try_into().ok()?));
        exit = Some((Score::LOWEST < score && score < Score::HIGHEST).then_some((mv, score))?);
    }
    (Book::admits(position) && exits.insert(*position, exit).is_none()).then_some(())?;
    while let Some(mv) = next_move(bytes)? {
        read(&position.play_unchecked(mv), bytes, exits)?;
    }
    Some(())
}

/// The legal moves, in an order that does not depend on the generator.
fn in_order(position: &Position) -> Vec<Move> {
    let mut moves = position.legal_moves().to_vec();
    moves.sort_by_key(|mv| (mv.from().number(), mv.to().number(), mv.captured().bits()));
    moves
}
