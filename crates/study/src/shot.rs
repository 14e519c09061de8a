use std::fmt;

use kingme_rules::{Position, Route};

use crate::material::{after, captures_due, lead};

/// Play in which every reply is a capture, and after which the attacker is ahead of where it began.
///
/// It prints as players speak of it: "a two-for-one shot".
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shot {
    /// Both sides' moves, from the attacker's first to its last capture or crowning.
    pub play: Vec<Route>,
    /// The pieces that the attacker takes.
    pub taken: u32,
    /// The pieces that it gives up, with any that are taken straight after the shot.
    pub given: u32,
    /// The kings among those that it takes.
    pub kings_taken: u32,
    /// Whether the attacker gets a king.
    pub crowns: bool,
}

impl Shot {
    /// The shot for the side to move with which a line of legal play begins, if there is one.
    pub fn along(position: &Position, play: &[Route]) -> Option<Shot> {
        let is_forcing = |&(ply, route): &(usize, &Route)| ply % 2 == 0 || is_capture(route);
        let forced = play.iter().enumerate().take_while(is_forcing).count();
        let mut play = play[..forced].to_vec();
        // A search's line may stop in the middle of an exchange.
        play.extend(captures_due(&after(position, &play)));
        (1..=play.len()).find_map(|plies| Shot::ending_with(position, &play[..plies]))
    }

    fn ending_with(start: &Position, play: &[Route]) -> Option<Shot> {
        let (attacker, end) = (start.turn(), after(start, play));
        let has_won = end.winner().is_some_and(|(winner, _)| winner == attacker);
        if end.must_capture() || lead(&end, attacker) <= lead(start, attacker) && !has_won {
            return None;
        }
        let own = || play.iter().enumerate().step_by(2);
        own().find(|(_, route)| is_capture(route))?;
        let (last, _) = own().rfind(|(_, route)| is_capture(route) || route.as_move().crowns())?;
        let lost = |side| start.pieces(side).len() - end.pieces(side).len();
        let kings_taken = own().map(|(ply, route)| {
            (after(start, &play[..ply]).kings(!attacker) & route.as_move().captured()).len()
        });
        Some(Shot {
            play: play[..=last].to_vec(),
            taken: lost(!attacker),
            given: lost(attacker),
            kings_taken: kings_taken.sum(),
            crowns: own().any(|(_, route)| route.as_move().crowns()),
        })
    }

    /// Whether it begins by giving a piece up, and not by taking one that was left to be taken.
    pub fn is_sacrifice(&self) -> bool {
        self.play[..self.play.len() - 1].iter().step_by(2).any(|route| !is_capture(route))
    }

    /// What the attacker comes away with: "a man", "three pieces for two".
    pub(crate) fn booty(&self) -> String {
        let taken = match (self.taken, self.kings_taken) {
            (1, 0) => "a man".into(),
            (1, _) => "a king".into(),
            (taken, 0) => format!("{} men", in_words(taken)),
            (taken, _) => format!("{} pieces", in_words(taken)),
        };
        match self.given {
            0 => taken,
            given if given < self.taken => format!("{taken} for {}", in_words(given)),
            _ if self.kings_taken > 0 => "a king in an exchange".into(),
            _ if self.crowns => "an exchange that ends on the king row".into(),
            _ => "an exchange that ends the game".into(),
        }
    }
}

impl fmt::Display for Shot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.taken > self.given {
            let article = if matches!(self.taken, 8 | 11) { "an" } else { "a" };
            write!(f, "{article} {}-for-{} shot", in_words(self.taken), in_words(self.given))
        } else if self.kings_taken > 0 {
            f.write_str("a shot that takes a king")
        } else if self.crowns {
            f.write_str("a shot for a king")
        } else {
            f.write_str("a shot that ends the game")
        }
    }
}

fn is_capture(route: &Route) -> bool {
    route.as_move().is_capture()
}

/// A count of one side's pieces, in a word.
pub(crate) fn in_words(pieces: u32) -> &'static str {
    let words = "none one two three four five six seven eight nine ten eleven twelve";
    words.split(' ').nth(pieces as usize).unwrap_or("many")
}
