//! A benchmark's server, on Linux.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use ureq::AsSendBody;
use ureq::http::Request;

/// It ends with its standard input.
pub struct Server {
    child: Child,
    pub url: String,
    agent: ureq::Agent,
}

impl Server {
    pub fn start(kingme: &str, folder: &Path) -> Result<Server> {
        let mut command = Command::new(kingme);
        command
            .args([
                "serve",
                "--no-open",
                "--exit-with-stdin",
                "--listen",
                "127.0.0.1:0",
                "--data-dir",
            ])
            .arg(folder);
        for limit in [
            "games-per-hour=100000000",
            "messages-per-second=100000000",
            "idle-seconds=1",
            "library-kb-per-hour=100000000",
        ] {
            command.args(["--limit", limit]);
        }
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let mut greeting = String::new();
        BufReader::new(child.stdout.as_mut().context("no output")?).read_line(&mut greeting)?;
        let url = greeting
            .split_whitespace()
            .find(|word| word.starts_with("http"))
            .context("no address")?;
        let config = ureq::Agent::config_builder()
            .proxy(None)
            .http_status_as_error(false)
            .max_idle_connections(64)
            .max_idle_connections_per_host(64);
        Ok(Server { url: url.trim_end_matches('/').into(), child, agent: config.build().into() })
    }

    pub fn send(
        &self,
        token: &str,
        method: &str,
        path: &str,
        body: impl AsSendBody,
    ) -> Result<Vec<u8>> {
        let request = Request::builder().method(method).uri(format!("{}/api/{path}", self.url));
        let mut reply = self
            .agent
            .run(request.header("authorization", format!("Bearer {token}")).body(body)?)?;
        let body = reply.body_mut().with_config().read_to_vec()?;
        ensure!(reply.status().is_success(), "{path}: {}", String::from_utf8_lossy(&body));
        Ok(body)
    }

    /// A POST if there is a body.
    pub fn call(&self, token: &str, path: &str, body: Option<Value>) -> Result<Value> {
        Ok(serde_json::from_slice(&match body {
            Some(body) => self.send(token, "POST", path, body.to_string())?,
            None => self.send(token, "GET", path, ())?,
        })?)
    }

    pub fn token(&self) -> Result<String> {
        Ok(self.call("", "visitors", Some(json!({})))?["token"]
            .as_str()
            .context("no token")?
            .into())
    }

    pub fn peak_mb(&self) -> Result<u64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let line =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no peak")?;
        Ok(line.trim().trim_end_matches(" kB").parse::<u64>()? / 1000)
    }

    pub fn stop(mut self) -> Result<()> {
        Ok(self.child.wait().map(drop)?)
    }
}
