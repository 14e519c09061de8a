//! `kingme lab selfplay`, `kingme lab train` and `kingme bench`

mod command;

use command::{kingme, output, refusal};
use serde_json::Value;

#[test]
fn a_network_from_self_play_can_play_the_next_generation() {
    let folder = tempfile::tempdir().unwrap();
    let run = |args: &str| {
        let run = kingme(args).current_dir(&folder).assert().success().stderr("");
        String::from_utf8(run.get_output().stdout.clone()).unwrap()
    };
    let first = run("lab selfplay 0 --evaluation heuristic --games 101 --nodes 20");
    let samples = first.strip_prefix("200 games, ").unwrap();
    assert_eq!(run("lab train 0 --out 0.net --epochs 1"), samples);
    run("lab selfplay 1 --evaluation 0.net --games 100 --nodes 20");
    run("lab train 0 1 --from 0.net --out 1.net --epochs 1");
    assert!(folder.path().join("1.net").is_file());
}

#[test]
fn a_file_that_is_no_network_is_named() {
    for args in ["selfplay nowhere --evaluation", "train nowhere --out nothing --from"] {
        assert_eq!(
            refusal(&format!("lab {args} Cargo.toml"), 1).replace('"', ""),
            "error: cannot read the network Cargo.toml: it is another kind of file\n"
        );
    }
}

/// A change to the search or the weights changes this on purpose. Nothing else may, on any CPU.
#[test]
fn the_signature_stands() {
    assert!(output("bench --depth 10").starts_with("186584 nodes\n"));
}

#[test]
fn the_bench_gives_the_same_signature_in_words_and_in_json() {
    let json: Value = serde_json::from_str(&output("bench --depth 6 --json")).unwrap();
    assert!(output("bench --depth 6").starts_with(&format!("{} nodes\n", json["nodes"])));
    let pool: Value = serde_json::from_str(&output("bench --depth 6 --rules pool --json")).unwrap();
    assert!((1..json["nodes"].as_u64().unwrap()).contains(&pool["nodes"].as_u64().unwrap()));
}
