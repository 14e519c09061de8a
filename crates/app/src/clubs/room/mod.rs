//! A club in memory.

mod commands;
mod door;
mod screens;

use std::collections::{HashMap, HashSet};
use std::convert::Infallible;
use std::sync::Arc;

use jiff::Timestamp;
use kingme_club::{Club, MemberId, Ratings, Refusal, Role, Step, TournamentId};
use rusqlite::Connection;
use serde::Serialize;

use super::desk::Desk;
use super::protocol::{ClubCommand, ClubSnapshot, ClubState, ClubYou, Lobby, TournamentState};
use super::{Clubs, store};
use crate::error::ApiError;
use crate::id::{ClubId, CommandKey, PersonId};
use crate::live::{Followers, Live, Room, Sender};
use crate::platform::Task;
use crate::store::{json, rows, run};

/// A longer log would not fit its line in a saved file.
const MOST_LOG_BYTES: usize = 15 << 20;

pub(crate) struct ClubRoom {
    clubs: Arc<Clubs>,
    pub(super) id: ClubId,
    pub(super) club: Club,
    pub(super) ratings: Ratings,
    pub(super) desk: Desk,
    log_bytes: usize,
    commands: HashSet<CommandKey>,
    /// As all members see it, since the last change.
    state: Option<Arc<ClubState>>,
    /// The members, and under its number the public of each tournament.
    followers: HashMap<Option<TournamentId>, Followers<News>>,
}

/// What a follower is sent.
#[derive(Clone, Serialize)]
#[serde(untagged)]
pub(crate) enum News {
    Club(ClubSnapshot),
    Public(Arc<TournamentState>),
}

/// What is stored in one transaction with a step, or by itself.
type Write = Box<dyn Fn(&Connection, &str) -> rusqlite::Result<()> + Send>;

/// A change to the books, to the desk, or to both.
#[derive(Default)]
struct Commit {
    step: Option<Step>,
    write: Option<Write>,
    command: Option<CommandKey>,
}

impl Commit {
    fn writing(
        write: impl Fn(&Connection, &str) -> rusqlite::Result<()> + Send + 'static,
    ) -> Commit {
        Commit { write: Some(Box::new(write)), ..Commit::default() }
    }
}

impl Room for ClubRoom {
    type Id = ClubId;
    type Chore = Infallible;

    fn may_leave(&mut self) -> bool {
        true
    }
}

impl Live for ClubRoom {
    type Part = Option<TournamentId>;
    type Snapshot = News;
    type Command = ClubCommand;

    const CROWD: &str = "people are watching this tournament";

    fn has(&self, part: Option<TournamentId>) -> Result<(), ApiError> {
        let is_public =
            |id| self.desk.public.contains_key(&id) && self.club.books().tournament(id).is_ok();
        part.is_none_or(is_public).then_some(()).ok_or(ApiError::NoSuchTournament)
    }

    fn admits(
        &self,
        part: Option<TournamentId>,
        visitor: Option<PersonId>,
    ) -> Result<(), ApiError> {
        if part.is_some() { Ok(()) } else { self.member(visitor).map(drop) }
    }

    fn followers(&mut self, part: Option<TournamentId>) -> &mut Followers<News> {
        self.followers.entry(part).or_insert_with(Followers::new)
    }

    fn is_watcher(&mut self, part: Option<TournamentId>, _: Option<PersonId>) -> bool {
        part.is_some()
    }

    fn look(&mut self, part: Option<TournamentId>, visitor: Option<PersonId>) -> News {
        let news = self.shared_news(part);
        self.addressed(news, visitor)
    }

    fn followers_changed(&mut self, part: Option<TournamentId>, _: &[Option<PersonId>]) {
        if part.is_none() {
            self.tell(None);
        }
    }

    fn id_of(command: &ClubCommand) -> &str {
        &command.id
    }

    fn carried_out(&mut self, _: Option<TournamentId>) -> &HashSet<CommandKey> {
        &self.commands
    }

    fn command(
        &mut self,
        _: Option<TournamentId>,
        sender: Sender,
        command: ClubCommand,
    ) -> Task<'_, Result<(), ApiError>> {
        Box::pin(async move {
            let commit = self.decide(&sender, command.action)?;
            self.commit(Commit { command: Some(sender.key), ..commit }).await
        })
    }
}

impl ClubRoom {
    pub(super) async fn load(clubs: Arc<Clubs>, id: ClubId) -> Result<ClubRoom, ApiError> {
        let read = move |db: &Connection| {
            let id = &id.to_string();
            let commands =
                rows::<(i64,)>(db, "SELECT command FROM club_commands WHERE club = ?", [id])?;
            let (club, log_bytes) = store::load(db, id)?;
            Ok((Ratings::of(club.books()), club, log_bytes, Desk::read(db, id)?, commands))
        };
        let (ratings, club, log_bytes, desk, commands) = clubs.store.read(read).await?;
        if club.log().is_empty() {
            return Err(ApiError::NoSuchClub);
        }
        let commands = commands.into_iter().map(|(key,)| CommandKey(key)).collect();
        let followers = HashMap::new();
        let mut room = ClubRoom {
            clubs,
            id,
            club,
            ratings,
            desk,
            log_bytes,
            commands,
            state: None,
            followers,
        };
        // A full disk has its clubs too.
        let _ = room.take_results().await;
        Ok(room)
    }

    /// Which member a visitor is. To a stranger, there is no such club.
    pub(super) fn member(&self, visitor: Option<PersonId>) -> Result<MemberId, ApiError> {
        let member = visitor.and_then(|person| self.desk.members.get(&person).copied());
        match member.and_then(|member| Some((member, self.club.books().role_of(member)?))) {
            Some((_, Role::Removed)) => {
                Err(ApiError::Forbidden("A director has removed you from this club"))
            }
            Some((member, _)) => Ok(member),
            None => Err(ApiError::NoSuchClub),
        }
    }

    fn director(&self, visitor: PersonId) -> Result<MemberId, ApiError> {
        let member = self.member(Some(visitor))?;
        Ok(self.directs(member).then_some(member).ok_or(Refusal::DirectorsOnly)?)
    }

    pub(super) fn directs(&self, member: MemberId) -> bool {
        self.club.books().role_of(member) == Some(Role::Director)
    }

    /// Those who have the club open.
    pub(super) fn present(&self) -> HashSet<MemberId> {
        let visitors = self.followers.get(&None).into_iter().flat_map(Followers::visitors);
        visitors.filter_map(|visitor| self.member(visitor).ok()).collect()
    }

    pub(super) async fn delete(&mut self, visitor: PersonId) -> Result<(), ApiError> {
        self.director(visitor)?;
        let id = self.id.to_string();
        Ok(self
            .clubs
            .store
            .erase(move |db| run(db, "DELETE FROM clubs WHERE id = ?", [&id]))
            .await?)
    }

    /// Stores a change, and only then shows it. If the disk refuses, the room stays as it was.
    async fn commit(&mut self, Commit { step, write, command }: Commit) -> Result<(), ApiError> {
        // Two directors may enter the same result.
        let step = step.filter(|step| step.books != *self.club.books());
        let bytes =
            step.as_ref().map_or(0, |step| json(&step.change).map_or(0, |text| text.len() + 1));
        if bytes > 0 && self.log_bytes + bytes > MOST_LOG_BYTES {
            return Err(ApiError::NotNow(
                "This club's books are full. Start a new club to go on: this one stays",
            ));
        }
        let (id, known, stored) = (self.id.to_string(), self.club.log().len(), step.clone());
        let books = self.club.books().clone();
        let change = move |db: &Connection| {
            write.iter().try_for_each(|write| write(db, &id))?;
            command.iter().try_for_each(|key| {
                run(db, "INSERT INTO club_commands VALUES (?, ?)", (&id, key.0))
            })?;
            match &stored {
                Some(Step { change, books }) => {
                    store::append(db, &id, known, std::slice::from_ref(change), books)?;
                }
                None => store::note_directors(db, &id, &books)?,
            }
            Desk::read(db, &id)
        };
        self.desk = self.clubs.store.write(change).await?;
        self.commands.extend(command);
        if let Some(step) = step {
            self.club.take(step);
            self.log_bytes += bytes;
            self.ratings = self.clubs.runtime.block(|| Ratings::of(self.club.books()));
        }
        self.publish();
        Ok(())
    }

    fn publish(&mut self) {
        self.state = None;
        Vec::from_iter(self.followers.keys().copied()).into_iter().for_each(|part| self.tell(part));
    }

    /// Whoever may no longer follow is dropped, and is told why when they connect again.
    fn tell(&mut self, part: Option<TournamentId>) {
        if self.has(part).is_err() || self.followers(part).visitors().next().is_none() {
            self.followers.remove(&part);
            return;
        }
        let news = self.shared_news(part);
        let mut followers = std::mem::replace(self.followers(part), Followers::new());
        followers.keep(|visitor| self.admits(part, visitor).is_ok());
        followers.tell(|visitor| self.addressed(news.clone(), visitor));
        *self.followers(part) = followers;
    }

    /// What is the same for all who follow a part.
    fn shared_news(&mut self, part: Option<TournamentId>) -> News {
        if let Some(state) = part.and_then(|id| TournamentState::new(self.club.books(), id).ok()) {
            return News::Public(Arc::new(state));
        }
        let club = self.state.take().unwrap_or_else(|| Arc::new(ClubState::new(self)));
        self.state = Some(club.clone());
        News::Club(ClubSnapshot { club, room: Arc::new(Lobby::new(self)), you: ClubYou::default() })
    }

    fn addressed(&self, mut news: News, visitor: Option<PersonId>) -> News {
        if let (News::Club(snapshot), Some(person), Ok(member)) =
            (&mut news, visitor, self.member(visitor))
        {
            snapshot.you = ClubYou::new(self, person, member);
        }
        news
    }
}

pub(super) fn now() -> i64 {
    Timestamp::now().as_millisecond()
}
