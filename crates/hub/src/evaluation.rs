use std::io;

use kingme_engine::{Evaluation, Network};

/// The evaluation that a value of the `evaluation` parameter names: `learned`, `heuristic`, or the
/// file of a network.
pub fn read_evaluation(name: &str) -> io::Result<Evaluation> {
    match name {
        "learned" => Ok(Evaluation::Learned),
        "heuristic" => Ok(Evaluation::Heuristic),
        _ => Network::read(name.as_ref()).map(Evaluation::Network).map_err(|cause| {
            let name = crate::message::excerpt(name, 200);
            io::Error::other(format!("cannot read the network {name}: {cause}"))
        }),
    }
}
