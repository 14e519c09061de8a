//! What is said on the socket of a game, a party or a club: states out, commands in. The platform carries it.

use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;

use crate::client::Client;
use crate::clubs::protocol::{ClubCommand, ClubSnapshot, TournamentState};
use crate::clubs::{ClubRoom, Clubs, News};
use crate::error::{ApiError, Problem};
use crate::games::{Command, Games, Keeper, Snapshot};
use crate::http::{Id, Params, described, read_json};
use crate::id::{ClubId, GameId, PartyId, PersonId, PublicId};
use crate::live::{Feed, Handle};
use crate::parties::{Parties, PartyCommand, PartyRoom, PartySnapshot};

/// What a client sends on the socket of a game, a party or a club.
#[derive(Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum ClientMessage {
    /// On a game's socket.
    Command(Command),
    /// On a party's socket.
    PartyCommand(PartyCommand),
    /// On a club's socket.
    ClubCommand(ClubCommand),
    /// Asks for a `pong`. A page cannot see the socket's own pings.
    Ping,
}

/// What the server sends on the socket of a game, a party or a club.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum ServerMessage {
    /// A game's first message, and then one for every change.
    State(Snapshot),
    /// The same for a party.
    Party(PartySnapshot),
    /// The same for a club.
    Club(ClubSnapshot),
    /// The same for a tournament's public link.
    #[schema(value_type = TournamentState)]
    Tournament(Arc<TournamentState>),
    /// The command with this id is on the disk. The state that it made came before.
    Done {
        id: String,
    },
    /// A command was refused, or with no id a message or the socket itself.
    Refused {
        id: Option<String>,
        problem: Problem,
    },
    Pong,
}

pub(crate) fn routes(games: Arc<Games>, parties: Arc<Parties>, clubs: Arc<Clubs>) -> OpenApiRouter {
    let of_clubs =
        OpenApiRouter::new().routes(described!(follow_club)).routes(described!(follow_tournament));
    let of_parties = OpenApiRouter::new().routes(described!(follow_party)).with_state(parties);
    OpenApiRouter::new()
        .routes(described!(follow_game))
        .with_state(games)
        .merge(of_parties)
        .merge(of_clubs.with_state(clubs))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Manner {
    /// Whether to be sent only what anybody may see, as for a screen that others look at.
    watch: Option<bool>,
}

/// Follow a game over a WebSocket.
///
/// Each text message is JSON: a `ClientMessage` in, a `ServerMessage` out.
#[utoipa::path(get, path = "/api/games/{id}/socket", params(Manner), security((), ("token" = [])), responses((status = 101, description = "The socket is open")))]
async fn follow_game(
    State(games): State<Arc<Games>>,
    client: Client,
    Id(id): Id<GameId>,
    Params(Manner { watch }): Params<Manner>,
) -> Extension<Socket> {
    Extension(Socket { client, watches: watch == Some(true), subject: Subject::Game(games, id) })
}

/// Follow a party over a WebSocket, with the same kinds of message as a game.
#[utoipa::path(get, path = "/api/parties/{id}/socket", params(Manner), security((), ("token" = [])), responses((status = 101, description = "The socket is open")))]
async fn follow_party(
    State(parties): State<Arc<Parties>>,
    client: Client,
    Id(id): Id<PartyId>,
    Params(Manner { watch }): Params<Manner>,
) -> Extension<Socket> {
    Extension(Socket { client, watches: watch == Some(true), subject: Subject::Party(parties, id) })
}

/// Follow a club of yours over a WebSocket. Meanwhile the other members see that you are here.
#[utoipa::path(get, path = "/api/clubs/{id}/socket", responses((status = 101, description = "The socket is open")))]
async fn follow_club(
    State(clubs): State<Arc<Clubs>>,
    client: Client,
    Id(id): Id<ClubId>,
) -> Extension<Socket> {
    Extension(Socket { client, watches: false, subject: Subject::Club(clubs, id) })
}

/// Follow a tournament over a WebSocket, by the id in its public link.
#[utoipa::path(get, path = "/api/clubs/public/{id}/socket", security(()), responses((status = 101, description = "The socket is open")))]
async fn follow_tournament(
    State(clubs): State<Arc<Clubs>>,
    client: Client,
    Id(id): Id<PublicId>,
) -> Extension<Socket> {
    Extension(Socket { client, watches: true, subject: Subject::Tournament(clubs, id) })
}

/// The extension of a response whose request asked for a socket.
#[derive(Clone)]
pub struct Socket {
    client: Client,
    watches: bool,
    subject: Subject,
}

#[derive(Clone)]
enum Subject {
    Game(Arc<Games>, GameId),
    Party(Arc<Parties>, PartyId),
    Club(Arc<Clubs>, ClubId),
    Tournament(Arc<Clubs>, PublicId),
}

/// An open socket. Every message is JSON.
pub struct Conversation {
    client: Client,
    /// The person who follows. The socket ends when its device is no longer theirs.
    visitor: Option<PersonId>,
    line: Line,
}

enum Line {
    Game(Handle<dyn Keeper>, Feed<Snapshot>),
    Party(Handle<PartyRoom>, Feed<PartySnapshot>),
    Club(Handle<ClubRoom>, Feed<News>),
}

impl Socket {
    /// Begins to follow its subject.
    pub async fn open(self) -> Result<Conversation, ApiError> {
        let visitor = self.client.visitor().ok().filter(|_| !self.watches);
        let line = match self.subject {
            Subject::Game(games, id) => {
                let room = games.room(id).await?;
                Line::Game(room.clone(), room.enter(visitor).await?)
            }
            Subject::Party(parties, id) => {
                let room = parties.room(id);
                Line::Party(room.clone(), room.enter(visitor).await?)
            }
            Subject::Club(clubs, id) => {
                let room = clubs.room(id);
                Line::Club(room.clone(), room.enter(visitor).await?)
            }
            Subject::Tournament(clubs, id) => {
                let room = clubs.gallery(id).await?;
                Line::Club(room.clone(), room.enter(visitor).await?)
            }
        };
        Ok(Conversation { client: self.client, visitor, line })
    }

    /// The last message on a socket that is refused. A page cannot read a failed handshake.
    pub fn refusal(error: &ApiError) -> String {
        ServerMessage::Refused { id: None, problem: error.problem() }.text()
    }
}

impl Conversation {
    /// The next state to send, or `None` if the client is to connect again. Safe to cancel.
    pub async fn next_state(&mut self) -> Option<String> {
        let Conversation { client, visitor, line } = self;
        let signed_out = async {
            match client.device().ok().zip(*visitor) {
                Some((device, person)) => client.register.parts(device, person).await,
                None => std::future::pending().await,
            }
        };
        tokio::select! {
            biased;
            () = signed_out => None,
            state = line.next() => state.map(|state| state.text()),
        }
    }

    /// What to send after a client's message: any states, and then its answer. `None` if the client is
    /// to connect again.
    pub async fn answer(&mut self, message: &[u8]) -> Option<Vec<String>> {
        let Conversation { client, visitor, line } = &*self;
        if visitor.is_some() && *visitor != client.visitor().ok() {
            return None;
        }
        let answer = match (read_json(message), line) {
            (Ok(ClientMessage::Ping), _) => ServerMessage::Pong,
            (Ok(ClientMessage::Command(command)), Line::Game(room, _)) => {
                verdict(command.id.clone(), room.command(client, command).await)?
            }
            (Ok(ClientMessage::PartyCommand(command)), Line::Party(room, _)) => {
                verdict(command.id.clone(), room.command(client, command).await)?
            }
            (Ok(ClientMessage::ClubCommand(command)), Line::Club(room, _)) => {
                verdict(command.id.clone(), room.command(client, command).await)?
            }
            (read, _) => {
                let error = read.err().unwrap_or(ApiError::bad(
                    "A game takes `command`, a party `party_command`, and a club `club_command`",
                ));
                ServerMessage::Refused { id: None, problem: error.problem() }
            }
        };
        let waiting = std::iter::from_fn(|| self.line.waiting());
        Some(waiting.chain([answer]).map(|message| message.text()).collect())
    }
}

impl Line {
    async fn next(&mut self) -> Option<ServerMessage> {
        Some(match self {
            Line::Game(_, feed) => ServerMessage::State(*feed.states.recv().await?),
            Line::Party(_, feed) => ServerMessage::Party(*feed.states.recv().await?),
            Line::Club(_, feed) => ServerMessage::of(*feed.states.recv().await?),
        })
    }

    fn waiting(&mut self) -> Option<ServerMessage> {
        Some(match self {
            Line::Game(_, feed) => ServerMessage::State(*feed.states.try_recv().ok()?),
            Line::Party(_, feed) => ServerMessage::Party(*feed.states.try_recv().ok()?),
            Line::Club(_, feed) => ServerMessage::of(*feed.states.try_recv().ok()?),
        })
    }
}

impl ServerMessage {
    fn of(news: News) -> ServerMessage {
        match news {
            News::Club(snapshot) => ServerMessage::Club(snapshot),
            News::Public(tournament) => ServerMessage::Tournament(tournament),
        }
    }

    fn text(&self) -> String {
        serde_json::to_string(self).expect("a message has only text for keys")
    }
}

fn verdict(id: String, result: Result<(), ApiError>) -> Option<ServerMessage> {
    match result {
        Ok(()) => Some(ServerMessage::Done { id }),
        // It may or may not have been stored. Sending it again will tell.
        Err(ApiError::Interrupted) => None,
        Err(error) => Some(ServerMessage::Refused { id: Some(id), problem: error.problem() }),
    }
}
