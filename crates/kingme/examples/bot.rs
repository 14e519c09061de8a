//! A bot that plays a whole game through the HTTP API, always taking as much as it can.
//!
//! Give it a server's address to play the computer there, or an invitation to play you:
//! `cargo run --example bot http://127.0.0.1:5464`

use std::thread::sleep;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use ureq::Agent;

fn main() -> Result<()> {
    let link = std::env::args().nth(1).context("give a server's address, or an invitation")?;
    println!("{}", play(&link)?);
    Ok(())
}

/// Plays to the end, and says how the game ended.
pub fn play(link: &str) -> Result<String> {
    let (site, invitation) = link.split_once("/game/").unwrap_or((link.trim_end_matches('/'), ""));
    let agent = Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
    let mut api = Api { agent, site, token: String::new() };
    api.token = text(&api.call("/visitors", Some(json!({})))?["token"]).into();

    let path = if invitation.is_empty() { "/games" } else { &format!("/games/{invitation}/seat") };
    let mut state = api.call(path, Some(json!({ "name": "Greedy bot" })))?;
    let id = text(&state["game"]["id"]).to_owned();
    eprintln!("Watch at {site}/game/{id}");

    while state["game"]["ending"].is_null() {
        let sent = choose(&state).map(|it| api.call(&format!("/games/{id}/commands"), Some(it)));
        // Most refusals mean that the game has moved on, and the next look shows how.
        if !matches!(sent, Some(Ok(_))) {
            sleep(Duration::from_millis(100));
        }
        state = api.call(&format!("/games/{id}"), None)?;
    }
    let ending = &state["game"]["ending"];
    Ok(format!("{} {}", ending["loser"].as_str().unwrap_or("draw:"), text(&ending["reason"])))
}

/// The command to send, if the game is waiting for one. The server knows the rules.
fn choose(state: &Value) -> Option<Value> {
    let (game, can) = (&state["game"], state["you"]["can"].as_array()?);
    let action = ["decline", "pass", "move"].into_iter().find(|&it| can.contains(&it.into()))?;
    let taken = |route: &&Value| route["taken"].as_array().map_or(0, Vec::len);
    let route = game["legal"].as_array()?.iter().max_by_key(taken).filter(|_| action == "move");
    // One command for each version, so the version will do as its id.
    let (version, route) = (&game["version"], route.map(|route| &route["text"]));
    Some(json!({ "id": version.to_string(), "version": version, "action": action, "move": route }))
}

struct Api<'a> {
    agent: Agent,
    site: &'a str,
    token: String,
}

impl Api<'_> {
    /// A POST with a body, or a GET without.
    fn call(&self, path: &str, body: Option<Value>) -> Result<Value> {
        let (url, bearer) = (format!("{}/api{path}", self.site), format!("Bearer {}", self.token));
        let mut response = match body {
            Some(body) => {
                self.agent.post(url).header("authorization", bearer).send(body.to_string())
            }
            None => self.agent.get(url).header("authorization", bearer).call(),
        }?;
        let answer: Value = serde_json::from_reader(response.body_mut().as_reader())?;
        ensure!(response.status().is_success(), "{}", text(&answer["message"]));
        Ok(answer)
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
