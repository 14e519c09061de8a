//! `kingme tally`

use std::io::{self, Read, Write};

use anyhow::{Context, anyhow};
use clap::ValueHint;
use kingme_drinks::{Amount, Pair, Tally, Variations};
use kingme_play::{Game, Kind, Reckoning, Verdict};
use kingme_rules::Color;

use crate::input::Input;
use crate::variation_args::VariationArgs;

#[derive(clap::Args)]
pub struct Args {
    /// A PDN file of one game, or - for standard input
    #[arg(value_hint = ValueHint::FilePath)]
    file: Input,

    #[command(flatten)]
    variations: VariationArgs,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Answer {
    black: Due,
    white: Due,
    standing: u32,
    poured: u32,
}

#[derive(serde::Serialize)]
struct Due {
    halves: u32,
    sips: u32,
}

impl Answer {
    fn new(tally: &Tally) -> Answer {
        let [black, white] = [Color::Black, Color::White].map(|color| {
            let Amount { halves, sips } = tally.due(color);
            Due { halves, sips }
        });
        Answer { black, white, standing: tally.standing(), poured: tally.poured() }
    }
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let name = &args.file;
    let bytes = read(name).with_context(|| format!("cannot read {name}"))?;
    let reckoning = reckon(&bytes, args.variations.variations())
        .with_context(|| format!("cannot tally {name}"))?;
    reckoning
        .warnings
        .iter()
        .try_for_each(|warning| writeln!(io::stderr(), "warning: {warning}"))?;
    let text = if args.json {
        serde_json::to_string(&Answer::new(&reckoning.tally))?
    } else {
        table(&reckoning)
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

/// Up to the first byte that shows the input to be too large for a record.
fn read(input: &Input) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.open()?.take(Game::MOST_PDN_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn reckon(bytes: &[u8], variations: Variations) -> anyhow::Result<Reckoning> {
    Reckoning::from_pdn(bytes, variations).map_err(|error| {
        let flying_kings = !variations.flying_kings;
        let way = if flying_kings { "with" } else { "without" };
        match Reckoning::from_pdn(bytes, Variations { flying_kings, ..variations }) {
            Ok(_) => anyhow!("{error}\nThe game is legal {way} --flying-kings"),
            Err(_) => error.into(),
        }
    })
}

fn table(&Reckoning { variations, verdict, ref tally, .. }: &Reckoning) -> String {
    let kind = Kind::ShotGlass { variations, drinks: Pair::default() };
    let title = [kind.title()].into_iter().chain(kind.variations()).collect::<Vec<_>>().join(", ");
    let result = match verdict {
        Some(Verdict::Win(winner)) => format!("{winner} won"),
        Some(Verdict::Draw) => "drawn".into(),
        None => "unfinished".into(),
    };
    let halves = |halves| Amount { halves, sips: 0 };
    let rows = [
        ("Due to Black", tally.due(Color::Black)),
        ("Due to White", tally.due(Color::White)),
        ("Standing", halves(tally.standing())),
        ("Poured", halves(tally.poured())),
    ];
    let rows = rows.map(|(name, amount)| format!("{name:<12}  {:>6}  {amount}", amount.halves));
    format!("{title}: {result}\n\n{:>20}  In all\n{}", "Halves", rows.join("\n"))
}
