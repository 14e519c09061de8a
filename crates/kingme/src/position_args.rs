use anyhow::Context;
use kingme_rules::{Position, Rules};

/// The `--rules` and `--fen` options, for a command to flatten into its own.
#[derive(clap::Args)]
pub struct PositionArgs {
    /// The rule set: pool, pool-forward, english, russian or brazilian
    #[arg(long, value_name = "R", default_value_t)]
    pub rules: Rules,

    /// The position, such as W:W15,K3:B19 [default: the start]
    #[arg(long, value_name = "F")]
    pub fen: Option<String>,
}

impl PositionArgs {
    /// The position that the two options describe.
    pub fn position(&self) -> anyhow::Result<Position> {
        match &self.fen {
            Some(fen) => Position::from_fen(self.rules, fen).context("invalid FEN"),
            None => Ok(Position::start(self.rules)),
        }
    }
}
