//! `kingme tablebase`

mod command;

use std::fs;
use std::path::PathBuf;
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use command::{kingme, refusal};
use serde_json::{Value, json};
use tempfile::TempDir;

struct Folder(TempDir);

impl Folder {
    fn empty() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    fn with_three_pieces() -> Folder {
        let folder = Folder::empty();
        folder.run("build --pieces 3", 0);
        folder
    }

    /// The standard output and error of a command that ends with this status.
    fn run(&self, args: &str, status: i32) -> (String, String) {
        let mut command = kingme(&format!("tablebase {args} --data-dir"));
        let output = command.arg(self.0.path()).assert().code(status).get_output().clone();
        (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
    }

    fn json(&self, args: &str) -> Value {
        serde_json::from_str(&self.run(&format!("{args} --json"), 0).0).unwrap()
    }

    fn file(&self, name: &str) -> PathBuf {
        self.0.path().join("tablebases").join("pool").join(format!("{name}.kmtb"))
    }
}

#[test]
fn a_build_gives_an_estimate_and_is_not_done_twice() {
    let folder = Folder::empty();
    let (said, estimate) = folder.run("build --pieces 3", 0);
    assert!(said.starts_with("The pool tables of up to 3 pieces are in "), "{said}");
    assert!(estimate.starts_with("Solving 199,520 positions, for about "), "{estimate}");
    assert_eq!(folder.run("build --pieces 3", 0), (said, String::new()));
    assert_eq!(folder.run("verify", 0).0, "16 tables and 199,520 positions are verified\n");
}

#[test]
fn a_probe_gives_the_result_the_plies_and_the_move() {
    let folder = Folder::with_three_pieces();
    assert_eq!(folder.run("probe --fen B:W13:B5", 0).0, "result loss\nplies 2\nmove 5-9\n");
    let probe = |fen| folder.json(&format!("probe --fen {fen}"));
    assert_eq!(probe("W:W11:B6,7"), json!({"result": "win", "plies": 1, "move": "11x2x9"}));
    assert_eq!(probe("W:WK4:B8,11"), json!({"result": "loss", "plies": 0, "move": null}));
    let draw = probe("W:WK1:BK29");
    assert_eq!((&draw["result"], &draw["plies"]), (&json!("draw"), &Value::Null));
    assert!(draw["move"].as_str().unwrap().starts_with("1-"));
}

#[test]
fn stats_count_every_table_and_show_its_longest_win() {
    let folder = Folder::with_three_pieces();
    let report = folder.json("stats");
    assert_eq!(report["positions"], 199_520);
    let longest = &report["tables"][15]["longest_win"];
    let answer = folder.json(&format!("probe --fen {}", longest["fen"].as_str().unwrap()));
    assert_eq!((&answer["result"], &answer["plies"]), (&json!("win"), &longest["plies"]));
    let text = folder.run("stats", 0).0;
    assert!(text.lines().nth(17).unwrap().starts_with("16 tables, 199520 positions"), "{text}");
}

#[test]
fn a_damaged_or_missing_file_is_named_and_mended() {
    let folder = Folder::with_three_pieces();
    let (damaged, missing) = (folder.file("KK-K"), folder.file("M-M"));
    let mut bytes = fs::read(&damaged).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    fs::write(&damaged, bytes).unwrap();
    fs::remove_file(&missing).unwrap();

    let named = format!("{}: it is damaged in page 0", damaged.display());
    assert!(folder.run("probe --fen W:WK1,K2:BK29", 1).1.contains(&named));
    assert!(folder.run("stats", 0).1.contains(&named));
    assert_eq!(folder.json("probe --fen W:WK1:BK29")["result"], "draw");
    let complaints = folder.run("verify", 1).1;
    assert!(complaints.contains(&named), "{complaints}");
    assert!(complaints.contains(&format!("{}: it is missing", missing.display())), "{complaints}");
    assert!(folder.run("build --pieces 3", 0).1.contains(&named));
    folder.run("verify", 0);
}

#[test]
fn a_killed_build_leaves_only_sound_tables_and_no_lock() {
    let folder = Folder::empty();
    let mut build = std::process::Command::new(env!("CARGO_BIN_EXE_kingme"))
        .args(["tablebase", "build", "--pieces", "5", "--data-dir"])
        .arg(folder.0.path())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    while !folder.file("KK-K").exists() {
        assert_eq!(build.try_wait().unwrap(), None);
        sleep(Duration::from_millis(2));
    }
    build.kill().unwrap();
    build.wait().unwrap();
    assert_eq!(folder.run("stats", 0).1, "");
    folder.run("build --pieces 3", 0);
    assert_eq!(folder.json("probe --fen W:W11:B6,7")["result"], "win");
}

#[test]
fn what_cannot_be_answered_says_why() {
    let folder = Folder::empty();
    let cases = [
        ("probe --rules english --fen W:W30:B1,2", "build --rules english --pieces 3"),
        ("probe --fen B:W21-32:B1-12", "the position has 24 pieces, and tables have 6 at most"),
        ("probe --fen W:W33:B1", "invalid FEN"),
        ("stats", "there are no tables"),
        ("verify", "there are no tables"),
    ];
    for (args, cause) in cases {
        let (output, error) = folder.run(args, 1);
        assert!(output.is_empty() && error.contains(cause), "{args}: {error}");
    }
    assert!(refusal("tablebase build --pieces 7", 2).contains("7 is not in 2..=6"));
}

/// Two kings against one in the double corner: a win far beyond a search of one ply.
const LONG_WIN: &str = "--rules english --fen B:WK32:BK10,K11";

#[test]
fn best_uses_the_tables_and_names_a_damaged_one_that_it_does_without() {
    let folder = Folder::empty();
    folder.run("build --rules english --pieces 3", 0);
    let plies = folder.json(&format!("probe {LONG_WIN}"))["plies"].as_u64().unwrap();
    let best = || {
        let mut command = kingme(&format!("best {LONG_WIN} --depth 1 --json --data-dir"));
        let output = command.arg(folder.0.path()).assert().success().get_output().clone();
        let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
        (answer["pv"].as_array().unwrap().len() as u64, String::from_utf8(output.stderr).unwrap())
    };
    assert_eq!(best(), (plies, String::new()));

    fs::write(folder.0.path().join("tablebases/english/K-KK.kmtb"), "spoilt").unwrap();
    let (plies, warning) = best();
    assert_eq!(plies, 1);
    assert!(warning.starts_with("warning: not using ") && warning.contains("K-KK"), "{warning}");
}

#[test]
fn the_hub_engine_uses_the_tables_unless_it_is_told_not_to() {
    let folder = Folder::empty();
    folder.run("build --rules english --pieces 3", 0);
    for (setting, is_known) in [("true", true), ("False", false)] {
        let input = format!(
            "set-param name=variant value=english\nset-param name=tablebases value={setting}\n\
             pos pos=WBeeeeeeeeeeeeeeeeeeeeWWeeeeeeeee\nlevel depth=1\ngo think\n"
        );
        let run = kingme("hub --data-dir").arg(folder.0.path()).write_stdin(input).assert();
        let said = String::from_utf8(run.success().get_output().stdout.clone()).unwrap();
        assert!(said.contains("done move="), "{said}");
        assert_eq!(said.contains("score=99."), is_known, "{said}");
    }
}
