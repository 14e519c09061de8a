//! `kingme print`

use std::fs;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use atomic_write_file::AtomicWriteFile;
use kingme_print::{Paper, Printout, SquareSize};

use crate::variation_args::VariationArgs;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    /// The PDF file to write, or - for standard output
    #[arg(long, value_name = "FILE")]
    output: PathBuf,

    /// The side of a square in millimeters, from 20 to 120. Shot glasses want 65 to 70
    #[arg(long, value_name = "MM", default_value_t)]
    square_mm: SquareSize,

    /// The paper: a4, letter or a3
    #[arg(long, default_value_t)]
    paper: Paper,

    /// Use pale grays and lines in place of color
    #[arg(long)]
    ink_saving: bool,

    #[command(flatten, next_help_heading = "On the rules card")]
    variations: VariationArgs,

    /// The drinks have no alcohol
    #[arg(long)]
    alcohol_free: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let Args { square_mm: square, paper, ink_saving, alcohol_free, ref output, .. } = *args;
    let variations = args.variations.variations();
    let pdf = Printout { square, paper, ink_saving, variations, alcohol_free }.pdf();
    if output.as_os_str() == "-" {
        let mut out = io::stdout().lock();
        ensure!(!out.is_terminal(), "a PDF cannot be shown here: redirect it, or name a file");
        out.write_all(&pdf)?;
        return Ok(out.flush()?);
    }
    write_whole(output, &pdf).with_context(|| format!("cannot write {output:?}"))
}

/// A failure leaves what was there.
fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match fs::metadata(path) {
        // A pipe or a device must not be renamed over, and a folder gives its own error.
        Ok(found) if !found.is_file() => return fs::write(path, bytes),
        Ok(found) if found.permissions().readonly() => {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        _ => {}
    }
    // A link stays a link: it is the file behind it that is replaced.
    let mut draft = AtomicWriteFile::open(fs::canonicalize(path).as_deref().unwrap_or(path))?;
    draft.write_all(bytes)?;
    draft.commit()
}
