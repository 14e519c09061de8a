use std::io::{self, IsTerminal, Write};
use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::thread;

use kingme_server::{Config, Limit, Proxy, PublicUrl, Ready};

use crate::data_dir::DataDir;

#[derive(Default, clap::Args)]
pub struct Args {
    /// Where to listen, as HOST:PORT or a port alone [default: 127.0.0.1:5464, or a free port]
    #[arg(long, value_name = "ADDR", value_parser = address)]
    listen: Option<Listen>,
    #[command(flatten)]
    data_dir: DataDir,
    /// Do not open the browser
    #[arg(long)]
    no_open: bool,
    /// Let in the devices on your local network, and print a QR code for them
    #[arg(long)]
    lan: bool,
    /// The address at which a proxy shows this server, such as https://checkers.example.org
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// Believe X-Forwarded-For from this address or network. May be repeated
    #[arg(long, value_name = "ADDR")]
    trusted_proxy: Vec<Proxy>,
    /// Change a limit, such as connections=5000. May be repeated
    #[arg(long, value_name = "NAME=NUMBER")]
    limit: Vec<Limit>,
    /// Exit when standard input closes, so that a server never outlives the program that started it
    #[arg(long, hide = true)]
    exit_with_stdin: bool,
}

#[derive(Clone, Copy)]
enum Listen {
    Port(u16),
    Address(SocketAddr),
}

fn address(text: &str) -> Result<Listen, &'static str> {
    if let Ok(port) = text.strip_prefix(':').unwrap_or(text).parse() {
        return Ok(Listen::Port(port));
    }
    let address =
        text.to_socket_addrs().ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
    address.map(Listen::Address).ok_or("give a host and a port, such as 127.0.0.1:8080")
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut config = Config::new(args.data_dir.path()?);
    let usual_host = if args.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    config.listen = args.listen.map(|listen| match listen {
        Listen::Port(port) => (usual_host, port).into(),
        Listen::Address(address) => address,
    });
    config.lan = args.lan;
    config.public_url.clone_from(&args.public_url);
    config.trusted_proxies.clone_from(&args.trusted_proxy);
    args.limit.iter().for_each(|&limit| config.limits.set(limit));

    if args.exit_with_stdin {
        thread::spawn(|| {
            let _ = io::copy(&mut io::stdin(), &mut io::sink());
            // Whatever has been acknowledged is on the disk already.
            std::process::exit(0);
        });
    }
    tracing_subscriber::fmt().with_writer(io::stderr).log_internal_errors(false).init();
    Ok(kingme_server::serve(&config, |ready| {
        // Nobody may be reading, and the server has its work all the same.
        let _ = announce(&ready, args);
        if !args.no_open {
            thread::spawn(move || open(&ready.local_url));
        }
    })?)
}

fn announce(ready: &Ready, args: &Args) -> io::Result<()> {
    let (mut out, mut notes) = (io::stdout(), io::stderr());
    writeln!(out, "kingme is at {}/", ready.local_url)?;
    match &ready.shared_url {
        Some(url) => writeln!(out, "Other devices open {url}/")?,
        None if args.lan => {
            writeln!(notes, "No other device can reach this server: it listens on no network")?;
        }
        None => {}
    }
    if let Some(url) = ready.shared_url.as_ref().filter(|_| args.lan) {
        // A scanner needs dark on light, whatever the terminal's own colors are.
        let colors =
            out.is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|set| set.is_empty());
        let (on, off) = if colors { ("\x1b[97;40m", "\x1b[0m") } else { ("", "") };
        for line in kingme_server::qr_text(&format!("{url}/")).unwrap_or_default() {
            writeln!(out, "{on}{line}{off}")?;
        }
    }
    if args.public_url.is_some() && args.trusted_proxy.is_empty() {
        writeln!(
            notes,
            "Without --trusted-proxy, all of the proxy's visitors share one address's limits"
        )?;
    }
    writeln!(notes, "Press Ctrl-C to stop. Games are saved as they are played.")
}

fn open(url: &str) {
    if webbrowser::open(url).is_err() {
        let _ =
            writeln!(io::stderr(), "No browser could be opened: go to the address above yourself");
    }
}
