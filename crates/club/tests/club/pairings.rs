use std::collections::HashSet;

use super::*;

fn written(players: usize) -> Vec<String> {
    let pair = |[first, second]: &[usize; 2]| format!("{}-{}", first + 1, second + 1);
    berger_table(players)
        .iter()
        .map(|round| Vec::from_iter(round.iter().map(pair)).join(" "))
        .collect()
}

/// As FIDE's handbook has them, in C.05, annex 1.
#[test]
fn pairings_are_the_published_berger_tables() {
    assert_eq!(written(4), ["1-4 2-3", "4-3 1-2", "2-4 3-1"]);
    assert_eq!(
        written(6),
        ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"]
    );
    let eight = [
        "1-8 2-7 3-6 4-5",
        "8-5 6-4 7-3 1-2",
        "2-8 3-1 4-7 5-6",
        "8-6 7-5 1-4 2-3",
        "3-8 4-2 5-1 6-7",
        "8-7 1-6 2-5 3-4",
        "4-8 5-3 6-2 7-1",
    ];
    assert_eq!(written(8), eight);
    assert_eq!(written(3), ["2-3", "1-2", "3-1"]);
}

#[track_caller]
pub fn assert_fair(division: &Division) {
    let (players, pairs) = (division.entrants(), division.rounds().concat());
    let met =
        HashSet::<_>::from_iter(pairs.iter().map(|&[one, other]| (one.min(other), one.max(other))));
    assert_eq!([pairs.len(), met.len()], [players.len() * (players.len() - 1) / 2; 2]);
    for round in division.rounds() {
        assert_eq!(HashSet::<_>::from_iter(round.as_flattened()).len(), 2 * round.len());
    }
    for player in players {
        let [first, second] =
            [0, 1].map(|seat| pairs.iter().filter(|pair| pair[seat] == *player).count());
        assert_eq!(first + second, players.len() - 1);
        assert!(
            first.abs_diff(second) <= 1,
            "{player:?} moves first {first} times of {}",
            first + second
        );
    }
}

#[test]
fn at_every_size_each_pair_meets_once_and_colors_balance() {
    for size in Division::FEWEST..=Division::MOST {
        let night = Night::of(size, 1);
        assert_fair(night.division());
        assert_eq!(night.division().rounds().len(), size.next_multiple_of(2) - 1);
    }
}

#[test]
fn the_colors_change_after_each_game_of_a_match() {
    let firsts = Vec::from_iter(Night::of(4, 4).games("P1", "P4").iter().map(|game| game.1));
    assert_eq!(firsts, [true, false, true, false]);
}

#[test]
fn a_latecomer_to_an_odd_number_takes_the_byes() {
    for size in (3..20).step_by(2) {
        let mut night = Night::of(size, 1);
        night.play("P2", &format!("P{size}"), "W");
        night.admit("Late").unwrap();
        let sorted = |night: &Night| {
            let seat = |id| night.division().entrants().iter().position(|&it| it == id).unwrap();
            Vec::from_iter(
                night
                    .division()
                    .rounds()
                    .iter()
                    .map(|it| HashSet::<_>::from_iter(it.iter().map(|pair| pair.map(seat)))),
            )
        };
        assert_eq!(sorted(&night), sorted(&Night::of(size + 1, 1)));
    }
}

#[test]
fn latecomers_leave_the_boards_that_are_in_play_alone_and_the_pairings_fair() {
    let mut night = Night::of(3, 1);
    let first_board = night.division().rounds()[0][0];
    for size in 4..=20 {
        let before = night.division().rounds().concat();
        night.admit(&format!("Late {size}")).unwrap();
        assert_fair(night.division());
        assert_eq!(night.division().rounds()[0][0], first_board);
        assert!(before.iter().all(|pair| night.division().rounds().concat().contains(pair)));
        assert!(night.division().rounds().len() <= size + 1);
    }
    assert_eq!(night.admit("One more"), Err(Refusal::DivisionSize(21)));
}

#[test]
fn a_long_list_is_split_evenly() {
    let night = Night::of(41, 2);
    let sizes = night
        .tournament()
        .divisions()
        .iter()
        .map(|it| (it.name.clone().unwrap().to_string(), it.entrants().len()));
    assert_eq!(
        Vec::from_iter(sizes),
        [("Division 1".into(), 14), ("Division 2".into(), 14), ("Division 3".into(), 13)]
    );
}

#[test]
fn a_latecomer_sits_few_rounds_out() {
    for (size, played) in
        (4..20).step_by(2).flat_map(|size| (0..3).map(move |played| (size, played)))
    {
        let mut night = Night::of(size, 1);
        let games = Vec::from_iter(
            night.tournament().schedule().filter(|it| it.1 <= played).map(|it| it.3),
        );
        let id = night.id;
        for fixture in games {
            night
                .change(|draft| draft.score(Slot::Tournament(id, fixture), Some(Outcome::Draw)))
                .unwrap();
        }
        night.admit("Late").unwrap();
        assert_fair(night.division());
        // They cannot begin before the round at the boards is over, and then have everybody to play.
        let fewest = played + 1 + size;
        assert!(night.division().rounds().len() <= fewest + 1, "{size} {played}");
    }
}
