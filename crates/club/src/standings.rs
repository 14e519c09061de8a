//! A division's table, which always follows from its results.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::{Division, MemberId, Outcome, Tournament};

/// A way to order players who have the same points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TieBreak {
    /// Their points against each other, once all of those matches are over.
    OwnMatch,
    /// The opponent's points for each win, and half of them for each draw.
    SonnebornBerger,
    /// The games won, by forfeit too.
    Wins,
}

impl TieBreak {
    /// In the usual order.
    pub const ALL: [TieBreak; 3] = [TieBreak::OwnMatch, TieBreak::SonnebornBerger, TieBreak::Wins];

    /// Its name for people.
    pub const fn title(self) -> &'static str {
        match self {
            TieBreak::OwnMatch => "own match",
            TieBreak::SonnebornBerger => "Sonneborn-Berger",
            TieBreak::Wins => "wins",
        }
    }
}

/// What becomes of the games of a player who has withdrawn. Those that were played are rated either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Withdrawal {
    /// They had played half of their games or more. Those stand, and the rest are forfeits.
    Forfeits,
    /// They had played fewer. None counts in the table, for them or for their opponents.
    Struck,
}

/// One player's line in the table.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Row {
    pub member: MemberId,
    /// From 1. A player who is struck has none.
    pub place: Option<usize>,
    /// Whether another has the same place.
    pub is_tied: bool,
    /// The last tie-break that parted them from somebody with the same points.
    pub decided_by: Option<TieBreak>,
    pub points: u32,
    /// Those that count, forfeits too.
    pub games: u32,
    pub wins: u32,
    pub sonneborn_berger: f64,
    pub withdrawal: Option<Withdrawal>,
}

impl Tournament {
    /// The best first. Those who are tied stay in the roster's order.
    pub fn standings(&self, division: &Division) -> Vec<Row> {
        let withdrawal = |player| self.withdrawal(division, player);
        let (struck, counted): (Vec<_>, Vec<_>) =
            division.entrants().iter().partition(|&&it| withdrawal(it) == Some(Withdrawal::Struck));
        let row = |member, opponents: &[MemberId]| {
            let games = Vec::from_iter(opponents.iter().flat_map(|&it| self.halves(member, it)));
            Row {
                member,
                place: None,
                is_tied: false,
                decided_by: None,
                points: self.format.scoring.points(games.iter().sum()),
                games: games.len() as u32,
                wins: games.iter().filter(|&&halves| halves == 2).count() as u32,
                sonneborn_berger: 0.0,
                withdrawal: withdrawal(member),
            }
        };
        let mut rows = Vec::from_iter(counted.iter().map(|&member| row(member, &counted)));
        let points = Vec::from_iter(rows.iter().map(|row| (row.member, row.points)));
        for row in &mut rows {
            let earned = |&(other, points)| self.halves(row.member, other).sum::<u32>() * points;
            row.sonneborn_berger = f64::from(points.iter().map(earned).sum::<u32>()) / 2.0;
        }

        rows.sort_by_key(|row| Reverse(row.points));
        let mut place = 1;
        for level in rows.chunk_by_mut(|one, other| one.points == other.points) {
            self.break_ties(level, place, &self.format.ties);
            place += level.len();
        }
        rows.extend(struck.into_iter().map(|member| row(member, &[])));
        rows
    }

    /// What one player has scored against another, once a game of theirs has a result.
    pub fn points_against(&self, player: MemberId, other: MemberId) -> Option<u32> {
        let halves = self.halves(player, other).reduce(|sum, game| sum + game);
        halves.map(|halves| self.format.scoring.points(halves))
    }

    fn withdrawal(&self, division: &Division, player: MemberId) -> Option<Withdrawal> {
        self.withdrawn.contains(&player).then(|| {
            let games = division.entrants().iter().flat_map(|&other| self.outcomes(player, other));
            let played = games.filter(|outcome| outcome.is_played()).count();
            let all = (division.entrants().len() - 1) * usize::from(self.length.games());
            if 2 * played >= all { Withdrawal::Forfeits } else { Withdrawal::Struck }
        })
    }

    /// The results of a match so far, as if `player` had been the first in each.
    fn outcomes(&self, player: MemberId, other: MemberId) -> impl Iterator<Item = Outcome> {
        let either_way = [[player, other], [other, player]].map(|pair| self.fixtures(pair));
        // Only one way is the match as it was paired, so only there can anything have been entered.
        let [one, two] = either_way.map(Vec::from_iter);
        let fixtures = if two.iter().any(|it| self.games.contains_key(it)) { two } else { one };
        fixtures.into_iter().filter(move |_| player != other).filter_map(move |fixture| {
            let outcome = self.outcome(fixture)?;
            Some(if fixture.players[0] == player { outcome } else { outcome.swapped() })
        })
    }

    fn halves(&self, player: MemberId, other: MemberId) -> impl Iterator<Item = u32> {
        self.outcomes(player, other).map(|outcome| outcome.halves()[0])
    }

    /// Orders players who are level so far, the first of whom has this place.
    fn break_ties(&self, level: &mut [Row], mut place: usize, ties: &[TieBreak]) {
        let Some((&tie, later)) = ties.split_first().filter(|_| level.len() > 1) else {
            let is_tied = level.len() > 1;
            level.iter_mut().for_each(|row| (row.place, row.is_tied) = (Some(place), is_tied));
            return;
        };
        let players = Vec::from_iter(level.iter().map(|row| row.member));
        let among_them = |player| players.iter().flat_map(move |&other| self.halves(player, other));
        let games_each = (players.len() - 1) * usize::from(self.length.games());
        let have_met = players.iter().all(|&player| among_them(player).count() == games_each);
        let score = |row: &Row| match tie {
            TieBreak::OwnMatch if have_met => among_them(row.member).sum(),
            TieBreak::OwnMatch => 0,
            TieBreak::SonnebornBerger => (2.0 * row.sonneborn_berger) as u32,
            TieBreak::Wins => row.wins,
        };
        level.sort_by_key(|row| Reverse(score(row)));
        for part in level.chunk_by_mut(|one, other| score(one) == score(other)) {
            if part.len() == players.len() {
                self.break_ties(part, place, later);
            } else {
                part.iter_mut().for_each(|row| row.decided_by = Some(tie));
                // Among fewer players, their own matches may say more.
                self.break_ties(part, place, ties);
            }
            place += part.len();
        }
    }
}
