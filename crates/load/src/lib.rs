//! Many games at once, or many kills, against a server of its own. `docs/hosting.md` has the method and figures.
//!
//! This crate is a part of the `kingme` program, and no library: any release may change it.

mod bulk;
mod client;
mod error;
mod kills;
mod opponents;
mod report;
mod server;

use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

use client::Client;
pub use error::LoadError;
pub use kills::{KillReport, run_kills};
use opponents::{Opponents, Played};
pub use report::LoadReport;
use server::Server;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

/// Games are set up this many at a time: all at once would be a test of the listen queue instead.
const OPENED_TOGETHER: usize = 50;

/// A load run.
#[derive(Clone, Copy, Debug)]
pub struct Load {
    games: u32,
    seconds: u32,
    is_mixed: bool,
}

impl Load {
    /// How many games a run may have. Each takes two of loopback's ports.
    pub const GAMES: RangeInclusive<u32> = 1..=12_000;
    /// How long a run may last.
    pub const SECONDS: RangeInclusive<u32> = 1..=3600;

    /// So many games at once, each with a move a second, for so many seconds.
    pub fn new(games: u32, seconds: u32) -> Result<Load, LoadError> {
        let valid = Load::GAMES.contains(&games) && Load::SECONDS.contains(&seconds);
        valid.then_some(Load { games, seconds, is_mixed: false }).ok_or(LoadError::OutOfRange)
    }

    /// With or without other visitors' imports, exports, merges, deletions and reviews meanwhile.
    #[must_use]
    pub fn mixed(self, is_mixed: bool) -> Load {
        Load { is_mixed, ..self }
    }

    /// Runs against `program`, the `kingme` binary, on loopback and in a temporary folder.
    pub fn run(self, program: &Path) -> Result<LoadReport, LoadError> {
        // Each process has the limit to itself. The server begins no game with its last tenth.
        let needed = (2 * u64::from(self.games) + 4 * OPENED_TOGETHER as u64) * 10 / 9;
        let allowed = rlimit::increase_nofile_limit(needed)?;
        if allowed < needed {
            return Err(LoadError::TooFewFiles { needed, allowed });
        }
        // One thread, so that the clients leave the server all of the other cores.
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
            tokio::select! {
                // First, since Ctrl-C stops the server too, and that is not the cause to name.
                biased;
                _ = tokio::signal::ctrl_c() => Err(LoadError::Interrupted),
                report = self.measure(program) => report,
            }
        })
    }

    async fn measure(self, program: &Path) -> Result<LoadReport, LoadError> {
        let folder = tempfile::Builder::new().prefix("kingme-load-").tempdir()?;
        let server = Server::start(program, folder.path())?;
        let (start, played, bulk_requests) = self.play(Client::new(server.address())).await?;
        let rss_mb = server.peak_rss_mb();
        // Killed, not stopped: it gets no chance to save anything late.
        drop(server);

        let server = Server::start(program, folder.path())?;
        let mut lost = 0;
        for game in &played {
            lost += game.lost(&Client::new(server.address()).stored_moves(&game.id).await?);
        }
        let delays = played.iter().flat_map(|game| game.delays_since(start)).collect();
        Ok(LoadReport::new(self, delays, rss_mb, lost, bulk_requests))
    }

    /// Each game plays from when it is set up. The run starts when the last one is.
    async fn play(self, client: Client) -> Result<(Instant, Vec<Played>, usize), LoadError> {
        let (stop, stopped) = tokio::sync::watch::channel(false);
        let mut pairs = JoinSet::new();
        for seeds in Vec::from_iter(0..u64::from(self.games)).chunks(OPENED_TOGETHER) {
            let opening = seeds.iter().map(|&seed| Opponents::open(client, seed));
            for pair in futures_util::future::try_join_all(opening).await? {
                pairs.spawn(pair.play(stopped.clone()));
            }
        }
        let start = Instant::now();
        let bulk = tokio::task::spawn_blocking(move || {
            if self.is_mixed { bulk::run(client, stopped) } else { Ok(0) }
        });
        tokio::spawn(async move {
            sleep_until(start + Duration::from_secs(self.seconds.into())).await;
            stop.send(true)
        });
        let mut played = Vec::new();
        while let Some(pair) = pairs.join_next().await {
            played.extend(pair.map_err(std::io::Error::from)??);
        }
        Ok((start, played, bulk.await.map_err(std::io::Error::from)??))
    }
}
