//! All play all, in divisions.

use std::collections::{BTreeMap, BTreeSet};

use kingme_play::Name;
use kingme_rules::Rules;
use serde::{Deserialize, Serialize};

use crate::pairing::{Round, pair, with_latecomer};
use crate::{Fixture, Game, MemberId, Outcome, Refusal, TieBreak};

/// A tournament's number in its club.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TournamentId(pub u32);

/// The games in a match: one, two or four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct MatchLength(u8);

impl TryFrom<u8> for MatchLength {
    type Error = Refusal;

    fn try_from(games: u8) -> Result<MatchLength, Refusal> {
        matches!(games, 1 | 2 | 4).then_some(MatchLength(games)).ok_or(Refusal::MatchLength)
    }
}

impl Default for MatchLength {
    fn default() -> MatchLength {
        MatchLength(2)
    }
}

impl MatchLength {
    /// How many.
    pub const fn games(self) -> u8 {
        self.0
    }
}

/// The points for a win: four or two. A draw has half as many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Scoring(u8);

impl TryFrom<u8> for Scoring {
    type Error = Refusal;

    fn try_from(win: u8) -> Result<Scoring, Refusal> {
        matches!(win, 2 | 4).then_some(Scoring(win)).ok_or(Refusal::Scoring)
    }
}

impl Scoring {
    /// The points for so many halves of a win.
    pub const fn points(self, halves: u32) -> u32 {
        halves * self.0 as u32 / 2
    }
}

/// What a director may change at any time, since only the table follows from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Format {
    pub name: Name,
    pub scoring: Scoring,
    /// In the order in which they are tried.
    pub ties: Vec<TieBreak>,
}

impl Default for Format {
    fn default() -> Format {
        let name = "Club night".parse().expect("it is a name");
        Format { name, scoring: Scoring(4), ties: TieBreak::ALL.into() }
    }
}

impl Format {
    pub(crate) fn checked(&self) -> Result<Format, Refusal> {
        let is_twice = |tie| self.ties.iter().filter(|&&it| it == tie).count() > 1;
        if TieBreak::ALL.into_iter().any(is_twice) {
            Err(Refusal::TieBreakTwice)
        } else {
            Ok(self.clone())
        }
    }
}

/// Players who all meet each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Division {
    /// The only division of a tournament needs none.
    pub name: Option<Name>,
    entrants: Vec<MemberId>,
    rounds: Vec<Round>,
}

impl Division {
    /// The fewest players.
    pub const FEWEST: usize = 3;
    /// The most.
    pub const MOST: usize = 20;

    pub(crate) fn new(name: Option<Name>, entrants: Vec<MemberId>) -> Result<Division, Refusal> {
        if !(Division::FEWEST..=Division::MOST).contains(&entrants.len()) {
            return Err(Refusal::DivisionSize(entrants.len()));
        }
        Ok(Division { name, rounds: pair(&entrants), entrants })
    }

    pub(crate) fn admit(&mut self, latecomer: MemberId, kept_rounds: usize) -> Result<(), Refusal> {
        if self.entrants.len() == Division::MOST {
            return Err(Refusal::DivisionSize(Division::MOST + 1));
        }
        self.entrants.push(latecomer);
        self.rounds = with_latecomer(&self.rounds, &self.entrants, kept_rounds);
        Ok(())
    }

    /// In the order of their seats in the Berger table.
    pub fn entrants(&self) -> &[MemberId] {
        &self.entrants
    }

    /// Each round's matches, board by board. The first of a pair moves first in their first game.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }
}

/// A tournament, with what has been entered of its games.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Tournament {
    pub format: Format,
    pub rules: Rules,
    pub length: MatchLength,
    pub began: i64,
    pub(crate) divisions: Vec<Division>,
    pub(crate) withdrawn: BTreeSet<MemberId>,
    pub(crate) games: BTreeMap<Fixture, Game>,
}

impl Tournament {
    /// The most divisions.
    pub const MOST_DIVISIONS: usize = 12;

    /// In the roster's order.
    pub fn divisions(&self) -> &[Division] {
        &self.divisions
    }

    /// The games of a match. The colors change after each.
    pub fn fixtures(
        &self,
        [first, second]: [MemberId; 2],
    ) -> impl Iterator<Item = Fixture> + use<> {
        let players = move |number| if number % 2 == 1 { [first, second] } else { [second, first] };
        (1..=self.length.games()).map(move |number| Fixture { players: players(number), number })
    }

    /// What has been entered of a game.
    pub fn game(&self, fixture: Fixture) -> Option<&Game> {
        self.games.get(&fixture)
    }

    /// The result that was entered, or else the forfeit of whoever has withdrawn.
    pub fn outcome(&self, fixture: Fixture) -> Option<Outcome> {
        self.game(fixture).and_then(Game::outcome).or_else(|| {
            match fixture.players.map(|player| self.withdrawn.contains(&player)) {
                [true, true] => Some(Outcome::BothForfeited),
                [true, false] => Some(Outcome::FirstForfeited),
                [false, true] => Some(Outcome::SecondForfeited),
                [false, false] => None,
            }
        })
    }

    /// Whether a match has a game still to be played.
    pub fn is_open(&self, pair: [MemberId; 2]) -> bool {
        self.fixtures(pair).any(|fixture| self.outcome(fixture).is_none())
    }

    /// How many games are still to be played. It takes time only for those that have been.
    pub fn games_left(&self) -> usize {
        let stays = |player: &MemberId| !self.withdrawn.contains(player);
        let sizes =
            self.divisions.iter().map(|it| it.entrants.iter().filter(|it| stays(it)).count());
        let matches: usize = sizes.map(|size| size * size.saturating_sub(1) / 2).sum();
        let done =
            self.games.values().filter(|it| it.result.is_some() && it.players.iter().all(stays));
        matches * usize::from(self.length.games()) - done.count()
    }

    /// The index of the round that is being played, unless all are over. A round whose last matches have been put off
    /// counts as past once most of the next has been played.
    pub fn current_round(&self, division: &Division) -> Option<usize> {
        let rounds = &division.rounds;
        let is_mostly_played = |round: &Round| {
            let is_due = |pair: &&[MemberId; 2]| !pair.iter().any(|it| self.withdrawn.contains(it));
            let due = Vec::from_iter(round.iter().filter(is_due));
            let played = due.iter().filter(|&&&pair| !self.is_open(pair)).count();
            2 * played > due.len()
        };
        let mut open =
            (0..rounds.len()).filter(|&it| rounds[it].iter().any(|&pair| self.is_open(pair)));
        open.clone().find(|&it| !rounds.get(it + 1).is_some_and(is_mostly_played)).or(open.next())
    }

    /// The division of a game, the index of its round, and its match, if the tournament has that game.
    pub fn place_of(&self, fixture: Fixture) -> Option<(&Division, usize, [MemberId; 2])> {
        let [first, second] = fixture.players;
        let pair = if fixture.number % 2 == 1 { [first, second] } else { [second, first] };
        let division = self.division_of(first).filter(|_| fixture.number <= self.length.games())?;
        Some((division, division.rounds.iter().position(|round| round.contains(&pair))?, pair))
    }

    pub(crate) fn division_of(&self, player: MemberId) -> Option<&Division> {
        self.divisions.iter().find(|division| division.entrants.contains(&player))
    }
}
