//! Each limit's refusal, and that real use meets none.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use tungstenite::Message;
use ureq::SendBody;

use crate::harness::*;

fn padded(json: &str, bytes: usize) -> String {
    format!("{json:bytes$}")
}

#[test]
fn a_body_has_a_size_whether_or_not_it_declares_one() {
    let server = Server::start();
    let visitor = server.visitor();
    visitor.send("POST", "/api/games", padded("{}", 16_384)).ok();
    let large = padded("{}", 16_385);
    let declared = visitor.with("expect", "100-continue").send("POST", "/api/games", &large);
    assert!(declared.refused(413, "too_large").contains("16384 bytes"));
    let chunked = visitor.send("POST", "/api/games", SendBody::from_reader(&mut large.as_bytes()));
    chunked.refused(413, "too_large");
}

#[test]
fn a_message_has_a_size() {
    let server = Server::start();
    let mut socket = server.visitor().create(&invited()).socket();
    socket.send(&padded(r#"{"type":"ping"}"#, 4096));
    assert_eq!(socket.answer()["type"], "pong");
    socket.send(&padded(r#"{"type":"ping"}"#, 4097));
    assert_eq!(socket.answer()["problem"]["code"], "too_large");
    assert_eq!(socket.close_code(), Some(1009));
}

#[test]
fn new_games_and_rematches_are_counted_by_address() {
    let server = Server::with("--limit games-per-hour=2");
    let player = server.visitor().create(&at_one_screen());
    player.visitor.post("/api/games", &json!({ "rules": "chess" })).refused(400, "bad_request");
    server.visitor().create(&invited());
    let reply = server.visitor().post("/api/games", &invited());
    assert!(reply.refused(429, "too_many").contains("new games"));
    assert_eq!(reply.header("retry-after"), "2");
    player.act("resign");
    player.attempt("rematch").refused(429, "too_many");
}

#[test]
fn connections_are_counted_by_address_and_freed() {
    let server = Server::with("--limit connections=4");
    let visitor = server.stranger();
    // A connection that has been answered has been counted.
    let held = [(); 4].map(|()| {
        let mut stream = TcpStream::connect(visitor.address()).unwrap();
        stream.write_all(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
        let mut status = [0; 12];
        stream.read_exact(&mut status).unwrap();
        assert_eq!(&status, b"HTTP/1.1 200");
        stream
    });
    assert!(visitor.get("/healthz").refused(429, "too_many").contains("connections"));
    drop(held);
    until(|| visitor.get("/healthz").status == 200);
}

#[test]
fn sockets_behind_a_proxy_are_counted_by_the_visitors_address() {
    let server = Server::with("--limit connections=2 --trusted-proxy 127.0.0.1");
    let id = server.visitor().create(&invited()).id;
    let open = |address| {
        let mut socket = server.stranger().with("x-forwarded-for", address).at(&id).socket();
        socket.read().ok().filter(|first| first["type"] == "state").map(|_| socket)
    };
    let held = [open("203.0.113.1").unwrap(), open("203.0.113.1").unwrap()];
    assert!(open("203.0.113.1").is_none() && open("203.0.113.2").is_some());
    drop(held);
    eventually(|| open("203.0.113.1"));
}

#[test]
fn requests_and_messages_share_a_rate() {
    let server = Server::with("--limit messages-per-second=4");
    let player = server.visitor().create(&invited());
    let mut socket = player.socket();
    (0..100).for_each(|_| socket.send(r#"{"type":"ping"}"#));
    let refusal = eventually(|| Some(socket.answer()).filter(|answer| answer["type"] != "pong"));
    assert_eq!(refusal["problem"]["code"], "too_many");
    assert_eq!(socket.close_code(), Some(1008));

    let refused = (0..1000).map(|_| player.get("")).find(|reply| reply.status != 200);
    assert!(refused.unwrap().refused(429, "too_many").contains("messages"));
    until(|| player.get("").status == 200);
}

#[test]
fn a_full_gallery_keeps_no_player_out() {
    let server = Server::with("--limit watchers=1");
    let [black, _] = server.pair(&invited());
    let watcher = server.stranger().at(&black.id);
    let mut first = watcher.socket();
    first.game();
    assert_eq!(watcher.socket().answer()["problem"]["code"], "too_many");
    black.socket().game();
}

#[test]
fn a_busy_engine_refuses_more_work_and_people_play_on() {
    let server = Server::with("--limit engine-jobs=1 --limit messages-per-second=100000");
    let asker = server.visitor().create(&at_one_screen());
    let [black, _] = server.pair(&invited());
    let refused = AtomicBool::new(false);
    let ask = || {
        let reply = asker.post("/hint", &json!({}));
        if reply.status != 200 {
            reply.refused(503, "engine_busy");
            refused.store(true, Ordering::Relaxed);
        }
        refused.load(Ordering::Relaxed)
    };
    thread::scope(|scope| {
        scope.spawn(|| until(ask));
        until(ask);
        black.act("11-15");
    });
    asker.post("/hint", &json!({})).ok();
}

/// With one new game an hour, a second is allowed only to another address.
fn is_new_address(server: &Server, forwarded: &str) -> bool {
    server.visitor().with("x-forwarded-for", forwarded).post("/api/games", &invited()).status == 201
}

#[test]
fn a_forwarded_address_is_believed_only_from_a_trusted_proxy() {
    for args in ["", "--trusted-proxy 203.0.113.0/24"] {
        let server = Server::with(&format!("--limit games-per-hour=1 {args}"));
        assert!(is_new_address(&server, "198.51.100.1"));
        assert!(!is_new_address(&server, "198.51.100.2"));
    }

    let proxies = "--trusted-proxy 127.0.0.1 --trusted-proxy 203.0.113.0/24";
    let server = Server::with(&format!("--limit games-per-hour=1 {proxies}"));
    for (forwarded, new) in [
        ("198.51.100.1", true),
        ("198.51.100.2", true),
        ("198.51.100.3, 198.51.100.1", false),
        ("198.51.100.1:4000, 203.0.113.9", false),
        ("::ffff:198.51.100.1", false),
        ("é, 198.51.100.4", true),
        ("é, 198.51.100.1", false),
        ("2001:db8::1", true),
        ("2001:db8::2", false),
        ("2001:db8:0:1::1", true),
        ("unknown", true),
        ("198.51.100.5, unknown", false),
    ] {
        assert_eq!(is_new_address(&server, forwarded), new, "{forwarded}");
    }
}

#[test]
fn a_client_that_reads_nothing_holds_up_nobody() {
    let server = Server::with("--limit message-bytes=1000000");
    let player = server.visitor().create(&at_one_screen());
    let mut slow = player.socket();
    // Each refusal quotes the long id. Once they fill the way back, the server stops reading too.
    slow.0.get_ref().set_write_timeout(Some(Duration::from_millis(500))).unwrap();
    let command =
        json!({ "type": "command", "id": "x".repeat(500_000), "version": 0, "action": "drink" });
    assert!((0..500).any(|_| slow.0.send(Message::text(command.to_string())).is_err()));

    let mut socket = player.socket();
    let mut game = socket.game();
    for (version, what) in (1..=50).zip(["11-15", "undo"].iter().cycle()) {
        socket.send_command(&Player::command(&game, what));
        game = socket.game_where(|game| game["version"] == version);
    }
}

/// The usual queue holds 128. Other systems allow no more.
#[cfg(target_os = "linux")]
#[test]
fn a_crowd_can_call_before_the_server_answers_anybody() {
    use rustix::process::{Signal, kill_process};

    let server = Server::start();
    let address = server.stranger().address().parse().unwrap();
    kill_process(server.pid(), Signal::STOP).unwrap();
    for _ in 0..400 {
        TcpStream::connect_timeout(&address, PATIENCE).unwrap();
    }
}

#[test]
fn fifty_guests_behind_one_address_meet_no_limit() {
    let server = Server::start();
    let page = server.stranger().get("/").body;
    let assets = page.split('"').filter(|part| part.starts_with("/assets/"));
    let assets = Vec::from_iter(assets.filter_map(|path| path.split('#').next()));
    assert!(assets.len() > 2);
    let table = || {
        let players = server.pair(&timed(600, 5));
        let mut held = Vec::new();
        for Player { visitor, id } in &players {
            // A browser keeps six connections to a site.
            held.extend([(); 6].map(|()| TcpStream::connect(visitor.address()).unwrap()));
            for path in assets.iter().chain(&[&*format!("/game/{id}")]) {
                assert_eq!(visitor.get(path).status, 200, "{path}");
            }
        }
        let mut sockets = players.each_ref().map(Player::socket);
        for version in 0..10 {
            let socket = &mut sockets[version % 2];
            let game = socket.game_where(|game| game["version"] == version);
            socket.send_command(&Player::command(&game, text(&game["legal"][0]["text"])));
            assert_eq!(socket.answer()["type"], "done");
        }
        (held, sockets)
    };
    thread::scope(|scope| [(); 25].map(|()| scope.spawn(table)).map(|it| it.join().unwrap()));
}

#[test]
fn a_requests_head_has_64_kib_and_100_headers() {
    let server = Server::start();
    let status = |headers: &str| {
        let mut stream = TcpStream::connect(server.stranger().address()).unwrap();
        let _ = stream.write_all(format!("{START}{headers}\r\n").as_bytes());
        let mut line = [0; 12];
        stream.read_exact(&mut line).unwrap();
        String::from_utf8_lossy(&line[9..]).into_owned()
    };
    const START: &str = "GET /healthz HTTP/1.1\r\nHost: localhost\r\n";
    let of_size = |bytes: usize| format!("a: {}\r\n", "b".repeat(bytes - START.len() - 7));
    assert_eq!([65_536, 65_537].map(|bytes| status(&of_size(bytes))), ["200", "431"]);
    assert_eq!([99, 100].map(|more| status(&"a: b\r\n".repeat(more))), ["200", "431"]);
}

#[test]
fn each_large_body_has_its_stated_size() {
    let server = Server::start();
    let visitor = server.visitor().with("expect", "100-continue");
    for (path, limit, at_the_limit) in [
        ("positions", (16 + 128) << 10, 200),
        ("library", 32 << 20, 400),
        ("everything", 64 << 20, 400),
    ] {
        let status = |bytes: usize| {
            visitor
                .send("POST", &format!("/api/{path}"), "{}".to_owned() + &" ".repeat(bytes - 2))
                .status
        };
        assert_eq!([limit, limit + 1].map(status), [at_the_limit, 413], "{path}");
    }
}

#[test]
fn a_full_server_begins_no_game_and_serves_those_in_play() {
    let server = Server::with("--limit capacity=8");
    let [black, white] = server.pair(&invited());
    let mut sockets = [(); 9].map(|()| black.socket());
    sockets.iter_mut().for_each(|socket| drop(socket.game()));
    for path in ["/api/games", "/api/parties"] {
        assert!(
            server
                .visitor()
                .post(path, &json!({}))
                .refused(503, "full")
                .contains("Games in play go on")
        );
    }
    assert!(server.log().contains("--limit capacity"));
    black.act("11-15");
    assert_eq!(white.socket().game()["version"], 1);
    drop(sockets);
    until(|| server.visitor().post("/api/games", &invited()).status == 201);
}

#[test]
fn a_server_that_is_short_of_files_names_that_limit() {
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", r#"ulimit -n 100; exec "$0" "$@""#]).arg(kingme().get_program());
    let server = Server::through(shell, "");
    let player = server.visitor().create(&at_one_screen());
    let mut sockets = [(); 30].map(|()| player.socket());
    sockets.iter_mut().for_each(|socket| drop(socket.game()));
    player.visitor.post("/api/games", &invited()).refused(503, "full");
    assert!(server.log().contains("100 open files"));
    player.act("11-15");
}
