//! `kingme hub`

use std::io;

pub fn run() -> anyhow::Result<()> {
    Ok(kingme_hub::serve(io::stdin().lock(), io::stdout())?)
}
