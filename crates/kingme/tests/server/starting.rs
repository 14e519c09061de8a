//! Where the server listens, and what it makes of its arguments.

use std::net::TcpListener;

use crate::harness::*;

/// Elsewhere the system's own browser would open.
#[cfg(target_os = "linux")]
#[test]
fn with_no_arguments_it_finds_a_free_port_and_opens_the_browser_there() {
    // If this fails, the usual port is taken already.
    let taken = TcpListener::bind("127.0.0.1:5464");
    let server = Server::of(|home| {
        let script = home.join("browser");
        std::fs::write(&script, r#"printf %s "$1" > "$HOME/opened""#).unwrap();
        let mut command = kingme();
        command.env("HOME", home).env_remove("XDG_DATA_HOME");
        command.env("BROWSER", format!("sh {} %s", script.display()));
        command
    });
    assert!(taken.is_err() || server.port() != 5464);
    let health = server.stranger().get("/healthz");
    assert_eq!((health.status, &*health.body), (200, "ok\n"));
    assert!(server.home().join(".local/share/kingme/kingme.db").exists());
    let opened = || std::fs::read_to_string(server.home().join("opened")).unwrap_or_default();
    until(|| opened() == server.url() + "/");
}

#[test]
fn an_address_that_was_asked_for_has_no_fallback() {
    let (taken, folder) = (TcpListener::bind("127.0.0.1:0").unwrap(), tempfile::tempdir().unwrap());
    let address = taken.local_addr().unwrap().to_string();
    let mut command = kingme();
    command.args(["serve", "--no-open", "--listen", &address, "--data-dir"]).arg(folder.path());
    assert!(refusal(command).contains(&format!("cannot listen on {address}")));
}

#[test]
fn a_bad_argument_is_explained() {
    for (args, cause) in [
        ("serve --listen 127.0.0.1", "a host and a port"),
        ("serve --public-url example.org", "http:// or https://"),
        ("serve --public-url https://example.org/checkers", "no path"),
        ("serve --trusted-proxy nginx", "such as 127.0.0.1"),
        ("serve --limit speed=3", "messages-per-second"),
        ("serve --limit connections=0", "from 1 to"),
        ("lab load --games 0 --seconds 1", "1..=12000"),
        ("lab load --games 1 --seconds 3601", "1..=3600"),
    ] {
        let mut command = assert_cmd::Command::from_std(kingme());
        let run = command.args(args.split(' ')).timeout(PATIENCE).assert().code(2);
        let error = String::from_utf8_lossy(&run.get_output().stderr);
        assert!(error.contains(cause), "{error}");
    }
}
