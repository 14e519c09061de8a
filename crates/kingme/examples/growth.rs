//! How time and memory grow with what people have: `growth KINGME`. docs/hosting.md has the method.

mod server;

use std::io::Write;
use std::net::TcpStream;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use serde_json::{Value, json};
use server::Server;

type Scene = fn(&Server, &str, usize) -> Result<()>;

fn main() -> Result<()> {
    let [kingme] = &Vec::from_iter(std::env::args().skip(1))[..] else {
        bail!("usage: growth KINGME")
    };
    let scenes: [(&str, usize, Scene); 5] = [
        ("games in a history", 500, history),
        ("plies in each of 12 games", 1000, long_games),
        ("studies in a library", 5000, library),
        ("games at a party", 30, party),
        ("people with a deep analysis and a stalled download each", 1, crowd),
    ];
    for (name, usual, scene) in scenes {
        for size in [usual, 10 * usual] {
            let folder = tempfile::tempdir()?;
            let server = Server::start(kingme, folder.path())?;
            println!("{size} {name}");
            scene(&server, &server.token()?, size)?;
            println!("  peak {} MB", server.peak_mb()?);
            server.stop()?;
        }
    }
    Ok(())
}

fn time<T>(what: &str, work: impl FnOnce() -> Result<T>) -> Result<T> {
    let began = Instant::now();
    work().inspect(|_| println!("  {what} {:.1?}", began.elapsed()))
}

/// Until every game and party has left memory.
fn rest() {
    thread::sleep(Duration::from_secs(2));
}

fn path_of(made: &Value, kind: &str, shelf: &str) -> Result<String> {
    Ok(format!("{shelf}/{}", made[kind]["id"].as_str().context("no id")?))
}

fn history(server: &Server, token: &str, games: usize) -> Result<()> {
    for _ in 0..games {
        server.call(token, "games", Some(json!({ "opponent": { "type": "here" } })))?;
    }
    time("first page", || server.call(token, "games", None))?;
    time("last page", || server.call(token, &format!("games?skip={}", games - 12), None))?;
    time("save", || server.send(token, "GET", "everything", ())).map(drop)
}

fn long_games(server: &Server, token: &str, plies: usize) -> Result<()> {
    let settings = json!({ "fen": "B:WK32:BK1", "claim_draws": true, "shot_glass": {}, "opponent": { "type": "here" } });
    let path = path_of(&server.call(token, "games", Some(settings))?, "game", "games")?;
    let url = format!("{}/api/{path}/socket", server.url.replace("http", "ws"));
    let request = tungstenite::ClientRequestBuilder::new(url.parse()?)
        .with_header("authorization", format!("Bearer {token}"));
    let (mut socket, _) = tungstenite::connect(request)?;
    time("play one", || {
        for (version, route) in
            ["1-5", "32-28", "5-1", "28-32"].iter().cycle().take(plies).enumerate()
        {
            let command = json!({ "type": "command", "id": version.to_string(), "version": version, "action": "move", "move": route });
            socket.send(command.to_string().into())?;
            while !socket.read()?.to_text()?.starts_with(r#"{"type":"done""#) {}
        }
        Ok(())
    })?;
    drop(socket);
    // Eleven copies, each under a first id of its own.
    let saved = std::io::read_to_string(flate2::read::GzDecoder::new(
        &server.send(token, "GET", "everything", ())?[..],
    ))?;
    for copy in 0..11 {
        let mut file = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        file.write_all(saved.replace(&path["games/".len()..], &format!("{copy:016}")).as_bytes())?;
        server.send(token, "POST", "everything", &file.finish()?[..])?;
    }
    rest();
    time("open one", || server.send(token, "GET", &path, ()))?;
    time("first list", || server.call(token, "games", None))?;
    let list = time("later list", || server.call(token, "games", None))?;
    anyhow::ensure!(list["games"][11]["game"]["version"] == plies, "a game is missing");
    Ok(())
}

fn sheets(games: usize, comment_bytes: usize) -> String {
    let comment = String::from_iter((0..comment_bytes / 8).map(|word| format!("{word:7} ")));
    (0..games)
        .map(|game| {
            format!(
                "[Black \"Player {game}\"]\n{{{comment}}} 11-15 22-18 15x22 25x18 8-11 29-25 *\n\n"
            )
        })
        .collect()
}

fn library(server: &Server, token: &str, studies: usize) -> Result<()> {
    time("import", || server.send(token, "POST", "library", sheets(studies, 0)))?;
    time("paste one", || server.send(token, "POST", "library", "9-13 22-18"))?;
    time("search", || server.call(token, "library?player=7", None))?;
    time("download", || server.send(token, "GET", "library/pdn", ()))?;
    let code = server.call(&server.token()?, "me/code", Some(json!({})))?;
    time("merge", || server.call(token, "me/devices", Some(json!({ "code": code["code"] }))))?;
    time("delete", || server.send(token, "DELETE", "library", ())).map(drop)
}

fn party(server: &Server, token: &str, games: usize) -> Result<()> {
    let path = path_of(&server.call(token, "parties", Some(json!({})))?, "party", "parties")?;
    let mut version = json!(0);
    let mut act = |action: Value| {
        let command = json!({ "id": version.to_string(), "version": version, "action": action });
        server
            .call(token, &format!("{path}/commands"), Some(command))
            .map(|mut state| version = state["party"]["version"].take())
    };
    let guests = games / 3;
    for guest in 0..guests {
        act(
            json!({ "type": "add", "name": format!("Guest {guest}"), "drink": { "name": "cola", "color": "#38190f", "strength": 0 } }),
        )?;
    }
    for game in 0..games {
        let queue = server.call(token, &path, None)?["party"]["queue"].take();
        let players = [&queue[0], &queue[1]];
        let mut play = || {
            act(
                json!({ "type": "start", "players": players, "way": "real_board", "coloured_glasses": true }),
            )?;
            for side in ["white", "black"].repeat(4) {
                act(json!({ "type": "tap", "side": side, "what": "glass_taken" }))?;
                act(json!({ "type": "drink", "side": side }))?;
            }
            act(json!({ "type": "end", "result": "abandoned" }))
        };
        if game + 1 < games { play()? } else { time("the last game's 18 commands", play)? }
    }
    rest();
    time("open", || server.call(token, &path, None))?;
    time("list", || server.call(token, "parties", None)).map(drop)
}

fn crowd(server: &Server, token: &str, people: usize) -> Result<()> {
    server.send(token, "POST", "library", sheets(80, 350_000))?;
    println!("  peak before {} MB", server.peak_mb()?);
    let address = server.url.trim_start_matches("http://");
    let ask = |line: &str, token: &str, body: &str| {
        let mut stream = TcpStream::connect(address)?;
        write!(
            stream,
            "{line} HTTP/1.1\r\nHost: {address}\r\nAuthorization: Bearer {token}\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        )?;
        anyhow::Ok(stream)
    };
    let mut waiting = Vec::new();
    for _ in 0..people {
        waiting.push(ask("POST /api/positions/analysis", &server.token()?, r#"{"effort": 4}"#)?);
        waiting.push(ask("GET /api/library/pdn", token, "")?);
    }
    rest();
    time("paste one", || server.send(token, "POST", "library", "9-13 22-18")).map(drop)
}
