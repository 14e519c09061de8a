use std::collections::HashSet;
use std::time::Duration;

use jiff::Timestamp;
use kingme_play::{Clock, Ending, Game, Heading, Name};
use kingme_rules::{ByColor, Color};

use super::AtClub;
use crate::id::{CommandKey, GameId, PartyId, PersonId, Transfer, random_seed};
use crate::views::local_date;

/// A game with the people at it: all that is stored of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SeatedGame {
    pub(crate) id: GameId,
    pub(crate) game: Game,
    /// The computer's side and a seat that waits for a friend have none.
    pub(crate) seats: ByColor<Option<Seat>>,
    /// The side of whoever began the match.
    pub(crate) founder: Color,
    pub(crate) tossed: bool,
    pub(crate) created: Timestamp,
    /// The match's earlier games, by the sides that the players have in this one.
    pub(crate) earlier: MatchScore,
    pub(crate) rematch: Option<GameId>,
    /// The party that it is played at, and its index among the games there.
    pub(crate) bout: Option<(PartyId, usize)>,
    pub(crate) club: Option<AtClub>,
    /// The commands that have been carried out.
    pub(crate) commands: HashSet<CommandKey>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Seat {
    pub(crate) holder: PersonId,
    pub(crate) name: Option<Name>,
    pub(crate) transfer: Option<Transfer>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct MatchScore {
    pub(crate) wins: ByColor<u32>,
    pub(crate) draws: u32,
}

impl Seat {
    pub(crate) fn new(holder: PersonId, name: Option<Name>) -> Seat {
        Seat { holder, name, transfer: None }
    }
}

impl SeatedGame {
    pub(crate) fn new(
        game: Game,
        seats: ByColor<Option<Seat>>,
        founder: Color,
        tossed: bool,
    ) -> SeatedGame {
        SeatedGame {
            id: GameId::new(),
            game,
            seats,
            founder,
            tossed,
            created: Timestamp::now(),
            earlier: MatchScore::default(),
            rematch: None,
            bout: None,
            club: None,
            commands: HashSet::new(),
        }
    }

    /// The match's next game, in which the players exchange sides.
    pub(crate) fn next(&self, now: Duration) -> SeatedGame {
        let settings = self.game.rematch(random_seed());
        let mut game = Game::new(settings).expect("this game began from the same position");
        game.begin(now);
        let seats = ByColor::from_fn(|color| {
            self.seats[!color].as_ref().map(|seat| Seat::new(seat.holder, seat.name.clone()))
        });
        let score = self.score();
        SeatedGame {
            earlier: MatchScore { wins: score.wins.swapped(), ..score },
            club: self.club,
            ..SeatedGame::new(game, seats, !self.founder, false)
        }
    }

    /// The match so far, this game included.
    pub(crate) fn score(&self) -> MatchScore {
        let mut score = self.earlier;
        match self.game.ending().map(Ending::loser) {
            Some(Some(loser)) => score.wins[!loser] += 1,
            Some(None) => score.draws += 1,
            None => {}
        }
        score
    }

    pub(crate) fn holds(&self, visitor: Option<PersonId>, color: Color) -> bool {
        self.seats[color].as_ref().is_some_and(|seat| Some(seat.holder) == visitor)
    }

    pub(crate) fn sides_of(&self, visitor: Option<PersonId>) -> Vec<Color> {
        Color::ALL.into_iter().filter(|&color| self.holds(visitor, color)).collect()
    }

    /// The seat that waits for a friend.
    pub(crate) fn free_seat(&self) -> Option<Color> {
        let apart = self.game.settings().players.are_apart();
        Color::ALL.into_iter().find(|&color| apart && self.seats[color].is_none())
    }

    /// Whether it came from a file, without its other player. It can be looked at, and goes no further.
    pub(crate) fn is_copy(&self) -> bool {
        !self.sides_of(Some(PersonId::NOBODY)).is_empty()
    }

    pub(crate) fn is_open_to_study(&self) -> bool {
        self.game.is_open_to_study() || self.is_copy()
    }

    pub(crate) fn is_in_a_tournament(&self) -> bool {
        self.club.is_some_and(|at| at.tournament.is_some())
    }

    pub(crate) fn offers_hint(&self) -> bool {
        self.game.offers_hint() && !self.is_in_a_tournament()
    }

    /// A copy has none: its times are those of another database's uptime.
    pub(crate) fn clock(&self) -> Option<&Clock> {
        self.game.clock().filter(|_| !self.is_copy())
    }

    pub(crate) fn takes_commands(&self) -> bool {
        self.free_seat().is_none() && !self.is_copy()
    }

    /// Whether the game is this visitor's alone, and so theirs to delete.
    pub(crate) fn belongs_to(&self, visitor: Option<PersonId>) -> bool {
        let is_theirs = |seat: &Seat| {
            Some(seat.holder) == visitor
                || [PersonId::NOBODY, PersonId::GONE].contains(&seat.holder)
        };
        self.bout.is_none()
            && !self.sides_of(visitor).is_empty()
            && [&self.seats.black, &self.seats.white].into_iter().flatten().all(is_theirs)
    }

    pub(crate) fn name(&self, color: Color) -> Option<Name> {
        self.seats[color].as_ref()?.name.clone()
    }

    pub(crate) fn heading(&self) -> Heading {
        let date = local_date(self.created);
        Heading {
            names: ByColor::from_fn(|color| self.name(color)),
            date: Some((date.year(), date.month(), date.day())),
        }
    }
}
