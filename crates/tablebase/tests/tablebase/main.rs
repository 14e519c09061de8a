//! The tables as their users meet them.

mod building;
mod counts;
mod files;
mod random;
mod store;
mod values;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;

use kingme_rules::{Position, Rules};
use kingme_tablebase::{Build, Tablebase};

fn build(data_dir: &Path, rules: Rules, pieces: u32) -> Tablebase {
    Build::plan(data_dir, rules, pieces).unwrap().run(&AtomicBool::new(false), |_| {}).unwrap();
    Tablebase::open(data_dir, rules)
}

/// Tables that are built once for all the tests: of four pieces for pool and English, else three.
fn tables(rules: Rules) -> &'static Tablebase {
    static BUILT: [OnceLock<Tablebase>; 5] = [const { OnceLock::new() }; 5];
    BUILT[rules as usize].get_or_init(|| {
        // A static is never dropped, so the last run's folder is cleared here.
        let data_dir = shared_data_dir(rules);
        let _ = std::fs::remove_dir_all(&data_dir);
        build(&data_dir, rules, if matches!(rules, Rules::Pool | Rules::English) { 4 } else { 3 })
    })
}

fn shared_data_dir(rules: Rules) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("tablebase-{rules}"))
}

fn file(data_dir: &Path, rules: Rules, name: &str) -> PathBuf {
    data_dir.join("tablebases").join(rules.name()).join(format!("{name}.kmtb"))
}

fn position(rules: Rules, fen: &str) -> Position {
    Position::from_fen(rules, fen).unwrap()
}
