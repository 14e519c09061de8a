//! Writes of every kind, as fast as they are answered, with a note of what each must have done.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::convert::Infallible;
use std::ops::RangeInclusive;

use hyper::Method;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;
use serde_json::{Value, json};

use crate::LoadError;
use crate::bulk::file;
use crate::client::Client;

const STUDIES: u64 = 40;

/// A number in the answer to a GET, which writes change.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Gauge {
    token: String,
    path: String,
    pointer: &'static str,
}

pub(super) struct Work {
    client: Client,
    /// What each may be. It is more than one number only while a write has had no answer.
    expected: RefCell<HashMap<Gauge, RangeInclusive<u64>>>,
    acknowledged: Cell<usize>,
}

impl Work {
    pub(super) fn new(client: Client) -> Work {
        Work { client, expected: RefCell::default(), acknowledged: Cell::new(0) }
    }

    pub(super) async fn go_on(&self, mut rng: Pcg64) -> Result<Infallible, LoadError> {
        tokio::select! {
            failure = self.games(Pcg64::from_rng(&mut rng)) => failure,
            failure = self.games(Pcg64::from_rng(&mut rng)) => failure,
            failure = self.parties() => failure,
            failure = self.edits() => failure,
            failure = self.libraries() => failure,
        }
    }

    pub(super) fn acknowledged(&self) -> usize {
        self.acknowledged.get()
    }

    /// How many gauges a server that has started again does not show as they must be.
    pub(super) async fn lost(&self, client: Client) -> usize {
        let mut lost = 0;
        for (Gauge { token, path, pointer }, expected) in self.expected.take() {
            let body = client.send(Method::GET, &path, &token, "").await.unwrap_or_default();
            let found = serde_json::from_slice(&body)
                .ok()
                .and_then(|answer: Value| answer.pointer(pointer)?.as_u64());
            lost += usize::from(!found.is_some_and(|found| expected.contains(&found)));
        }
        lost
    }

    async fn games(&self, mut rng: Pcg64) -> Result<Infallible, LoadError> {
        loop {
            let (gauge, mut state) = self
                .create(
                    "/api/games",
                    json!({ "opponent": { "type": "here" } }),
                    "/game/id",
                    "/game/version",
                )
                .await?;
            let (path, mut version) = (format!("{}/commands", gauge.path), 0);
            while let Some(route) =
                state["game"]["legal"].as_array().and_then(|legal| legal.choose(&mut rng))
            {
                let command = json!({ "id": version.to_string(), "version": version, "action": "move", "move": route["text"] });
                version += 1;
                state = self
                    .write(&gauge, version, self.client.post(&path, &gauge.token, command))
                    .await?;
            }
        }
    }

    async fn parties(&self) -> Result<Infallible, LoadError> {
        loop {
            let (gauge, _) =
                self.create("/api/parties", json!({}), "/party/id", "/party/version").await?;
            let (path, drink) = (
                format!("{}/commands", gauge.path),
                json!({ "name": "cola", "color": "#38190f", "strength": 0 }),
            );
            for version in 0..20 {
                let add =
                    json!({ "type": "add", "name": format!("Guest {version}"), "drink": drink });
                let command =
                    json!({ "id": version.to_string(), "version": version, "action": add });
                self.write(
                    &gauge,
                    version + 1,
                    self.client.post::<Value>(&path, &gauge.token, command),
                )
                .await?;
            }
        }
    }

    async fn edits(&self) -> Result<Infallible, LoadError> {
        let (gauge, _) = self.create("/api/studies", json!({}), "/id", "/version").await?;
        let (path, mut version) = (format!("{}/edits", gauge.path), 0);
        loop {
            let edit = json!({ "version": version, "node": 0, "edit": { "type": "comment", "text": version.to_string() } });
            version += 1;
            self.write(&gauge, version, self.client.post::<Value>(&path, &gauge.token, edit))
                .await?;
        }
    }

    /// An import, a saved file, a deletion and a merge.
    async fn libraries(&self) -> Result<Infallible, LoadError> {
        let client = self.client;
        let library = async || {
            Ok::<_, LoadError>(Gauge {
                token: client.new_token().await?,
                path: "/api/library".into(),
                pointer: "/total",
            })
        };
        loop {
            let (first, second) = (library().await?, library().await?);
            let games = file("11-15 22-18", 0..STUDIES as usize, 8000);
            self.write(
                &first,
                STUDIES,
                client.send(Method::POST, "/api/library", &first.token, games),
            )
            .await?;
            let saved = client.send(Method::GET, "/api/everything", &first.token, "").await?;
            self.write(
                &second,
                STUDIES,
                client.send(Method::POST, "/api/everything", &second.token, saved),
            )
            .await?;
            self.write(&first, 0, client.send(Method::DELETE, "/api/library", &first.token, ""))
                .await?;
            self.expected.borrow_mut().remove(&second);
            self.write(&first, STUDIES, client.merge(&second.token, &first.token)).await?;
            self.write(&first, 0, client.send(Method::DELETE, "/api/me", &first.token, "")).await?;
        }
    }

    async fn create(
        &self,
        path: &str,
        body: Value,
        id: &str,
        pointer: &'static str,
    ) -> Result<(Gauge, Value), LoadError> {
        let token = self.client.new_token().await?;
        let made: Value = self.client.post(path, &token, body).await?;
        let path =
            format!("{path}/{}", made.pointer(id).and_then(Value::as_str).unwrap_or_default());
        let gauge = Gauge { token, path, pointer };
        self.write(&gauge, 0, async { Ok(()) }).await?;
        Ok((gauge, made))
    }

    /// Awaits a request that takes a gauge to a new value.
    async fn write<T>(
        &self,
        gauge: &Gauge,
        new: u64,
        request: impl Future<Output = Result<T, LoadError>>,
    ) -> Result<T, LoadError> {
        let old = self.expected.borrow().get(gauge).map_or(0, |known| *known.start());
        self.expected.borrow_mut().insert(gauge.clone(), old.min(new)..=old.max(new));
        let answer = request.await?;
        self.expected.borrow_mut().insert(gauge.clone(), new..=new);
        self.acknowledged.update(|count| count + 1);
        Ok(answer)
    }
}
