use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::str::FromStr;

use ipnet::IpNet;
use url::Url;

use crate::Limits;

/// How to run the server.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// The folder of the database and the endgame tables.
    pub data_dir: PathBuf,
    /// Where to listen. With none, the usual port is tried and then any other.
    pub listen: Option<SocketAddr>,
    /// Whether to serve the local network, under this machine's own addresses and name.
    pub lan: bool,
    /// The address at which a proxy shows this server to the world.
    pub public_url: Option<PublicUrl>,
    /// The proxies whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<Proxy>,
    /// What visitors may use.
    pub limits: Limits,
}

impl Config {
    /// A server for this machine alone.
    pub fn new(data_dir: PathBuf) -> Config {
        Config {
            data_dir,
            listen: None,
            lan: false,
            public_url: None,
            trusted_proxies: Vec::new(),
            limits: Limits::default(),
        }
    }
}

/// Why a setting cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ConfigError(pub(crate) String);

/// A site's address: a scheme, a host and perhaps a port, such as `https://checkers.example.org`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl(pub(crate) Url);

impl PublicUrl {
    /// As a browser writes it in `Origin`, with no final slash.
    pub(crate) fn origin(&self) -> String {
        self.0.origin().ascii_serialization()
    }
}

impl FromStr for PublicUrl {
    type Err = ConfigError;

    fn from_str(text: &str) -> Result<PublicUrl, ConfigError> {
        let refuse = |why| ConfigError(format!("{why}, as in https://checkers.example.org"));
        let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let url = PublicUrl(url.ok_or_else(|| refuse("give http:// or https:// and a host"))?);
        if url.0.as_str() == format!("{}/", url.origin()) {
            Ok(url)
        } else {
            Err(refuse("kingme needs a host of its own, with no path after it"))
        }
    }
}

/// A proxy's address, or a network of them: `127.0.0.1`, `10.0.0.0/8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proxy(pub(crate) IpNet);

impl FromStr for Proxy {
    type Err = ConfigError;

    fn from_str(text: &str) -> Result<Proxy, ConfigError> {
        let network = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
        network.map(Proxy).map_err(|_| {
            ConfigError("give an address such as 127.0.0.1, or a network such as 10.0.0.0/8".into())
        })
    }
}
