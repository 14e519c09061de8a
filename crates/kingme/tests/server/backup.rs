//! `kingme backup`.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::thread;

use rustix::process::Signal;

use crate::harness::*;

fn backup(data_dir: &Path, file: &Path) -> Command {
    let mut command = kingme();
    command.arg("backup").arg(file).arg("--data-dir").arg(data_dir);
    command
}

fn restore(server: &mut Server, file: &Path) {
    server.kill();
    fs::remove_dir_all(server.data_dir()).unwrap();
    fs::create_dir(server.data_dir()).unwrap();
    fs::copy(file, server.database()).unwrap();
    server.restart();
}

#[test]
fn a_copy_taken_during_play_can_be_served() {
    let mut server = Server::with("--limit messages-per-second=1000000");
    let [black, white] = server.pair(&invited());
    black.act("11-15");
    let (busy, file) = (server.visitor().create(&at_one_screen()), server.home().join("copy.db"));
    thread::scope(|scope| {
        let copying = scope.spawn(|| backup(&server.data_dir(), &file).output().unwrap());
        while !copying.is_finished() {
            busy.act("11-15");
            busy.act("undo");
        }
        assert_cmd::assert::Assert::new(copying.join().unwrap()).success().stdout("").stderr("");
    });
    white.act("23-19");

    restore(&mut server, &file);
    assert_eq!(moves(&white.act("24-20")), ["11-15", "24-20"]);
    busy.game();
}

#[test]
fn a_stopped_or_killed_servers_database_is_copied_whole() {
    for signal in [Signal::TERM, Signal::KILL] {
        let mut server = Server::start();
        let player = server.visitor().create(&at_one_screen());
        player.act("11-15");
        server.stop(signal);
        let mut command = backup(&server.data_dir(), Path::new("copy.db"));
        assert!(command.current_dir(server.home()).status().unwrap().success());
        let file = server.home().join("copy.db");
        restore(&mut server, &file);
        assert_eq!(moves(&player.game()), ["11-15"]);
    }
}

#[test]
fn it_replaces_nothing_and_says_what_is_missing() {
    let server = Server::start();
    let (data, file) = (server.data_dir(), server.home().join("notes.txt"));
    fs::write(&file, "mine").unwrap();
    assert!(refusal(backup(&data, &file)).contains("replaces nothing"));
    assert_eq!(fs::read_to_string(&file).unwrap(), "mine");

    let nowhere = server.home().join("nowhere");
    assert!(
        refusal(backup(&data, &nowhere.join("copy.db"))).contains("cannot write to the folder")
    );
    assert!(refusal(backup(&nowhere, &server.home().join("copy.db"))).contains("no database"));
    assert!(!nowhere.exists());
}
