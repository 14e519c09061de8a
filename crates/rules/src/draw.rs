use std::fmt;

use crate::{Move, Position, Rules};

/// Whether pool's club rules, repetition and the 13 count, are in force. Other rule sets ignore it.
///
/// ```
/// use kingme_rules::{ClubRules, Line, Position, Rules};
///
/// let start = Position::start(Rules::Pool);
/// assert!(Line::new(start).draw_counts().repetition_draws());
/// assert!(!Line::with_club_rules(start, ClubRules::Off).draw_counts().repetition_draws());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum ClubRules {
    /// All three draw rules apply.
    #[default]
    On,
    /// Only the 40-move rule applies.
    Off,
}

/// A rule that draws a game. It prints as the reason: "the same position stood three times".
///
/// ```
/// use kingme_rules::{DrawRule, Line, Outcome, Position, Rules};
///
/// let mut line = Line::new(Position::from_fen(Rules::English, "B:WK32:BK1")?);
/// for text in ["1-5", "32-28", "5-1", "28-32"].repeat(2) {
///     line.play(line.position().parse_move(text)?)?;
/// }
/// assert_eq!(line.outcome(), Some(Outcome::Draw(DrawRule::Repetition)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DrawRule {
    /// A position stands for the third time.
    Repetition,
    /// Pool: 40 moves by each side without a capture.
    FortyWithoutCapture,
    /// English: 40 moves by each side with no capture and no man moved.
    FortyKingMoves,
    /// Russian and Brazilian: 15 moves by each side with no capture and no man moved.
    FifteenKingMoves,
    /// Pool: a lone king has made 13 moves since three kings faced it.
    ThirteenCount,
    /// Russian and Brazilian: three or more kings have not beaten a lone king in 15 moves.
    FifteenAgainstLoneKing,
}

impl DrawRule {
    /// The count at which it draws: in moves, or for repetition in times.
    #[inline]
    pub const fn limit(self) -> u32 {
        match self {
            DrawRule::Repetition => 3,
            DrawRule::ThirteenCount => 13,
            DrawRule::FifteenKingMoves | DrawRule::FifteenAgainstLoneKing => 15,
            DrawRule::FortyWithoutCapture | DrawRule::FortyKingMoves => 40,
        }
    }
}

impl fmt::Display for DrawRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            DrawRule::Repetition => "the same position stood three times",
            DrawRule::FortyWithoutCapture => "40 moves passed without a capture",
            DrawRule::FortyKingMoves => "40 moves passed with no capture and no man moved",
            DrawRule::FifteenKingMoves => "15 moves passed with no capture and no man moved",
            DrawRule::ThirteenCount => "the lone king outlasted the 13 count",
            DrawRule::FifteenAgainstLoneKing => "the kings did not beat the lone king in 15 moves",
        })
    }
}

/// How far a draw rule has run. It prints for players: "13 count: the lone king has made 4 of 13 moves".
///
/// ```
/// use kingme_rules::{Line, Position, Rules};
///
/// let line = Line::new(Position::from_fen(Rules::Pool, "W:WK29,K30,K31:BK1")?);
/// let count = line.counts().into_iter().find(|count| count.matters()).unwrap();
/// assert_eq!(count.to_string(), "13 count: the lone king has made 0 of 13 moves");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// The rule.
    pub rule: DrawRule,
    /// The moves made, or times stood, toward the rule's [`limit`](DrawRule::limit).
    pub done: u32,
}

impl Count {
    /// Whether the rule draws the game.
    #[inline]
    pub const fn is_over(self) -> bool {
        self.done >= self.rule.limit()
    }

    /// Whether players should see it: a lone king's count from its start, the others from halfway.
    pub const fn matters(self) -> bool {
        matches!(self.rule, DrawRule::ThirteenCount | DrawRule::FifteenAgainstLoneKing)
            || self.done * 2 >= self.rule.limit()
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let limit = self.rule.limit();
        let done = self.done.min(limit);
        match self.rule {
            DrawRule::Repetition => {
                write!(f, "Repetition: this position has stood {done} of 3 times")
            }
            DrawRule::FortyWithoutCapture => write!(f, "No capture for {done} of {limit} moves"),
            DrawRule::FortyKingMoves | DrawRule::FifteenKingMoves => {
                write!(f, "No capture and no man moved for {done} of {limit} moves")
            }
            DrawRule::ThirteenCount => {
                write!(f, "13 count: the lone king has made {done} of {limit} moves")
            }
            DrawRule::FifteenAgainstLoneKing => {
                write!(f, "The lone king has held out for {done} of {limit} moves")
            }
        }
    }
}

/// The move counts of the draw rules, small enough for a search to carry from node to node.
/// Repetition needs the earlier positions, so [`Line`](crate::Line) keeps that.
///
/// ```
/// use kingme_rules::{ClubRules, DrawCounts, Position, Rules};
///
/// let before = Position::from_fen(Rules::English, "B:WK32:BK1")?;
/// let mv = before.legal_moves()[0];
/// let counts = DrawCounts::new(&before, ClubRules::On).after(&before, mv, &before.play_unchecked(mv));
/// assert_eq!((counts.plies_left(), counts.expired()), (79, None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DrawCounts {
    club: ClubRules,
    quiet: Run,
    /// Kings after a lone king.
    hunt: Option<Run>,
}

/// A count in plies: every second one completes a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Run {
    rule: DrawRule,
    /// The rule's limit in plies, kept here to spare a search the look-up.
    limit: u8,
    plies: u16,
}

impl DrawCounts {
    /// The counts of a game that starts in this position.
    pub fn new(position: &Position, club: ClubRules) -> DrawCounts {
        let rules = position.rules();
        let club = if rules.has_club_rules() { club } else { ClubRules::On };
        let rule = match rules {
            Rules::Pool | Rules::PoolForward => DrawRule::FortyWithoutCapture,
            Rules::English => DrawRule::FortyKingMoves,
            Rules::Russian | Rules::Brazilian => DrawRule::FifteenKingMoves,
        };
        DrawCounts { club, quiet: Run::new(rule, 0), hunt: Run::hunt(position, club) }
    }

    /// The counts after `mv` has been played in `before`, giving `after`.
    #[inline(always)]
    #[must_use]
    pub fn after(self, before: &Position, mv: Move, after: &Position) -> DrawCounts {
        let man_moved = before.men(before.turn()).contains(mv.from());
        let resets =
            mv.is_capture() | man_moved & (self.quiet.rule != DrawRule::FortyWithoutCapture);
        let quiet = if resets { Run { plies: 0, ..self.quiet } } else { self.quiet.next() };
        let hunt = match self.hunt {
            // The 13 count runs to the end of the game, whatever is captured.
            Some(hunt) if hunt.rule == DrawRule::ThirteenCount => Some(hunt.next()),
            hunt => Run::hunt(after, self.club).map(|start| hunt.map_or(start, Run::next)),
        };
        DrawCounts { quiet, hunt, ..self }
    }

    /// The counts that are running, a lone king's first.
    #[inline]
    pub fn running(self) -> impl Iterator<Item = Count> {
        self.hunt.into_iter().chain([self.quiet]).map(Run::count)
    }

    /// How many more plies can be played, if none of them resets a count, until a running count
    /// draws. It is 0 exactly when one has [`expired`](DrawCounts::expired).
    #[inline]
    pub fn plies_left(self) -> u32 {
        self.hunt.map_or(u32::MAX, Run::plies_left).min(self.quiet.plies_left())
    }

    /// The count that has run out, if any. A move that wins outranks it: check that first.
    #[inline]
    pub fn expired(self) -> Option<DrawRule> {
        let over = |run: &Run| run.plies_left() == 0;
        self.hunt.filter(over).or(Some(self.quiet).filter(over)).map(|run| run.rule)
    }

    /// Whether a position that stands for the third time draws this game.
    #[inline]
    pub fn repetition_draws(self) -> bool {
        self.club == ClubRules::On
    }
}

impl Run {
    #[inline]
    fn new(rule: DrawRule, plies: u16) -> Run {
        Run { rule, limit: 2 * rule.limit() as u8, plies }
    }

    /// The count against a lone king that this material starts.
    #[inline(always)]
    fn hunt(position: &Position, club: ClubRules) -> Option<Run> {
        let lone = [position.turn(), !position.turn()].into_iter().find(|&color| {
            position.men(color).is_empty()
                && position.kings(color).len() == 1
                && position.kings(!color).len() >= 3
        })?;
        match position.rules() {
            Rules::Pool | Rules::PoolForward => {
                // Only the lone king's moves count, so each must fall on a second ply.
                let plies = u16::from(position.turn() == lone);
                (club == ClubRules::On && position.pieces(!lone).len() == 3)
                    .then_some(Run::new(DrawRule::ThirteenCount, plies))
            }
            Rules::Russian | Rules::Brazilian => {
                Some(Run::new(DrawRule::FifteenAgainstLoneKing, 0))
            }
            Rules::English => None,
        }
    }

    #[inline]
    fn next(self) -> Run {
        Run { plies: self.plies.saturating_add(1), ..self }
    }

    #[inline]
    fn plies_left(self) -> u32 {
        u32::from(self.limit).saturating_sub(self.plies.into())
    }

    #[inline]
    fn count(self) -> Count {
        Count { rule: self.rule, done: u32::from(self.plies / 2) }
    }
}
