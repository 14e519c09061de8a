use std::net::{IpAddr, Ipv4Addr};

use axum::http::uri::Authority;
use axum::http::{HeaderMap, header};
use kingme_app::ApiError;

use crate::{Config, PublicUrl};

/// The names that this server answers to. Checking them keeps other sites' pages out, even those
/// that point their own name at this machine.
#[derive(Debug)]
pub(crate) struct Site {
    port: u16,
    lan: Option<Lan>,
    public_url: Option<PublicUrl>,
}

#[derive(Debug)]
struct Lan {
    /// The machine's name in lower case, as the system gives it.
    name: String,
    /// The one address that is listened on, if it is not all of them.
    only: Option<IpAddr>,
}

impl Site {
    pub(crate) fn new(config: &Config, port: u16) -> Site {
        let lan = config.lan.then(|| Lan {
            name: gethostname::gethostname().to_string_lossy().to_lowercase(),
            only: config.listen.map(|address| address.ip()).filter(|ip| !ip.is_unspecified()),
        });
        Site { port, lan, public_url: config.public_url.clone() }
    }

    /// Gives the name by which the request came.
    pub(crate) fn check(&self, headers: &HeaderMap) -> Result<Authority, ApiError> {
        let authority = authority(headers)
            .filter(|authority| self.answers_to(authority))
            .ok_or(ApiError::WrongHost)?;
        let Some(origin) = headers.get(header::ORIGIN) else { return Ok(authority) };
        let is = |own: String| origin.as_bytes().eq_ignore_ascii_case(own.as_bytes());
        let own =
            is(self.origin_of(&authority)) || self.public_url.iter().any(|url| is(url.origin()));
        own.then_some(authority).ok_or(ApiError::WrongOrigin)
    }

    /// Whether the request came by the public address, and that is HTTPS.
    pub(crate) fn is_secure(&self, headers: &HeaderMap) -> bool {
        authority(headers).is_some_and(|authority| self.origin_of(&authority).starts_with("https:"))
    }

    /// The address for other devices, if they are let in.
    pub(crate) fn shared_url(&self) -> Option<String> {
        if let Some(url) = &self.public_url {
            return Some(url.origin());
        }
        let ip = self.lan.as_ref()?.only.or_else(likeliest_lan_address)?;
        (!ip.is_loopback()).then(|| format!("http://{}", std::net::SocketAddr::new(ip, self.port)))
    }

    /// The start of a link to hand on, and whether other devices can open it. A name that has worked
    /// for this visitor is a better guess than any of ours.
    pub(crate) fn link_base(&self, authority: &Authority) -> (String, bool) {
        let own = self.origin_of(authority);
        if self.public_url.is_none() && !is_loopback(&name_of(authority)) {
            return (own, true);
        }
        self.shared_url().map_or((own, false), |shared| (shared, true))
    }

    fn answers_to(&self, authority: &Authority) -> bool {
        let name = name_of(authority);
        is_loopback(&name)
            || self.public_url_for(authority).is_some()
            || self.lan.as_ref().is_some_and(|lan| lan.includes(&name))
    }

    fn public_url_for(&self, authority: &Authority) -> Option<&PublicUrl> {
        let named = |url: &&PublicUrl| url.0.host_str() == Some(&name_of(authority));
        // With `localhost` as the public name, only the port tells the proxy's visitors from ours.
        let direct = authority.port_u16() == Some(self.port);
        self.public_url
            .as_ref()
            .filter(named)
            .filter(|_| !(direct && is_loopback(&name_of(authority))))
    }

    fn origin_of(&self, authority: &Authority) -> String {
        self.public_url_for(authority)
            .map_or_else(|| format!("http://{authority}"), PublicUrl::origin)
    }
}

impl Lan {
    /// Addresses are looked up afresh, since a laptop changes networks while it runs.
    fn includes(&self, name: &str) -> bool {
        let short = self.name.split('.').next().unwrap_or_default();
        match address_in(name) {
            Some(ip) => own_addresses().any(|own| own == ip),
            // Multicast DNS and home routers add these endings, which nobody outside can register.
            None => {
                let ending = name.strip_prefix(short);
                name == self.name || matches!(ending, Some("" | ".local" | ".lan" | ".home.arpa"))
            }
        }
    }
}

fn authority(headers: &HeaderMap) -> Option<Authority> {
    let authority = headers.get(header::HOST)?.to_str().ok()?;
    authority.parse().ok().filter(|_| !authority.contains('@'))
}

fn name_of(authority: &Authority) -> String {
    authority.host().trim_end_matches('.').to_ascii_lowercase()
}

fn address_in(name: &str) -> Option<IpAddr> {
    name.trim_matches(['[', ']']).parse().ok()
}

fn is_loopback(name: &str) -> bool {
    name == "localhost"
        || name.ends_with(".localhost")
        || address_in(name).is_some_and(|ip| ip.is_loopback())
}

fn own_addresses() -> impl Iterator<Item = IpAddr> {
    if_addrs::get_if_addrs().unwrap_or_default().into_iter().map(|interface| interface.ip())
}

/// Home networks use 192.168 most, then 10. Containers' bridges use 172.
fn likeliest_lan_address() -> Option<IpAddr> {
    let rank = |ip: &Ipv4Addr| match ip.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        [172, ..] => 2,
        [169, 254, ..] => 4,
        _ => 3,
    };
    let v4 = own_addresses().filter_map(|ip| if let IpAddr::V4(ip) = ip { Some(ip) } else { None });
    v4.filter(|ip| !ip.is_loopback()).min_by_key(rank).map(IpAddr::V4)
}
