//! Drills in the classic endings, against perfect play, with every move judged by the tables.
//!
//! Only a win or a count ends a drill's game: the tables know no repetition, and their verdicts are to
//! be exact.

mod catalogue;

use std::ops::RangeInclusive;

use kingme_rules::{
    ClubRules, Color, DrawCounts, Line, Move, Piece, Position, Rules, Setup, SquareSet,
};
use kingme_tablebase::{Prover, Standing, Tablebase, Value, Verdict};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use crate::attempt::{is_over, play, replay};
use crate::{Attempt, Error, Judgement, Stage};

/// Far more than any drill needs, so it ends only a search in tables that have failed.
const MOST_DEALS: usize = 1_000_000;
/// For one attempt: a second or two of work, which few positions need.
const PROOF_BUDGET: u32 = 400_000;

/// One kind of ending to practice.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Drill {
    /// Its name in addresses, such as `three-kings`.
    pub name: &'static str,
    /// Its name for people.
    pub title: &'static str,
    /// The idea that it teaches.
    pub advice: &'static str,
    /// The rule set.
    pub rules: Rules,
    /// What the player is to do.
    pub goal: Goal,
    /// One of its positions, as FEN. Every other has the same pieces, and the player to move.
    pub example: &'static str,
    /// Where the player's kings may start.
    king_squares: SquareSet,
    /// How many of the player's moves the shortest win takes, or in a draw how many first moves lose.
    difficulty: RangeInclusive<u16>,
}

/// What the player is to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Win before a count draws the game.
    Win,
    /// Make this many moves, and not be lost.
    Hold(u16),
}

impl Drill {
    /// The drill with this name.
    pub fn named(name: &str) -> Option<&'static Drill> {
        Drill::ALL.iter().find(|drill| drill.name == name)
    }

    /// The [`example`](Drill::example), read.
    pub fn example_position(&self) -> Position {
        Position::from_fen(self.rules, self.example).expect("a test reads every example")
    }

    /// A position to start from. The same seed gives the same one.
    pub fn deal(&self, seed: u64, tables: &Tablebase) -> Result<Position, Error> {
        let (example, mut rng) = (self.example_position(), Pcg64::seed_from_u64(seed));
        self.check_tables(tables)?;
        let mut squares: Vec<_> = SquareSet::ALL.iter().collect();
        for _ in 0..MOST_DEALS {
            squares.shuffle(&mut rng);
            let pieces = squares.iter().copied().zip(pieces(&example)).collect();
            if let Ok(position) = Position::new(self.rules, &Setup { turn: example.turn(), pieces })
                && self.deals(&position, tables)?
            {
                return Ok(position);
            }
        }
        Err(Error::NoTables)
    }

    /// Whether it could deal this position, which has its pieces.
    fn deals(&self, position: &Position, tables: &Tablebase) -> Result<bool, Error> {
        let is_quiet = !position.must_capture() && !position.is_threatened();
        let kings = position.kings(position.turn());
        if !is_quiet || kings & self.king_squares != kings {
            return Ok(false);
        }
        let difficulty = match (self.goal, tables.probe(position).ok_or(Error::NoTables)?) {
            (Goal::Win, Value::Win(plies)) => plies.div_ceil(2),
            (Goal::Hold(_), Value::Draw) => {
                let loses = |&&mv: &&_| tables.probe_move(position, mv) != Some(Value::Draw);
                position.legal_moves().iter().filter(loses).count() as u16
            }
            _ => return Ok(false),
        };
        let verdict = || tables.judge(position, DrawCounts::new(position, ClubRules::On));
        Ok(self.difficulty.contains(&difficulty)
            && verdict().is_some_and(|verdict| verdict.standing == Standing::Stands))
    }

    /// Refuses a position that lacks the drill's pieces, or the result that is its goal.
    fn check_start(&self, position: &Position, tables: &Tablebase) -> Result<(), Error> {
        let example = self.example_position();
        self.check_tables(tables)?;
        if (position.turn(), pieces(position)) != (example.turn(), pieces(&example)) {
            return Err(Error::OtherPosition);
        }
        match (self.goal, tables.probe(position).ok_or(Error::NoTables)?) {
            (Goal::Win, Value::Win(_)) | (Goal::Hold(_), Value::Draw) => Ok(()),
            _ => Err(Error::OtherPosition),
        }
    }

    fn check_tables(&self, tables: &Tablebase) -> Result<(), Error> {
        let needed = pieces(&self.example_position()).len() as u32;
        (tables.rules() == self.rules && tables.is_complete(needed))
            .then_some(())
            .ok_or(Error::NoTables)
    }

    /// Plays both sides' moves from a start, and then the opponent's reply if one is due.
    pub fn attempt(
        &self,
        start: Position,
        moves: &[impl AsRef<str>],
        tables: &Tablebase,
    ) -> Result<Attempt, Error> {
        self.check_start(&start, tables)?;
        let mut line = replay(start, moves)?;
        let prover = &mut Prover::new(tables, PROOF_BUDGET);
        let judgement = judge_last_move(self.goal, line.clone(), prover)?;
        if line.position().turn() != start.turn() && !is_over(&line) {
            let reply = reply(&line, judge(&line, prover)?, tables);
            let route = reply.and_then(|mv| line.position().route(mv)).ok_or(Error::NoTables)?;
            play(&mut line, route);
        }
        let stage = Stage::new(self.goal, &line, judgement, prover)?;
        Ok(Attempt { line, judgement, task: task(self.goal, &stage), stage, explanation: None })
    }
}

/// A position's pieces, in an order that does not depend on their squares.
fn pieces(position: &Position) -> Vec<Piece> {
    let mut pieces: Vec<_> =
        SquareSet::ALL.iter().filter_map(|square| position.piece_at(square)).collect();
    pieces.sort_by_key(|piece| (piece.color == Color::White, piece.king));
    pieces
}

impl Stage {
    fn new(
        goal: Goal,
        line: &Line,
        judgement: Option<Judgement>,
        prover: &mut Prover,
    ) -> Result<Stage, Error> {
        let made = line.routes().len().div_ceil(2) as u16;
        let has_won = matches!(judgement, Some(Judgement::Wins { moves: 1, .. }));
        match goal {
            _ if judgement.is_some_and(|it| !it.is_sound()) => return Ok(Stage::Failed),
            Goal::Hold(moves) if made >= moves || is_over(line) => return Ok(Stage::Solved),
            Goal::Win if has_won => return Ok(Stage::Solved),
            Goal::Win if is_over(line) => return Ok(Stage::Failed),
            Goal::Win | Goal::Hold(_) => {}
        }
        let verdict = judge(line, prover)?;
        let hint = verdict.best.and_then(|mv| line.position().route(mv)).ok_or(Error::NoTables)?;
        let moves_left = match (goal, verdict.into()) {
            (Goal::Hold(moves), _) => Some(moves - made),
            (Goal::Win, Prospect::Win(plies)) => Some(plies.div_ceil(2)),
            (Goal::Win, Prospect::Unproven) => None,
            (Goal::Win, _) => return Ok(Stage::Failed),
        };
        Ok(Stage::Playing { hint, moves_left })
    }
}

fn judge_last_move(
    goal: Goal,
    mut line: Line,
    prover: &mut Prover,
) -> Result<Option<Judgement>, Error> {
    if line.routes().len().is_multiple_of(2) && line.undo().is_none() {
        return Ok(None);
    }
    let after = Prospect::of_move_into(judge(&line, prover)?);
    line.undo();
    Ok(Some(Judgement::new(goal, judge(&line, prover)?.into(), after)))
}

fn judge(line: &Line, prover: &mut Prover) -> Result<Verdict, Error> {
    prover.judge(line.position(), line.draw_counts()).ok_or(Error::NoTables)
}

fn task(goal: Goal, stage: &Stage) -> String {
    match (goal, stage) {
        (Goal::Win, Stage::Playing { moves_left: Some(moves), .. }) => format!("Win in {moves}"),
        (Goal::Win, Stage::Playing { .. }) => "Hurry to beat the count".into(),
        (Goal::Hold(_), Stage::Playing { moves_left: Some(moves @ 2..), .. }) => {
            format!("Hold out for {moves} moves")
        }
        (Goal::Hold(_), Stage::Playing { .. }) => "Hold out for one more move".into(),
        (Goal::Win, Stage::Solved) => "Solved: you won".into(),
        (Goal::Hold(_), Stage::Solved) => "Solved: you held the draw".into(),
        (Goal::Win, Stage::Failed) => "The win is gone".into(),
        (Goal::Hold(_), Stage::Failed) => "The draw is gone".into(),
    }
}

impl Judgement {
    /// From the player's prospect before the move, and by it.
    fn new(goal: Goal, before: Prospect, after: Prospect) -> Judgement {
        match (goal, after) {
            (_, Prospect::Loss(plies)) => Judgement::Loses(plies / 2),
            (_, Prospect::InDanger) => Judgement::MayLose,
            (Goal::Hold(_), _) => Judgement::Holds,
            (Goal::Win, Prospect::Win(plies)) => {
                let best = if let Prospect::Win(best) = before { best } else { plies };
                Judgement::Wins { moves: plies.div_ceil(2), quickest: best.div_ceil(2) }
            }
            (Goal::Win, Prospect::Unproven) => Judgement::MayWin,
            (Goal::Win, Prospect::TooLate) => Judgement::TooSlow,
            (Goal::Win, Prospect::Draw) => Judgement::Slips,
        }
    }
}

/// The opponent's move, given the verdict on its position, or `None` if the game is over. It never errs,
/// and where it cannot win it sets traps.
fn reply(line: &Line, verdict: Verdict, tables: &Tablebase) -> Option<Move> {
    if verdict.value != Value::Draw {
        return verdict.best;
    }
    let position = line.position();
    let mut moves = position.legal_moves().to_vec();
    moves.retain(|&mv| tables.probe_move(position, mv) == Some(Value::Draw));
    moves.into_iter().max_by_key(|&mv| {
        let next = position.play_unchecked(mv);
        let danger = danger(&next, tables);
        (danger > 0 && !line.positions().contains(&next), danger, !next.must_capture())
    })
}

/// How many in a hundred of a position's moves lose.
fn danger(position: &Position, tables: &Tablebase) -> usize {
    let moves = position.legal_moves();
    let loses = |&&mv: &&Move| matches!(tables.probe_move(position, mv), Some(Value::Loss(_)));
    100 * moves.iter().filter(loses).count() / moves.len().max(1)
}

/// What best play brings one side, under the draw counts. Distances are in plies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Prospect {
    Win(u16),
    /// A win on the board, for which a count leaves no time.
    TooLate,
    /// A win on the board, which may or may not come in time.
    Unproven,
    Draw,
    /// A loss on the board, which a count may or may not forestall.
    InDanger,
    Loss(u16),
}

impl From<Verdict> for Prospect {
    fn from(Verdict { value, standing, .. }: Verdict) -> Prospect {
        match (value, standing) {
            (Value::Win(plies), Standing::Stands) => Prospect::Win(plies),
            (Value::Win(_), Standing::Unproven) => Prospect::Unproven,
            (Value::Win(_), Standing::RunsOut) => Prospect::TooLate,
            (Value::Loss(plies), Standing::Stands) => Prospect::Loss(plies),
            (Value::Loss(_), Standing::Unproven) => Prospect::InDanger,
            (Value::Loss(_), Standing::RunsOut) | (Value::Draw, _) => Prospect::Draw,
        }
    }
}

impl Prospect {
    /// For the side whose move has led to this verdict, counting that move.
    fn of_move_into(mut verdict: Verdict) -> Prospect {
        verdict.value = verdict.value.before();
        verdict.into()
    }
}
