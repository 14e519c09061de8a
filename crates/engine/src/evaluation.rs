use std::sync::LazyLock;

use kingme_network::Network;
use kingme_rules::Rules;

static POOL: LazyLock<Network> = LazyLock::new(|| read(include_bytes!("../weights/pool.net")));
static POOL_FORWARD: LazyLock<Network> =
    LazyLock::new(|| read(include_bytes!("../weights/pool-forward.net")));
static ENGLISH: LazyLock<Network> =
    LazyLock::new(|| read(include_bytes!("../weights/english.net")));

fn read(bytes: &[u8]) -> Network {
    Network::from_bytes(bytes).expect("the built-in weights are whole")
}

/// How an [`Engine`](crate::Engine) judges the positions at the end of its search.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Evaluation {
    /// By the built-in network for the rules. Russian and Brazilian share pool's.
    #[default]
    Learned,
    /// By rules of thumb, as the gentle levels do.
    Heuristic,
    /// By this network, whatever the rules.
    Network(Network),
}

impl Evaluation {
    /// The network that it uses under these rules, if it uses one.
    pub fn network(&self, rules: Rules) -> Option<&Network> {
        match (self, rules) {
            (Evaluation::Learned, Rules::PoolForward) => Some(&POOL_FORWARD),
            (Evaluation::Learned, Rules::English) => Some(&ENGLISH),
            (Evaluation::Learned, _) => Some(&POOL),
            (Evaluation::Heuristic, _) => None,
            (Evaluation::Network(network), _) => Some(network),
        }
    }
}
