use kingme_pdn::Record;
use kingme_rules::{ByColor, Color};

use super::game::{Ending, Game};
use super::openings::Opening;
use super::seat::Seat;

/// Two games from one opening. A has the first mover's side in the first.
#[derive(Debug)]
pub struct Pair {
    /// Its place in the match, from 1.
    pub(super) number: u32,
    /// Each game, with A's color in it.
    pub(super) games: [(Game, Color); 2],
    /// A's name and B's, which differ even if the players do not.
    names: [String; 2],
    opening_plies: usize,
}

impl Pair {
    /// Gives `None` if the match ends first.
    pub(super) fn play(opening: &Opening, [a, b]: &mut [Seat; 2]) -> Option<Pair> {
        let names = [format!("A: {}", a.player), format!("B: {}", b.player)];
        let mut play = |color| Some((Game::play(opening, seated(color, [a, b]))?, color));
        let first = opening.line.position().rules().first_mover();
        let games = [play(first)?, play(!first)?];
        Some(Pair {
            number: opening.number,
            games,
            names,
            opening_plies: opening.line.routes().len(),
        })
    }

    /// The two games, with the players, the end of the opening and the reason for the result.
    pub fn records(&self) -> [Record; 2] {
        [0, 1].map(|index| {
            let (game, a) = &self.games[index];
            let mut record = Record::new(game.line.clone(), Some(game.verdict()));
            let names = seated(*a, self.names.each_ref());
            for (name, value) in [
                ("Event", "kingme lab match"),
                ("Round", &self.round(index)),
                ("White", names.white),
                ("Black", names.black),
            ] {
                record.tags_mut().set(name, value).expect("these are names of tags");
            }
            record.add_comment(self.opening_plies, "End of the opening.");
            record.add_comment(game.line.routes().len(), &format!("{}.", game.ending));
            record
        })
    }

    /// A sentence for each game that was lost by a fault and not on the board.
    pub fn forfeits(&self) -> impl Iterator<Item = String> {
        self.games.iter().enumerate().filter_map(|(index, (game, a))| {
            let Ending::Forfeit(loser, fault) = &game.ending else { return None };
            let name = seated(*a, ["A", "B"])[*loser];
            Some(format!("{name} forfeits game {}: it {fault}", self.round(index)))
        })
    }

    fn round(&self, index: usize) -> String {
        format!("{}.{}", self.number, index + 1)
    }
}

/// A's value and B's, by the colors that they have when A has this one.
fn seated<T>(color_of_a: Color, [a, b]: [T; 2]) -> ByColor<T> {
    match color_of_a {
        Color::Black => ByColor { black: a, white: b },
        Color::White => ByColor { black: b, white: a },
    }
}
