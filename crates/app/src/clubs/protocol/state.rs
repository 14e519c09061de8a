use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use kingme_club::{Club, MemberId, Roster, Told};
use serde::Serialize;
use utoipa::ToSchema;

use super::{RoleName, moment};
use crate::clubs::ClubRoom;
use crate::clubs::room::now;
use crate::id::PersonId;
use crate::views::Link;

/// An event is announced for so long after its start, in milliseconds.
const EVENT_LASTS: i64 = 12 * 3_600_000;

/// A club as one member sees it.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ClubSnapshot {
    #[schema(value_type = ClubState)]
    pub(crate) club: Arc<ClubState>,
    #[schema(value_type = Lobby)]
    pub(crate) room: Arc<Lobby>,
    pub(crate) you: ClubYou,
}

#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ClubState {
    id: String,
    name: String,
    /// The number of changes.
    version: usize,
    last_change: Option<ChangeView>,
    next_event: Option<EventView>,
    /// The ladder: the best rating first, and then by name those who have none.
    members: Vec<MemberView>,
    /// The latest first.
    tournaments: Vec<TournamentEntry>,
}

#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct EventView {
    at: String,
    text: String,
}

#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct MemberView {
    id: u32,
    name: String,
    role: RoleName,
    /// Whether somebody has claimed the name.
    claimed: bool,
    /// Whether they have been entered for any game.
    has_played: bool,
    /// Null until their first rated game.
    rating: Option<i32>,
    provisional: bool,
    rated_games: u32,
}

#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TournamentEntry {
    id: u32,
    name: String,
    began: String,
    players: usize,
    games_left: usize,
    /// Whether it has a public link.
    public: bool,
}

/// Who changed what.
#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ChangeView {
    index: usize,
    at: String,
    /// Null for what happened by itself, such as the result of a game on a screen.
    by: Option<String>,
    text: String,
    undone: bool,
}

/// Fifty changes, the latest first.
#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ChangeList {
    changes: Vec<ChangeView>,
    more: bool,
}

/// What goes on in the club's room.
#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Lobby {
    /// The members who follow the club's socket.
    here: Vec<u32>,
    challenges: Vec<OpenChallenge>,
    games: Vec<ClubGame>,
}

#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OpenChallenge {
    id: i64,
    challenger: u32,
    /// Null for anybody.
    opponent: Option<u32>,
    /// The game's name for people.
    title: &'static str,
    /// Null for a game now.
    days: Option<u8>,
}

/// A game that goes on, on a screen.
#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ClubGame {
    /// For `/api/games`.
    id: String,
    names: [String; 2],
    over_days: bool,
    one_screen: bool,
    /// Which of a tournament's games it is.
    game: Option<String>,
}

#[derive(Clone, Debug, Default, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ClubYou {
    member: u32,
    director: bool,
    /// Those of the room's games in which you have a seat.
    games: Vec<String>,
}

#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ClubList {
    pub(crate) clubs: Vec<ClubEntry>,
}

#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ClubEntry {
    id: String,
    name: String,
    members: usize,
    director: bool,
}

/// A way into a club.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ClubInvitation {
    #[serde(flatten)]
    pub(crate) link: Link,
    pub(crate) code: String,
}

/// What a code is for.
#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FoundClub {
    pub(crate) id: String,
    pub(crate) name: String,
    /// The name that it claims. With none, you give your own.
    pub(crate) member: Option<String>,
    /// Whether you are in the club already.
    pub(crate) joined: bool,
}

/// A list of names as kingme reads it.
#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RosterView {
    /// One a line.
    names: String,
    /// The players in each division.
    divisions: Vec<usize>,
}

impl ClubState {
    pub(crate) fn new(room: &ClubRoom) -> ClubState {
        let (books, now) = (room.club.books(), now());
        let mut rated_games = HashMap::<MemberId, u32>::new();
        for (_, game) in
            books.games().filter(|(_, game)| game.outcome().is_some_and(|it| it.is_played()))
        {
            game.players
                .into_iter()
                .for_each(|player| *rated_games.entry(player).or_default() += 1);
        }
        let claimed = HashSet::<_>::from_iter(room.desk.members.values());
        let mut members = Vec::from_iter(books.members().map(|(id, member)| {
            let (rating, rated_games) = (room.ratings.on(id, now), rated_games.get(&id).copied());
            MemberView {
                id: id.0,
                name: member.name.to_string(),
                role: RoleName(member.role),
                claimed: claimed.contains(&id),
                has_played: member.has_played,
                rating: rated_games.map(|_| rating.value().round() as i32),
                provisional: rating.is_provisional(),
                rated_games: rated_games.unwrap_or(0),
            }
        }));
        members.sort_by_cached_key(|member| (Reverse(member.rating), member.name.to_lowercase()));
        let tournaments = books.tournaments().rev().map(|(id, tournament)| TournamentEntry {
            id: id.0,
            name: tournament.format.name.to_string(),
            began: moment(tournament.began),
            players: tournament.divisions().iter().map(|it| it.entrants().len()).sum(),
            games_left: tournament.games_left(),
            public: room.desk.public.contains_key(&id),
        });
        let notice = books.notice.as_ref().filter(|notice| notice.at > now - EVENT_LASTS);
        ClubState {
            id: room.id.to_string(),
            name: books.name.to_string(),
            version: room.club.log().len(),
            last_change: room.club.history(0).next().map(ChangeView::from),
            next_event: notice
                .map(|notice| EventView { at: moment(notice.at), text: notice.text.to_string() }),
            members,
            tournaments: tournaments.collect(),
        }
    }
}

impl From<Told> for ChangeView {
    fn from(Told { index, at, by, text, is_undone }: Told) -> ChangeView {
        ChangeView { index, at: moment(at), by, text, undone: is_undone }
    }
}

impl ChangeList {
    pub(crate) fn new(club: &Club, skip: usize) -> ChangeList {
        let changes = Vec::from_iter(club.history(skip).take(50).map(ChangeView::from));
        ChangeList { more: changes.last().is_some_and(|change| change.index > 0), changes }
    }
}

impl Lobby {
    pub(crate) fn new(room: &ClubRoom) -> Lobby {
        let mut here = Vec::from_iter(room.present().iter().map(|member| member.0));
        here.sort_unstable();
        let challenges = room.open_challenges().map(|it| OpenChallenge {
            id: it.key,
            challenger: it.challenger.0,
            opponent: it.opponent.map(|it| it.0),
            title: it.rules.title(),
            days: it.days,
        });
        let games = room.live_games().map(|it| ClubGame {
            id: it.id.to_string(),
            names: it.names.clone(),
            over_days: it.is_over_days,
            one_screen: it.holders[0] == it.holders[1],
            game: it.slot.map(String::from),
        });
        Lobby { here, challenges: challenges.collect(), games: games.collect() }
    }
}

impl ClubYou {
    pub(crate) fn new(room: &ClubRoom, person: PersonId, member: MemberId) -> ClubYou {
        let own = room.live_games().filter(|game| game.holders.contains(&person));
        ClubYou {
            member: member.0,
            director: room.directs(member),
            games: own.map(|it| it.id.to_string()).collect(),
        }
    }
}

impl ClubEntry {
    pub(crate) fn new(room: &ClubRoom, member: MemberId) -> ClubEntry {
        let books = room.club.books();
        ClubEntry {
            id: room.id.to_string(),
            name: books.name.to_string(),
            members: books
                .members()
                .filter(|(_, it)| it.role != kingme_club::Role::Removed)
                .count(),
            director: room.directs(member),
        }
    }
}

impl From<Roster> for RosterView {
    fn from(roster: Roster) -> RosterView {
        RosterView {
            names: roster.to_string(),
            divisions: roster.divisions().iter().map(|it| it.1).collect(),
        }
    }
}
