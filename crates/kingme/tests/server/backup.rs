//! `kingme backup` and `kingme restore`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;

use rustix::process::Signal;

use crate::harness::*;

fn backup(data_dir: &Path, file: &Path) -> Command {
    let mut command = kingme();
    command.arg("backup").arg(file).arg("--data-dir").arg(data_dir);
    command
}

fn restoring(data_dir: &Path, file: &Path) -> Command {
    let mut command = kingme();
    command.arg("restore").arg(file).arg("--data-dir").arg(data_dir);
    command
}

/// Gives the folder of what was replaced.
fn restore(server: &mut Server, file: &Path) -> PathBuf {
    server.kill();
    let output = restoring(&server.data_dir(), file).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    server.restart();
    String::from_utf8(output.stdout).unwrap().split_once("kept in ").unwrap().1.trim().into()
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

#[test]
fn a_restore_checks_the_file_waits_for_the_server_to_stop_and_can_be_undone() {
    let mut server = Server::start();
    let (player, data, file) = (
        server.visitor().create(&at_one_screen()),
        server.data_dir(),
        server.home().join("copy.db"),
    );
    assert!(backup(&data, &file).status().unwrap().success());
    player.act("11-15");
    assert!(refusal(restoring(&data, &file)).contains("another kingme server"));

    server.kill();
    let (whole, bad) = (fs::read(&file).unwrap(), server.home().join("bad.db"));
    let mut scribbled = whole.clone();
    scribbled[8192..16384].fill(7);
    for (bytes, why) in [
        (&[][..], "empty"),
        (b"1. 11-15 22-18", "not a database"),
        (&whole[..whole.len() / 2], "malformed"),
        (&scribbled, "damaged"),
    ] {
        fs::write(&bad, bytes).unwrap();
        let said = refusal(restoring(&data, &bad));
        assert!(said.contains(why), "{said}");
    }
    assert!(refusal(restoring(&data, Path::new("nothing.db"))).contains("No such file"));

    let replaced = restore(&mut server, &file);
    assert_eq!((player.game()["version"].take(), fs::read(&file).unwrap()), (json!(0), whole));
    restore(&mut server, &replaced.join("kingme.db"));
    assert_eq!(moves(&player.game()), ["11-15"]);

    server.kill();
    fs::write(server.database(), "ruined").unwrap();
    fs::remove_file(data.join("kingme.db-wal")).unwrap();
    assert_eq!(fs::read(restore(&mut server, &file).join("kingme.db")).unwrap(), b"ruined");
}

/// A limit on the size of files kills it in mid-copy.
#[cfg(target_os = "linux")]
#[test]
fn a_killed_backup_leaves_nothing() {
    use std::os::unix::process::ExitStatusExt;

    let (server, folder) = (Server::start(), tempfile::tempdir().unwrap());
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"ulimit -c 0; ulimit -f 80; exec "$0" "$@""#]).arg(kingme().get_program());
    shell.args(backup(&server.data_dir(), &folder.path().join("copy.db")).get_args());
    assert_eq!(shell.status().unwrap().signal(), Some(Signal::XFSZ.as_raw()));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
