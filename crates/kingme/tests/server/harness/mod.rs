//! A server process, and visitors to it.

mod player;
mod server;
mod socket;
mod visitor;

use std::time::{Duration, Instant};

pub use player::Player;
pub use serde_json::{Value, json};
pub use server::{Server, kingme, refusal};
pub use socket::Socket;
pub use visitor::{Reply, Visitor};

/// Only a test that is about to fail waits this long.
pub const PATIENCE: Duration = Duration::from_secs(240);

/// Tries again until there is a result.
#[track_caller]
pub fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(result) = attempt() {
            return result;
        }
        assert!(start.elapsed() < PATIENCE, "it never happened");
        std::thread::sleep(Duration::from_millis(20));
    }
}

#[track_caller]
pub fn until(mut holds: impl FnMut() -> bool) {
    eventually(|| holds().then_some(()));
}

pub fn invited() -> Value {
    json!({ "opponent": { "type": "invited" } })
}

pub fn timed(seconds: u32, increment: u32) -> Value {
    let clock = json!({ "seconds": seconds, "increment": increment });
    json!({ "opponent": { "type": "invited", "clock": clock } })
}

pub fn at_one_screen() -> Value {
    json!({ "opponent": { "type": "here" } })
}

/// The routes of the moves in a game's state.
pub fn moves(game: &Value) -> Vec<&str> {
    game["moves"].as_array().unwrap().iter().map(|each| text(&each["route"]["text"])).collect()
}

#[track_caller]
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text"))
}
