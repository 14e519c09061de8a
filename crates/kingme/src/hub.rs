//! `kingme hub`

use std::io;

use crate::data_dir::DataDir;

pub fn run(data_dir: &DataDir) -> anyhow::Result<()> {
    Ok(kingme_hub::serve(io::stdin().lock(), io::stdout(), data_dir.tables())?)
}
