//! The ways into a club, and out: its code, the codes that claim a name, and a tournament's public link.

use kingme_club::{MemberId, Refusal, Role, TournamentId};
use kingme_play::Name;

use super::{ClubRoom, Commit, now};
use crate::clubs::store::{self, ANYBODY};
use crate::code::ClubCode;
use crate::error::ApiError;
use crate::id::{PersonId, PublicId};
use crate::store::{rows, run};

/// A code that claims a name lasts so long, in milliseconds: it may wait for the next meeting.
const CLAIM_LASTS: i64 = 14 * 86_400_000;

const NAME_TAKEN: ApiError = ApiError::NotNow(
    "That name is on the list already. If it is you, ask a director for your own link, which keeps your games. If not, add an initial",
);

impl ClubRoom {
    /// The code for a member's name, or for [`ANYBODY`]. It is made if there is none, or if it is to be `new`.
    pub(in crate::clubs) async fn code(
        &mut self,
        by: PersonId,
        member: MemberId,
        new: bool,
    ) -> Result<String, ApiError> {
        self.director(by)?;
        let expires = (member != ANYBODY).then(|| now() + CLAIM_LASTS);
        if member != ANYBODY && self.club.books().member(member)?.role == Role::Removed {
            return Err(ApiError::NotNow("Put that member back in the club first"));
        }
        let id = self.id.to_string();
        let find = move |db: &_| {
            run(
                db,
                "DELETE FROM club_codes WHERE club = ? AND member = ? AND ?",
                (&id, member.0, new),
            )?;
            loop {
                let sql = "SELECT code FROM club_codes WHERE club = ? AND member = ?";
                if let Some((code,)) = rows(db, sql, (&id, member.0))?.pop() {
                    return Ok(code);
                }
                let row = (ClubCode::new().to_string(), &id, member.0, expires);
                run(db, "INSERT OR IGNORE INTO club_codes VALUES (?, ?, ?, ?)", row)?;
            }
        };
        Ok(self.clubs.store.write(find).await?)
    }

    /// Asking twice, as a phone does after a lost answer, makes one member.
    pub(in crate::clubs) async fn join(
        &mut self,
        person: PersonId,
        code: ClubCode,
        name: Option<Name>,
    ) -> Result<(), ApiError> {
        // Read again here, where nobody can use or replace it meanwhile.
        let invited = self.clubs.store.read(move |db| Ok(store::invited_by(db, code)?)).await?;
        let (_, member) = invited.filter(|it| it.0 == self.id).ok_or(ApiError::NoSuchClubCode)?;
        let (member, step) = match self.member(Some(person)) {
            Ok(own) if [ANYBODY, own].contains(&member) => return Ok(()),
            Ok(_) => {
                return Err(ApiError::NotNow(
                    "You are in this club already, under another name. If this one is yours, leave the club first",
                ));
            }
            Err(ApiError::NoSuchClub) if member == ANYBODY => {
                let (member, step) =
                    match self.club.join(name.ok_or(ApiError::bad("Type your name"))?, now()) {
                        Err(Refusal::NameTaken(_)) => return Err(NAME_TAKEN),
                        joined => joined?,
                    };
                (member, Some(step))
            }
            Err(ApiError::NoSuchClub) => match self.club.books().role_of(member) {
                None | Some(Role::Removed) => return Err(ApiError::NoSuchClubCode),
                Some(_) => (member, None),
            },
            Err(removed) => return Err(removed),
        };
        self.commit(Commit {
            step,
            ..Commit::writing(move |db, id| store::seat(db, id, member, person))
        })
        .await
    }

    /// Their name and their games stay.
    pub(super) fn leave(&self, member: MemberId) -> Result<Commit, ApiError> {
        let is_another_director = |&other: &MemberId| other != member && self.directs(other);
        if !self.desk.members.values().any(is_another_director) {
            return Err(ApiError::NotNow(
                "Name another director first, who has joined. Or delete the club",
            ));
        }
        Ok(Commit::writing(move |db, id| {
            run(
                db,
                "DELETE FROM club_codes WHERE club = ?1 AND expires IS NOT NULL
                AND (SELECT directs FROM club_people WHERE club = ?1 AND member = ?2)",
                (id, member.0),
            )?;
            store::unseat(db, id, member)
        }))
    }

    /// Gives the id in its public link.
    pub(in crate::clubs) async fn make_public(
        &mut self,
        by: PersonId,
        tournament: TournamentId,
    ) -> Result<String, ApiError> {
        const SQL: &str = "INSERT OR IGNORE INTO public_tournaments VALUES (?, ?, ?)";
        self.director(by)?;
        self.club.books().tournament(tournament)?;
        let link = PublicId::new().to_string();
        self.commit(Commit::writing(move |db, id| run(db, SQL, (&link, id, tournament.0)))).await?;
        self.desk.public.get(&tournament).cloned().ok_or(ApiError::Interrupted)
    }

    pub(in crate::clubs) async fn make_private(
        &mut self,
        by: PersonId,
        tournament: TournamentId,
    ) -> Result<(), ApiError> {
        const SQL: &str = "DELETE FROM public_tournaments WHERE club = ? AND tournament = ?";
        self.director(by)?;
        self.commit(Commit::writing(move |db, id| run(db, SQL, (id, tournament.0)))).await
    }
}
