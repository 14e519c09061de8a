//! A heuristic estimate of a quiet position. The gentle levels use it, as does the first generation
//! of self-play. All weights are in hundredths of a man.

mod kings;
mod men;

use kingme_rules::{Color, Position, SquareSet};

const MAN: i32 = 100;
const STEPPING_KING: i32 = 140;
const FLYING_KING: i32 = 240;
/// One flying king changes the game; a second adds less.
const FIRST_FLYING_KING: i32 = 50;

/// What a position is worth to the side to move. `error` is a weaker player's misjudgement, and
/// shrinks with the rest in a drawish ending.
#[inline]
pub(crate) fn evaluate(position: &Position, error: i32) -> i32 {
    // Each term is written for Black, and sees the other side by turning the board round.
    let (ours, theirs) = match position.turn() {
        Color::Black => (*position, position.turned()),
        Color::White => (position.turned(), *position),
    };
    let lead = material(position, position.turn()) - material(position, !position.turn());
    // The same lead counts for more among fewer pieces, so the side that is ahead trades.
    let pieces = size(!position.empty());
    let trades = lead * 4 / (pieces + 2) + lead.clamp(-MAN, MAN) * (24 - pieces) / 16;
    let placement = |side, lead| men::placement(side) + kings::placement(side, lead);
    let worth = lead + trades + placement(&ours, lead) - placement(&theirs, -lead) + error;

    worth / drawishness(if worth > 0 { &ours } else { &theirs })
}

/// The number of squares, as a term can use it.
#[inline]
fn size(squares: SquareSet) -> i32 {
    squares.len() as i32
}

/// What a side's pieces are worth, wherever they stand.
#[inline]
pub(crate) fn material(position: &Position, color: Color) -> i32 {
    let men = MAN * size(position.men(color));
    match size(position.kings(color)) {
        0 => men,
        kings if position.rules().kings_fly() => men + FIRST_FLYING_KING + FLYING_KING * kings,
        kings => men + STEPPING_KING * kings,
    }
}

/// What to divide Black's advantage by. It takes four pieces to be sure of catching a flying king;
/// three have a chance if they hold the long diagonal.
#[inline]
fn drawishness(position: &Position) -> i32 {
    let defenders = position.kings(Color::White);
    if defenders.is_empty() || !position.rules().kings_fly() {
        return 1;
    }
    let holds = |kings: SquareSet| !(kings & SquareSet::LONG_DIAGONAL).is_empty();
    match size(position.pieces(Color::Black)) {
        ..=2 => 16,
        3 if holds(position.kings(Color::Black)) && !holds(defenders) => 5,
        3 => 12,
        pieces if pieces <= size(position.pieces(Color::White)) + 1 => 2,
        _ => 1,
    }
}

#[cfg(test)]
mod tests {
    use kingme_rules::Rules;

    use super::*;

    fn worth(rules: Rules, fen: &str) -> i32 {
        evaluate(&Position::from_fen(rules, fen).unwrap(), 0)
    }

    #[test]
    fn the_side_that_is_ahead_gains_by_a_trade() {
        for rules in Rules::ALL {
            assert!(worth(rules, "B:W30,31:B1,2,3") > worth(rules, "B:W26,30,31:B1,2,3,7"));
        }
    }

    #[test]
    fn stepping_kings_close_in_when_ahead() {
        let [near, far] = ["B:WK32:BK19,K23", "B:WK32:BK10,K14"];
        assert!(worth(Rules::English, near) > worth(Rules::English, far));
    }

    #[test]
    fn three_flying_kings_against_one_are_worth_little_and_less_without_the_long_diagonal() {
        let [with, without] = ["B:WK32:BK2,K3,K4", "B:WK29:BK1,K2,K3"];
        assert!(worth(Rules::Pool, without) < worth(Rules::Pool, with));
        assert!(worth(Rules::Pool, without) < MAN);
        assert!(worth(Rules::Pool, "B:WK29:BK1,K2,K3,K5") > 5 * MAN);
    }
}
