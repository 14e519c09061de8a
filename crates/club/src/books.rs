//! A club as it stands, and what each event does to it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use icu_normalizer::DecomposingNormalizerBorrowed;
use kingme_play::Name;
use serde::{Deserialize, Serialize};

use crate::{Division, Event, Game, Refusal, Slot, Tournament, TournamentId};

/// A member's number in their club.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MemberId(pub u32);

/// What somebody on the list is to the club.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// They see all, and change nothing.
    Member,
    /// They may change anything.
    Director,
    /// They see nothing. Their games stay.
    Removed,
}

/// A name on the club's list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Member {
    pub name: Name,
    pub role: Role,
    /// Whether they have been entered for any game.
    pub has_played: bool,
}

/// The club's next event.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Notice {
    pub at: i64,
    pub text: Name,
}

/// All that follows from a club's changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Books {
    /// The club's.
    pub name: Name,
    /// The last that was announced, which may be past.
    pub notice: Option<Notice>,
    members: BTreeMap<MemberId, Member>,
    // Shared, so that a draft copies only the one that it changes.
    tournaments: BTreeMap<TournamentId, Arc<Tournament>>,
    casual: Arc<BTreeMap<u32, Game>>,
}

impl Default for Books {
    fn default() -> Books {
        Books {
            name: "Our club".parse().expect("it is a name"),
            notice: None,
            members: BTreeMap::new(),
            tournaments: BTreeMap::new(),
            casual: Arc::default(),
        }
    }
}

impl Books {
    /// The most names on the list.
    pub const MOST_MEMBERS: usize = 1000;
    /// The most tournaments.
    pub const MOST_TOURNAMENTS: usize = 2000;

    /// In the order in which they came.
    pub fn members(&self) -> impl Iterator<Item = (MemberId, &Member)> {
        self.members.iter().map(|(&id, member)| (id, member))
    }

    /// One of them.
    pub fn member(&self, id: MemberId) -> Result<&Member, Refusal> {
        self.members.get(&id).ok_or(Refusal::NoSuchMember)
    }

    /// Nobody who is in a game leaves the list, so every player has one.
    pub fn name_of(&self, id: MemberId) -> &str {
        self.member(id).map_or("", |member| member.name.as_str())
    }

    /// Nothing for a number that is not on the list.
    pub fn role_of(&self, id: MemberId) -> Option<Role> {
        self.members.get(&id).map(|member| member.role)
    }

    /// The earliest first.
    pub fn tournaments(&self) -> impl DoubleEndedIterator<Item = (TournamentId, &Tournament)> {
        self.tournaments.iter().map(|(&id, tournament)| (id, &**tournament))
    }

    /// One of them.
    pub fn tournament(&self, id: TournamentId) -> Result<&Tournament, Refusal> {
        self.tournaments.get(&id).map(Arc::as_ref).ok_or(Refusal::NoSuchTournament)
    }

    /// All of which something has been entered.
    pub fn games(&self) -> impl Iterator<Item = (Slot, &Game)> {
        let paired = self.tournaments().flat_map(|(id, tournament)| {
            tournament
                .games
                .iter()
                .map(move |(&fixture, game)| (Slot::Tournament(id, fixture), game))
        });
        paired.chain(self.casual.iter().map(|(&number, game)| (Slot::Casual(number), game)))
    }

    /// A game as it stands, which may be with nothing entered.
    pub fn game(&self, slot: Slot) -> Result<Game, Refusal> {
        match slot {
            Slot::Casual(number) => self.casual.get(&number).cloned().ok_or(Refusal::NoSuchGame),
            Slot::Tournament(id, fixture) => {
                let tournament = self.tournament(id)?;
                tournament.place_of(fixture).ok_or(Refusal::NoSuchGame)?;
                Ok(tournament.game(fixture).cloned().unwrap_or(Game::between(fixture.players)))
            }
        }
    }

    /// Whoever has a name, however it is [typed](spelling).
    pub(crate) fn find(&self, name: &Name) -> Option<MemberId> {
        let wanted = spelling(name);
        self.members().find(|(_, it)| spelling(&it.name) == wanted).map(|(id, _)| id)
    }

    /// After a refusal, the books are fit only to be thrown away.
    pub(crate) fn apply(&mut self, event: &Event, at: i64) -> Result<(), Refusal> {
        match event {
            Event::Named(name) => self.name = name.clone(),
            Event::Announced(notice) => self.notice.clone_from(notice),
            Event::Added(MemberId(0), _) => return Err(Refusal::BadNumber),
            Event::Added(id, name) => {
                within(self.members.len() + 1, Books::MOST_MEMBERS, "members")?;
                let member = Member { name: name.clone(), role: Role::Member, has_played: false };
                insert_new(&mut self.members, *id, member)?;
            }
            Event::Renamed(id, name) => self.member_mut(*id)?.name = name.clone(),
            Event::Made(id, role) => self.member_mut(*id)?.role = *role,
            Event::Dropped(id) => {
                let member = self.members.remove(id).ok_or(Refusal::NoSuchMember)?;
                if member.has_played {
                    return Err(Refusal::HasPlayed(member.name));
                }
            }
            Event::Begun(id, format, rules, length, divisions) => {
                within(self.tournaments.len() + 1, Books::MOST_TOURNAMENTS, "tournaments")?;
                within(divisions.len(), Tournament::MOST_DIVISIONS, "divisions")?;
                divisions.first().ok_or(Refusal::DivisionSize(0))?;
                self.enter(divisions.iter().flat_map(|(_, entrants)| entrants.iter().copied()))?;
                let divisions = divisions.iter().cloned().map(|(name, it)| Division::new(name, it));
                let tournament = Tournament {
                    format: format.checked()?,
                    rules: *rules,
                    length: *length,
                    began: at,
                    divisions: divisions.collect::<Result<_, _>>()?,
                    withdrawn: BTreeSet::new(),
                    games: BTreeMap::new(),
                };
                insert_new(&mut self.tournaments, *id, Arc::new(tournament))?;
            }
            Event::Amended(id, format) => self.tournament_mut(*id)?.format = format.checked()?,
            Event::Deleted(id) => {
                drop(self.tournaments.remove(id).ok_or(Refusal::NoSuchTournament)?);
            }
            &Event::Admitted(id, member, division, kept_rounds) => {
                if self.tournament(id)?.division_of(member).is_some() {
                    return Err(Refusal::EnteredTwice(self.member(member)?.name.clone()));
                }
                self.enter([member])?;
                let division = self.tournament_mut(id)?.divisions.get_mut(division);
                division.ok_or(Refusal::NoSuchDivision)?.admit(member, kept_rounds)?;
            }
            &Event::Withdrew(id, member) => {
                self.tournament(id)?.division_of(member).ok_or(Refusal::NoSuchMember)?;
                self.tournament_mut(id)?.withdrawn.insert(member);
            }
            Event::Returned(id, member) => _ = self.tournament_mut(*id)?.withdrawn.remove(member),
            &Event::Met(number, players) => {
                if players[0] == players[1] {
                    return Err(Refusal::OnePlayer);
                }
                self.enter(players)?;
                insert_new(Arc::make_mut(&mut self.casual), number, Game::between(players))?;
            }
            &Event::Scored(slot, outcome, _) => {
                let game = self.game(slot)?;
                let date = game.result.map_or(at, |(_, date)| date);
                self.put(slot, Game { result: outcome.map(|it| (it, date)), ..game })?;
            }
            Event::Attached(slot, moves) => {
                self.put(*slot, Game { moves: moves.clone(), ..self.game(*slot)? })?;
            }
        }
        Ok(())
    }

    fn enter(&mut self, players: impl IntoIterator<Item = MemberId>) -> Result<(), Refusal> {
        let mut entered = BTreeSet::new();
        players.into_iter().try_for_each(|id| {
            let member = self.member_mut(id)?;
            member.has_played = true;
            entered
                .insert(id)
                .then_some(())
                .ok_or_else(|| Refusal::EnteredTwice(member.name.clone()))
        })
    }

    fn put(&mut self, slot: Slot, game: Game) -> Result<(), Refusal> {
        let is_blank = game == Game::between(game.players);
        match slot {
            Slot::Casual(number) => Arc::make_mut(&mut self.casual).insert(number, game),
            Slot::Tournament(id, fixture) if is_blank => {
                self.tournament_mut(id)?.games.remove(&fixture)
            }
            Slot::Tournament(id, fixture) => self.tournament_mut(id)?.games.insert(fixture, game),
        };
        Ok(())
    }

    fn member_mut(&mut self, id: MemberId) -> Result<&mut Member, Refusal> {
        self.members.get_mut(&id).ok_or(Refusal::NoSuchMember)
    }

    fn tournament_mut(&mut self, id: TournamentId) -> Result<&mut Tournament, Refusal> {
        self.tournaments.get_mut(&id).map(Arc::make_mut).ok_or(Refusal::NoSuchTournament)
    }
}

/// What two names share if they differ only in letter case, in periods, or in how a keyboard composes their letters.
pub(crate) fn spelling(name: &Name) -> String {
    DecomposingNormalizerBorrowed::new_nfkd()
        .normalize(name.as_str())
        .to_lowercase()
        .replace('.', "")
        .replace('’', "'")
}

fn within(count: usize, most: usize, what: &'static str) -> Result<(), Refusal> {
    (count <= most).then_some(()).ok_or(Refusal::TooMany(most, what))
}

fn insert_new<K: Ord, V>(map: &mut BTreeMap<K, V>, key: K, value: V) -> Result<(), Refusal> {
    map.insert(key, value).map_or(Ok(()), |_| Err(Refusal::BadNumber))
}
