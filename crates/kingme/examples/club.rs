//! The benchmark of a large club: `club KINGME`. docs/clubs.md has the method.

#[expect(dead_code, reason = "the other benchmarks use the rest")]
mod server;

use std::io::Write;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use flate2::write::GzEncoder;
use kingme_club::{Club, Event, Format, MatchLength, MemberId, Moves, Outcome, Slot, TournamentId};
use kingme_rules::Rules;
use serde_json::{Value, json};
use server::Server;

const MEMBERS: usize = 200;
const GAMES: usize = 20_000;
const ID: &str = "c0c0c0c0c0c0c0c0";
const RUNS: usize = 9;
/// The games are spread over about five years.
const MILLIS_A_GAME: i64 = 8_000_000;
/// Longer than the server keeps an unused club in memory.
const LEAVES_MEMORY: Duration = Duration::from_millis(1300);

/// Tournaments of all members, and then casual games. Each result is a change, and every tenth has moves.
fn large_club() -> Result<(Club, TournamentId)> {
    let roster = String::from_iter((1..=MEMBERS).map(|number| format!("Member number {number}\n")))
        .parse()?;
    let moves =
        Moves::read("11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20 11-15 28-24 8-11 26-23", None)?;
    let (mut club, mut slots, mut last) =
        (Club::found(None, "Member number 1".parse().ok(), 0), Vec::new(), TournamentId(0));
    for game in 0..GAMES {
        let at = 1_600_000_000_000 + game as i64 * MILLIS_A_GAME;
        if slots.is_empty() && GAMES - game > MEMBERS * 19 {
            let mut draft = club.draft(Club::FOUNDER, at)?;
            last = draft.begin(&roster, Format::default(), Rules::Pool, MatchLength::default())?;
            club.take(draft.finish()?);
            slots.extend(
                club.books().tournament(last)?.schedule().map(|it| Slot::Tournament(last, it.3)),
            );
        }
        let outcome = [Outcome::FirstWon, Outcome::Draw, Outcome::SecondWon][game * game / 7 % 3];
        let mut draft = club.draft(Club::FOUNDER, at)?;
        let slot = match slots.pop() {
            Some(slot) => draft.score(slot, Some(outcome)).map(|()| slot)?,
            None => draft
                .record([Club::FOUNDER, MemberId((2 + game % (MEMBERS - 1)) as u32)], outcome)?,
        };
        if game % 10 == 0 {
            draft.push(Event::Attached(slot, Some(moves.clone())))?;
        }
        club.take(draft.finish()?);
    }
    Ok((club, last))
}

fn main() -> Result<()> {
    let kingme = std::env::args().nth(1).context("usage: club KINGME")?;
    let (folder, (club, last)) = (tempfile::tempdir()?, large_club()?);
    let mut file = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    let saved = json!({ "club": { "id": ID, "own_member": Club::FOUNDER, "changes": club.log() } });
    writeln!(file, "{}\n{saved}", json!({ "kingme_everything": 1 }))?;

    let server = Server::start(&kingme, folder.path())?;
    let token = server.token()?;
    server.send(&token, "POST", "everything", file.finish()?)?;
    println!(
        "{} members, {} games. Milliseconds, as the median (and the most) of {RUNS}:",
        club.books().members().count(),
        club.books().games().count()
    );

    let time = |name: &str, path: &str, action: &dyn Fn(usize) -> Option<Value>| -> Result<()> {
        let (mut cold, mut warm) = (Vec::new(), Vec::new());
        for run in 0..2 * RUNS {
            let is_cold = run % 2 == 0;
            std::thread::sleep(if is_cold { LEAVES_MEMORY } else { Duration::ZERO });
            let command = action(run).map(|action| {
                json!({ "id": format!("{name}{run}"), "action": action }).to_string()
            });
            let began = Instant::now();
            match command {
                Some(command) => server.send(&token, "POST", path, command)?,
                None => server.send(&token, "GET", path, ())?,
            };
            if is_cold { &mut cold } else { &mut warm }.push(began.elapsed().as_millis());
        }
        let [cold, warm] = [cold, warm].map(|mut times| {
            times.sort_unstable();
            format!("{} ({})", times[RUNS / 2], times[RUNS - 1])
        });
        println!("{name:12} in memory {warm:10} from the disk {cold}");
        Ok(())
    };
    let tournament = format!("clubs/{ID}/tournaments/{}", last.0);
    for (name, path) in [
        ("list", "clubs".into()),
        ("club", format!("clubs/{ID}")),
        ("tournament", tournament.clone()),
        ("member", format!("clubs/{ID}/members/1")),
        ("changes", format!("clubs/{ID}/changes")),
        ("results CSV", format!("{tournament}/file?what=results")),
    ] {
        time(name, &path, &|_| None)?;
    }
    let (commands, first) =
        (format!("clubs/{ID}/commands"), club.books().games().next().context("no game")?.0);
    time("correction", &commands, &|run| {
        Some(
            json!({ "type": "score", "game": first, "result": (["first_forfeited", "draw"][run % 2]) }),
        )
    })?;
    time("undo", &commands, &|run| Some(json!({ "type": "undo", "change": GAMES / 2 + run })))?;
    server.stop()
}
