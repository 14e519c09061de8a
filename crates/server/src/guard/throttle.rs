use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use axum::http::HeaderMap;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use kingme_app::ApiError;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::guesses::Guesses;
use crate::limits::Kind;
use crate::{Config, Proxy};

pub(super) const TOO_MANY_CONNECTIONS: ApiError =
    ApiError::TooMany("connections from your address");

/// Larger files are held in memory by only a few requests at once.
const SMALL_UPLOAD_BYTES: u64 = 1 << 20;
const MOST_LARGE_UPLOADS: usize = 4;

/// How many of something each address has at once.
struct InUse {
    counts: Counts,
    most: usize,
}

type Counts = Arc<Mutex<HashMap<IpAddr, usize>>>;

/// The limits that are counted by address.
pub(crate) struct Throttle {
    proxies: Vec<Proxy>,
    messages: DefaultKeyedRateLimiter<IpAddr>,
    games: DefaultKeyedRateLimiter<IpAddr>,
    library: DefaultKeyedRateLimiter<IpAddr>,
    guesses: Guesses,
    connections: InUse,
    searches: InUse,
    downloads: InUse,
    large_uploads: Arc<Semaphore>,
}

/// One connection, search or download, counted until it is dropped.
pub(crate) struct Slot(Counts, IpAddr);

impl Throttle {
    pub(crate) fn new(config: &Config) -> Throttle {
        let in_use = |kind| InUse { counts: Counts::default(), most: config.limits.count(kind) };
        Throttle {
            proxies: config.trusted_proxies.clone(),
            messages: RateLimiter::keyed(Quota::per_second(
                config.limits.get(Kind::MessagesPerSecond),
            )),
            games: RateLimiter::keyed(Quota::per_hour(config.limits.get(Kind::GamesPerHour))),
            library: RateLimiter::keyed(Quota::per_hour(config.limits.get(Kind::LibraryKbPerHour))),
            guesses: Guesses::per_hour(config.limits.get(Kind::WrongGuessesPerHour)),
            connections: in_use(Kind::Connections),
            searches: in_use(Kind::Searches),
            downloads: in_use(Kind::Downloads),
            large_uploads: Arc::new(Semaphore::new(MOST_LARGE_UPLOADS)),
        }
    }

    pub(crate) fn is_proxy(&self, ip: IpAddr) -> bool {
        self.proxies.iter().any(|proxy| proxy.0.contains(&ip))
    }

    /// Walks `X-Forwarded-For` back from the peer for as long as each hop is trusted. Anything
    /// further left is the visitor's own invention.
    pub(crate) fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lines = headers.get_all("x-forwarded-for").iter();
        let hops = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b',')).rev();
        let read = |hop: &[u8]| {
            let hop = str::from_utf8(hop).ok()?.trim();
            hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
        };
        let mut hops = hops.map_while(read);
        let mut client = peer;
        while self.is_proxy(client)
            && let Some(hop) = hops.next()
        {
            client = hop.to_canonical();
        }
        client
    }

    pub(crate) fn message(&self, ip: IpAddr) -> Result<(), ApiError> {
        self.messages
            .check_key(&key(ip))
            .map_err(|_| ApiError::TooMany("messages from your address"))
    }

    pub(crate) fn new_game(&self, ip: IpAddr) -> Result<(), ApiError> {
        self.games.check_key(&key(ip)).map_err(|_| ApiError::TooMany("new games from your address"))
    }

    /// Tokens are free, so what libraries add to the disk is counted by address.
    pub(crate) fn shelve(&self, ip: IpAddr, kilobytes: usize) -> Result<(), ApiError> {
        let Some(cells) = NonZeroU32::new(kilobytes.try_into().unwrap_or(u32::MAX)) else {
            return Ok(());
        };
        let allowed = matches!(self.library.check_key_n(&key(ip), cells), Ok(Ok(())));
        allowed.then_some(()).ok_or(ApiError::TooMany("additions to libraries from your address"))
    }

    pub(crate) fn guess(&self, ip: IpAddr, is_right: bool) -> Result<(), ApiError> {
        let is_admitted = self.guesses.admit(key(ip), is_right, Instant::now());
        is_admitted.then_some(()).ok_or(ApiError::TooMany("wrong codes from your address"))
    }

    pub(crate) fn connect(&self, ip: IpAddr) -> Result<Slot, ApiError> {
        self.connections.take(ip).ok_or(TOO_MANY_CONNECTIONS)
    }

    /// Hints, analysis and uploads share the engine's cores with everybody's opponents, so no address
    /// may fill their queue.
    pub(crate) fn search(&self, ip: IpAddr) -> Result<Slot, ApiError> {
        self.searches.take(ip).ok_or(ApiError::TooMany("searches at once from your address"))
    }

    pub(crate) fn download(&self, ip: IpAddr) -> Result<Slot, ApiError> {
        self.downloads.take(ip).ok_or(ApiError::TooMany("downloads at once from your address"))
    }

    pub(crate) fn upload(
        &self,
        bytes: Option<u64>,
    ) -> Result<Option<OwnedSemaphorePermit>, ApiError> {
        let is_large = bytes.is_none_or(|bytes| bytes > SMALL_UPLOAD_BYTES);
        let place = is_large.then(|| self.large_uploads.clone().try_acquire_owned()).transpose();
        place.map_err(|_| ApiError::TooMany("large uploads at once"))
    }

    pub(crate) fn forget_the_quiet(&self) {
        self.messages.retain_recent();
        self.games.retain_recent();
        self.library.retain_recent();
        self.guesses.forget_the_paid(Instant::now());
    }
}

impl InUse {
    fn take(&self, ip: IpAddr) -> Option<Slot> {
        let mut counts = self.counts.lock().unwrap_or_else(PoisonError::into_inner);
        let count = counts.entry(key(ip)).or_default();
        (*count < self.most).then(|| {
            *count += 1;
            Slot(self.counts.clone(), key(ip))
        })
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut counts = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(count @ 2..) = counts.remove(&self.1) {
            counts.insert(self.1, count - 1);
        }
    }
}

/// One household has a whole IPv6 /64.
fn key(ip: IpAddr) -> IpAddr {
    match ip {
        IpAddr::V4(_) => ip,
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
    }
}
