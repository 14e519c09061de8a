//! Who meets whom in which round. In each pair, the first moves first in the match's first game.

use std::collections::HashSet;

use crate::MemberId;

pub(crate) type Round = Vec<[MemberId; 2]>;

/// The Berger table for so many players, who are numbered from 0. Of an odd number, one sits each round out.
pub fn berger_table(players: usize) -> Vec<Vec<[usize; 2]>> {
    let seats = players.next_multiple_of(2);
    // The last seat stays put, and the others go round it.
    let last = seats.saturating_sub(1);
    let round = |number: usize| {
        let pivot = number * seats / 2 % last;
        let top = if number.is_multiple_of(2) { [pivot, last] } else { [last, pivot] };
        let others =
            (1..seats / 2).map(|board| [(pivot + board) % last, (pivot + last - board) % last]);
        (last < players).then_some(top).into_iter().chain(others).collect()
    };
    (0..last).map(round).collect()
}

pub(crate) fn pair(entrants: &[MemberId]) -> Vec<Round> {
    let seated =
        |round: Vec<[usize; 2]>| round.iter().map(|pair| pair.map(|seat| entrants[seat])).collect();
    berger_table(entrants.len()).into_iter().map(seated).collect()
}

/// The rounds once the last of the `entrants` has come late. The first `kept` lose no match, and no match changes its
/// colors. The rest follow the table for the new number, in which a newcomer to an odd number takes the byes.
pub(crate) fn with_latecomer(rounds: &[Round], entrants: &[MemberId], kept: usize) -> Vec<Round> {
    let before: HashSet<_> = rounds.iter().flatten().copied().collect();
    let lead = |player| {
        let count =
            |seat: usize| before.iter().filter(|pair| pair[seat] == player).count() as isize;
        count(0) - count(1)
    };
    let colored = |[first, second]: [MemberId; 2]| {
        let is_new = !before.contains(&[first, second]);
        let turns = is_new && (before.contains(&[second, first]) || lead(first) > lead(second));
        if turns { [second, first] } else { [first, second] }
    };

    let mut new = rounds[..kept.min(rounds.len())].to_vec();
    let (kept, placed) = (new.len(), HashSet::<_>::from_iter(new.concat()));
    for (index, round) in pair(entrants).into_iter().enumerate() {
        let rest: Round =
            round.into_iter().map(colored).filter(|it| !placed.contains(it)).collect();
        if index < kept && rest.iter().all(|&pair| are_free(&new[index], pair)) {
            new[index].extend(rest);
            continue;
        }
        for pair in rest {
            match new[kept..].iter_mut().find(|round| are_free(round, pair)) {
                Some(round) => round.push(pair),
                None => new.push(vec![pair]),
            }
        }
    }
    new
}

fn are_free(round: &Round, pair: [MemberId; 2]) -> bool {
    !pair.iter().any(|player| round.as_flattened().contains(player))
}
