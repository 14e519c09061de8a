//! `kingme lab load` and `lab kills`, for what they report and what they leave behind. Their figures are not tested.

use std::fs;
use std::process::{Child, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use crate::harness::*;

fn load(args: &str) -> (Child, TempDir) {
    let (mut command, temp) = (kingme(), tempfile::tempdir().unwrap());
    command.args(["lab", "load"]).args(args.split(' ')).env("TMPDIR", temp.path());
    (command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap(), temp)
}

fn is_empty(folder: &TempDir) -> bool {
    fs::read_dir(folder).unwrap().next().is_none()
}

#[test]
fn a_run_reports_its_figures_and_clears_up() {
    let (run, temp) = load("--games 10 --seconds 2 --mixed --json");
    let output = run.wait_with_output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let figure = |name: &str| report[name].as_f64().unwrap();
    assert!(figure("moves") > 0.0 && figure("lost") == 0.0, "{report}");
    assert!(0.0 < figure("p50_ms") && figure("p50_ms") <= figure("p99_ms"), "{report}");
    assert!(!cfg!(target_os = "linux") || figure("rss_mb") > 1.0, "{report}");
    assert!(is_empty(&temp));
}

#[test]
fn its_server_never_outlives_it() {
    for signal in [Signal::KILL, Signal::INT] {
        let (mut run, temp) = load("--games 1 --seconds 100");
        let lock = eventually(|| {
            let folder = fs::read_dir(&temp).unwrap().next()?.unwrap().path();
            let serving = folder.join("kingme.address").exists();
            fs::File::open(folder.join("kingme.lock")).ok().filter(|_| serving)
        });
        assert!(lock.try_lock().is_err());
        kill_process(Pid::from_child(&run), signal).unwrap();
        assert!(!run.wait().unwrap().success());
        until(|| lock.try_lock().is_ok());
        assert!(signal == Signal::KILL || is_empty(&temp));
    }
}

#[test]
fn kills_go_on_from_their_tally() {
    let folder = tempfile::tempdir().unwrap();
    let kill = |kills| {
        let output =
            kingme().args(["lab", "kills", "--kills", kills]).arg(folder.path()).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    let first = kill("2");
    assert!(first.starts_with("kills 2\n") && first.ends_with("lost 0\ndamaged 0\n"), "{first}");
    assert_eq!(kill("1"), first);
    assert!(kill("3").starts_with("kills 3\n"));
}
