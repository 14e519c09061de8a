//! A club's games on screens: those that come of a challenge, and a tournament's, whose results enter by themselves.

use kingme_club::{Event, MemberId, Moves, Outcome, Refusal, Slot, Step, TournamentId};
use kingme_pdn::Record;
use kingme_play::{Game, Kind, Players, Settings, TimeControl};
use kingme_rules::{ByColor, Rules};

use super::{ClubRoom, Commit, now};
use crate::client::Expense;
use crate::clubs::desk::{Challenge, Desk, ScreenGame};
use crate::clubs::protocol::{Screens, read_rules};
use crate::clubs::store::ANYBODY;
use crate::error::ApiError;
use crate::games::{AtClub, Seat, SeatedGame, insert_begun};
use crate::id::{PersonId, random_seed};
use crate::live::Sender;
use crate::store::run;

const HOUR: i64 = 3_600_000;
const MOST_CHALLENGES_EACH: usize = 10;
const GONE: ApiError = ApiError::NotNow("That challenge is no longer open");
const NO_PHONE: ApiError =
    ApiError::NotNow("Both players must have claimed their names, each on their own phone");

impl ClubRoom {
    /// One for now is open only while its challenger is here.
    pub(in crate::clubs) fn open_challenges(&self) -> impl Iterator<Item = &Challenge> {
        let (present, now) = (self.present(), now());
        self.desk.challenges.iter().filter(move |it| {
            let are_in =
                it.opponent.into_iter().chain([it.challenger]).all(|it| self.person(it).is_ok());
            are_in && it.expires > now && (it.days.is_some() || present.contains(&it.challenger))
        })
    }

    /// A tournament's game is left out once it has a result from elsewhere.
    pub(in crate::clubs) fn live_games(&self) -> impl Iterator<Item = &ScreenGame> {
        self.desk
            .games
            .iter()
            .filter(|game| !game.is_finished && game.slot.is_none_or(|slot| self.awaits(slot)))
    }

    /// It replaces the challenger's last to the same opponent.
    pub(super) fn challenge(
        &self,
        by: MemberId,
        opponent: Option<MemberId>,
        days: Option<u8>,
        rules: Option<&str>,
    ) -> Result<Commit, ApiError> {
        const SQL: &str = "REPLACE INTO challenges VALUES (NULL, ?, ?, ?, ?, ?, ?)";
        let rules = read_rules(rules)?;
        days.map(TimeControl::over_days).transpose().map_err(ApiError::bad)?;
        opponent.map(|it| self.person(it)).transpose()?;
        if opponent == Some(by) {
            return Err(Refusal::OnePlayer.into());
        }
        let others =
            self.open_challenges().filter(|it| it.challenger == by && it.opponent != opponent);
        if others.count() >= MOST_CHALLENGES_EACH {
            return Err(Refusal::TooMany(MOST_CHALLENGES_EACH, "open challenges of yours").into());
        }
        let expires = now() + if days.is_some() { 14 * 24 * HOUR } else { HOUR };
        Ok(Commit::writing(move |db, id| {
            run(db, "DELETE FROM challenges WHERE club = ? AND expires <= ?", (id, now()))?;
            run(db, SQL, (id, by.0, opponent.unwrap_or(ANYBODY).0, rules.name(), days, expires))
        }))
    }

    pub(super) fn accept(
        &self,
        sender: &Sender,
        by: MemberId,
        key: i64,
    ) -> Result<Commit, ApiError> {
        // Somebody who sits down to play now is no longer looking for a game now.
        const SQL: &str = "DELETE FROM challenges WHERE club = ?1
            AND (key = ?2 OR ?5 AND days IS NULL AND challenger IN (?3, ?4))";
        let &Challenge { challenger, opponent, rules, days, .. } =
            self.open_challenges().find(|it| it.key == key).ok_or(GONE)?;
        if challenger == by || opponent.is_some_and(|it| it != by) {
            return Err(ApiError::Forbidden("That challenge is not for you"));
        }
        let members =
            if random_seed().is_multiple_of(2) { [challenger, by] } else { [by, challenger] };
        let holders = [self.person(members[0])?, self.person(members[1])?];
        let control = days.map(TimeControl::over_days).transpose().map_err(ApiError::bad)?;
        let (seated, time) =
            self.new_game(sender, rules, Players::Apart(control), members, holders, None)?;
        Ok(Commit::writing(move |db, id| {
            run(db, SQL, (id, key, challenger.0, by.0, days.is_none()))?;
            insert_begun(db, &seated, time)
        }))
    }

    /// Either of the two may, and a director.
    pub(super) fn decline(&self, by: MemberId, key: i64) -> Result<Commit, ApiError> {
        let challenge = self.desk.challenges.iter().find(|it| it.key == key).ok_or(GONE)?;
        if challenge.challenger != by && challenge.opponent != Some(by) && !self.directs(by) {
            return Err(ApiError::Forbidden("That challenge is not for you"));
        }
        Ok(Commit::writing(move |db, _| run(db, "DELETE FROM challenges WHERE key = ?", [key])))
    }

    /// It leads to a result, so it is for a director to begin. It replaces any earlier try on a screen.
    pub(super) fn play(
        &self,
        sender: &Sender,
        slot: Slot,
        on: Screens,
    ) -> Result<Commit, ApiError> {
        self.director(sender.visitor)?;
        let members = self.club.books().game(slot)?.players;
        let (Slot::Tournament(tournament, _), true) = (slot, self.awaits(slot)) else {
            return Err(ApiError::NotNow("That game has its result already"));
        };
        let (players, holders) = match on {
            Screens::OneScreen => (Players::default(), [sender.visitor; 2]),
            Screens::TwoPhones => {
                (Players::Apart(None), [self.person(members[0])?, self.person(members[1])?])
            }
        };
        let rules = self.club.books().tournament(tournament)?.rules;
        let (seated, time) =
            self.new_game(sender, rules, players, members, holders, Some(tournament))?;
        Ok(Commit::writing(move |db, id| {
            insert_begun(db, &seated, time)?;
            run(
                db,
                "REPLACE INTO paired_games VALUES (?, ?, ?)",
                (seated.id.to_string(), id, slot.to_string()),
            )
        }))
    }

    /// Enters the results of the games that have ended. It is done on loading too, so a crash loses none.
    pub(in crate::clubs) async fn take_results(&mut self) -> Result<(), ApiError> {
        let id = self.id.to_string();
        self.desk = self.clubs.store.read(move |db| Ok(Desk::read(db, &id)?)).await?;
        let ended = self
            .desk
            .games
            .iter()
            .filter(|it| it.is_finished)
            .filter_map(|it| Some((it.id, it.slot?)));
        for (game, slot) in Vec::from_iter(ended) {
            // A damaged game leaves its result to the director.
            let seated = self.clubs.games.store.load(game).await.ok().flatten();
            let step = seated
                .filter(|_| self.awaits(slot))
                .and_then(|seated| self.result_of(&seated.game, slot));
            let taken = move |db: &_, _: &_| {
                run(db, "DELETE FROM paired_games WHERE game = ?", [game.to_string()])
            };
            self.commit(Commit { step, ..Commit::writing(taken) }).await?;
        }
        self.publish();
        Ok(())
    }

    fn result_of(&self, game: &Game, slot: Slot) -> Option<Step> {
        let outcome = match game.ending()?.loser() {
            Some(loser) if loser == game.position().rules().first_mover() => Outcome::SecondWon,
            Some(_) => Outcome::FirstWon,
            None => Outcome::Draw,
        };
        let mut draft = self.club.draft_by_itself(now());
        draft.score(slot, Some(outcome)).ok()?;
        if game.plies() > 0 {
            draft
                .push(Event::Attached(
                    slot,
                    Some(Moves::of(&Record::new(game.line().clone(), None))),
                ))
                .ok()?;
        }
        draft.finish().ok()
    }

    fn awaits(&self, slot: Slot) -> bool {
        let Slot::Tournament(id, fixture) = slot else { return false };
        let tournament = self.club.books().tournament(id);
        tournament.is_ok_and(|it| it.place_of(fixture).is_some() && it.outcome(fixture).is_none())
    }

    /// Whoever has claimed a member's name, and is still in the club.
    fn person(&self, member: MemberId) -> Result<PersonId, ApiError> {
        self.desk.person(member).filter(|&person| self.member(Some(person)).is_ok()).ok_or(NO_PHONE)
    }

    /// The first of each pair moves first. It comes with the time at which it has begun.
    fn new_game(
        &self,
        sender: &Sender,
        rules: Rules,
        players: Players,
        members: [MemberId; 2],
        holders: [PersonId; 2],
        tournament: Option<TournamentId>,
    ) -> Result<(SeatedGame, std::time::Duration), ApiError> {
        sender.client.spend(Expense::Game)?;
        let settings = Settings {
            kind: Kind::Checkers(rules),
            players,
            seed: random_seed(),
            ..Settings::default()
        };
        let (mut game, time) = (Game::new(settings)?, self.clubs.games.store.now());
        game.begin(time);
        let seats = ByColor::from_fn(|color| {
            let side = usize::from(color != rules.first_mover());
            let name = self.club.books().member(members[side]).ok().map(|it| it.name.clone());
            Some(Seat::new(holders[side], name))
        });
        let club = Some(AtClub { club: self.id, tournament: tournament.map(|it| it.0) });
        Ok((SeatedGame { club, ..SeatedGame::new(game, seats, rules.first_mover(), false) }, time))
    }
}
