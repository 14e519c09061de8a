//! Bulk work, beside games and on a disk that fills up.

use std::ops::Range;
use std::thread;

use crate::harness::*;

fn file(games: Range<usize>, comment_bytes: usize) -> String {
    let comment = "x".repeat(comment_bytes);
    games.map(|game| format!("[Event \"{game}\"]\n{{{comment}}} 11-15 *\n\n")).collect()
}

fn total(visitor: &Visitor) -> u64 {
    visitor.get("/api/library").ok()["total"].as_u64().unwrap()
}

#[cfg(target_os = "linux")]
#[test]
fn an_import_that_fills_the_disk_says_how_many_were_kept_and_doubles_none() {
    use rustix::process::{Resource, Rlimit, getrlimit, prlimit};

    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", r#"trap '' XFSZ; exec "$0" "$@""#]).arg(kingme().get_program());
    let server = Server::through(shell, "");
    let (visitor, games, usual) =
        (server.visitor(), file(0..3000, 1000), getrlimit(Resource::Fsize));
    prlimit(Some(server.pid()), Resource::Fsize, Rlimit { current: Some(2 << 20), ..usual })
        .unwrap();
    let reply = visitor.send("POST", "/api/library", &games);
    let (message, kept) = (reply.refused(503, "storage"), total(&visitor));
    assert!(
        kept > 0 && message.starts_with(&format!("Only {kept} of 3000 new games were kept")),
        "{message}"
    );
    assert!(!message.contains("not saved"), "{message}");
    assert_eq!(serde_json::from_str::<Value>(&reply.body).unwrap()["done"], kept);

    prlimit(Some(server.pid()), Resource::Fsize, usual).unwrap();
    assert_eq!(visitor.send("POST", "/api/library", &games).ok()["added"], 3000 - kept);
    assert_eq!(total(&visitor), 3000);
}

#[test]
fn while_a_reader_keeps_the_log_from_beginning_again_bulk_work_waits_and_moves_do_not() {
    let server = Server::start();
    let (visitor, [black, _]) = (server.visitor(), server.pair(&invited()));
    let log_mib =
        || std::fs::metadata(server.data_dir().join("kingme.db-wal")).unwrap().len() >> 20;
    let backup = rusqlite::Connection::open(server.database()).unwrap();
    backup.execute_batch("BEGIN; SELECT count(*) FROM games").unwrap();
    thread::scope(|scope| {
        let imports = scope.spawn(|| {
            [0..30, 30..60]
                .map(|games| visitor.send("POST", "/api/library", file(games, 700_000)).ok())
        });
        until(|| log_mib() >= 7);
        black.act("11-15");
        assert!(!imports.is_finished() && log_mib() < 30 && total(&visitor) < 60);
        drop(backup);
    });
    assert_eq!(total(&visitor), 60);
    assert_eq!(visitor.send("DELETE", "/api/library", ()).ok()["deleted"], 60);
    assert!(log_mib() < 30);
}

#[test]
fn downloads_are_counted_until_they_end_and_hold_up_no_search() {
    use std::io::{Read, Write};

    let server = Server::with("--limit downloads=1 --limit searches=1");
    let visitor = server.visitor();
    visitor.send("POST", "/api/library", file(0..30, 1_000_000)).ok();
    let mut stalled = std::net::TcpStream::connect(visitor.address()).unwrap();
    write!(
        stalled,
        "GET /api/library/pdn HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {}\r\n\r\n",
        visitor.token()
    )
    .unwrap();
    stalled.read_exact(&mut [0; 12]).unwrap();
    assert!(visitor.get("/api/everything").refused(429, "too_many").contains("downloads"));
    visitor.post("/api/positions/analysis", &json!({})).ok();
    drop(stalled);
    until(|| visitor.get("/api/everything").status == 200);
}
