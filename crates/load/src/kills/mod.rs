//! Kills a server at random moments of mixed work, and looks each time for what it had acknowledged.

mod work;

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;
use std::{fmt, fs};

use atomic_write_file::AtomicWriteFile;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use rusqlite::{Connection, OpenFlags};
use serde::{Deserialize, Serialize};
use work::Work;

use crate::LoadError;
use crate::client::Client;
use crate::server::Server;

const LONGEST_LIFE: Duration = Duration::from_millis(400);
/// The check reads all of the database, which would otherwise grow without end.
const KILLS_OF_A_DATABASE: u32 = 50;

/// What all kills in a folder have shown. It prints one figure to a line.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct KillReport {
    /// How many there have been.
    pub kills: u32,
    /// The writes that were acknowledged before them.
    pub acknowledged: usize,
    /// The games, parties, studies and libraries that then lacked one of those, or had one twice.
    pub lost: usize,
    /// How often SQLite's own check then found a fault.
    pub damaged: usize,
}

/// Goes on from the tally in `folder` until it has so many kills, or the first fault, whose database is left there.
pub fn run_kills(
    program: &Path,
    folder: &Path,
    kills: u32,
    progress: impl Fn(u32),
) -> Result<KillReport, LoadError> {
    let (tally, data) = (folder.join("kills.json"), folder.join("killed-server"));
    let unusable = |cause: &dyn ToString| LoadError::Folder(tally.clone(), cause.to_string());
    let mut report: KillReport = match fs::read(&tally) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => KillReport::default(),
        read => serde_json::from_slice(&read.map_err(|it| unusable(&it))?)
            .map_err(|it| unusable(&it))?,
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    while report.kills < kills && report.is_clean() {
        if report.kills.is_multiple_of(KILLS_OF_A_DATABASE) && data.exists() {
            fs::remove_dir_all(&data)?;
        }
        fs::create_dir_all(&data).map_err(|it| unusable(&it))?;
        runtime.block_on(kill_once(program, &data, &mut report))?;
        let mut file = AtomicWriteFile::open(&tally)?;
        file.write_all(&serde_json::to_vec(&report).map_err(io::Error::from)?)?;
        file.commit()?;
        progress(report.kills);
    }
    Ok(report)
}

async fn kill_once(program: &Path, data: &Path, report: &mut KillReport) -> Result<(), LoadError> {
    let (mut server, mut rng) =
        (Server::start(program, data)?, Pcg64::seed_from_u64(report.kills.into()));
    let (work, life) =
        (Work::new(Client::new(server.address())), LONGEST_LIFE.mul_f64(rng.random()));
    // Killed while the requests are still open, so that the server has stopped none of them.
    let kill = async {
        tokio::time::sleep(life).await;
        server.kill();
    };
    tokio::select! {
        biased;
        () = kill => {}
        Err(error) = work.go_on(rng) => return Err(error),
    }

    let server = Server::start(program, data)?;
    report.kills += 1;
    report.acknowledged += work.acknowledged();
    report.lost += work.lost(Client::new(server.address())).await;
    report.damaged += usize::from(is_sound(&data.join("kingme.db")) != Ok(true));
    Ok(())
}

fn is_sound(database: &Path) -> rusqlite::Result<bool> {
    const SQL: &str = "SELECT (SELECT * FROM pragma_integrity_check LIMIT 1) = 'ok' AND NOT EXISTS (SELECT * FROM pragma_foreign_key_check)";
    Connection::open_with_flags(database, OpenFlags::SQLITE_OPEN_READ_ONLY)?.query_row(
        SQL,
        [],
        |row| row.get(0),
    )
}

impl KillReport {
    /// Whether nothing was lost or damaged.
    pub fn is_clean(&self) -> bool {
        self.lost + self.damaged == 0
    }
}

impl fmt::Display for KillReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let KillReport { kills, acknowledged, lost, damaged } = self;
        write!(f, "kills {kills}\nacknowledged {acknowledged}\nlost {lost}\ndamaged {damaged}")
    }
}
