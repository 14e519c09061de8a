use kingme_practice::{Judgement, Stage, Step};

use crate::follow_hints;

fn step(name: &str) -> &'static Step {
    Step::named(name).unwrap()
}

#[test]
fn every_step_ends_as_it_says() {
    let ends = [
        "W:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,10,11,12,13",
        "W:W30:B3,18",
        "W:W28,30:B3,12,17",
        "W:W32:B4,24",
        "W:W20,21:B3,K30",
        "B:W24,30:B3",
        "B:W25,32:B3",
        "B:WK4,32:B5,12",
        "B:WK11,32:B5",
        "B:WK24,32:B5",
        "B:W9,32:B4",
        "B:WK2,32:B9",
        "B:WK3,21,30:B12",
    ];
    assert_eq!(Step::ALL.len(), ends.len());
    for (step, end) in Step::ALL.iter().zip(ends) {
        let attempt = follow_hints(|moves| step.attempt(moves).unwrap());
        assert_eq!((attempt.stage, attempt.line.position().fen()), (Stage::Solved, end.into()));
    }
}

#[test]
fn any_landing_square_that_the_rules_allow_will_do() {
    for landing in ["29x11", "29x8", "29x4"] {
        assert_eq!(step("long-capture").attempt(&[landing]).unwrap().stage, Stage::Solved);
    }
    let short = step("landing-square").attempt(&["29x18"]).unwrap_err().to_string();
    assert!(short.contains("15"), "{short}");
}

#[test]
fn a_legal_move_that_was_not_asked_for_can_be_taken_back() {
    let attempt = step("flying-king").attempt(&["32-28"]).unwrap();
    assert_eq!((attempt.stage, attempt.judgement), (Stage::Failed, Some(Judgement::NotAsked)));
    let beyond = step("flying-king").attempt(&["29-4", "5-9", "32-28"]).unwrap();
    assert_eq!(beyond.stage, Stage::Failed);
}

#[test]
fn the_shots_reply_is_forced() {
    let attempt = step("first-shot").attempt(&["22-18"]).unwrap();
    assert_eq!(attempt.line.positions()[1].legal_moves().len(), 1);
    assert_eq!(attempt.line.routes()[1].to_string(), "23x14");
}
