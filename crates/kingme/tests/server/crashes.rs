//! However the server stops, no acknowledged move is lost.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use rustix::process::Signal;

use crate::harness::*;

const TABLES: usize = 4;

/// A game, and what its players know of it.
struct Table {
    players: [Player; 2],
    acknowledged: Vec<String>,
    /// Sent, and not answered.
    pending: Option<Value>,
    rng: Pcg64,
}

impl Table {
    fn new(server: &Server, rng: &mut Pcg64) -> Table {
        let players = server.pair(&timed(3600, 5));
        Table { players, acknowledged: Vec::new(), pending: None, rng: Pcg64::from_rng(rng) }
    }

    /// Moves as fast as the server allows, until it stops or the game ends.
    fn play(&mut self, mut sockets: [Socket; 2], count: &AtomicUsize) -> Option<()> {
        loop {
            let version = self.acknowledged.len();
            let socket = &mut sockets[version % 2];
            let mut message = Value::Null;
            while message["game"]["version"] != version {
                message = socket.read().ok()?;
            }
            let route = &message["game"]["legal"].as_array()?.choose(&mut self.rng)?["text"];
            socket
                .send_command(self.pending.insert(Player::command(&message["game"], text(route))));
            while socket.read().ok()?["type"] != "done" {}
            self.acknowledge();
            count.fetch_add(1, Ordering::Relaxed);
        }
    }

    fn acknowledge(&mut self) {
        self.acknowledged.push(text(&self.pending.take().unwrap()["move"]).into());
    }

    /// Sends the unanswered move again, as a page does. It may or may not have been stored.
    fn check(&mut self) {
        let game = self.players[0].game();
        let known = self.acknowledged.len();
        assert_eq!(moves(&game).into_iter().take(known).collect::<Vec<_>>(), self.acknowledged);
        if let Some(command) = &self.pending {
            self.players[known % 2].post("/commands", command).ok();
            self.acknowledge();
        }
        assert_eq!(moves(&self.players[0].game()), self.acknowledged);
    }
}

fn stop_live_games(times: usize, stop: impl Fn(&mut Server)) {
    let mut server = Server::with("--limit messages-per-second=1000000");
    let rng = &mut Pcg64::seed_from_u64(3);
    let mut tables = Vec::new();
    for _ in 0..times {
        // New games every time, so that some are always far from their end.
        tables.extend((0..TABLES).map(|_| Table::new(&server, rng)));
        let count = &AtomicUsize::new(0);
        thread::scope(|scope| {
            let live = tables.iter_mut().rev().take(2 * TABLES);
            let live =
                Vec::from_iter(live.map(|it| (it.players.each_ref().map(Player::socket), it)));
            let threads =
                live.into_iter().map(|(sockets, it)| scope.spawn(|| it.play(sockets, count)));
            let (threads, enough) = (Vec::from_iter(threads), rng.random_range(1..50));
            while count.load(Ordering::Relaxed) < enough
                && threads.iter().any(|it| !it.is_finished())
            {
                thread::sleep(Duration::from_micros(rng.random_range(0..2000)));
            }
            stop(&mut server);
        });
        assert!(count.load(Ordering::Relaxed) > 0);
        server.restart();
        tables.iter_mut().rev().take(2 * TABLES).for_each(Table::check);
    }
    tables.iter_mut().for_each(Table::check);
}

#[test]
fn twenty_kills_during_live_games_lose_no_acknowledged_move() {
    stop_live_games(20, Server::kill);
}

#[test]
fn sigterm_during_live_games_loses_none_either() {
    stop_live_games(3, |server| assert!(server.stop(Signal::TERM).success()));
}

#[test]
fn a_clean_stop_tells_sockets_to_come_back_and_leaves_one_whole_file() {
    for signal in [Signal::TERM, Signal::INT] {
        let mut server = Server::start();
        let player = server.visitor().create(&at_one_screen());
        let mut socket = player.socket();
        let _silent = std::net::TcpStream::connect(player.visitor.address()).unwrap();
        player.act("11-15");
        socket.game();
        assert!(server.stop(signal).success());
        assert_eq!(socket.close_code(), Some(1012));

        let files = std::fs::read_dir(server.data_dir()).unwrap();
        let mut names = Vec::from_iter(files.map(|file| file.unwrap().file_name()));
        names.sort();
        assert_eq!(names, ["kingme.db", "kingme.lock"]);
        server.restart();
        assert_eq!(moves(&player.game()), ["11-15"]);
    }
}
