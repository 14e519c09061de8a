use super::*;

/// The paper rounds as it goes, which moves its last digit.
#[test]
fn the_example_in_glickmans_paper_comes_out() {
    let games = [(1400.0, 30.0, 2), (1550.0, 100.0, 0), (1700.0, 300.0, 0)];
    let after = Rating::new(1500.0, 200.0)
        .after(games.map(|(value, deviation, halves)| (Rating::new(value, deviation), halves)));
    assert!((after.value() - 1464.06).abs() < 0.01, "{after:?}");
    assert!((after.deviation() - 151.52).abs() < 0.01, "{after:?}");
}

fn casual(night: &mut Night, outcome: Outcome) -> Slot {
    let players = [night.member("Ann"), night.member("Bo")];
    night.change(|draft| draft.record(players, outcome)).unwrap()
}

#[test]
fn a_correction_weeks_later_gives_the_ratings_that_the_right_result_would_have() {
    let [mut right, mut wrong] = [(); 2].map(|()| Night::new("Ann,Bo,Cy", 2));
    let (_, slot) = (casual(&mut right, Outcome::SecondWon), casual(&mut wrong, Outcome::FirstWon));
    for night in [&mut right, &mut wrong] {
        night.now += 3 * WEEK;
        night.play("Ann", "Cy", "WD");
    }
    assert_ne!(Ratings::of(wrong.club.books()), Ratings::of(right.club.books()));
    wrong.change(|draft| draft.score(slot, Some(Outcome::SecondWon))).unwrap();
    assert_eq!(Ratings::of(wrong.club.books()), Ratings::of(right.club.books()));
}

#[test]
fn a_rating_is_provisional_at_first_and_again_after_years_away() {
    let mut night = Night::new("Ann,Bo,Cy", 2);
    let rating = |night: &Night, weeks| {
        Ratings::of(night.club.books()).on(night.member("Ann"), night.now + weeks * WEEK)
    };
    for week in 0..12 {
        assert!(week > 3 || rating(&night, 0).is_provisional());
        night.now += WEEK;
        casual(&mut night, Outcome::FirstWon);
        casual(&mut night, Outcome::SecondWon);
    }
    assert!(!rating(&night, 0).is_provisional());
    assert_eq!(rating(&night, 1), rating(&night, 0));
    assert!(rating(&night, 150).is_provisional());
    assert_eq!(rating(&night, 99_999).deviation(), 350.0);
}

#[test]
fn weeks_of_nothing_but_upsets_leave_ratings_in_bounds() {
    let mut night = Night::new("Ann,Bo,Cy", 2);
    for outcome in [Outcome::FirstWon, Outcome::SecondWon].repeat(6) {
        night.now += WEEK;
        (0..60).for_each(|_| _ = casual(&mut night, outcome));
    }
    let ratings = Ratings::of(night.club.books());
    assert!(
        ratings
            .history(night.member("Ann"))
            .iter()
            .all(|(_, it)| (100.0..=3500.0).contains(&it.value()))
    );
}
