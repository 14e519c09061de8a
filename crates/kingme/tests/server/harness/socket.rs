use std::net::TcpStream;
use std::time::Instant;

use tungstenite::client::IntoClientRequest;
use tungstenite::{Error, HandshakeError, Message, WebSocket};

use super::{PATIENCE, Player, Value, Visitor};

pub struct Socket(pub WebSocket<TcpStream>);

impl Socket {
    /// The error is the status of a refused handshake.
    pub fn open(player: &Player) -> Result<Socket, u16> {
        Socket::at(&player.visitor, &player.path("/socket"))
    }

    pub fn at(visitor: &Visitor, path: &str) -> Result<Socket, u16> {
        let address = visitor.address();
        let url = format!("ws://{address}{path}");
        let mut request = url.into_client_request().unwrap();
        request.headers_mut().extend(visitor.headers.clone());
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        match tungstenite::client(request, stream) {
            Ok((socket, _)) => Ok(Socket(socket)),
            Err(HandshakeError::Failure(Error::Http(refusal))) => Err(refusal.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    /// A failure shows at the next read.
    pub fn send(&mut self, text: &str) {
        let _ = self.0.send(Message::text(text));
    }

    pub fn send_command(&mut self, command: &Value) {
        let mut message = command.clone();
        message["type"] = "command".into();
        self.send(&message.to_string());
    }

    /// The next message. The error is the code with which the socket was closed, if it had one.
    #[track_caller]
    pub fn read(&mut self) -> Result<Value, Option<u16>> {
        let start = Instant::now();
        loop {
            assert!(start.elapsed() < PATIENCE, "the socket is silent");
            match self.0.read().map_err(|_| None)? {
                Message::Text(text) => return Ok(serde_json::from_str(&text).unwrap()),
                Message::Close(frame) => return Err(frame.map(|frame| frame.code.into())),
                _ => {}
            }
        }
    }

    /// The next message that is not a state.
    #[track_caller]
    pub fn answer(&mut self) -> Value {
        self.find(|message| message["type"] != "state")
    }

    /// The next state of the game that fits.
    #[track_caller]
    pub fn game_where(&mut self, fits: impl Fn(&Value) -> bool) -> Value {
        self.find(|message| message["type"] == "state" && fits(&message["game"]))["game"].take()
    }

    #[track_caller]
    pub fn game(&mut self) -> Value {
        self.game_where(|_| true)
    }

    /// Reads to the end, and returns the code that closed it.
    #[track_caller]
    pub fn close_code(&mut self) -> Option<u16> {
        loop {
            if let Err(code) = self.read() {
                return code;
            }
        }
    }

    #[track_caller]
    fn find(&mut self, fits: impl Fn(&Value) -> bool) -> Value {
        loop {
            let message = self.read().expect("the socket stays open");
            if fits(&message) {
                return message;
            }
        }
    }
}
