//! Properties of seeded random positions.

use std::collections::HashSet;

use kingme_rules::{Color, Notation, Piece, Position, Route, Rules, Setup, Square, SquareSet};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::plain::{self, Walk};

fn positions(per_rules: usize) -> Vec<Position> {
    let mut rng = Pcg64::seed_from_u64(1);
    let all = Rules::ALL.into_iter().flat_map(|rules| std::iter::repeat_n(rules, per_rules));
    all.map(|rules| random_position(rules, &mut rng)).collect()
}

fn random_position(rules: Rules, rng: &mut Pcg64) -> Position {
    let mut free: Vec<Square> = SquareSet::ALL.iter().collect();
    free.shuffle(rng);
    let share_of_kings = rng.random_range(0.0..1.0);
    let mut pieces = Vec::new();
    for color in Color::ALL {
        for square in free.drain(..rng.random_range(1..=12)) {
            let king =
                SquareSet::crowning_row(color).contains(square) || rng.random_bool(share_of_kings);
            pieces.push((square, Piece { color, king }));
        }
    }
    Position::new(rules, &Setup { turn: *Color::ALL.choose(rng).unwrap(), pieces }).unwrap()
}

fn walks_of(position: &Position, route: &Route) -> Vec<Walk> {
    let after = position.play(route.as_move()).unwrap();
    let walk = |spelling: Vec<Square>| Walk {
        squares: spelling.iter().map(|square| square.number()).collect(),
        taken: route.jumps().iter().map(|jump| jump.over.number()).collect(),
        king: after.piece_at(route.as_move().to()).unwrap().king,
    };
    route.spellings().into_iter().map(walk).collect()
}

#[test]
fn routes_agree_with_the_plain_generator() {
    for position in positions(4000) {
        let mut expected = plain::walks(&position);
        let mut found: Vec<Walk> =
            position.routes().iter().flat_map(|route| walks_of(&position, route)).collect();
        expected.sort();
        found.sort();
        assert_eq!(found, expected, "{position:?}");
        assert_eq!(position.must_capture(), expected.iter().any(|walk| !walk.taken.is_empty()));
    }
}

#[test]
fn the_quick_questions_agree_with_the_moves() {
    for position in positions(4000) {
        assert_eq!(position.can_move(), !position.legal_moves().is_empty(), "{position:?}");
        let pieces =
            SquareSet::ALL.iter().filter_map(|at| Some((at, position.piece_at(at)?))).collect();
        let passed = Position::new(position.rules(), &Setup { turn: !position.turn(), pieces });
        let threatened = passed.unwrap().legal_moves().iter().any(|mv| mv.is_capture());
        assert_eq!(position.is_threatened(), threatened, "{position:?}");
    }
}

#[test]
fn moves_are_the_routes_without_repeats_and_remove_just_what_they_jump() {
    for position in positions(1000) {
        let moves = position.legal_moves();
        let of_routes: HashSet<_> = position.routes().iter().map(Route::as_move).collect();
        assert_eq!(moves.len(), of_routes.len(), "{position:?}");
        for route in position.routes() {
            let (us, after) = (position.turn(), position.play(route.as_move()).unwrap());
            let jumped: SquareSet = route.jumps().iter().map(|jump| jump.over).collect();
            assert_eq!(after.pieces(!us), position.pieces(!us) - jumped);
            assert_eq!(after.kings(!us), position.kings(!us) - jumped);
            assert_eq!(after.pieces(us).len(), position.pieces(us).len());
            assert_eq!(Position::from_fen(after.rules(), &after.fen()), Ok(after));
        }
    }
}

#[test]
fn fens_and_routes_read_back_in_both_notations() {
    for position in positions(300) {
        let rules = position.rules();
        for notation in [Notation::Numeric, rules.lettering()] {
            assert_eq!(Position::from_fen(rules, &position.fen_in(notation)), Ok(position));
            for route in position.routes() {
                assert_eq!(position.parse_move(&route.written(notation)).as_ref(), Ok(&route));
                assert_eq!(position.parse_move(&rules.write(&route)), Ok(route));
            }
        }
    }
}

#[test]
fn perft_counts_the_moves_that_are_listed() {
    fn listed(position: &Position, depth: u8) -> u64 {
        let below = |&mv| listed(&position.play_unchecked(mv), depth - 1);
        if depth == 0 { 1 } else { position.legal_moves().iter().map(below).sum() }
    }
    for position in positions(4000) {
        // Only men's moves are counted without a list, so the kings are taken off as well.
        let pieces = SquareSet::ALL.iter().filter_map(|at| Some((at, position.piece_at(at)?)));
        let pieces = pieces.filter(|(_, piece)| !piece.king).collect();
        let men =
            Position::new(position.rules(), &Setup { turn: position.turn(), pieces }).unwrap();
        for (position, depth) in [(position, 2), (men, 1), (men, 3)] {
            assert_eq!(position.perft(depth), listed(&position, depth), "{position:?}");
        }
    }
}

#[test]
fn turning_the_board_changes_no_count() {
    for position in positions(200) {
        assert_eq!(position.turned().perft(2), position.perft(2), "{position:?}");
    }
}

#[test]
fn any_list_of_squares_is_a_move_with_those_ends_or_is_refused() {
    let mut rng = Pcg64::seed_from_u64(2);
    for position in positions(2000) {
        let from = position.pieces(position.turn()).first().unwrap();
        let mut squares = vec![from.number()];
        squares.extend((0..rng.random_range(1..4)).map(|_| rng.random_range(1..=32u8)));
        let text = squares.iter().map(u8::to_string).collect::<Vec<_>>().join("x");
        match position.parse_move(&text) {
            Ok(route) => assert_eq!(
                (route.as_move().from(), Some(&route.as_move().to().number())),
                (from, squares.last())
            ),
            Err(error) => assert!(!error.to_string().ends_with(": "), "{position:?} {text}"),
        }
    }
}
