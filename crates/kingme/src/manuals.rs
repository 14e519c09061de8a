//! `kingme completions` and `kingme man`

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::Context;
use clap::CommandFactory;
use clap_complete::Shell;

use crate::Cli;

pub fn completions(shell: Shell) -> anyhow::Result<()> {
    // The generator panics if it cannot write, as to a pipe that has closed.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "kingme", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

pub fn man(folder: &Path) -> anyhow::Result<()> {
    fs::create_dir_all(folder)
        .and_then(|()| clap_mangen::generate_to(Cli::command(), folder))
        .with_context(|| format!("cannot write to {folder:?}"))
}
