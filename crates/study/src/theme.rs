use kingme_rules::{Color, Position, Route};

use crate::Shot;
use crate::material::after;

/// A pattern by which players know a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// One piece is given, and two are taken.
    TwoForOne,
    /// One is given, and three or more are taken.
    ManyForOne,
    /// Two or more are given.
    DoubleSacrifice,
    /// A man is made to jump into the king row, and as a king to jump out again.
    InAndOut,
    /// One of the attacker's men jumps backward.
    BackwardJump,
    /// One of its kings takes two pieces or more in a move.
    KingsSweep,
    /// It gets a king.
    Breakthrough,
    /// It takes a king.
    KingTrap,
    /// The first move offers nothing new: it uses the time that a threatened capture gives.
    QuietFirstMove,
}

impl Theme {
    /// Every theme.
    pub const ALL: [Theme; 9] = [
        Theme::TwoForOne,
        Theme::ManyForOne,
        Theme::DoubleSacrifice,
        Theme::InAndOut,
        Theme::BackwardJump,
        Theme::KingsSweep,
        Theme::Breakthrough,
        Theme::KingTrap,
        Theme::QuietFirstMove,
    ];

    /// Its name in addresses and JSON, and its name for people.
    pub const fn names(self) -> (&'static str, &'static str) {
        match self {
            Theme::TwoForOne => ("two-for-one", "Two for one"),
            Theme::ManyForOne => ("many-for-one", "Three or more for one"),
            Theme::DoubleSacrifice => ("double-sacrifice", "Double sacrifice"),
            Theme::InAndOut => ("in-and-out", "In and out"),
            Theme::BackwardJump => ("backward-jump", "Backward jump"),
            Theme::KingsSweep => ("kings-sweep", "King’s sweep"),
            Theme::Breakthrough => ("breakthrough", "Breakthrough"),
            Theme::KingTrap => ("king-trap", "King trap"),
            Theme::QuietFirstMove => ("quiet-first-move", "Quiet first move"),
        }
    }

    /// Whether a shot from this position shows it.
    pub fn is_in(self, start: &Position, shot: &Shot) -> bool {
        let (attacker, play) = (start.turn(), &shot.play);
        let mut own = play.iter().enumerate().step_by(2).map(|(ply, route)| {
            (route, after(start, &play[..ply]).kings(attacker).contains(route.as_move().from()))
        });
        match self {
            Theme::TwoForOne => (shot.given, shot.taken) == (1, 2),
            Theme::ManyForOne => shot.given == 1 && shot.taken > 2,
            Theme::DoubleSacrifice => shot.given > 1,
            Theme::InAndOut => {
                let replies = Vec::from_iter(play.iter().skip(1).step_by(2).map(Route::as_move));
                let goes_out = |index: usize| {
                    replies[index..].iter().skip(1).any(|it| it.from() == replies[index].to())
                };
                (0..replies.len()).any(|index| replies[index].crowns() && goes_out(index))
            }
            Theme::BackwardJump => {
                own.any(|(route, is_king)| !is_king && goes_back(route, attacker))
            }
            Theme::KingsSweep => own.any(|(route, is_king)| is_king && route.jumps().len() > 1),
            Theme::Breakthrough => shot.crowns,
            Theme::KingTrap => shot.kings_taken > 0,
            Theme::QuietFirstMove => play
                .get(1)
                .is_some_and(|reply| start.passed().legal_moves().contains(&reply.as_move())),
        }
    }
}

/// Black's men go up the numbers.
fn goes_back(route: &Route, side: Color) -> bool {
    route
        .squares()
        .windows(2)
        .any(|hop| (hop[1].number() < hop[0].number()) == (side == Color::Black))
}
