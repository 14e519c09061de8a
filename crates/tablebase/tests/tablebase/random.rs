use kingme_rules::{Color, Piece, Position, Rules, Setup, Square, SquareSet};
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

/// Any position with this many pieces, of which each side has some. All are equally likely.
pub fn position(rng: &mut Pcg64, rules: Rules, pieces: u32) -> Position {
    let color = |rng: &mut Pcg64| Color::ALL[rng.random_range(0..2)];
    let mut squares: Vec<Square> = SquareSet::ALL.iter().collect();
    loop {
        squares.shuffle(rng);
        let pieces = squares[..pieces as usize]
            .iter()
            .map(|&square| (square, Piece { color: color(rng), king: rng.random() }))
            .collect();
        if let Ok(position) = Position::new(rules, &Setup { turn: color(rng), pieces })
            && Color::ALL.iter().all(|&color| !position.pieces(color).is_empty())
        {
            return position;
        }
    }
}
