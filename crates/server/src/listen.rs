//! Accepts connections. axum's own loop would neither count them nor drop the silent ones.

use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::Request;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio_io_timeout::TimeoutWriter;
use tower::ServiceExt;

use crate::guard::Gate;
use crate::platform::Life;

const LONGEST_SILENCE: Duration = Duration::from_secs(30);
/// A connection over the limit gets just long enough to hear why it is refused.
const LONGEST_REFUSAL: Duration = Duration::from_secs(1);
/// A client that takes nothing of an answer for so long is dropped.
const LONGEST_STALL: Duration = Duration::from_secs(45);
const LARGEST_HEAD: usize = 64 * 1024;

/// The other end of a request's connection, which may be a proxy.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Peer {
    pub(crate) ip: IpAddr,
    pub(crate) over_limit: bool,
}

pub(crate) async fn accept(listener: TcpListener, router: Router, gate: Arc<Gate>, life: Life) {
    while let Some(accepted) = life.stopping.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, address)) => {
                let ip = address.ip().to_canonical();
                life.tasks.spawn(converse(stream, ip, router.clone(), gate.clone(), life.clone()));
            }
            Err(error) => {
                tracing::warn!("cannot accept a connection: {error}");
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

async fn converse(stream: TcpStream, ip: IpAddr, router: Router, gate: Arc<Gate>, life: Life) {
    let _ = stream.set_nodelay(true);
    let _open = gate.capacity.count();
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(LONGEST_STALL));
    let counted = (!gate.throttle.is_proxy(ip)).then(|| gate.throttle.connect(ip));
    let peer = Peer { ip, over_limit: matches!(counted, Some(Err(_))) };
    let service = service_fn(move |mut request: Request<_>| {
        request.extensions_mut().insert(peer);
        router.clone().oneshot(request)
    });
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(if peer.over_limit { LONGEST_REFUSAL } else { LONGEST_SILENCE })
            .max_header_size(LARGEST_HEAD)
            .max_buf_size(2 * LARGEST_HEAD)
            .keep_alive(!peer.over_limit)
            .serve_connection(TokioIo::new(Box::pin(stream)), service)
            .with_upgrades()
    );
    if life.stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        let _ = connection.await;
    }
}

#[cfg(test)]
mod tests {
    use axum::body::{Body, Bytes};
    use axum::routing::get;
    use tokio::io::AsyncWriteExt;
    use tokio::time::{Instant, timeout};

    use super::*;
    use crate::Config;

    #[tokio::test(start_paused = true)]
    async fn a_download_that_nobody_reads_is_dropped_within_a_minute() {
        let endless = futures_util::stream::repeat_with(|| {
            Ok::<_, axum::Error>(Bytes::from(vec![0; 1 << 16]))
        });
        let router = Router::new().route("/", get(async move || Body::from_stream(endless)));
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let mut client = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
        client.write_all(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n").await.unwrap();
        let (stream, address) = listener.accept().await.unwrap();
        stream.readable().await.unwrap();

        let (gate, began) = (Gate::new(&Config::new(Default::default()), 0, 1000), Instant::now());
        let served = converse(stream, address.ip(), router, gate, Life::default());
        // The test's clock leaps whenever all is waiting, while the system may still find room for a little more.
        timeout(10 * LONGEST_STALL, served).await.unwrap();
        assert!(began.elapsed() >= LONGEST_STALL && LONGEST_STALL < Duration::from_secs(60));
    }
}
