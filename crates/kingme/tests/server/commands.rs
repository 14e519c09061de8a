//! Commands over the socket and over HTTP: once each, and never late.

use crate::harness::*;

#[test]
fn a_move_reaches_both_players_before_it_is_acknowledged() {
    let server = Server::start();
    let [black, white] = server.pair(&invited());
    let mut theirs = white.socket();
    theirs.game();
    let mut ours = black.socket();
    let command = Player::command(&ours.game(), "11-15");
    ours.send_command(&command);
    assert_eq!(moves(&ours.game_where(|game| game["version"] == 1)), ["11-15"]);
    assert_eq!(ours.read().unwrap(), json!({ "type": "done", "id": command["id"] }));
    assert_eq!(theirs.game_where(|game| game["version"] == 1)["turn"], "white");
}

#[test]
fn later_states_leave_out_known_moves_and_a_new_socket_gets_them_all() {
    let server = Server::start();
    let player = server.visitor().create(&at_one_screen());
    player.act("11-15");
    let mut socket = player.socket();
    for (what, from, sent) in [
        ("", 0, &["11-15"][..]),
        ("23-19", 1, &["23-19"]),
        ("undo", 1, &[]),
        ("24-20", 1, &["24-20"]),
    ] {
        if !what.is_empty() {
            player.act(what);
        }
        let game = socket.game();
        assert_eq!((&game["moves_from"], &moves(&game)[..]), (&json!(from), sent));
    }
    assert_eq!(moves(&player.socket().game()), ["11-15", "24-20"]);
}

#[test]
fn a_command_sent_twice_applies_once_across_a_restart_too() {
    let mut server = Server::start();
    let player = server.visitor().create(&at_one_screen());
    player.act("11-15");
    let undo = Player::command(&player.act("23-19"), "undo");
    for _ in 0..2 {
        assert_eq!(player.post("/commands", &undo).ok()["game"]["version"], 3);
        let mut socket = player.socket();
        socket.send_command(&undo);
        assert_eq!(socket.answer()["type"], "done");
        server.restart();
    }
    assert_eq!(moves(&player.game()), ["11-15"]);
}

#[test]
fn two_players_may_choose_the_same_id() {
    let server = Server::start();
    let [black, white] = server.pair(&invited());
    for (version, (player, route)) in [(&black, "11-15"), (&white, "23-19")].iter().enumerate() {
        let command = json!({ "id": "1", "version": version, "action": "move", "move": route });
        player.post("/commands", &command).ok();
    }
    assert_eq!(moves(&black.game()), ["11-15", "23-19"]);
}

#[test]
fn a_stale_command_is_refused_even_where_it_would_be_legal() {
    let server = Server::start();
    let [black, white] = server.pair(&invited());
    let start = black.game();
    white.act("offer_draw");
    black.post("/commands", &Player::command(&start, "accept")).refused(409, "stale");
    black.post("/commands", &Player::command(&start, "11-15")).ok();
    white.act("23-19");

    let late = Player::command(&start, "9-14");
    black.post("/commands", &late).refused(409, "stale");
    let mut socket = black.socket();
    socket.send_command(&late);
    let answer = socket.answer();
    assert_eq!((&answer["id"], text(&answer["problem"]["code"])), (&late["id"], "stale"));
    black.act("9-14");
}

#[test]
fn a_bad_message_is_refused_and_the_socket_goes_on() {
    let server = Server::start();
    let mut socket = server.visitor().create(&at_one_screen()).socket();
    let routeless = r#"{"type":"command","id":"1","version":0,"action":"move"}"#;
    for message in ["", "{", "[]", r#"{"type":"dance"}"#, &"[".repeat(4000), routeless] {
        socket.send(message);
        assert_eq!(socket.answer()["problem"]["code"], "bad_request", "{message}");
    }
    socket.send(r#"{"type":"ping"}"#);
    assert_eq!(socket.answer(), json!({ "type": "pong" }));
}

#[test]
fn each_player_confirms_their_own_drink() {
    let server = Server::start();
    let settings = json!({ "shot_glass": {}, "side": "black", "opponent": { "type": "invited" } });
    let [black, white] = server.pair(&settings);
    black.act("11-15");
    white.act("22-18");
    assert_eq!(black.act("15x22")["bar"]["waiting"][0]["side"], "white");
    assert_eq!(black.attempt("drink").refused(409, "refused"), "No drink is due");
    assert!(white.attempt("25x18").refused(409, "refused").starts_with("Drink or pass first"));
    white.act("drink");
    white.act("25x18");
    let tally = black.act("pass")["bar"]["tally"].take();
    let drunk = ["black", "white"].map(|side| text(&tally[side]["drunk"]["text"]));
    assert_eq!(drunk, ["nothing", "½ glass"]);
}

#[test]
fn the_computer_replies_after_a_restart_too() {
    let mut server = Server::start();
    let player = server.visitor().create(&json!({}));
    player.act("11-15");
    server.restart();
    let game = player.socket().game_where(|game| game["version"] == 2);
    let hint = player.post("/hint", &json!({})).ok();
    assert!(game["legal"].as_array().unwrap().contains(&hint), "{hint}");
}
