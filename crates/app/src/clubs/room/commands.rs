//! From what a member asks for, to what is stored.

use kingme_club::{
    Draft, Event, MemberId, Moves, Notice, Refusal, Role, Roster, Slot, TournamentId,
};

use super::{ClubRoom, Commit, now};
use crate::client::Expense;
use crate::clubs::protocol::{ClubAction, NewEvent, read_name};
use crate::clubs::store;
use crate::error::ApiError;
use crate::id::PersonId;
use crate::live::Sender;
use crate::store::date;

impl ClubRoom {
    pub(super) fn decide(&self, sender: &Sender, action: ClubAction) -> Result<Commit, ApiError> {
        let (by, books) = (self.member(Some(sender.visitor))?, self.club.books());
        sender.client.spend(Expense::Kilobytes(1))?;
        let record = |event| self.direct(by, |draft| draft.push(event));
        match action {
            ClubAction::Challenge { opponent, days, rules } => {
                self.challenge(by, opponent.map(MemberId), days, rules.as_deref())
            }
            ClubAction::Accept { challenge } => self.accept(sender, by, challenge),
            ClubAction::Decline { challenge } => self.decline(by, challenge),
            ClubAction::Leave => self.leave(by),
            ClubAction::Play { game, on } => self.play(sender, game.parse()?, on),
            ClubAction::Undo { change } => self.undo(change, by),

            ClubAction::Name { name } => record(Event::Named(read_name(&name)?)),
            ClubAction::Announce { event } => {
                record(Event::Announced(event.as_ref().map(notice).transpose()?))
            }
            ClubAction::Add { names } => self.add(by, &names.parse()?),
            ClubAction::Rename { member, name } => {
                record(Event::Renamed(MemberId(member), read_name(&name)?))
            }
            ClubAction::SetRole { member, role } => {
                record(self.given_role(MemberId(member), role.0)?)
            }
            ClubAction::Become { member } => {
                self.become_member(sender.visitor, by, MemberId(member))
            }

            ClubAction::Start { tournament } => self.direct(by, |draft| tournament.begin(draft)),
            ClubAction::Amend { tournament, format } => {
                let id = TournamentId(tournament);
                record(Event::Amended(id, format.over(books.tournament(id)?.format.clone())?))
            }
            ClubAction::Delete { tournament } => record(Event::Deleted(TournamentId(tournament))),
            ClubAction::Admit { tournament, division, name } => {
                let (id, name) = (TournamentId(tournament), read_name(&name)?);
                self.direct(by, |draft| draft.admit(id, division.unwrap_or(0), &name))
            }
            ClubAction::Withdraw { tournament, member } => {
                record(Event::Withdrew(TournamentId(tournament), MemberId(member)))
            }
            ClubAction::Return { tournament, member } => {
                record(Event::Returned(TournamentId(tournament), MemberId(member)))
            }

            ClubAction::Score { game, result: Some(result), whole_match: Some(true) } => {
                self.direct(by, |draft| draft.score_match(game.parse()?, result.0))
            }
            ClubAction::Score { game, result, .. } => {
                self.direct(by, |draft| draft.score(game.parse()?, result.map(|it| it.0)))
            }
            ClubAction::Record { players, result } => {
                self.direct(by, |draft| draft.record(players.map(MemberId), result.0))
            }
            ClubAction::Attach { game, sheet } => self.direct(by, |draft| {
                let slot = game.parse()?;
                let rules = match slot {
                    Slot::Tournament(id, _) => Some(books.tournament(id)?.rules),
                    Slot::Casual(_) => None,
                };
                draft.push(Event::Attached(
                    slot,
                    sheet.map(|sheet| Moves::read(&sheet, rules)).transpose()?,
                ))
            }),
        }
    }

    /// A director's change to the books.
    fn direct<T, E>(
        &self,
        by: MemberId,
        make: impl FnOnce(&mut Draft) -> Result<T, E>,
    ) -> Result<Commit, ApiError>
    where
        ApiError: From<E>,
    {
        let mut draft = self.club.draft(by, now()).map_err(ApiError::RefusedAtClub)?;
        make(&mut draft)?;
        Ok(Commit {
            step: Some(draft.finish().map_err(ApiError::RefusedAtClub)?),
            ..Commit::default()
        })
    }

    /// A list may have names that are there already, but not only those.
    fn add(&self, by: MemberId, roster: &Roster) -> Result<Commit, ApiError> {
        self.direct(by, |draft| {
            let members = draft.enroll(roster.names())?;
            let known: Result<Vec<_>, _> =
                members.iter().map(|&it| self.club.books().member(it)).collect();
            known.map_or(Ok(()), |known| Err(Refusal::NameTaken(known[0].name.clone())))
        })
    }

    /// A name that nothing hangs on, such as a slip of typing, is not kept as a removed member.
    fn given_role(&self, member: MemberId, role: Role) -> Result<Event, Refusal> {
        let is_idle =
            !self.club.books().member(member)?.has_played && self.desk.person(member).is_none();
        Ok(if role == Role::Removed && is_idle {
            Event::Dropped(member)
        } else {
            Event::Made(member, role)
        })
    }

    fn become_member(
        &self,
        person: PersonId,
        by: MemberId,
        member: MemberId,
    ) -> Result<Commit, ApiError> {
        self.director(person)?;
        if self.desk.person(member).is_some() {
            return Err(ApiError::NotNow("Somebody has claimed that name already"));
        }
        let Commit { step, .. } = self.direct(by, |draft| draft.become_member(member))?;
        Ok(Commit { step, ..Commit::writing(move |db, id| store::seat(db, id, member, person)) })
    }

    fn undo(&self, change: usize, by: MemberId) -> Result<Commit, ApiError> {
        let step = self.clubs.runtime.block(|| self.club.undo(change, by, now()))?;
        let is_lost =
            |&it: &MemberId| self.club.books().member(it).is_ok() && step.books.member(it).is_err();
        if self.desk.members.values().any(is_lost) {
            return Err(ApiError::NotNow(
                "That would take somebody who has joined off the list. Remove them, or delete the tournament, instead",
            ));
        }
        Ok(Commit { step: Some(step), ..Commit::default() })
    }
}

fn notice(event: &NewEvent) -> Result<Notice, ApiError> {
    date(event.at_ms).map_err(|_| ApiError::bad("That is no date"))?;
    Ok(Notice { at: event.at_ms, text: read_name(&event.text)? })
}
