//! As much of the server's API as a load run uses.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::atomic::{AtomicU8, Ordering};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use http_body_util::{BodyExt, Full};
use hyper::body::Bytes;
use hyper::{Method, Request, StatusCode, header};
use hyper_util::rt::TokioIo;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::net::{TcpSocket, TcpStream};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{self, ClientRequestBuilder, Utf8Bytes};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::LoadError;

const LONGEST_WAIT: Duration = Duration::from_secs(120);

#[derive(Clone, Copy)]
pub(super) struct Client(SocketAddr);

pub(super) struct Socket(WebSocketStream<TcpStream>);

#[derive(Deserialize)]
pub(super) struct Game {
    id: String,
    pub(super) version: usize,
    pub(super) legal: Vec<Route>,
    moves: Vec<Move>,
}

#[derive(Deserialize)]
pub(super) struct Route {
    pub(super) text: String,
}

#[derive(Deserialize)]
struct Legal {
    legal: Vec<Route>,
}

#[derive(Deserialize)]
struct Move {
    route: Route,
}

#[derive(Deserialize)]
struct Snapshot {
    game: Game,
}

#[derive(Deserialize)]
struct Visitor {
    token: String,
}

/// Not an enum, for which serde would first copy every field: the clients share the server's cores.
#[derive(Deserialize)]
struct Message {
    r#type: String,
    game: Option<Game>,
    problem: Option<Value>,
}

impl Client {
    pub(super) fn new(address: SocketAddr) -> Client {
        Client(address)
    }

    pub(super) async fn new_token(self) -> Result<String, LoadError> {
        Ok(self.post::<Visitor>("/api/visitors", "", json!({})).await?.token)
    }

    /// Seats two visitors at a game of pool with clocks, and returns its id.
    pub(super) async fn new_game(self, [black, white]: &[String; 2]) -> Result<String, LoadError> {
        let clock = json!({ "seconds": 600, "increment": 5 });
        let settings = json!({ "opponent": { "type": "invited", "clock": clock } });
        let id = self.post::<Snapshot>("/api/games", black, settings).await?.game.id;
        self.post::<Snapshot>(&format!("/api/games/{id}/seat"), white, json!({})).await?;
        Ok(id)
    }

    /// A game that the server does not know has none.
    pub(super) async fn stored_moves(self, id: &str) -> Result<Vec<String>, LoadError> {
        match self.call(Method::GET, &format!("/api/games/{id}"), "", Bytes::new()).await? {
            (StatusCode::NOT_FOUND, _) => Ok(Vec::new()),
            answer => {
                Ok(read::<Snapshot>(answer)?.game.moves.into_iter().map(|m| m.route.text).collect())
            }
        }
    }

    pub(super) async fn follow(self, id: &str, token: &str) -> Result<Socket, LoadError> {
        let url = format!("ws://{}/api/games/{id}/socket", self.0);
        let request = ClientRequestBuilder::new(url.parse().map_err(LoadError::server)?)
            .with_header("authorization", format!("Bearer {token}"));
        // The usual 128 KB would be cleared before every read.
        let config = WebSocketConfig::default().read_buffer_size(2048);
        let opening = client_async_with_config(request, self.connect().await?, Some(config));
        Ok(Socket(in_time(opening).await?.0))
    }

    pub(super) async fn post<T: DeserializeOwned>(
        self,
        path: &str,
        token: &str,
        body: Value,
    ) -> Result<T, LoadError> {
        read(self.call(Method::POST, path, token, body.to_string().into()).await?)
    }

    /// The body of an answer that is no refusal.
    pub(super) async fn send(
        self,
        method: Method,
        path: &str,
        token: &str,
        body: impl Into<Bytes>,
    ) -> Result<Bytes, LoadError> {
        success(self.call(method, path, token, body.into()).await?)
    }

    /// Makes one visitor's device another's, with all that it has.
    pub(super) async fn merge(self, old: &str, heir: &str) -> Result<(), LoadError> {
        let code: Value = self.post("/api/me/code", heir, json!({})).await?;
        self.post::<Value>("/api/me/devices", old, json!({ "code": code["code"] })).await.map(drop)
    }

    /// The moves of a random game of pool, to the sixtieth at most.
    pub(super) async fn random_moves(self, rng: &mut Pcg64) -> Result<String, LoadError> {
        let mut moves = Vec::new();
        while moves.len() < 60 {
            let Legal { legal } =
                self.post("/api/positions", "", json!({ "moves": moves })).await?;
            let Some(route) = legal.choose(rng) else { break };
            moves.push(route.text.clone());
        }
        Ok(moves.join(" "))
    }

    async fn call(
        self,
        method: Method,
        path: &str,
        token: &str,
        body: Bytes,
    ) -> Result<(StatusCode, Bytes), LoadError> {
        let request = Request::builder()
            .method(method)
            .uri(path)
            .header(header::HOST, self.0.to_string())
            .header(header::AUTHORIZATION, format!("Bearer {token}"))
            // The server hangs up first, so no port of ours is left waiting.
            .header(header::CONNECTION, "close")
            .body(Full::new(body))
            .map_err(LoadError::server)?;
        let stream = TokioIo::new(self.connect().await?);
        in_time(async {
            let (mut sender, connection) = hyper::client::conn::http1::handshake(stream).await?;
            tokio::spawn(connection);
            let response = sender.send_request(request).await?;
            Ok::<_, hyper::Error>((response.status(), response.collect().await?.to_bytes()))
        })
        .await
    }

    async fn connect(self) -> Result<TcpStream, LoadError> {
        // Linux takes ever longer to find a free port of one address. Other systems may have only one.
        static NEXT: AtomicU8 = AtomicU8::new(0);
        let socket = TcpSocket::new_v4()?;
        let _ =
            socket.bind((Ipv4Addr::new(127, 0, 1, NEXT.fetch_add(1, Ordering::Relaxed)), 0).into());
        let stream = in_time(socket.connect(self.0)).await?;
        stream.set_nodelay(true)?;
        Ok(stream)
    }
}

impl Socket {
    pub(super) async fn send_move(&mut self, version: usize, route: &str) -> Result<(), LoadError> {
        let id = version.to_string();
        let command = json!({ "type": "command", "id": id, "version": version, "action": "move", "move": route });
        in_time(self.0.send(command.to_string().into())).await
    }

    /// Waits for the state of this version.
    pub(super) async fn state(&mut self, version: usize) -> Result<Game, LoadError> {
        loop {
            if let Some(game) =
                Message::read(&self.next().await?)?.game.filter(|game| game.version == version)
            {
                return Ok(game);
            }
        }
    }

    /// Waits for the command that was sent last to be acknowledged.
    pub(super) async fn done(&mut self) -> Result<(), LoadError> {
        loop {
            // The mover's own state is not worth reading: the clients share the server's cores.
            let text = self.next().await?;
            if !text.starts_with(r#"{"type":"state""#) && Message::read(&text)?.r#type == "done" {
                return Ok(());
            }
        }
    }

    async fn next(&mut self) -> Result<Utf8Bytes, LoadError> {
        let closed = || Err(tungstenite::Error::ConnectionClosed);
        in_time(async {
            loop {
                if let tungstenite::Message::Text(text) =
                    self.0.next().await.unwrap_or_else(closed)?
                {
                    return Ok::<_, tungstenite::Error>(text);
                }
            }
        })
        .await
    }
}

impl Message {
    fn read(text: &str) -> Result<Message, LoadError> {
        match serde_json::from_str(text).map_err(LoadError::server)? {
            Message { problem: Some(problem), .. } => Err(LoadError::server(problem)),
            message => Ok(message),
        }
    }
}

fn success((status, body): (StatusCode, Bytes)) -> Result<Bytes, LoadError> {
    if !status.is_success() {
        return Err(LoadError::Server(format!("{status}: {}", String::from_utf8_lossy(&body))));
    }
    Ok(body)
}

fn read<T: DeserializeOwned>(answer: (StatusCode, Bytes)) -> Result<T, LoadError> {
    serde_json::from_slice(&success(answer)?).map_err(LoadError::server)
}

async fn in_time<T, E: std::fmt::Display>(
    work: impl Future<Output = Result<T, E>>,
) -> Result<T, LoadError> {
    let late = |_| LoadError::Server(format!("no answer in {} seconds", LONGEST_WAIT.as_secs()));
    tokio::time::timeout(LONGEST_WAIT, work).await.map_err(late)?.map_err(LoadError::server)
}
