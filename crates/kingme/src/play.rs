//! `kingme play`

use std::env;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use kingme_drinks::{Drink, Drinker, Limit, Pair, Variations};
use kingme_engine::Level;
use kingme_play::{DrawMode, Game, Heading, Kind, Players, Settings, draw_ballot, read_drink};
use kingme_rules::{ByColor, ClubRules, Color, Rules};
use kingme_tui::{Colors, Error, Sitting};

use crate::data_dir::{DataDir, warn_of_troubles};
use crate::variation_args::VariationArgs;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    #[command(flatten)]
    new: NewGame,

    #[command(flatten)]
    variations: VariationArgs,

    /// Keep the game in this PDN file, which must be new or empty
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// Go on with the game in this PDN file, and keep it there unless --save names another
    #[arg(long, value_name = "FILE", conflicts_with_all = ["NewGame", "VariationArgs"])]
    resume: Option<PathBuf>,

    #[command(flatten)]
    data_dir: DataDir,
}

#[derive(clap::Args)]
struct NewGame {
    /// The rule set: pool, pool-forward, english, russian or brazilian [default: pool]
    #[arg(long, value_name = "R")]
    rules: Option<Rules>,

    /// Play Shot Glass Checkers. Each variation's option implies it
    #[arg(long)]
    shot_glass: bool,

    /// Play with cola and apple spritzer
    #[arg(long)]
    alcohol_free: bool,

    /// What the glasses hold [default: beer]
    #[arg(long, value_name = "PAIR", conflicts_with = "alcohol_free", value_parser = pair())]
    drinks: Option<Pair>,

    /// Black's own drink: a preset such as cola, or a name and a strength, as in "cider 4.5%"
    #[arg(long, value_name = "DRINK", conflicts_with = "alcohol_free", value_parser = read_drink)]
    black_drink: Option<Drink>,

    /// White's own drink
    #[arg(long, value_name = "DRINK", conflicts_with = "alcohol_free", value_parser = read_drink)]
    white_drink: Option<Drink>,

    /// Past so many standard drinks, Black's glasses become water: 2.5 (US), "3 uk" or "1 who"
    #[arg(long, value_name = "LIMIT")]
    black_limit: Option<Limit>,

    /// The same for White
    #[arg(long, value_name = "LIMIT")]
    white_limit: Option<Limit>,

    /// Turn off pool's repetition rule and 13 count
    #[arg(long)]
    no_club_rules: bool,

    /// Let a draw rule wait until a player claims it
    #[arg(long)]
    claim_draws: bool,

    /// Who plays Black: human, or a level from 1 to 8 [default: a human moves first, against level 3]
    #[arg(long, value_name = "human|LEVEL")]
    black: Option<Player>,

    /// Who plays White. If just one side is given a level, the other is human
    #[arg(long, value_name = "human|LEVEL")]
    white: Option<Player>,

    /// The start position, such as W:W15,K3:B19
    #[arg(long, value_name = "F")]
    fen: Option<String>,

    /// Start pool from a three-move opening, drawn by lot
    #[arg(long, conflicts_with = "fen")]
    ballot: bool,

    /// The same seed and moves get the same replies [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

fn pair() -> impl TypedValueParser<Value = Pair> {
    PossibleValuesParser::new(Pair::ALL.map(Pair::name)).try_map(|name| name.parse::<Pair>())
}

/// A side's level, or none for a human.
#[derive(Clone, Copy)]
struct Player(Option<Level>);

impl FromStr for Player {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Player, Self::Err> {
        if text.trim().eq_ignore_ascii_case("human") {
            return Ok(Player(None));
        }
        text.parse().map(|level| Player(Some(level))).or(Err("write human, or a level from 1 to 8"))
    }
}

impl NewGame {
    /// A script could not see a toss, so only the full screen has one.
    fn sitting(&self, variations: Variations, full_screen: bool) -> anyhow::Result<Sitting> {
        let kind = self.kind(variations)?;
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        let drinkers = self.drinkers();
        // Whoever names a side for their drink or limit means to play it.
        let sides_are_open =
            self.black.is_none() && self.white.is_none() && drinkers == ByColor::default();
        let toss = full_screen && sides_are_open && matches!(kind, Kind::ShotGlass { .. });
        let levels = self.levels(kind.rules().first_mover());
        let players =
            Players::Here(if toss && !seed.is_multiple_of(2) { levels.swapped() } else { levels });
        let draw = || draw_ballot(kind.rules(), seed).context("only pool has a ballot of openings");
        let settings = Settings {
            kind,
            fen: if self.ballot { Some(draw()?.fen()) } else { self.fen.clone() },
            players,
            club_rules: if self.no_club_rules { ClubRules::Off } else { ClubRules::On },
            draws: if self.claim_draws { DrawMode::Claimed } else { DrawMode::Automatic },
            seed,
            drinkers,
        };
        let today = jiff::ZonedDateTime::now();
        let date = Some((today.year(), today.month(), today.day()));
        let game = Game::new(settings).context("invalid FEN")?;
        let sitting = Sitting::new(game, Heading { date, ..Heading::default() });
        Ok(if toss { sitting.after_a_toss() } else { sitting })
    }

    fn kind(&self, mut variations: Variations) -> anyhow::Result<Kind> {
        let drinks = self.drinks.or(self.alcohol_free.then_some(Pair::ALCOHOL_FREE));
        let has_drinks = drinks.is_some() || self.drinkers() != ByColor::default();
        if !self.shot_glass && !has_drinks && variations == Variations::default() {
            return Ok(Kind::Checkers(self.rules.unwrap_or_default()));
        }
        variations.flying_kings |= self.rules == Some(Rules::PoolForward);
        if let Some(rules) = self.rules.filter(|&rules| rules != variations.rules()) {
            bail!(
                "--rules {rules} does not fit: Shot Glass Checkers is played by english rules, \
                 or by pool-forward with --flying-kings"
            );
        }
        Ok(Kind::ShotGlass { variations, drinks: drinks.unwrap_or_default() })
    }

    fn drinkers(&self) -> ByColor<Drinker> {
        let drinker = |drink: &Option<Drink>, limit| Drinker {
            drink: drink.clone(),
            limit,
            ..Drinker::default()
        };
        ByColor {
            black: drinker(&self.black_drink, self.black_limit),
            white: drinker(&self.white_drink, self.white_limit),
        }
    }

    fn levels(&self, first: Color) -> ByColor<Option<Level>> {
        let given = ByColor { black: self.black, white: self.white };
        ByColor::from_fn(|side| match (given[side], given[!side]) {
            (Some(Player(level)), _) => level,
            (None, Some(Player(Some(_)))) => None,
            (None, _) => (side != first).then(Level::default),
        })
    }
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
    let full_screen = io::stdin().is_terminal() && io::stdout().is_terminal() && !dumb;
    let mut sitting = match &args.resume {
        Some(path) => Sitting::resume(path)?,
        None => args.new.sitting(args.variations.variations(), full_screen)?,
    };
    if let Some(path) = args.save.as_ref().or(args.resume.as_ref()) {
        sitting.save_to(path)?;
    }
    let tables = args.data_dir.growing_tables();
    let played = play(sitting.with_tablebases(tables.clone()), full_screen);
    warn_of_troubles(&tables)?;
    played
}

fn play(sitting: Sitting, full_screen: bool) -> anyhow::Result<()> {
    if full_screen {
        let no_color = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let colors = if no_color { Colors::Off } else { Colors::On };
        return kingme_tui::full_screen(sitting, colors).map_err(unwrap_io);
    }
    let played = kingme_tui::plain(sitting, io::stdin().lock(), io::stdout(), io::stderr());
    let refused = played.map_err(unwrap_io)?;
    ensure!(
        refused == 0,
        "{refused} {} refused",
        if refused == 1 { "line was" } else { "lines were" }
    );
    Ok(())
}

/// So that a closed pipe is known for what it is.
fn unwrap_io(error: Error) -> anyhow::Error {
    match error {
        Error::Io(error) => error.into(),
        other => other.into(),
    }
}
