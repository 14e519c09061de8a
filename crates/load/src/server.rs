use std::io::{BufRead, BufReader};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use crate::LoadError;

/// Every client has the same address, so the limits that are counted by address must not bind.
/// Nor must the capacity, which is what a run is to find.
const RAISED_LIMITS: [&str; 5] =
    ["capacity", "connections", "games-per-hour", "library-kb-per-hour", "messages-per-second"];

/// A server process. Dropping this kills it, and if this process is killed it sees its input close.
pub(super) struct Server {
    child: Child,
    address: SocketAddr,
}

impl Server {
    pub(super) fn start(program: &Path, folder: &Path) -> Result<Server, LoadError> {
        let log = folder.join("server.log");
        let child = Command::new(program)
            .args(["serve", "--no-open", "--exit-with-stdin", "--listen", "127.0.0.1:0"])
            .args(RAISED_LIMITS.map(|name| format!("--limit={name}=100000000")))
            .arg("--data-dir")
            .arg(folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(std::fs::File::create(&log)?)
            .spawn()
            .map_err(|error| LoadError::Start(format!("{}: {error}", program.display())))?;
        let mut server = Server { child, address: (Ipv4Addr::LOCALHOST, 0).into() };

        let mut greeting = String::new();
        if let Some(output) = server.child.stdout.take() {
            BufReader::new(output).read_line(&mut greeting)?;
        }
        let port = greeting.trim_end().trim_end_matches('/').rsplit(':').next();
        let Some(port) = port.and_then(|port| port.parse().ok()) else {
            return Err(LoadError::Start(std::fs::read_to_string(log)?.trim().into()));
        };
        server.address.set_port(port);
        Ok(server)
    }

    pub(super) fn address(&self) -> SocketAddr {
        self.address
    }

    pub(super) fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }

    pub(super) fn peak_rss_mb(&self) -> Option<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
        let kibibytes: u64 = line.trim().strip_suffix(" kB")?.parse().ok()?;
        Some((kibibytes * 1024 / 100_000) as f64 / 10.0)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}
