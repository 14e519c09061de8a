//! The players' own drinks and limits.

use kingme_drinks::Drinker;
use kingme_pdn::{PdnError, Tags};
use kingme_rules::{ByColor, Color};

use super::set;
use crate::own_drink::{in_a_clear_glass, write_drink};
use crate::{Game, Kind, read_drink};

/// For Black and for White: what the glasses hold, what the player has changed to since, their limit, and
/// what they had in earlier games.
pub(super) const TAGS: [[&str; 4]; 2] = [
    ["KingmeBlackDrink", "KingmeBlackSwitch", "KingmeBlackLimit", "KingmeBlackEarlier"],
    ["KingmeWhiteDrink", "KingmeWhiteSwitch", "KingmeWhiteLimit", "KingmeWhiteEarlier"],
];
const A_DRINK: &str = "a preset such as cola, or a drink such as cider 4.5% #d9822b";

fn sides() -> impl Iterator<Item = (Color, [&'static str; 4])> {
    [Color::Black, Color::White].into_iter().zip(TAGS)
}

pub(super) fn write(game: &Game, reader: &[Color], tags: &mut Tags) {
    let (Some(ledger), Kind::ShotGlass { drinks, .. }) = (game.ledger(), game.settings().kind)
    else {
        return;
    };
    for (side, [drink, switch, limit, earlier]) in sides() {
        let (filled_with, drinker) = (&ledger.filled_with()[side], ledger.drinker(side));
        if in_a_clear_glass(filled_with) != in_a_clear_glass(&drinks.drinks()[side]) {
            set(tags, drink, &write_drink(filled_with));
        }
        if !reader.contains(&side) {
            continue;
        }
        if ledger.own_drink(side) != *filled_with {
            set(tags, switch, &write_drink(&ledger.own_drink(side)));
        }
        if let Some(most) = drinker.limit {
            set(tags, limit, &most.to_string());
        }
        if drinker.earlier_micrograms > 0 {
            set(tags, earlier, &format!("{} g", drinker.earlier_micrograms as f64 / 1e6));
        }
    }
}

pub(super) fn read(tags: &Tags, kind: Kind) -> Result<ByColor<Drinker>, PdnError> {
    let mut drinkers = ByColor::<Drinker>::default();
    for (side, names @ [drink, switch, limit, earlier]) in sides() {
        for name in names.into_iter().filter(|_| matches!(kind, Kind::Checkers(_))) {
            tags.parse(name, "given with KingmeShotGlass", |_| None::<()>)?;
        }
        let micrograms = tags.parse(earlier, "grams of alcohol, as in 12.5 g", |text| {
            let grams: f64 = text.strip_suffix('g')?.trim().parse().ok()?;
            (grams >= 0.0).then(|| (grams * 1e6).round() as u64)
        })?;
        drinkers[side] = Drinker {
            drink: tags.parse(drink, A_DRINK, |text| read_drink(text).ok())?,
            switch: tags.parse(switch, A_DRINK, |text| read_drink(text).ok())?,
            limit: tags
                .parse(limit, "a limit such as 2.5 us, 3 uk or 1 who", |text| text.parse().ok())?,
            earlier_micrograms: micrograms.unwrap_or_default(),
        };
    }
    Ok(drinkers)
}
