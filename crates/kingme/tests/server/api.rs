//! The API's description, its refusals, and the example bot.

#[path = "../../examples/bot.rs"]
#[expect(dead_code, reason = "its `main` is not called")]
mod bot;

use crate::harness::*;

#[test]
fn the_example_bot_plays_a_whole_game_against_a_person() {
    let server = Server::with("--limit messages-per-second=1000000");
    let fen = "B:W21,22,23,24:B9,10,11,12";
    let settings = json!({ "shot_glass": {}, "fen": fen, "opponent": { "type": "invited" } });
    let person = server.visitor().create(&settings);
    let link = person.get("/invitation").ok();
    let mut socket = person.socket();
    let bot = std::thread::spawn(move || bot::play(text(&link["url"])).unwrap());
    let mut state = socket.read().unwrap();
    while state["game"]["ending"].is_null() {
        let can = |action: &str| state["you"]["can"].as_array().unwrap().contains(&action.into());
        let route = state["game"]["legal"][0]["text"].as_str().filter(|_| can("move"));
        if let Some(what) = route.or(can("pass").then_some("pass")) {
            person.post("/commands", &Player::command(&state["game"], what));
        }
        state = socket.read().unwrap();
    }
    assert!(bot.join().unwrap().contains(text(&state["game"]["ending"]["reason"])));
}

#[test]
fn every_described_operation_is_served_and_every_reference_resolves() {
    let server = Server::start();
    let reply = server.stranger().get("/api/openapi.json");
    let description = reply.ok();
    for reference in reply.body.split("\"$ref\":\"#").skip(1) {
        let pointer = reference.split('"').next().unwrap();
        assert!(description.pointer(pointer).is_some(), "{pointer}");
    }
    let command = &description["components"]["schemas"]["Command"];
    assert!(command["additionalProperties"].is_null(), "a socket's command has a `type` too");
    let mut operations = 0;
    for (path, item) in description["paths"].as_object().unwrap() {
        for method in ["get", "post", "delete"].into_iter().filter(|&it| item.get(it).is_some()) {
            let Player { visitor, id } = server.visitor().create(&invited());
            let reply = visitor.send(
                &method.to_uppercase(),
                &path.replace("{id}", &id).replace("{number}", "1"),
                (),
            );
            let unrouted = reply.status == 405 || reply.body.contains("nothing at this address");
            assert!(!unrouted && reply.status < 500, "{method} {path}: {}", reply.body);
            operations += 1;
        }
    }
    assert!(operations >= 12);
}

#[test]
fn a_bad_request_is_told_what_is_wrong() {
    let server = Server::start();
    let visitor = server.visitor();
    for (settings, cause) in [
        (json!({ "rules": "chess" }), "pool"),
        (json!({ "ruels": "pool" }), "ruels"),
        (json!({ "rules": "pool", "shot_glass": {} }), "its own rules"),
        (json!({ "shot_glass": { "drinks": "vodka" } }), "beer"),
        (json!({ "opponent": { "type": "computer", "level": 9 } }), "8"),
        (json!({ "fen": "B:W33:B1" }), "position"),
        (json!({ "seed": -1 }), "-1"),
        (timed(0, 0), "1 second"),
    ] {
        let message = visitor.post("/api/games", &settings).refused(400, "bad_request");
        assert!(message.contains(cause), "{message}");
    }
    visitor.send("POST", "/api/games", b"\xff{").refused(400, "bad_request");
    visitor.get("/api/games?skip=-1").refused(400, "bad_request");
    visitor.get("/api/nothing").refused(404, "not_found");
    visitor.with_token("guess").get("/api/games").refused(401, "no_token");
    let wrong_method = visitor.send("PUT", "/api/games", "{}");
    wrong_method.refused(405, "bad_request");
    assert!(wrong_method.header("allow").contains("POST"));

    let player = visitor.create(&at_one_screen());
    player.get("/socket").refused(400, "bad_request");
    assert!(player.attempt("11-7").refused(409, "refused").contains("7"));
}
