//! Invitations, spectators, moving a seat, and history.

use std::sync::Barrier;
use std::thread;

use crate::harness::*;

#[test]
fn looking_at_an_invitation_takes_no_seat_and_accepting_it_does() {
    let server = Server::start();
    let host = server.visitor().create(&invited());
    let link = host.get("/invitation").ok();
    assert_eq!(link["url"], format!("{}/game/{}", server.url(), host.id));
    assert_eq!(link["reachable"], false);
    assert!(text(&link["qr"]["path"]).starts_with("M4 4"));

    let friend = server.visitor().at(&host.id);
    assert_eq!(friend.visitor.get(&format!("/game/{}", host.id)).status, 200);
    friend.get("/seat").refused(405, "bad_request");
    assert_eq!(friend.socket().game()["free_seat"], "white");
    assert!(host.sit().refused(409, "refused").contains("already"));
    assert!(host.attempt("11-15").refused(409, "refused").contains("friend"));

    let mut socket = host.socket();
    friend.post("/seat", &json!({ "name": "Bob" })).ok();
    let game = socket.game_where(|game| game["free_seat"].is_null());
    assert_eq!(game["players"]["white"]["name"], "Bob");
    assert_eq!(friend.sit().ok()["you"]["sides"], json!(["white"]), "asking twice does no harm");
    host.act("11-15");
}

#[test]
fn a_race_for_the_seat_has_one_winner() {
    let server = Server::start();
    let host = server.visitor().create(&invited());
    let rivals = [(); 8].map(|()| server.visitor().at(&host.id));
    let start = Barrier::new(rivals.len());
    let statuses = thread::scope(|scope| {
        let racing = rivals.each_ref().map(|rival| {
            scope.spawn(|| {
                start.wait();
                rival.sit().status
            })
        });
        racing.map(|thread| thread.join().unwrap())
    });
    assert_eq!(statuses.iter().filter(|&&status| status == 200).count(), 1);
    for (rival, status) in rivals.iter().zip(statuses) {
        let expected = if status == 200 { (200, json!(["white"])) } else { (409, json!([])) };
        assert_eq!((status, rival.sides()), expected);
    }
}

#[test]
fn spectators_follow_the_game_and_cannot_touch_it() {
    let server = Server::start();
    let [black, white] = server.pair(&invited());
    let (watcher, stranger) = (server.visitor().at(&black.id), server.stranger().at(&black.id));
    assert!(watcher.sit().refused(409, "refused").contains("watch"));
    assert_eq!(watcher.get("").ok()["you"]["can"], json!([]));
    watcher.attempt("11-15").refused(403, "forbidden");
    watcher.attempt("resign").refused(403, "forbidden");
    watcher.post("/transfer", &json!({})).refused(403, "forbidden");
    watcher.post("/hint", &json!({})).refused(403, "forbidden");
    watcher.delete().refused(403, "forbidden");
    stranger.attempt("11-15").refused(401, "no_token");

    for (spectator, code) in [(watcher, "forbidden"), (stranger, "no_token")] {
        let mut socket = spectator.socket();
        let game = socket.game();
        socket.send_command(&Player::command(&game, "resign"));
        assert_eq!(socket.answer()["problem"]["code"], code);
        let mover = if game["turn"] == "black" { &black } else { &white };
        let route = text(&game["legal"][0]["text"]);
        mover.act(route);
        assert_eq!(moves(&socket.game()), [route]);
    }
}

#[test]
fn a_player_acts_for_their_own_seat_alone() {
    let server = Server::start();
    let [black, white] = server.pair(&invited());
    assert_eq!(white.attempt("11-15").refused(409, "refused"), "It is not your turn");
    for what in ["11-15", "resign"] {
        let mut command = Player::command(&black.game(), what);
        command["side"] = "black".into();
        white.post("/commands", &command).refused(403, "forbidden");
    }
    assert_eq!(black.game()["version"], 0);
}

#[test]
fn a_browsers_cookie_holds_its_seat_through_reloads_and_restarts() {
    let mut server = Server::start();
    let cookie = |visitor: &Visitor| visitor.get("/").header("set-cookie").to_owned();
    let set = cookie(&server.stranger());
    assert!(set.contains("; HttpOnly; SameSite=Lax") && !set.contains("Secure"), "{set}");
    let sent = format!("theme=dark; {}", set.split(';').next().unwrap());
    let browser = server.stranger().with("cookie", &sent);
    let player = browser.create(&invited());

    server.restart();
    assert_eq!(cookie(&browser), set);
    assert_eq!(player.sides(), json!(["black"]));
    assert_ne!(cookie(&server.stranger()), set);
}

#[test]
fn a_seat_moves_to_another_device_once() {
    let mut server = Server::start();
    let [old, white] = server.pair(&json!({ "opponent": { "type": "invited" }, "name": "Ann" }));
    let (replaced, key) =
        (json!({ "key": old.transfer_key() }), json!({ "key": old.transfer_key() }));
    server.restart();
    let (new, late) = (server.visitor().at(&old.id), server.visitor().at(&old.id));
    let mut old_socket = old.socket();
    let game = old_socket.game();

    new.post("/seat", &replaced).refused(403, "forbidden");
    new.post("/seat", &json!({ "key": "cut-short" })).refused(400, "bad_request");
    white.post("/seat", &key).refused(409, "refused");
    assert_eq!(new.post("/seat", &key).ok()["game"]["players"]["black"]["name"], "Ann");
    late.post("/seat", &key).refused(403, "forbidden");

    until(|| old_socket.read().unwrap()["you"]["sides"] == json!([]));
    old_socket.send_command(&Player::command(&game, "11-15"));
    assert_eq!(old_socket.answer()["problem"]["code"], "forbidden");
    new.act("11-15");
    assert!(old.visitor.history("").is_empty());
    assert_eq!(new.visitor.history(""), [old.id]);
}

#[test]
fn history_is_a_visitors_own_games_the_latest_first() {
    let server = Server::start();
    let [ann, bob] = server.pair(&invited());
    let watcher = server.visitor().at(&ann.id);
    watcher.socket().game();
    bob.act("resign");
    let mut own = Vec::from_iter((0..13).map(|_| ann.visitor.create(&at_one_screen()).id));
    own.reverse();

    assert_eq!(ann.visitor.history(""), own[..12]);
    assert_eq!(ann.visitor.get("/api/games").ok()["more"], true);
    assert_eq!(ann.visitor.history("finished=false&skip=12"), own[12..]);
    assert_eq!(ann.visitor.history("finished=true"), [&*ann.id]);
    assert_eq!(bob.visitor.history(""), [&*ann.id]);
    assert!(watcher.visitor.history("").is_empty());
    server.stranger().get("/api/games").refused(401, "no_token");
}

#[test]
fn only_a_game_that_is_ones_own_alone_can_be_deleted() {
    let server = Server::start();
    let [shared, _] = server.pair(&invited());
    shared.delete().refused(403, "forbidden");

    let own = server.visitor().create(&invited());
    let mut socket = own.socket();
    socket.game();
    assert_eq!(own.delete().status, 204);
    assert_eq!(socket.close_code(), Some(1012));
    own.get("").refused(404, "not_found");
    assert!(own.visitor.history("").is_empty());
}

/// A page stops calling only when it hears `not_found`.
#[test]
fn a_game_that_does_not_exist_is_always_not_found() {
    let server = Server::start();
    let player = server.visitor().at("0123456789abcdef");
    for _ in 0..30 {
        assert_eq!(player.socket().answer()["problem"]["code"], "not_found");
        player.sit().refused(404, "not_found");
    }
    assert_eq!(player.visitor.get("/game/0123456789abcdef").status, 404);
    server.visitor().at("no-such-id").get("").refused(404, "not_found");
}

#[test]
fn shot_glass_tosses_for_sides() {
    let server = Server::start();
    for (seed, side) in [(0, "black"), (1, "white")] {
        let player = server.visitor().create(&json!({ "shot_glass": {}, "seed": seed }));
        assert_eq!((player.sides(), player.game()["tossed"].take()), (json!([side]), json!(true)));
    }
}
