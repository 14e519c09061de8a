//! Who drinks the glasses that are on the board when the game ends.

use kingme_rules::{ByColor, Color};

use crate::{Glasses, Serving};

/// Each player's share. `loser` is `None` in a draw.
pub(crate) fn share(left: ByColor<Glasses>, loser: Option<Color>, split: bool) -> ByColor<Serving> {
    let has_more =
        if left.white.halves() > left.black.halves() { Color::White } else { Color::Black };
    let (taker, taken) = match (loser, split) {
        (None, false) => return ByColor::default(),
        (Some(loser), false) => (loser, left),
        (_, true) => {
            let taker = loser.unwrap_or(has_more);
            (taker, larger_share(left, taker))
        }
    };
    let rest = ByColor::from_fn(|color| left[color] - taken[color]);
    ByColor::from_fn(|color| Serving {
        glasses: if color == taker { taken } else { rest },
        sips: 0,
    })
}

/// The smallest share that is at least half. Of those, the one that hands over least drink, and
/// then fewest glasses, to the other color's player. There are at most 49 x 49 to look at.
fn larger_share(left: ByColor<Glasses>, taker: Color) -> ByColor<Glasses> {
    let volume = |glasses: &ByColor<Glasses>| glasses.black.halves() + glasses.white.halves();
    subsets(left.black)
        .flat_map(|black| subsets(left.white).map(move |white| ByColor { black, white }))
        .filter(|taken| 2 * volume(taken) >= volume(&left))
        .min_by_key(|taken| {
            let handed_over = taken[!taker] + (left[taker] - taken[taker]);
            (volume(taken), handed_over.halves(), handed_over.half + handed_over.full)
        })
        .unwrap_or(left)
}

fn subsets(of: Glasses) -> impl Iterator<Item = Glasses> {
    (0..=of.half).flat_map(move |half| (0..=of.full).map(move |full| Glasses { half, full }))
}
