//! The server's life, from start to clean stop.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use kingme_tablebase::TableStore;
use tokio::net::{TcpListener, TcpSocket};

use crate::database::Files;
use crate::guard::Gate;
use crate::limits::Kind;
use crate::platform::{Life, Threads};
use crate::pool::Pool;
use crate::socket::Sockets;
use crate::{Config, OpenError, listen, routes};

/// "KING" on a phone's keys.
const USUAL_PORT: u16 = 5464;
const TIDY_EVERY: Duration = Duration::from_secs(1);
/// Every page calls again after a restart. Beyond the usual 128, callers would be dropped for seconds.
const LONGEST_QUEUE: u32 = 4096;
const LONGEST_GOODBYE: Duration = Duration::from_secs(3);

/// Where a server that has started can be reached. No address has a final slash.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Ready {
    /// The address for this machine's own browser.
    pub local_url: String,
    /// The address for other devices, if they are let in.
    pub shared_url: Option<String>,
}

/// Why the server could not start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ServeError {
    /// The data folder cannot be used.
    #[error(transparent)]
    Open(#[from] OpenError),
    /// The address is taken, or not this machine's.
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    /// The system refused threads or signals.
    #[error("cannot start the server: {0}")]
    System(#[from] io::Error),
}

/// Serves until Ctrl-C or SIGTERM. `on_ready` is called once requests are being accepted.
pub fn serve(config: &Config, on_ready: impl FnOnce(Ready)) -> Result<(), ServeError> {
    // Each player holds a socket, and the usual soft limit is 1,024 files.
    let open_files = rlimit::increase_nofile_limit(u64::MAX).unwrap_or(u64::MAX);
    let files = Files::open(&config.data_dir)?;
    tokio::runtime::Runtime::new()?.block_on(async {
        let stop = stop_signal()?;
        let listener = bind(config)?;
        let address = listener.local_addr()?;
        let local_url = local_url(address);
        files.note_address(&local_url);

        let (life, gate, limits) =
            (Life::default(), Gate::new(config, address.port(), open_files), config.limits);
        let pool =
            Pool::new(limits.count(Kind::EngineJobs), TableStore::building(&config.data_dir));
        let threads = Arc::new(Threads { life: life.clone(), pool });
        let app = kingme_app::start(threads, Arc::new(files), limits.bounds()).await;
        let app =
            app.map_err(|error| OpenError::Database(config.data_dir.clone(), error.to_string()))?;
        let sockets = Sockets {
            tasks: life.tasks.clone(),
            most_message_bytes: limits.count(Kind::MessageBytes),
        };
        let router = routes::router(app, &gate, sockets);
        life.tasks.spawn(listen::accept(listener, router, gate.clone(), life.clone()));
        on_ready(Ready { local_url, shared_url: gate.site.shared_url() });

        tokio::select! {
            () = stop => {}
            () = tidy(&gate) => {}
        }
        life.stopping.cancel();
        life.tasks.close();
        let _ = tokio::time::timeout(LONGEST_GOODBYE, life.tasks.wait()).await;
        Ok(())
    })
}

fn bind(config: &Config) -> Result<TcpListener, ServeError> {
    let bind = |address| listen_on(address).map_err(|error| ServeError::Listen(address, error));
    if let Some(address) = config.listen {
        return bind(address);
    }
    let ip = if config.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    // A proxy is set up for one port. Otherwise near ports come first, so that a restart is likely to
    // keep the address that open pages and invitations have.
    let spare =
        (USUAL_PORT + 1..USUAL_PORT + 10).chain([0]).filter(|_| config.public_url.is_none());
    let mut bound = bind((ip, USUAL_PORT).into());
    for port in spare {
        if bound.is_err() {
            bound = bind((ip, port).into());
        }
    }
    bound
}

fn listen_on(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
    // It lets a restart have its port back at once. On Windows it would share a port that is in use.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(LONGEST_QUEUE)
}

fn local_url(mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(match address {
            SocketAddr::V4(_) => Ipv4Addr::LOCALHOST.into(),
            SocketAddr::V6(_) => std::net::Ipv6Addr::LOCALHOST.into(),
        });
    }
    format!("http://{address}")
}

async fn tidy(gate: &Gate) {
    loop {
        tokio::time::sleep(TIDY_EVERY).await;
        gate.throttle.forget_the_quiet();
    }
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { tokio::signal::ctrl_c().await.unwrap_or_default() })
}
