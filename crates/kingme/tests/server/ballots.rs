//! Games from a three-move opening.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::harness::*;

#[test]
fn a_ballot_is_drawn_by_lot_and_named() {
    let server = Server::start();
    let visitor = server.visitor();
    let draw = |seed: u64| {
        visitor.create(&json!({"ballot": true, "seed": seed, "opponent": {"type": "here"}})).game()
    };
    let games: Vec<Value> = (0..10).map(|seed| draw(2 * seed)).collect();
    assert_eq!(games.iter().map(|game| text(&game["fen"])).collect::<HashSet<_>>().len(), 10);

    let by_hand = visitor.create(&at_one_screen());
    let named = text(&games[0]["notes"][0]).strip_prefix("Opening: ").unwrap();
    for route in named.split(", ") {
        by_hand.act(route);
    }
    assert_eq!(by_hand.game()["fen"], games[0]["fen"]);
    assert_eq!(by_hand.game()["notes"], json!([]));
}

#[test]
fn a_ballot_needs_pool_and_the_usual_start() {
    let server = Server::start();
    for (settings, cause) in [
        (json!({"ballot": true, "rules": "russian"}), "Only pool"),
        (json!({"ballot": true, "shot_glass": {}}), "Only pool"),
        (json!({"ballot": true, "fen": "W:W15:B3"}), "only one"),
    ] {
        let refusal = server.visitor().post("/api/games", &settings).refused(400, "bad_request");
        assert!(refusal.contains(cause), "{refusal}");
    }
}
