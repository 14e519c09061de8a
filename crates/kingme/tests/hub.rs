//! `kingme hub` and `kingme lab match`.

mod command;

use std::fs;

use command::{kingme, output, refusal};
use serde_json::{Value, json};

#[test]
fn the_engine_ends_with_its_input() {
    let run = kingme("hub").write_stdin("hub\ninit\nlevel infinite\ngo think\n").assert();
    let said = String::from_utf8(run.success().stderr("").get_output().stdout.clone()).unwrap();
    assert!(said.starts_with("id name=kingme "), "{said}");
    assert!(said.lines().last().unwrap().starts_with("done move="), "{said}");
}

#[test]
fn an_engine_at_fixed_nodes_mirrors_itself_under_every_rule_set() {
    let engine = format!("'{}' hub", env!("CARGO_BIN_EXE_kingme"));
    for rules in ["pool", "pool-forward", "english", "russian", "brazilian"] {
        let options = "--pairs 1 --nodes 300 --param-a hash=1 --param-b hash=1 --json";
        let mut command = kingme(&format!("lab match --rules {rules} {options}"));
        let run = command.args([&engine, &engine]).assert().success().stderr("");
        let report: Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
        assert_eq!(report["pair_scores"], json!([0, 0, 1, 0, 0]), "{report}");
        assert_eq!((&report["forfeits"], &report["elo"]), (&json!([0, 0]), &json!(0.0)));
    }
}

#[test]
fn a_level_ending_is_adjudicated_only_on_request() {
    let (engine, folder) = (format!("'{}' hub", env!("CARGO_BIN_EXE_kingme")), tempfile::tempdir());
    let file = folder.as_ref().unwrap().path().join("games.pdn");
    for (option, is_adjudicated) in [("", false), (" --adjudicate", true)] {
        let mut command = kingme(&format!("lab match --pairs 6 --nodes 2000{option} --pdn"));
        command.arg(&file).args([&engine, &engine]).assert().success();
        let games = fs::read_to_string(&file).unwrap().replace('\n', " ");
        assert_eq!(games.contains("both engines find the ending level"), is_adjudicated);
    }
}

#[test]
fn figures_go_to_standard_output_and_progress_to_standard_error() {
    let run = kingme("lab match 2 2 --pairs 10 --seed 3").assert().success();
    let progress = String::from_utf8(run.get_output().stderr.clone()).unwrap();
    assert!(progress.starts_with("10 pairs: +") && progress.lines().count() == 1, "{progress}");
    let text = String::from_utf8(run.get_output().stdout.clone()).unwrap();
    assert!(text.starts_with("a level 2\nb level 2\nrules pool\nseed 3\npairs 10\n"), "{text}");
    assert!(text.ends_with("score 50.0%\nelo +0.0 (no interval: every pair scored the same)\n"));
}

#[test]
fn games_are_added_to_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games.pdn");
    for games in [2, 4] {
        kingme("lab match 1 2 --pairs 1 --pdn").arg(&file).assert().success();
        assert_eq!(fs::read_to_string(&file).unwrap().matches("[Result ").count(), games);
    }
}

#[test]
fn a_test_may_start_below_zero() {
    let text = output("lab match 1 1 --pairs 1 --sprt -10,0");
    assert!(text.contains("\nsprt undecided (H0 -10, H1 +0; LLR +0.03 of ±2.94)"), "{text}");
}

#[test]
fn bad_terms_are_refused_by_name() {
    for (args, status, cause) in [
        ("1 9", 2, "a level is a number from 1 to 8"),
        ("1 'open", 2, "ends inside a quote"),
        ("1 2 --pairs 0", 2, "--pairs"),
        ("1 2 --nodes 5 --time-ms 5", 2, "cannot be used with"),
        ("1 2 --sprt 10,0", 2, "the lower first"),
        ("1 2 --sprt NaN,5", 2, "the lower first"),
        ("1 2 --param-a hash", 2, "NAME=VALUE"),
        ("1 2 --param-b variant=english", 2, "follows from the rules"),
        ("1 2 --param-b hash=1", 1, "level 2 has no parameters"),
        ("1 2 --pdn no/such/folder.pdn", 1, "cannot write \"no/such/folder.pdn\""),
        ("1 ./no-such-engine", 1, "the engine ./no-such-engine cannot be started"),
    ] {
        let message = refusal(&format!("lab match {args}"), status);
        assert!(message.contains(cause), "{args}: {message}");
    }
}

#[cfg(unix)]
#[test]
fn a_signal_ends_the_engine_and_what_it_started() {
    use std::io::{BufRead, BufReader, Read};
    use std::process::{Command, Stdio};

    use rustix::process::{Pid, Signal, kill_process};

    for signal in [Signal::INT, Signal::TERM] {
        let mut child = Command::new(env!("CARGO_BIN_EXE_kingme"))
            .args(["lab", "match", "1", "sh -c '(sleep 30; echo outlived >&2) & echo >&2; wait'"])
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut stderr, mut said) = (BufReader::new(child.stderr.take().unwrap()), String::new());
        stderr.read_line(&mut said).unwrap();
        kill_process(Pid::from_child(&child), signal).unwrap();
        // They all hold this pipe, so it closes only when the last of them has gone.
        stderr.read_to_string(&mut said).unwrap();
        assert_eq!(said, "\nerror: the match was interrupted\n");
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(output.stdout.ends_with(b"elo unknown\n"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_table_for_which_there_is_no_memory_is_refused_and_play_goes_on() {
    for (before, kept) in [("", 16), ("set-param name=hash value=32\ninit\n", 32)] {
        let mut shell = assert_cmd::Command::new("sh");
        shell.args(["-c", r#"ulimit -v 900000; exec "$0" hub"#, env!("CARGO_BIN_EXE_kingme")]);
        let run = shell
            .write_stdin(format!(
                "{before}set-param name=hash value=1024\ninit\nnew-game\nhub\ngo think\n"
            ))
            .assert()
            .success();
        let said = String::from_utf8(run.get_output().stdout.clone()).unwrap();
        assert_eq!(said.matches("not enough memory for hash=1024").count(), 1, "{said}");
        assert!(
            said.contains(&format!("name=hash value={kept} ")) && said.contains("done move="),
            "{said}"
        );
    }
}
