use crate::{
    ClubRules, Color, Count, DrawCounts, DrawRule, Illegal, Move, Outcome, Position, Route,
};

/// A start position and the moves played from it, with the state of the draw rules.
///
/// A line can be played on past a draw, as records and games with claimed draws are: ask
/// [`outcome`](Line::outcome) after each move.
///
/// ```
/// use kingme_rules::{Line, Position, Rules};
///
/// let mut line = Line::new(Position::start(Rules::Pool));
/// line.play(line.position().parse_move("11-15")?)?;
/// assert_eq!((line.positions().len(), line.outcome()), (2, None));
/// assert_eq!(line.undo().unwrap().to_string(), "11-15");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// One more than there are routes, as are the counts.
    positions: Vec<Position>,
    counts: Vec<DrawCounts>,
    routes: Vec<Route>,
}

impl Line {
    /// A line with no move yet, under all of its rule set's draw rules.
    pub fn new(start: Position) -> Line {
        Line::with_club_rules(start, ClubRules::On)
    }

    /// A line with no move yet, with pool's club rules on or off.
    pub fn with_club_rules(start: Position, club: ClubRules) -> Line {
        let counts = vec![DrawCounts::new(&start, club)];
        Line { positions: vec![start], counts, routes: Vec::new() }
    }

    /// The current position.
    pub fn position(&self) -> &Position {
        &self.positions[self.routes.len()]
    }

    /// The start position, then the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves, by the routes that they took.
    pub fn routes(&self) -> &[Route] {
        &self.routes
    }

    /// Plays a route of the current position.
    pub fn play(&mut self, route: Route) -> Result<(), Illegal> {
        let before = *self.position();
        if !before.routes().contains(&route) {
            return Err(Illegal::OtherPosition);
        }
        let after = before.play_unchecked(route.as_move());
        self.counts.push(self.draw_counts().after(&before, route.as_move(), &after));
        self.positions.push(after);
        self.routes.push(route);
        Ok(())
    }

    /// Plays a move of the current position, by the first of its routes.
    pub fn play_move(&mut self, mv: Move) -> Result<(), Illegal> {
        self.play(self.position().route(mv).ok_or(Illegal::OtherPosition)?)
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<Route> {
        let route = self.routes.pop()?;
        self.positions.pop();
        self.counts.pop();
        Some(route)
    }

    /// How the rules end the game here, if they do. A win outranks a count that ends on the same move.
    pub fn outcome(&self) -> Option<Outcome> {
        if let Some((winner, defeat)) = self.position().winner() {
            return Some(Outcome::Win(winner, defeat));
        }
        self.counts()
            .into_iter()
            .find(|count| count.is_over())
            .map(|count| Outcome::Draw(count.rule))
    }

    /// How far each draw rule in force has run.
    pub fn counts(&self) -> Vec<Count> {
        let mut counts: Vec<Count> = self.draw_counts().running().collect();
        if self.draw_counts().repetition_draws() {
            // None can stand again after a capture or a man's move.
            let fixed = |it: &Position| (it.piece_count(), Color::ALL.map(|side| it.men(side)));
            let since = self
                .positions
                .iter()
                .rev()
                .take_while(|other| fixed(other) == fixed(self.position()));
            let times = since.filter(|&other| other == self.position()).count();
            counts.push(Count { rule: DrawRule::Repetition, done: times as u32 });
        }
        counts
    }

    /// The move counts in the form that a search carries on.
    pub fn draw_counts(&self) -> DrawCounts {
        self.counts[self.routes.len()]
    }
}
