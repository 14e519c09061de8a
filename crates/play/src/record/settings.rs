use kingme_drinks::{Pair, Variations};
use kingme_pdn::{NodeId, PdnError, Record, Tags};
use kingme_rules::{ByColor, Color, Position, Rules};

use super::{items, set};
use crate::{DrawMode, Kind, Players, Settings, TimeControl};

const SHOT_GLASS: &str = "KingmeShotGlass";
const VARIATIONS: &str = "KingmeVariations";
const LEVEL: ByColor<&str> = ByColor { black: "KingmeBlackLevel", white: "KingmeWhiteLevel" };
const APART: &str = "KingmeApart";
pub(super) const DRAWS: &str = "KingmeDraws";
const SEED: &str = "KingmeSeed";
pub(super) const TAGS: [&str; 8] =
    [SHOT_GLASS, VARIATIONS, LEVEL.black, LEVEL.white, APART, Tags::CLUB_RULES, DRAWS, SEED];

pub(super) fn write(settings: &Settings, tags: &mut Tags) {
    if let Kind::ShotGlass { mut variations, drinks } = settings.kind {
        set(tags, SHOT_GLASS, drinks.name());
        let chosen = switches(&mut variations).into_iter().filter(|(_, on)| **on);
        let names: Vec<&str> = chosen.map(|(name, _)| name).collect();
        if !names.is_empty() {
            set(tags, VARIATIONS, &names.join(", "));
        }
    }
    for color in Color::ALL {
        if let Some(level) = settings.players.computer(color) {
            set(tags, LEVEL[color], &level.to_string());
        }
    }
    if let Players::Apart(control) = settings.players {
        let clock = control.map(|control| match control.days() {
            Some(days) => format!("{days} days"),
            None => format!("{}+{}", control.initial().as_secs(), control.increment().as_secs()),
        });
        set(tags, APART, clock.as_deref().unwrap_or("untimed"));
    }
    tags.set_club_rules(settings.club_rules);
    let draws = match settings.draws {
        DrawMode::Automatic => "automatic",
        DrawMode::Claimed => "claimed",
    };
    set(tags, DRAWS, draws);
    set(tags, SEED, &settings.seed.to_string());
}

pub(super) fn read(record: &Record) -> Result<Settings, PdnError> {
    let (tags, start) = (record.tags(), *record.tree()[NodeId::START].position());
    let draws = tags.parse(DRAWS, "automatic or claimed", |value| match value {
        "automatic" => Some(DrawMode::Automatic),
        "claimed" => Some(DrawMode::Claimed),
        _ => None,
    })?;
    let kind = kind(tags, start.rules())?;
    Ok(Settings {
        kind,
        drinkers: super::drinkers::read(tags, kind)?,
        fen: (start != Position::start(start.rules())).then(|| start.fen()),
        players: players(tags)?,
        club_rules: tags.club_rules()?,
        draws: draws.unwrap_or_default(),
        seed: tags.parse(SEED, "a whole number", |seed| seed.parse().ok())?.unwrap_or_default(),
    })
}

fn kind(tags: &Tags, rules: Rules) -> Result<Kind, PdnError> {
    let pairs = format!("one of {}", Pair::ALL.map(Pair::name).join(", "));
    let Some(drinks) = tags.parse(SHOT_GLASS, &pairs, |name| name.parse().ok())? else {
        tags.parse(VARIATIONS, &format!("given with {SHOT_GLASS}"), |_| None::<()>)?;
        return Ok(Kind::Checkers(rules));
    };
    let variations = variations(tags, Variations::default())?;
    if variations.rules() != rules {
        let expected = "in an English game, or in a pool-forward one with flying-kings";
        return Err(tags.fault(SHOT_GLASS, expected));
    }
    Ok(Kind::ShotGlass { variations, drinks })
}

/// Those that the tags name, added to `variations`.
pub(super) fn variations(tags: &Tags, mut variations: Variations) -> Result<Variations, PdnError> {
    tags.parse(VARIATIONS, "a list of costly-crown, flying-kings, split-the-rest", |list| {
        items(list).try_for_each(|item| {
            *switches(&mut variations).into_iter().find(|(name, _)| *name == item)?.1 = true;
            Some(())
        })
    })?;
    Ok(variations)
}

fn switches(variations: &mut Variations) -> [(&'static str, &mut bool); 3] {
    let Variations { costly_crown, flying_kings, split_the_rest } = variations;
    [
        ("costly-crown", costly_crown),
        ("flying-kings", flying_kings),
        ("split-the-rest", split_the_rest),
    ]
}

fn players(tags: &Tags) -> Result<Players, PdnError> {
    let level = |tag| tags.parse(tag, "a level from 1 to 8", |level| level.parse().ok());
    let levels = ByColor { black: level(LEVEL.black)?, white: level(LEVEL.white)? };
    let apart = tags.parse(APART, "untimed, seconds as in 300+5, or 1, 3 or 7 days", |value| {
        if value == "untimed" {
            return Some(None);
        }
        if let Some(days) = value.strip_suffix(" days").or(value.strip_suffix(" day")) {
            return TimeControl::over_days(days.parse().ok()?).ok().map(Some);
        }
        let (seconds, increment) = value.split_once('+')?;
        TimeControl::new(seconds.parse().ok()?, increment.parse().ok()?).ok().map(Some)
    })?;
    match apart {
        None => Ok(Players::Here(levels)),
        Some(control) if levels == ByColor::default() => Ok(Players::Apart(control)),
        Some(_) => Err(tags.fault(APART, "left out where the computer plays")),
    }
}
