//! The benchmark of games over days: `days KINGME GAMES`. docs/hosting.md has the method. It runs on Linux.

#[path = "pass_time.rs"]
#[expect(dead_code, reason = "its `main` is not called")]
mod pass_time;
mod server;

use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use serde_json::json;
use server::Server;

const CLIENTS: usize = 32;
const GAMES_A_PERSON: usize = 50;
const DAY: i64 = 86_400;

/// Two people begin so many games, in which the first is to move. Gives that one.
fn seed(server: &Server, games: usize) -> Result<String> {
    let (first, second) = (server.token()?, server.token()?);
    for _ in 0..games {
        let game = server.call(
            &first,
            "games",
            Some(json!({ "opponent": { "type": "invited", "days": 1 } })),
        )?;
        server.call(
            &second,
            &format!("games/{}/seat", game["game"]["id"].as_str().context("no id")?),
            Some(json!({})),
        )?;
    }
    Ok(first)
}

fn main() -> Result<()> {
    let [kingme, games] = &Vec::from_iter(std::env::args().skip(1))[..] else {
        bail!("usage: days KINGME GAMES")
    };
    let (folder, pairs) = (tempfile::tempdir()?, games.parse::<usize>()?.div_ceil(GAMES_A_PERSON));
    let server = Server::start(kingme, folder.path())?;
    let share = |client| {
        (client..pairs)
            .step_by(CLIENTS)
            .map(|_| seed(&server, GAMES_A_PERSON))
            .collect::<Result<Vec<_>>>()
    };
    let people = thread::scope(|scope| {
        let clients = Vec::from_iter((0..CLIENTS).map(|client| scope.spawn(move || share(client))));
        clients
            .into_iter()
            .map(|it| it.join().expect("a client does not panic"))
            .collect::<Result<Vec<_>>>()
    })?;
    server.stop()?;

    let db = rusqlite::Connection::open(folder.path().join("kingme.db"))?;
    let number = |sql: &str| db.query_row(sql, [], |row| row.get::<_, i64>(0));
    let server = Server::start(kingme, folder.path())?;
    let mut times = Vec::new();
    for person in people.concat() {
        let asked = Instant::now();
        anyhow::ensure!(
            server.call(&person, "your-move", None)?["count"] == GAMES_A_PERSON,
            "a game is missing"
        );
        times.push(asked.elapsed());
    }
    times.sort();
    println!(
        "waiting: {}, peak {} MB",
        number("SELECT count(deadline) FROM games")?,
        server.peak_mb()?
    );
    println!(
        "your move: median {:.1?}, slowest {:.1?}",
        times[times.len() / 2],
        times[times.len() - 1]
    );
    server.stop()?;

    // The deadlines come as far apart as the games were begun, the first of them in a few seconds.
    let span = Duration::from_millis(
        number("SELECT max(deadline) - min(deadline) FROM games")?.try_into()?,
    );
    pass_time::pass_time(
        folder.path(),
        number("SELECT (min(deadline) - (SELECT time FROM uptime)) / 1000 FROM games")? - 3,
    )?;
    let server = Server::start(kingme, folder.path())?;
    thread::sleep(span + Duration::from_secs(10));
    let peak = server.peak_mb()?;
    server.stop()?;
    let lateness = "FROM events AS began JOIN events AS ended USING (game) WHERE began.version = 1 AND ended.version = 2";
    let late =
        |how| number(&format!("SELECT {how}(ended.time - began.time - {DAY}000) {lateness}"));
    println!(
        "ended: {} within {span:.0?}, peak {peak} MB",
        number("SELECT sum(finished) FROM games")?
    );
    println!("after their deadlines: from {} to {} ms", late("min")?, late("max")?);
    Ok(())
}
