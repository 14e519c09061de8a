use std::sync::Arc;
use std::sync::atomic::{AtomicU16, Ordering};

use ureq::http::{HeaderMap, Request};
use ureq::{Agent, AsSendBody};

use super::{PATIENCE, Player, Value, text};

/// Somebody who sends the same headers with every request. Whatever `Host` says, it goes to loopback.
#[derive(Clone)]
pub struct Visitor {
    port: Arc<AtomicU16>,
    pub(super) headers: HeaderMap,
}

pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: String,
    pub bytes: Vec<u8>,
}

impl Visitor {
    pub(super) fn new(port: Arc<AtomicU16>) -> Visitor {
        Visitor { port, headers: HeaderMap::new() }
    }

    pub fn with(&self, header: &'static str, value: &str) -> Visitor {
        let mut visitor = self.clone();
        visitor.headers.insert(header, value.as_bytes().try_into().unwrap());
        visitor
    }

    pub fn with_token(&self, token: &str) -> Visitor {
        self.with("authorization", &format!("Bearer {token}"))
    }

    pub fn token(&self) -> &str {
        self.headers["authorization"].to_str().unwrap().trim_start_matches("Bearer ")
    }

    pub fn address(&self) -> String {
        format!("127.0.0.1:{}", self.port.load(Ordering::Relaxed))
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send("GET", path, ())
    }

    pub fn post(&self, path: &str, body: &Value) -> Reply {
        self.send("POST", path, body.to_string())
    }

    pub fn send(&self, method: &str, path: &str, body: impl AsSendBody) -> Reply {
        let url = format!("http://{}{path}", self.address());
        let mut request = Request::builder().method(method).uri(url).body(body).unwrap();
        request.headers_mut().extend(self.headers.clone());
        let config = Agent::config_builder().proxy(None).http_status_as_error(false);
        let agent = config.timeout_global(Some(PATIENCE)).build().new_agent();
        let (head, mut body) = agent.run(request).unwrap().into_parts();
        let bytes = body.read_to_vec().unwrap();
        let body = String::from_utf8_lossy(&bytes).into();
        Reply { status: head.status.as_u16(), headers: head.headers, body, bytes }
    }

    #[track_caller]
    pub fn create(&self, settings: &Value) -> Player {
        self.at(text(&self.post("/api/games", settings).ok()["game"]["id"]))
    }

    pub fn at(&self, id: &str) -> Player {
        Player { visitor: self.clone(), id: id.into() }
    }

    /// The ids in a page of this visitor's history.
    pub fn history(&self, query: &str) -> Vec<String> {
        let list = self.get(&format!("/api/games?{query}")).ok();
        list["games"].as_array().unwrap().iter().map(|it| text(&it["game"]["id"]).into()).collect()
    }
}

impl Reply {
    /// The JSON of a success.
    #[track_caller]
    pub fn ok(&self) -> Value {
        assert!((200..300).contains(&self.status), "{}: {}", self.status, self.body);
        serde_json::from_str(&self.body).unwrap()
    }

    /// The message of a refusal with this status and code.
    #[track_caller]
    pub fn refused(&self, status: u16, code: &str) -> String {
        let problem: Value = serde_json::from_str(&self.body).unwrap_or_default();
        assert_eq!((self.status, problem["code"].as_str()), (status, Some(code)), "{}", self.body);
        text(&problem["message"]).into()
    }

    #[track_caller]
    pub fn header(&self, name: &str) -> &str {
        self.headers[name].to_str().unwrap()
    }
}
