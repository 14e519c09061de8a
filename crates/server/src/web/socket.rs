//! A game's or a party's WebSocket: states out, commands in.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use tokio::time::{Instant, interval_at, timeout};

use super::extract::read_json;
use crate::app::App;
use crate::error::ApiError;
use crate::guard::{Anyone, Client};
use crate::id::TokenHash;
use crate::limits::Kind;
use crate::live::Feed;
use crate::party::PartyRoom;
use crate::protocol::{ClientMessage, ServerMessage};
use crate::room::Room;

const PING_EVERY: Duration = Duration::from_secs(10);
const LONGEST_SILENCE: Duration = Duration::from_secs(25);
const LONGEST_SEND: Duration = Duration::from_secs(10);
/// The library's default of 128 KB would be most of the server's memory.
const READ_BUFFER: usize = 1024;

/// Follow a game over a WebSocket.
///
/// Each text message is JSON: a `ClientMessage` in, a `ServerMessage` out.
#[utoipa::path(get, path = "/api/games/{id}/socket", security((), ("token" = [])), responses((status = 101, description = "The socket is open")))]
pub(super) async fn follow_game(
    State(app): State<Arc<App>>,
    Extension(Client(ip)): Extension<Client>,
    Anyone(visitor): Anyone,
    room: Room,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    accept(app, Subject::Game(room), visitor, ip, upgrade)
}

/// Follow a party over a WebSocket, with the same kinds of message as a game.
#[utoipa::path(get, path = "/api/parties/{id}/socket", security((), ("token" = [])), responses((status = 101, description = "The socket is open")))]
pub(super) async fn follow_party(
    State(app): State<Arc<App>>,
    Extension(Client(ip)): Extension<Client>,
    Anyone(visitor): Anyone,
    room: PartyRoom,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    accept(app, Subject::Party(room), visitor, ip, upgrade)
}

fn accept(
    app: Arc<App>,
    subject: Subject,
    visitor: Option<TokenHash>,
    ip: IpAddr,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    let limit = app.limits.count(Kind::MessageBytes);
    let upgrade = upgrade.map_err(ApiError::bad)?;
    let upgrade =
        upgrade.max_message_size(limit).max_frame_size(limit).read_buffer_size(READ_BUFFER);
    Ok(upgrade.on_upgrade(move |socket| {
        app.tasks.clone().track_future(Follower { socket, app, subject, visitor, ip }.run())
    }))
}

enum Subject {
    Game(Room),
    Party(PartyRoom),
}

struct Follower {
    socket: WebSocket,
    app: Arc<App>,
    subject: Subject,
    visitor: Option<TokenHash>,
    ip: IpAddr,
}

enum End {
    /// Nothing more can be said.
    Gone,
    /// The client should connect again.
    Restart,
    /// A page cannot read a failed handshake, so a refusal is sent as a message.
    Refused(ApiError),
}

impl Follower {
    async fn run(mut self) {
        let Err(end) = self.converse().await;
        let code = match end {
            End::Gone => return,
            End::Restart => close_code::RESTART,
            End::Refused(error) => {
                let _ =
                    self.say(&ServerMessage::Refused { id: None, problem: error.problem() }).await;
                if matches!(error, ApiError::TooLarge(_)) {
                    close_code::SIZE
                } else {
                    close_code::POLICY
                }
            }
        };
        let _ = self.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await;
    }

    async fn converse(&mut self) -> Result<std::convert::Infallible, End> {
        let _counted = self.app.throttle.connect(self.ip).map_err(End::Refused)?;
        let entered = match &self.subject {
            Subject::Game(room) => room.enter(self.visitor).await,
            Subject::Party(room) => room.enter(self.visitor).await,
        };
        let mut feed = entered.map_err(End::Refused)?;
        let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
        let mut heard = Instant::now();
        loop {
            tokio::select! {
                state = feed.states.recv() => {
                    self.say(&state.ok_or(End::Restart)?).await?;
                }
                message = self.socket.recv() => {
                    heard = Instant::now();
                    match message.ok_or(End::Gone)?.map_err(|error| self.explain(&error))? {
                        Message::Text(text) => self.answer(text.as_bytes(), &mut feed).await?,
                        Message::Binary(bytes) => self.answer(&bytes, &mut feed).await?,
                        Message::Ping(_) | Message::Pong(_) => self.count_message()?,
                        Message::Close(_) => {}
                    }
                }
                _ = pings.tick() => {
                    if heard.elapsed() > LONGEST_SILENCE {
                        return Err(End::Gone);
                    }
                    self.send(Message::Ping(Vec::new().into())).await?;
                }
            }
        }
    }

    async fn answer(&mut self, bytes: &[u8], feed: &mut Feed) -> Result<(), End> {
        self.count_message()?;
        let (visitor, ip) = (self.visitor.ok_or(ApiError::NoToken), self.ip);
        let answer = match (read_json(bytes), &self.subject) {
            (Ok(ClientMessage::Ping), _) => ServerMessage::Pong,
            (Ok(ClientMessage::Command(command)), Subject::Game(room)) => verdict(
                command.id.clone(),
                async { room.command(visitor?, ip, command).await }.await,
            )?,
            (Ok(ClientMessage::PartyCommand(command)), Subject::Party(room)) => verdict(
                command.id.clone(),
                async { room.command(visitor?, ip, command).await }.await,
            )?,
            (read, _) => {
                let error = read.err().unwrap_or(ApiError::bad(
                    "A game takes `command`, and a party `party_command`",
                ));
                ServerMessage::Refused { id: None, problem: error.problem() }
            }
        };
        while let Ok(state) = feed.states.try_recv() {
            self.say(&state).await?;
        }
        self.say(&answer).await
    }

    fn count_message(&self) -> Result<(), End> {
        self.app.throttle.message(self.ip).map_err(End::Refused)
    }

    /// axum hides the library's error type, and only its text tells a message that is too long.
    fn explain(&self, error: &axum::Error) -> End {
        if error.to_string().contains("too long") {
            End::Refused(ApiError::TooLarge(self.app.limits.count(Kind::MessageBytes)))
        } else {
            End::Gone
        }
    }

    async fn say(&mut self, message: &ServerMessage) -> Result<(), End> {
        self.send(Message::text(serde_json::to_string(message).map_err(|_| End::Gone)?)).await
    }

    async fn send(&mut self, message: Message) -> Result<(), End> {
        timeout(LONGEST_SEND, self.socket.send(message))
            .await
            .ok()
            .and_then(Result::ok)
            .ok_or(End::Gone)
    }
}

fn verdict(id: String, result: Result<(), ApiError>) -> Result<ServerMessage, End> {
    match result {
        Ok(()) => Ok(ServerMessage::Done { id }),
        // It may or may not have been stored. Sending it again will tell.
        Err(ApiError::Interrupted) => Err(End::Restart),
        Err(error) => Ok(ServerMessage::Refused { id: Some(id), problem: error.problem() }),
    }
}
