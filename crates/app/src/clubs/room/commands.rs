//! From what a member asks for, to what is stored.

use kingme_club::{
    Draft, Event, MemberId, Moves, Notice, Refusal, Role, Roster, Slot, Step, TournamentId,
};

use super::{ClubRoom, Commit, now};
use crate::client::Expense;
use crate::clubs::protocol::{ClubAction, read_name};
use crate::clubs::store;
use crate::error::ApiError;
use crate::live::Sender;
use crate::store::date;

impl ClubRoom {
    pub(super) fn decide(&self, sender: &Sender, action: ClubAction) -> Result<Commit, ApiError> {
        let (person, by) = (sender.visitor, self.member(Some(sender.visitor))?);
        sender.client.spend(Expense::Kilobytes(1))?;
        let step = match action {
            ClubAction::Challenge { opponent, days, rules } => {
                return self.challenge(by, opponent.map(MemberId), days, rules.as_deref());
            }
            ClubAction::Accept { challenge } => return self.accept(sender, by, challenge),
            ClubAction::Decline { challenge } => return self.decline(by, challenge),
            ClubAction::Leave => return self.leave(by),
            ClubAction::Play { game, on } => return self.play(sender, game.parse()?, on),
            ClubAction::Become { member } => {
                let (member, mut draft) = (MemberId(member), self.club.draft(by, now())?);
                if self.desk.person(member).is_some() {
                    return Err(ApiError::NotNow("Somebody has claimed that name already"));
                }
                draft.become_member(member)?;
                let seat = Commit::writing(move |db, id| store::seat(db, id, member, person));
                return Ok(Commit { step: Some(draft.finish()?), ..seat });
            }
            ClubAction::Undo { change } => self.undo(change, by)?,
            action => {
                let mut draft = self.club.draft(by, now())?;
                self.draft(&mut draft, action)?;
                draft.finish()?
            }
        };
        Ok(Commit { step: Some(step), ..Commit::default() })
    }

    fn undo(&self, change: usize, by: MemberId) -> Result<Step, ApiError> {
        let step = self.clubs.runtime.block(|| self.club.undo(change, by, now()))?;
        let is_lost =
            |&it: &MemberId| self.club.books().member(it).is_ok() && step.books.member(it).is_err();
        if self.desk.members.values().any(is_lost) {
            return Err(ApiError::NotNow(
                "That would take somebody who has joined off the list. Remove them, or delete the tournament, instead",
            ));
        }
        Ok(step)
    }

    /// What changes the books alone.
    fn draft(&self, draft: &mut Draft, action: ClubAction) -> Result<(), ApiError> {
        let books = self.club.books();
        let event = match action {
            ClubAction::Name { name } => Event::Named(read_name(&name)?),
            ClubAction::Announce { event: None } => Event::Announced(None),
            ClubAction::Announce { event: Some(event) } => {
                date(event.at_ms).map_err(|_| ApiError::bad("That is no date"))?;
                Event::Announced(Some(Notice { at: event.at_ms, text: read_name(&event.text)? }))
            }
            ClubAction::Add { names } => {
                let added = draft.enroll(names.parse::<Roster>()?.names())?;
                let is_news = added.iter().any(|&it| books.member(it).is_err());
                let taken =
                    || Ok::<_, Refusal>(Refusal::NameTaken(books.member(added[0])?.name.clone()));
                return if is_news { Ok(()) } else { Err(taken()?.into()) };
            }
            ClubAction::Rename { member, name } => {
                Event::Renamed(MemberId(member), read_name(&name)?)
            }
            ClubAction::SetRole { member, role } => {
                let member = MemberId(member);
                let leaves_no_trace =
                    !books.member(member)?.has_played && self.desk.person(member).is_none();
                if role.0 == Role::Removed && leaves_no_trace {
                    Event::Dropped(member)
                } else {
                    Event::Made(member, role.0)
                }
            }
            ClubAction::Start { tournament } => return tournament.begin(draft),
            ClubAction::Amend { tournament, format } => {
                let id = TournamentId(tournament);
                Event::Amended(id, format.over(books.tournament(id)?.format.clone())?)
            }
            ClubAction::Delete { tournament } => Event::Deleted(TournamentId(tournament)),
            ClubAction::Admit { tournament, division, name } => {
                return Ok(draft.admit(
                    TournamentId(tournament),
                    division.unwrap_or(0),
                    &read_name(&name)?,
                )?);
            }
            ClubAction::Withdraw { tournament, member } => {
                Event::Withdrew(TournamentId(tournament), MemberId(member))
            }
            ClubAction::Return { tournament, member } => {
                Event::Returned(TournamentId(tournament), MemberId(member))
            }
            ClubAction::Score { game, result, whole_match } => {
                return Ok(match (result.map(|it| it.0), whole_match) {
                    (Some(outcome), Some(true)) => draft.score_match(game.parse()?, outcome),
                    (outcome, _) => draft.score(game.parse()?, outcome),
                }?);
            }
            ClubAction::Record { players, result } => {
                return Ok(draft.record(players.map(MemberId), result.0).map(drop)?);
            }
            ClubAction::Attach { game, sheet } => {
                let slot = game.parse()?;
                let rules = match slot {
                    Slot::Tournament(id, _) => Some(books.tournament(id)?.rules),
                    Slot::Casual(_) => None,
                };
                Event::Attached(slot, sheet.map(|sheet| Moves::read(&sheet, rules)).transpose()?)
            }
            ClubAction::Challenge { .. }
            | ClubAction::Accept { .. }
            | ClubAction::Decline { .. }
            | ClubAction::Leave
            | ClubAction::Play { .. }
            | ClubAction::Become { .. }
            | ClubAction::Undo { .. } => return Ok(()),
        };
        Ok(draft.push(event)?)
    }
}
