//! The server's clocks. Bounds come from the test's own stopwatch, so they hold at any speed.

use std::thread::sleep;
use std::time::{Duration, Instant};

use rustix::process::Signal;

use crate::harness::*;

/// A game in which Black's time has begun to run.
pub fn running(server: &Server, seconds: u32, increment: u32) -> [Player; 2] {
    let [black, white] = server.pair(&timed(seconds, increment));
    black.act("11-15");
    white.act("23-19");
    [black, white]
}

pub fn blacks_ms(game: &Value) -> i64 {
    game["clock"]["left_ms"]["black"].as_i64().unwrap()
}

/// History is read from the database, and wakes no game.
fn await_flag(black: &Player) {
    until(|| black.visitor.history("finished=true") == [&*black.id]);
    let game = black.game();
    assert_eq!(game["ending"], json!({ "loser": "black", "reason": "ran out of time" }));
    assert_eq!(blacks_ms(&game), 0);
    assert_eq!(black.attempt("9-14").refused(409, "refused"), "The game is over");
}

#[test]
fn a_game_ends_on_time_with_no_client_even_after_its_room_is_idle() {
    let server = Server::with("--limit idle-seconds=1");
    await_flag(&running(&server, 2, 0)[0]);
}

#[test]
fn a_game_ends_on_time_with_no_client_after_a_restart() {
    let mut server = Server::start();
    let [black, _] = running(&server, 2, 0);
    server.restart();
    await_flag(&black);
}

#[test]
fn a_turn_adds_the_increment_and_a_takeback_takes_it_away() {
    let server = Server::start();
    let start = Instant::now();
    let [black, white] = running(&server, 600, 180);
    let spent = 780_000 - blacks_ms(&black.act("9-14"));
    assert!((0..=start.elapsed().as_millis() as i64 + 1).contains(&spent), "{spent}");
    black.act("undo");
    let clock = white.act("accept")["clock"].take();
    assert!(clock["left_ms"]["black"].as_i64() <= Some(600_000), "{clock}");
    assert_eq!((&clock["left_ms"]["white"], text(&clock["running"])), (&json!(600_000), "black"));
}

#[test]
fn clocks_stand_still_for_a_drink() {
    let server = Server::start();
    let mut settings = timed(600, 0);
    (settings["shot_glass"], settings["side"]) = (json!({}), json!("black"));
    let [black, white] = server.pair(&settings);
    black.act("11-15");
    white.act("22-18");
    black.act("15x22");
    until(|| white.game()["clock"]["pause_ms"].as_u64() < Some(59_900));
    assert_eq!(white.game()["clock"]["left_ms"]["white"], 600_000);
    assert_eq!(white.act("pass")["clock"]["pause_ms"], 0);
    until(|| white.game()["clock"]["left_ms"]["white"] != 600_000);
}

/// What Black's clock loses over a stop with this signal. It is never more than the server was up.
fn ms_lost_while_down(signal: Signal) -> i64 {
    let mut server = Server::start();
    let [black, _] = running(&server, 600, 0);
    until(|| blacks_ms(&black.game()) < 599_700);
    let watch = Instant::now();
    let before = blacks_ms(&black.game());
    server.stop(signal);
    let down = Duration::from_millis(1500);
    sleep(down);
    server.restart();
    let lost = before - blacks_ms(&black.game());
    assert!(lost <= (watch.elapsed() - down).as_millis() as i64 + 2, "{lost}");
    lost
}

#[test]
fn clocks_stand_still_while_the_server_is_dead() {
    ms_lost_while_down(Signal::KILL);
}

#[test]
fn a_clean_stop_neither_takes_time_nor_gives_any_back() {
    assert!(ms_lost_while_down(Signal::TERM) >= 0);
}

#[test]
fn a_wait_for_the_database_is_charged_to_neither_player() {
    const WAIT: Duration = Duration::from_secs(3);
    let mut server = Server::start();
    let [black, white] = running(&server, 600, 0);
    let [mut talker, mut mover] = [white.socket(), black.socket()];
    let (game, asked) = (black.game(), Instant::now());
    let before = blacks_ms(&black.game());
    let blocker = rusqlite::Connection::open(server.database()).unwrap();
    blocker.execute_batch("BEGIN IMMEDIATE").unwrap();
    // The move waits behind the remark, which waits for the lock.
    talker.send_command(&json!({ "id": "say", "version": 2, "action": "say", "phrase": "Thanks" }));
    sleep(Duration::from_millis(100));
    mover.send_command(&Player::command(&game, "9-14"));
    sleep(WAIT);
    drop(blocker);
    assert_eq!(mover.answer()["type"], "done");

    let after = white.act("27-23");
    let whites_ms = |game: &Value| game["clock"]["left_ms"]["white"].as_i64().unwrap();
    let besides = (asked.elapsed() - WAIT).as_millis() as i64 + WAIT.as_millis() as i64 / 2;
    assert!(
        before - blacks_ms(&after) < besides && 600_000 - whites_ms(&after) < besides,
        "{after}"
    );
    server.restart();
    assert_eq!(whites_ms(&white.game()), whites_ms(&after));
}
