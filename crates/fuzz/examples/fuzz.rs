//! Fuzzes the parser that `PARSER` names. Run it through `scripts/fuzz`.

#![no_main]

use std::env;
use std::sync::LazyLock;

use kingme_fuzz::{CHECKS, Check};

static CHECK: LazyLock<Check> = LazyLock::new(|| {
    let parser = env::var("PARSER").unwrap_or_default();
    let found = CHECKS.into_iter().find(|&(name, _)| name == parser);
    found.expect("PARSER is fen, move, pdn or hub").1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| CHECK(bytes));
