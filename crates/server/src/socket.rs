//! Carries the application's conversations over WebSockets.

use std::time::Duration;

use axum::Extension;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;
use futures_util::{SinkExt, stream};
use kingme_app::{ApiError, Conversation, Socket};
use tokio::time::{Instant, interval_at, timeout};
use tokio_util::task::TaskTracker;

use crate::guard::Admitted;

const PING_EVERY: Duration = Duration::from_secs(10);
const LONGEST_SILENCE: Duration = Duration::from_secs(25);
const LONGEST_SEND: Duration = Duration::from_secs(10);
/// The library's default of 128 KB would be most of the server's memory.
const READ_BUFFER: usize = 1024;

#[derive(Clone)]
pub(crate) struct Sockets {
    pub(crate) tasks: TaskTracker,
    pub(crate) most_message_bytes: usize,
}

/// Opens a WebSocket where the application answers with a [`Socket`].
pub(crate) async fn upgrade(
    State(Sockets { tasks, most_message_bytes: limit }): State<Sockets>,
    Extension(sender): Extension<Admitted>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
    request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    let mut response = next.run(request).await;
    let Some(subject) = response.extensions_mut().remove::<Socket>() else { return Ok(response) };
    let upgrade = upgrade.map_err(ApiError::bad)?;
    let upgrade =
        upgrade.max_message_size(limit).max_frame_size(limit).read_buffer_size(READ_BUFFER);
    Ok(upgrade.on_upgrade(move |socket| {
        tasks.track_future(Follower { socket, sender, limit }.run(subject))
    }))
}

struct Follower {
    socket: WebSocket,
    sender: Admitted,
    /// The size of the longest message.
    limit: usize,
}

enum End {
    /// Nothing more can be said.
    Gone,
    /// The client should connect again.
    Restart,
    Refused(ApiError),
}

impl Follower {
    async fn run(mut self, subject: Socket) {
        let Err(end) = self.converse(subject).await;
        let code = match end {
            End::Gone => return,
            End::Restart => close_code::RESTART,
            End::Refused(error) => {
                let _ = self.send(Message::text(Socket::refusal(&error))).await;
                if matches!(error, ApiError::TooLarge(_)) {
                    close_code::SIZE
                } else {
                    close_code::POLICY
                }
            }
        };
        let _ = self.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await;
    }

    async fn converse(&mut self, subject: Socket) -> Result<std::convert::Infallible, End> {
        let _counted = self.sender.gate.throttle.connect(self.sender.ip).map_err(End::Refused)?;
        let _open = self.sender.gate.capacity.count();
        let mut conversation = subject.open().await.map_err(End::Refused)?;
        let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
        let mut heard = Instant::now();
        loop {
            tokio::select! {
                state = conversation.next_state() => {
                    self.send(Message::text(state.ok_or(End::Restart)?)).await?;
                }
                message = self.socket.recv() => {
                    heard = Instant::now();
                    match message.ok_or(End::Gone)?.map_err(|error| self.explain(&error))? {
                        Message::Text(text) => self.answer(text.as_bytes(), &mut conversation).await?,
                        Message::Binary(bytes) => self.answer(&bytes, &mut conversation).await?,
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

    async fn answer(&mut self, bytes: &[u8], conversation: &mut Conversation) -> Result<(), End> {
        self.count_message()?;
        let messages = conversation.answer(bytes).await.ok_or(End::Restart)?;
        self.send_together(messages.into_iter().map(Message::text)).await
    }

    fn count_message(&self) -> Result<(), End> {
        self.sender.gate.throttle.message(self.sender.ip).map_err(End::Refused)
    }

    /// axum hides the library's error type, and only its text tells a message that is too long.
    fn explain(&self, error: &axum::Error) -> End {
        if error.to_string().contains("too long") {
            End::Refused(ApiError::TooLarge(self.limit))
        } else {
            End::Gone
        }
    }

    async fn send(&mut self, message: Message) -> Result<(), End> {
        self.send_together([message].into_iter()).await
    }

    /// In one packet, which is most of a message's cost.
    async fn send_together(&mut self, messages: impl Iterator<Item = Message>) -> Result<(), End> {
        let sent =
            timeout(LONGEST_SEND, self.socket.send_all(&mut stream::iter(messages.map(Ok)))).await;
        sent.ok().and_then(Result::ok).ok_or(End::Gone)
    }
}
