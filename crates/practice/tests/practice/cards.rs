use std::sync::atomic::AtomicBool;

use kingme_engine::TableStore;
use kingme_practice::{Answers, Attempt, Error, Judgement, Question, Stage};
use kingme_rules::{Position, Rules};

const DAY: i64 = 86_400_000;

/// 16-20 missed a shot.
fn attempt(moves: &[&str]) -> Result<Attempt, Error> {
    let position = Position::from_fen(Rules::Pool, "B:W14,15,23,28:B2,6,12,16").unwrap();
    let [played, better] = ["16-20", "6-10"].map(|text| position.parse_move(text).unwrap());
    Question::Mistake { position, played, better }.attempt(
        moves,
        &TableStore::default(),
        &AtomicBool::new(false),
    )
}

#[test]
fn a_mistake_asks_for_one_better_move_and_explains_each_try() {
    assert_eq!(attempt(&[]).unwrap().task, "You played 16-20. Find a better move");
    let right = attempt(&["6-10"]).unwrap();
    assert_eq!((right.stage, right.explanation.unwrap().play.len()), (Stage::Solved, 2));

    let again = attempt(&["16-20"]).unwrap();
    assert_eq!((again.stage, again.judgement), (Stage::Failed, Some(Judgement::AsPlayed)));
    // The shot itself is not given away.
    let explanation = again.explanation.unwrap();
    assert_eq!(
        (&*explanation.why, explanation.play),
        ("This misses a three-for-one shot.", vec![])
    );

    let wrong = attempt(&["16-19"]).unwrap();
    assert_eq!(wrong.judgement, Some(Judgement::Weak));
    assert!(wrong.explanation.unwrap().play[0].as_move().is_capture());
    assert_eq!(attempt(&["6-10", "15x6"]), Err(Error::Over));
}

#[test]
fn any_move_that_is_good_enough_counts() {
    let position = Position::start(Rules::English);
    let [played, better] = ["9-13", "11-15"].map(|text| position.parse_move(text).unwrap());
    let question = Question::Mistake { position, played, better };
    let attempt = question.attempt(&["9-14"], &TableStore::default(), &AtomicBool::new(false));
    assert_eq!(attempt.unwrap().stage, Stage::Solved);
}

/// The days until it is due again after each answer, if each is given on the day that it is due.
fn gaps(rights: &[bool]) -> Vec<Option<i64>> {
    let (mut given, mut now) = (Vec::new(), 20_000 * DAY);
    let answer = |&right| {
        given.push((now, right));
        let days = (Answers::new(given.clone()).due()? - now + DAY - 1) / DAY;
        now += days * DAY;
        Some(days)
    };
    rights.iter().map(answer).collect()
}

#[test]
fn a_card_returns_at_growing_intervals_until_it_is_known() {
    assert_eq!(Answers::default().due(), Some(0));
    assert_eq!(gaps(&[true; 4]), [Some(3), Some(11), Some(36), None]);
    let lapse = gaps(&[false, true, true, false]);
    assert!(lapse[0] == Some(1) && lapse[..3].is_sorted() && lapse[3] < lapse[2], "{lapse:?}");
}

#[test]
fn answers_are_the_same_in_any_order_and_only_a_sittings_first_counts() {
    let given = [(DAY, false), (DAY + 60_000, true), (3 * DAY, true), (-1, true), (i64::MAX, true)];
    assert_eq!(Answers::new(given).all(), [(DAY, false), (3 * DAY, true)]);
    assert_eq!(Answers::new(given.into_iter().rev().chain(given)), Answers::new(given));
}
