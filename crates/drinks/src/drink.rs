use serde::{Deserialize, Serialize};

/// Two colors nearer than this, by the usual weighted distance, are easily confused in a dim room.
const ALIKE: i32 = 130;

/// What one side's glasses hold, and how they look. Its JSON is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drink {
    /// Its name as it stands in a sentence: "dark beer".
    pub name: String,
    /// The liquid's red, green and blue.
    pub color: [u8; 3],
    /// Alcohol by volume, in tenths of a percent.
    pub strength: u16,
    /// Whether it is served in colored glasses, to tell it from a like drink in clear ones.
    pub coloured_glass: bool,
}

impl Drink {
    /// The strength from which a drink gets a warning: about that of wine.
    pub const STRONG: u16 = 100;

    /// Four drinks with alcohol and four without. None is a spirit, on purpose.
    pub fn presets() -> [Drink; 8] {
        [
            ("dark beer", 0x4a2410, 50),
            ("light beer", 0xf4bd35, 50),
            ("red spritzer", 0x9c1738, 60),
            ("white spritzer", 0xf1e7a6, 60),
            ("cola", 0x38190f, 0),
            ("apple spritzer", 0xeccb5a, 0),
            ("orange juice", 0xf7860f, 0),
            ("water", 0xc4e6f5, 0),
        ]
        .map(|(name, rgb, strength): (_, u32, _)| {
            let [_, color @ ..] = rgb.to_be_bytes();
            Drink { name: name.into(), color, strength, coloured_glass: false }
        })
    }

    /// What a glass becomes past a player's limit.
    pub fn water() -> Drink {
        let [.., water] = Drink::presets();
        water
    }

    /// What is shown in place of a drink that is its drinker's own business: a dark one, and a light one.
    pub fn stand_ins() -> [Drink; 2] {
        let [dark, light, ..] = Drink::presets();
        [("dark drink", dark), ("light drink", light)].map(|(name, like)| Drink {
            name: name.into(),
            strength: 0,
            ..like
        })
    }

    /// Its alcohol by volume.
    pub fn percent(&self) -> f64 {
        f64::from(self.strength) / 10.0
    }

    /// Its color as `#rrggbb`.
    pub fn hex_color(&self) -> String {
        let [red, green, blue] = self.color;
        format!("#{red:02x}{green:02x}{blue:02x}")
    }

    /// Whether there is any alcohol in it.
    pub const fn has_alcohol(&self) -> bool {
        self.strength > 0
    }

    /// Itself, or if it has alcohol the preset without any that looks most like it.
    #[must_use]
    pub fn without_alcohol(&self) -> Drink {
        let soft =
            Drink::presets().into_iter().chain([self.clone()]).filter(|drink| !drink.has_alcohol());
        let nearest = soft.rev().min_by_key(|drink| drink.squared_distance(self));
        nearest.unwrap_or_else(Drink::water)
    }

    /// What a leftover glass of it holds for a player whose own drink is `own`. One who drinks no
    /// alcohol is never given any.
    pub fn given_to<'a>(&'a self, own: &'a Drink) -> &'a Drink {
        if self.has_alcohol() && !own.has_alcohol() { own } else { self }
    }

    /// Whether two sides with these drinks, in like glasses, would be hard to tell apart.
    pub fn looks_like(&self, other: &Drink) -> bool {
        self.squared_distance(other) < ALIKE * ALIKE
    }

    fn squared_distance(&self, other: &Drink) -> i32 {
        let channels = self.color.into_iter().zip(other.color).zip([2, 4, 3]);
        channels.map(|((a, b), weight)| weight * (i32::from(a) - i32::from(b)).pow(2)).sum()
    }
}
