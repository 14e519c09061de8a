use std::sync::atomic::{AtomicU32, Ordering};

use super::visitor::Reply;
use super::{Socket, Value, Visitor, json};

/// A visitor at one game, with or without a seat.
#[derive(Clone)]
pub struct Player {
    pub visitor: Visitor,
    pub id: String,
}

impl Player {
    /// A command with a new id, for the version of `game`. `what` is an action, or a move's route.
    pub fn command(game: &Value, what: &str) -> Value {
        static NEXT: AtomicU32 = AtomicU32::new(0);
        let (id, version) = (NEXT.fetch_add(1, Ordering::Relaxed).to_string(), &game["version"]);
        if what.contains(|c: char| c.is_ascii_digit()) {
            json!({ "id": id, "version": version, "action": "move", "move": what })
        } else {
            json!({ "id": id, "version": version, "action": what })
        }
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/api/games/{}{rest}", self.id)
    }

    pub fn get(&self, rest: &str) -> Reply {
        self.visitor.get(&self.path(rest))
    }

    pub fn post(&self, rest: &str, body: &Value) -> Reply {
        self.visitor.post(&self.path(rest), body)
    }

    pub fn delete(&self) -> Reply {
        self.visitor.send("DELETE", &self.path(""), ())
    }

    #[track_caller]
    pub fn game(&self) -> Value {
        self.get("").ok()["game"].take()
    }

    #[track_caller]
    pub fn sides(&self) -> Value {
        self.get("").ok()["you"]["sides"].take()
    }

    pub fn sit(&self) -> Reply {
        self.post("/seat", &json!({}))
    }

    /// The key of a new link that moves this player's seat.
    pub fn transfer_key(&self) -> String {
        let link = self.post("/transfer", &json!({})).ok();
        super::text(&link["url"]).split_once("#seat=").unwrap().1.into()
    }

    /// Sends a command for the game as it now is.
    pub fn attempt(&self, what: &str) -> Reply {
        self.post("/commands", &Player::command(&self.game(), what))
    }

    /// The game after a command that must succeed.
    #[track_caller]
    pub fn act(&self, what: &str) -> Value {
        self.attempt(what).ok()["game"].take()
    }

    #[track_caller]
    pub fn socket(&self) -> Socket {
        Socket::open(self).unwrap_or_else(|status| panic!("the socket is refused with {status}"))
    }
}
