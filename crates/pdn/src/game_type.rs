use kingme_rules::{Color, Rules};

use crate::{PdnError, Tags};

/// Names the rule set that has no GameType of its own.
pub(crate) const RULES_TAG: &str = "KingmeRules";

/// What a record's tags say of its rules.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct GameType {
    pub(crate) rules: Option<Rules>,
    /// What the record calls the first mover, if it says.
    pub(crate) first_mover: Option<Color>,
}

impl GameType {
    pub(crate) const fn number(rules: Rules) -> u8 {
        match rules {
            Rules::English => 21,
            Rules::Pool | Rules::PoolForward => 23,
            Rules::Russian => 25,
            Rules::Brazilian => 26,
        }
    }

    pub(crate) fn of(tags: &Tags) -> Result<GameType, PdnError> {
        const TYPES: &str =
            "21 (English), 23 (pool), 25 (Russian) or 26 (Brazilian), on the usual board";
        let stated = match tags.parse("GameType", TYPES, GameType::read)? {
            None => {
                tags.parse("Variant", "English, Pool, Russian or Brazilian", GameType::named)?
            }
            stated => stated,
        };
        let stated = stated.unwrap_or_default();
        let fits = |&rules: &Rules| {
            stated.rules.is_none_or(|stated| GameType::number(stated) == GameType::number(rules))
        };
        let ours = tags.parse(RULES_TAG, "pool-forward, with GameType 23", |name| {
            name.parse().ok().filter(fits)
        })?;
        Ok(GameType { rules: ours.or(stated.rules), ..stated })
    }

    fn read(value: &str) -> Option<GameType> {
        let value = value.replace(' ', "");
        let (number, attributes) = value.split_once(',').unwrap_or((&value, ""));
        let number = number.parse().ok()?;
        let rules = Rules::ALL.into_iter().find(|&rules| GameType::number(rules) == number)?;
        let first_mover = match attributes {
            "" => None,
            "b,8,8,n1,0" if rules.first_mover() == Color::Black => Some(Color::Black),
            "w,8,8,a0,0" => Some(Color::White),
            _ => return None,
        };
        Some(GameType { rules: Some(rules), first_mover })
    }

    fn named(variant: &str) -> Option<GameType> {
        let american = variant.contains("american").then_some(Rules::English);
        let named = Rules::ALL.into_iter().filter(|rules| variant.contains(rules.name()));
        let rules = named.max_by_key(|rules| rules.name().len());
        Some(GameType { rules: Some(rules.or(american)?), first_mover: None })
    }
}
