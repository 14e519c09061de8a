//! Seeded evenings of results, corrections, arrivals, withdrawals and undos.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::*;

const OUTCOMES: [Outcome; 6] = {
    use Outcome::*;
    [FirstWon, Draw, SecondWon, FirstForfeited, SecondForfeited, BothForfeited]
};

fn act(night: &mut Night, rng: &mut Pcg32) -> Result<(), Refusal> {
    let (id, player) = (night.id, *night.division().entrants().choose(rng).unwrap());
    let slot =
        Slot::Tournament(id, Vec::from_iter(night.tournament().schedule()).choose(rng).unwrap().3);
    let outcome = *OUTCOMES.choose(rng).unwrap();
    night.now += rng.random_range(0..WEEK / 9);
    match rng.random_range(0..30) {
        0 => night.admit(&format!("Late {}", night.club.log().len())),
        1 => night.change(|draft| draft.push(Event::Withdrew(id, player))),
        2 => night.change(|draft| draft.push(Event::Returned(id, player))),
        3 => night.change(|draft| draft.score(slot, None)),
        4..7 => night.change(|draft| draft.score_match(slot, outcome)),
        7..11 => night.undo(rng.random_range(2..=night.club.log().len())),
        _ => night.change(|draft| draft.score(slot, Some(outcome))),
    }
}

fn assert_adds_up(night: &Night) {
    let (tournament, rows) = (night.tournament(), night.tournament().standings(night.division()));
    let counts =
        |player: &MemberId| rows.iter().any(|row| row.member == *player && row.place.is_some());
    let fixtures = Vec::from_iter(tournament.schedule().map(|it| it.3));
    let counted = fixtures.iter().filter(|it| it.players.iter().all(counts));
    let outcomes = Vec::from_iter(counted.filter_map(|&it| tournament.outcome(it)));
    let scored = outcomes.iter().filter(|&&it| it != Outcome::BothForfeited).count();
    assert_eq!(rows.iter().map(|row| row.points as usize).sum::<usize>(), 4 * scored);
    assert_eq!(rows.iter().map(|row| row.games as usize).sum::<usize>(), 2 * outcomes.len());

    let left = fixtures.iter().filter(|&&it| tournament.outcome(it).is_none()).count();
    assert_eq!(tournament.games_left(), left);
    assert_eq!(tournament.current_round(night.division()).is_none(), left == 0);

    let placed = Vec::from_iter(rows.iter().filter(|row| row.place.is_some()));
    assert!(placed.is_sorted_by(|one, other| one.points >= other.points));
    for row in &placed {
        let against =
            placed.iter().filter_map(|other| tournament.points_against(row.member, other.member));
        assert_eq!(against.sum::<u32>(), row.points);
        assert_eq!(
            row.place,
            Some(placed.iter().filter(|other| other.place < row.place).count() + 1)
        );
        let rivals = Vec::from_iter(
            placed.iter().filter(|it| it.member != row.member && it.points == row.points),
        );
        assert_eq!(row.is_tied, rivals.iter().any(|other| other.place == row.place));
        assert_eq!(row.decided_by.is_some(), rivals.iter().any(|other| other.place != row.place));
    }
}

#[test]
fn the_points_add_up_and_the_stored_log_gives_the_live_club() {
    let mut undone = 0;
    for seed in 0..24 {
        let rng = &mut Pcg32::seed_from_u64(seed);
        let mut night = Night::of(rng.random_range(3..8), *[1, 2, 4].choose(rng).unwrap());
        for _ in 0..70 {
            let before = night.clone();
            if act(&mut night, rng).is_err() {
                assert_eq!(night.club, before.club);
            } else if night.club.books() != before.club.books() {
                let mut back = night.clone();
                back.undo(before.club.log().len()).unwrap();
                assert_eq!(back.club.books(), before.club.books(), "seed {seed}");
                undone += 1;
            }
            assert_adds_up(&night);
        }
        pairings::assert_fair(night.division());
        let stored = serde_json::to_string(night.club.log()).unwrap();
        assert_eq!(
            Club::from_log(serde_json::from_str(&stored).unwrap()).as_ref(),
            Ok(&night.club),
            "seed {seed}"
        );
        assert_eq!(night.club.history(0).count(), night.club.log().len());
    }
    assert!(undone > 1000, "{undone}");
}
