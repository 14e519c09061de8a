use kingme_rules::ByColor;

use crate::{Finish, GuestId, Rotation};

/// Who waits to play, the next first. The two who are playing are not in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Queue(pub(crate) Vec<GuestId>);

impl Queue {
    pub(crate) fn remove(&mut self, guest: GuestId) {
        self.0.retain(|&other| other != guest);
    }

    /// A place past the end is the end.
    pub(crate) fn place(&mut self, guest: GuestId, place: usize) {
        self.remove(guest);
        self.0.insert(place.min(self.0.len()), guest);
    }

    /// Where the two who have played go, one after the other. `games` counts a guest's games, this one included.
    pub(crate) fn places_after(
        &self,
        players: ByColor<GuestId>,
        finish: Finish,
        rotation: Rotation,
        games: impl Fn(GuestId) -> u32,
    ) -> [(GuestId, usize); 2] {
        let (first, second) = match finish {
            Finish::Won(winner) => (players[winner], players[!winner]),
            Finish::Drawn | Finish::Abandoned => (players.black, players.white),
        };
        let stays = matches!(
            (finish, rotation),
            (Finish::Won(_), Rotation::WinnerStays) | (Finish::Abandoned, _)
        );
        // At the back, the one who has played less stands first.
        let (first, second) =
            if !stays && games(second) < games(first) { (second, first) } else { (first, second) };
        let back = self.0.len();
        let places = match finish {
            Finish::Abandoned => (0, 1),
            _ if stays => (0, back + 1),
            // With an even queue the same two would meet again for ever. One steps ahead of the last
            // in line, where that takes nobody's turn.
            _ if back.is_multiple_of(2)
                && self.0.last().is_some_and(|&last| games(last) >= games(first)) =>
            {
                (back - 1, back + 1)
            }
            _ => (back, back + 1),
        };
        [(first, places.0), (second, places.1)]
    }
}
