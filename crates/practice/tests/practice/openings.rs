use std::sync::atomic::AtomicBool;

use kingme_practice::{Attempt, Judgement, Opening, Puzzle, Stage};
use kingme_rules::{Color, Rules};

use crate::follow_hints;

fn drill(opening: &Opening, side: Color, moves: &[impl AsRef<str>]) -> Attempt {
    opening.drill(side, moves, 1, &AtomicBool::new(false)).unwrap()
}

#[test]
fn every_opening_has_its_own_position_and_is_drilled_from_either_side() {
    for opening in Puzzle::RULES.into_iter().flat_map(Opening::all) {
        assert_eq!(Opening::at(opening.line.position()), Some(opening));
        for side in Color::ALL {
            let end = follow_hints(|moves| drill(opening, side, moves));
            assert_eq!((&end.stage, end.line.positions()[0].turn()), (&Stage::Solved, side));
            assert!(end.line.positions().contains(opening.line.position()), "{}", opening.name);
        }
    }
}

#[test]
fn a_drill_keeps_to_its_opening_and_then_to_the_book() {
    let kol = Opening::named(Rules::Pool, "Kol").unwrap();
    assert_eq!(drill(kol, Color::Black, &["9-14"]).judgement, Some(Judgement::OtherOpening));
    assert_eq!(drill(kol, Color::Black, &["11-15"]).line.routes()[1].to_string(), "24-20");

    let cross = Opening::named(Rules::English, "Cross").unwrap();
    let blunder = drill(cross, Color::Black, &["11-15", "23-18", "9-13"]);
    assert_eq!((blunder.stage, blunder.judgement), (Stage::Failed, Some(Judgement::Weak)));
}
