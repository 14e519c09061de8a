//! Ages a data folder, as if it had been served for so long: `pass_time FOLDER SECONDS`. Tests and benchmarks of games
//! over days use it while no server is running.

use std::path::Path;

/// Clocks run on the database's uptime, so that is all that has to change.
pub fn pass_time(folder: &Path, seconds: i64) -> rusqlite::Result<()> {
    let db = rusqlite::Connection::open(folder.join("kingme.db"))?;
    db.execute("UPDATE uptime SET time = time + 1000 * ?", [seconds]).map(drop)
}

fn main() -> anyhow::Result<()> {
    let [folder, seconds] = &Vec::from_iter(std::env::args().skip(1))[..] else {
        anyhow::bail!("usage: pass_time FOLDER SECONDS");
    };
    Ok(pass_time(folder.as_ref(), seconds.parse()?)?)
}
