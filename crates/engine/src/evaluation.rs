use std::sync::LazyLock;

use fearless_simd::Simd;
use kingme_network::{Evaluator, Network};
use kingme_rules::{Position, Rules};

use crate::key::Key;
use crate::node::{COUNT_HORIZON, Node};
use crate::{Score, heuristic};

static POOL: LazyLock<Network> = LazyLock::new(|| read(include_bytes!("../weights/pool.net")));
static POOL_FORWARD: LazyLock<Network> =
    LazyLock::new(|| read(include_bytes!("../weights/pool-forward.net")));
static ENGLISH: LazyLock<Network> =
    LazyLock::new(|| read(include_bytes!("../weights/english.net")));

fn read(bytes: &[u8]) -> Network {
    Network::from_bytes(bytes).expect("the built-in weights are whole")
}

/// How an [`Engine`](crate::Engine) judges the positions at the end of its search.
///
/// ```
/// use kingme_engine::{Engine, Evaluation};
/// use kingme_rules::Rules;
///
/// // Plays English by pool's network.
/// let pools = Evaluation::Learned.network(Rules::Pool).unwrap().clone();
/// let evaluation = Evaluation::Network(pools);
/// assert!(evaluation.network(Rules::English) != Evaluation::Learned.network(Rules::English));
/// Engine::new().set_evaluation(evaluation);
/// ```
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

/// Puts a worth on a position, in hundredths of a man, without looking further.
#[derive(Clone)]
pub(crate) struct Judge {
    /// `None` for the heuristic evaluation.
    evaluator: Option<Evaluator>,
    blur: Blur,
}

/// A level's misjudgement. A position is misjudged alike wherever it turns up.
#[derive(Clone, Copy, Default)]
pub(crate) struct Blur {
    /// The largest error, in hundredths of a man.
    pub most: u8,
    /// Decides which positions it likes too much, and which too little.
    pub taste: Key,
}

impl Blur {
    #[inline(always)]
    pub fn error(self, position: &Position) -> i32 {
        if self.most == 0 {
            return 0;
        }
        let (most, chance) = (i32::from(self.most), self.taste.with_position(position).0 as u16);
        ((i32::from(chance) * (2 * most + 1)) >> u16::BITS) - most
    }
}

impl Judge {
    pub fn new(evaluation: &Evaluation, rules: Rules, blur: Blur) -> Judge {
        Judge { evaluator: evaluation.network(rules).cloned().map(Evaluator::new), blur }
    }

    #[inline(always)]
    pub fn worth<S: Simd>(&mut self, simd: S, position: &Position) -> i32 {
        let error = self.blur.error(position);
        match &mut self.evaluator {
            Some(evaluator) => evaluator.evaluate_with(simd, position) + error,
            None => heuristic::evaluate(position, error),
        }
    }
}

/// A lead fades as a count nears its end, so the side that has it makes progress while there is time.
#[inline(always)]
pub(crate) fn faded(worth: i32, node: &Node) -> Score {
    let share = |plies_left| i32::from(plies_left) + 8;
    Score::from_hundredths(worth * share(node.plies_left()) / share(COUNT_HORIZON))
}
