//! Visitors who do heavy work beside the games, over and over.

use std::cell::Cell;
use std::convert::Infallible;

use hyper::Method;
use hyper::body::Bytes;
use rand::SeedableRng;
use rand_pcg::Pcg64;
use serde_json::{Value, json};
use tokio::sync::watch;

use crate::LoadError;
use crate::client::Client;

const LARGE_STUDY_BYTES: usize = 350_000;
/// Each is nearly as large as an upload may be.
const LARGE_FILES: usize = 6;
const LARGE_STUDIES_IN_A_FILE: usize = 80;
const SHORT_GAMES: usize = 10_000;

struct Bulk {
    client: Client,
    answered: Cell<usize>,
}

/// Works until the run stops, on a thread of its own so that it delays no player's client. Gives the number of
/// heavy requests that were answered.
pub(super) fn run(client: Client, mut stopped: watch::Receiver<bool>) -> Result<usize, LoadError> {
    let bulk = Bulk { client, answered: Cell::new(0) };
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let moves = client.random_moves(&mut Pcg64::seed_from_u64(0)).await?;
        tokio::select! {
            Err(error) = bulk.large_studies(&moves) => Err(error),
            Err(error) = bulk.many_games(&moves) => Err(error),
            Err(error) = bulk.reviews(&moves) => Err(error),
            Err(error) = bulk.analyses() => Err(error),
            _ = stopped.wait_for(|&stopped| stopped) => Ok(bulk.answered.get()),
        }
    })
}

/// A file of the same game under different names.
pub(super) fn file(moves: &str, numbers: std::ops::Range<usize>, comment_bytes: usize) -> String {
    let comment = "A note. ".repeat(comment_bytes / 8);
    numbers
        .map(|number| {
            format!("[GameType \"23\"]\n[Event \"{number}\"]\n{{{comment}}} {moves} *\n\n")
        })
        .collect()
}

impl Bulk {
    async fn large_studies(&self, moves: &str) -> Result<Infallible, LoadError> {
        let token = self.client.new_token().await?;
        loop {
            for first in (0..LARGE_FILES).map(|file| file * LARGE_STUDIES_IN_A_FILE) {
                let file = file(moves, first..first + LARGE_STUDIES_IN_A_FILE, LARGE_STUDY_BYTES);
                self.ask(Method::POST, "/api/library", &token, file).await?;
            }
            self.ask(Method::GET, "/api/library/pdn", &token, "").await?;
            self.ask(Method::DELETE, "/api/library", &token, "").await?;
        }
    }

    async fn many_games(&self, moves: &str) -> Result<Infallible, LoadError> {
        loop {
            let (first, second) = (self.client.new_token().await?, self.client.new_token().await?);
            self.ask(Method::POST, "/api/library", &first, file(moves, 0..SHORT_GAMES, 0)).await?;
            let saved = self.ask(Method::GET, "/api/everything", &first, "").await?;
            self.ask(Method::POST, "/api/everything", &second, saved).await?;
            self.client.merge(&second, &first).await?;
            self.ask(Method::DELETE, "/api/me", &first, "").await?;
        }
    }

    async fn reviews(&self, moves: &str) -> Result<Infallible, LoadError> {
        let (token, moves) = (self.client.new_token().await?, Vec::from_iter(moves.split(' ')));
        loop {
            let study: Value = self
                .client
                .post("/api/studies", &token, json!({ "play": { "moves": moves } }))
                .await?;
            let path = format!("/api/studies/{}", study["id"].as_str().unwrap_or_default());
            for _ in 0..20 {
                self.ask(Method::POST, &format!("{path}/review"), &token, "").await?;
            }
            // Or the next review would be found ready.
            self.ask(Method::DELETE, &path, &token, "").await?;
        }
    }

    async fn analyses(&self) -> Result<Infallible, LoadError> {
        loop {
            self.ask(Method::POST, "/api/positions/analysis", "", r#"{"effort": 3}"#).await?;
        }
    }

    async fn ask(
        &self,
        method: Method,
        path: &str,
        token: &str,
        body: impl Into<Bytes>,
    ) -> Result<Bytes, LoadError> {
        let answer = self.client.send(method, path, token, body).await?;
        self.answered.update(|count| count + 1);
        Ok(answer)
    }
}
