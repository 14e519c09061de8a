//! A data folder that cannot be used gets a clear error, and no damage.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use rustix::process::Signal;

use crate::harness::*;

fn serve(mut command: Command, data_dir: &Path) -> Command {
    command.args(["serve", "--no-open", "--listen", "127.0.0.1:0", "--data-dir"]).arg(data_dir);
    command
}

/// A server that has stored one move and stopped.
fn stopped() -> (Server, Player) {
    let mut server = Server::start();
    let player = server.visitor().create(&at_one_screen());
    player.act("11-15");
    server.stop(Signal::TERM);
    (server, player)
}

fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

#[test]
fn a_second_server_is_told_where_the_first_is() {
    let server = Server::start();
    let player = server.visitor().create(&at_one_screen());
    for _ in 0..2 {
        let error = refusal(serve(kingme(), &server.data_dir()));
        assert!(
            error.contains("another kingme server") && error.contains(&server.url()),
            "{error}"
        );
    }
    player.act("11-15");
}

#[test]
fn a_newer_database_or_another_file_is_left_as_it_is() {
    let (server, _) = stopped();
    let ours = fs::read(server.database()).unwrap();
    // SQLite's header has the schema's version at byte 60, and the program's mark at 68.
    let with = |at: usize, bytes: &[u8]| [&ours[..at], bytes, &ours[at + bytes.len()..]].concat();
    for (bytes, cause) in [
        (with(60, &999_u32.to_be_bytes()), "newer kingme (its schema is version 999"),
        (with(68, b"Else"), "another program's database"),
        (with(0, b"Dear diary, today"), "not a database"),
    ] {
        fs::write(server.database(), &bytes).unwrap();
        let error = refusal(serve(kingme(), &server.data_dir()));
        assert!(error.contains(cause) && error.contains("kingme.db"), "{error}");
        assert!(fs::read(server.database()).unwrap() == bytes, "{cause}");
    }
}

#[test]
fn a_read_only_folder_or_database_is_named() {
    let (mut server, player) = stopped();
    let (folder, database) = (server.data_dir(), server.database());
    let before = fs::read(&database).unwrap();
    // Root may write anywhere, so it runs as nobody, who needs a copy that is within reach.
    let copy = server.home().join("kingme");
    let is_root = rustix::process::geteuid().is_root();
    if is_root && fs::hard_link(kingme().get_program(), &copy).is_err() {
        assert!(
            Command::new("cp").arg(kingme().get_program()).arg(&copy).status().unwrap().success()
        );
    }
    set_mode(server.home(), 0o755);
    set_mode(&folder.join("kingme.lock"), 0o666);

    for (modes, cause) in
        [([0o555, 0o666], "cannot write to the folder"), ([0o777, 0o444], "read-only")]
    {
        set_mode(&folder, modes[0]);
        set_mode(&database, modes[1]);
        let mut command = kingme();
        if is_root {
            command = Command::new(&copy);
            command.uid(65534).gid(65534);
        }
        let error = refusal(serve(command, &folder));
        assert!(error.contains(cause) && error.contains(folder.to_str().unwrap()), "{error}");
        assert!(fs::read(&database).unwrap() == before);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2, "nothing is left behind");
    }
    set_mode(&database, 0o644);
    server.restart();
    player.act("23-19");
}

#[test]
fn a_file_is_no_folder() {
    let file = tempfile::NamedTempFile::new().unwrap();
    assert!(refusal(serve(kingme(), file.path())).contains("cannot write to the folder"));
}

/// A limit on the size of files stands in for the disk, since it needs no privilege.
#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_refuses_moves_stops_the_clocks_and_is_recovered_from() {
    use rustix::process::{Resource, Rlimit, getrlimit, prlimit};

    use crate::clocks::{blacks_ms, running};

    let mut shell = Command::new("sh");
    shell.args(["-c", r#"trap '' XFSZ; exec "$0" "$@""#]).arg(kingme().get_program());
    let mut server = Server::through(shell, "");
    let [black, white] = running(&server, 600, 0);
    let mut socket = white.socket();
    let usual = getrlimit(Resource::Fsize);
    prlimit(Some(server.pid()), Resource::Fsize, Rlimit { current: Some(0), ..usual }).unwrap();

    let command = Player::command(&black.game(), "9-14");
    black.post("/commands", &command).refused(503, "storage");
    black.visitor.post("/api/games", &invited()).refused(503, "storage");
    assert_eq!(black.game()["version"], 2);
    socket.send(r#"{"type":"ping"}"#);
    while let Some(game) = socket.read().unwrap().get("game") {
        assert_eq!(game["version"], 2, "the move is not shown");
    }
    let mut last = 0;
    until(|| std::mem::replace(&mut last, blacks_ms(&black.game())) == last);

    prlimit(Some(server.pid()), Resource::Fsize, usual).unwrap();
    until(|| blacks_ms(&black.game()) < last);
    black.post("/commands", &command).ok();
    server.restart();
    assert_eq!(moves(&white.game()), ["11-15", "23-19", "9-14"]);
}
