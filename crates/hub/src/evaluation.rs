use std::fs::File;
use std::io::{self, Read};

use kingme_engine::{Evaluation, Network};

/// Far more than a network has, and little enough to refuse any other file quickly.
const MOST_BYTES: u64 = 8 << 20;

/// The evaluation that a value of the `evaluation` parameter names: `learned`, `hand-made`, or the
/// file of a network.
pub fn read_evaluation(name: &str) -> io::Result<Evaluation> {
    let network = || {
        let mut bytes = Vec::new();
        File::open(name)?.take(MOST_BYTES).read_to_end(&mut bytes)?;
        Network::from_bytes(&bytes).map_err(io::Error::other)
    };
    match name {
        "learned" => Ok(Evaluation::Learned),
        "hand-made" => Ok(Evaluation::HandMade),
        _ => network().map(Evaluation::Network).map_err(|cause| {
            let name = crate::message::excerpt(name, 200);
            io::Error::other(format!("cannot read the network {name}: {cause}"))
        }),
    }
}
