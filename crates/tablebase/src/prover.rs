//! Whether a table's win comes before a draw count runs out. Where that is in doubt, the win is played
//! out against every defense.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::iter::successors;
use std::sync::atomic::{AtomicBool, Ordering};

use kingme_rules::{ClubRules, DrawCounts, DrawRule, Move, Position};

use crate::{Tablebase, Value};

/// The plies that a search may look ahead, which keeps it within any thread's stack.
const DEEPEST: u32 = 400;

/// Whether a [`Value`] holds under a game's draw counts. The greater is the better for the winner.
///
/// ```
/// use kingme_rules::{Line, Position, Rules};
/// use kingme_tablebase::{Standing, Tablebase, Value};
///
/// # let folder = tempfile::tempdir()?;
/// # let data_dir = folder.path();
/// # kingme_tablebase::Build::plan(data_dir, Rules::Pool, 2)?.run(&Default::default(), |_| {})?;
/// let tables = Tablebase::open(data_dir, Rules::Pool);
/// let mut line = Line::new(Position::from_fen(Rules::Pool, "B:WK32:BK1")?);
/// let shuffle = ["1-6", "32-27", "6-1", "27-32"].repeat(19);
/// for text in shuffle.into_iter().chain(["1-6", "32-27", "6-1", "27-24"]) {
///     line.play(line.position().parse_move(text)?)?;
/// }
/// // Black could take the king now, but 40 moves have passed without a capture.
/// let verdict = tables.judge(line.position(), line.draw_counts()).unwrap();
/// assert_eq!((verdict.value, verdict.standing), (Value::Win(1), Standing::RunsOut));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Standing {
    /// The defender can hold out until a count draws the game.
    RunsOut,
    /// The search for an answer grew too large, or a table is missing. Claim no win.
    Unproven,
    /// The winner can force the win before any count draws. A draw always stands.
    Stands,
}

/// What the tables say of a position in a game.
///
/// ```
/// use kingme_rules::{Line, Position, Rules};
/// use kingme_tablebase::{Standing, Tablebase, Value};
///
/// # let folder = tempfile::tempdir()?;
/// # let data_dir = folder.path();
/// # kingme_tablebase::Build::plan(data_dir, Rules::Pool, 2)?.run(&Default::default(), |_| {})?;
/// let tables = Tablebase::open(data_dir, Rules::Pool);
/// let line = Line::new(Position::from_fen(Rules::Pool, "W:W13:B9")?);
/// let verdict = tables.judge(line.position(), line.draw_counts()).unwrap();
/// assert_eq!((verdict.value, verdict.standing), (Value::Win(1), Standing::Stands));
/// assert_eq!(verdict.best, Some(line.position().parse_move("13x6")?.as_move()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The table's value. If it stands, its distance is one that the winner can keep to under the
    /// counts, which is longer than the table's where they bar the shortest way.
    pub value: Value,
    /// Whether the counts let it stand.
    pub standing: Standing,
    /// The best move under the counts, and among equals the shortest win or the longest defense.
    /// It is `None` if the game is over, or a table that it needs is missing.
    pub best: Option<Move>,
}

/// Judges positions under their draw counts, within one budget. What it proves of one serves the next.
///
/// ```
/// use kingme_rules::{ClubRules, DrawCounts, Position, Rules};
/// use kingme_tablebase::{Prover, Tablebase, Value};
///
/// # let folder = tempfile::tempdir()?;
/// # let data_dir = folder.path();
/// # kingme_tablebase::Build::plan(data_dir, Rules::Pool, 2)?.run(&Default::default(), |_| {})?;
/// let tables = Tablebase::open(data_dir, Rules::Pool);
/// let mut prover = Prover::new(&tables, 1_000);
/// for (fen, value) in [("B:W13:B5", Value::Loss(2)), ("W:W13:B9", Value::Win(1))] {
///     let position = Position::from_fen(Rules::Pool, fen)?;
///     let verdict = prover.judge(&position, DrawCounts::new(&position, ClubRules::On));
///     assert_eq!(verdict.unwrap().value, value);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Prover<'a> {
    tables: &'a Tablebase,
    known: HashMap<(Position, DrawCounts), (Standing, Value)>,
    thirteen: Thirteen<'a>,
    budget: Budget<'a>,
    /// Whether to look on for a quicker win, where the first that is proven is not the table's.
    hastens: bool,
}

impl<'a> Prover<'a> {
    /// `budget` is how many positions it may expand in all. Each takes about ten probes.
    pub fn new(tables: &'a Tablebase, budget: u32) -> Prover<'a> {
        let (known, thirteen) = (HashMap::new(), Thirteen::new(tables));
        Prover {
            tables,
            known,
            thirteen,
            budget: Budget { left: budget, stop: None },
            hastens: false,
        }
    }

    /// Has it give up its budget once `stop` is set.
    #[must_use]
    pub fn until(self, stop: &'a AtomicBool) -> Prover<'a> {
        Prover { budget: Budget { stop: Some(stop), ..self.budget }, ..self }
    }

    /// A position's value, whether it stands under these counts, and the move to play.
    ///
    /// Where the distance alone does not decide, it searches the winning moves against every
    /// defense, so [`Stands`](Standing::Stands) and [`RunsOut`](Standing::RunsOut) are both exact.
    /// The counts know no earlier positions: a repetition of those is for the caller to see.
    pub fn judge(&mut self, position: &Position, counts: DrawCounts) -> Option<Verdict> {
        let value = self.tables.probe(position)?;
        if value.plies() != Some(0) && counts.expired().is_some() {
            let standing = if value == Value::Draw { Standing::Stands } else { Standing::RunsOut };
            return Some(Verdict { value, standing, best: None });
        }
        if value.surely_stands(position, counts) {
            let best = self.tables.best_move(position);
            return Some(Verdict { value, standing: Standing::Stands, best });
        }
        let first = self.choose(position, value, counts, 0);
        if first.value == value {
            return Some(first);
        }
        // A shorter distance is worth less than a verdict on the next position, so half is held back.
        let held_back = self.budget.left / 2;
        (self.budget.left, self.hastens) = (self.budget.left - held_back, true);
        self.known.clear();
        let second = self.choose(position, value, counts, 0);
        (self.budget.left, self.hastens) = (self.budget.left + held_back, false);
        let is_quicker = second.value.plies() <= first.value.plies();
        Some(if second.standing == Standing::Stands && is_quicker { second } else { first })
    }

    /// Whether a table's value stands, and if so its distance under the counts.
    fn standing(
        &mut self,
        position: &Position,
        value: Value,
        counts: DrawCounts,
        depth: u32,
    ) -> (Standing, Value) {
        if value.surely_stands(position, counts) {
            return (Standing::Stands, value);
        }
        if surely_runs_out(value, counts) {
            return (Standing::RunsOut, value);
        }
        if let Some(&known) = self.known.get(&(*position, counts)) {
            return known;
        }
        let mut within = |plies| self.thirteen.beaten(position, value, plies, &mut self.budget);
        let first = within(counts.plies_left() as u16);
        let quicker = |&plies: &u16| self.hastens.then(|| within(plies - 2))?;
        if let Some(plies) = successors(first, quicker).last() {
            return (Standing::Stands, Value::from_entry(plies + 1));
        }
        if depth == DEEPEST || !self.budget.spend() {
            return (Standing::Unproven, value);
        }
        // What is left is a win that needs a count to be reset on its way.
        let Verdict { standing, value, .. } = self.choose(position, value, counts, depth);
        if self.budget.left > 0 || standing != Standing::Unproven {
            self.known.insert((*position, counts), (standing, value));
        }
        (standing, value)
    }

    /// The winner needs one move after which the win stands, and the defender one after which not.
    fn choose(
        &mut self,
        position: &Position,
        value: Value,
        counts: DrawCounts,
        depth: u32,
    ) -> Verdict {
        let winning = value > Value::Draw;
        let mut moves: Vec<(Option<Value>, Move)> = (position.legal_moves().iter())
            .map(|&mv| (self.tables.probe(&position.play_unchecked(mv)), mv))
            .filter(|&(next, _)| !winning || next.is_none_or(|next| next < Value::Draw))
            .collect();
        moves.sort_by_key(|&(next, _)| Reverse(next.map(Value::before)));

        let merit = |it: &Verdict| {
            (if winning { it.standing as i8 } else { -(it.standing as i8) }, it.value)
        };
        let unproven = Verdict { value, standing: Standing::Unproven, best: None };
        let looks_on = self.hastens && depth == 0;
        let mut best: Option<Verdict> = None;
        for (next, mv) in moves {
            let is_enough = |best: Verdict| match best.standing {
                Standing::Stands => {
                    winning && (!looks_on || Some(best.value) >= next.map(Value::before))
                }
                Standing::RunsOut => !winning,
                Standing::Unproven => false,
            };
            if best.is_some_and(is_enough) {
                break;
            }
            let after = position.play_unchecked(mv);
            let found = next.map_or(unproven, |next| {
                let (standing, next) =
                    self.standing(&after, next, counts.after(position, mv, &after), depth + 1);
                let value = if standing == Standing::Stands { next.before() } else { value };
                Verdict { value, standing, best: Some(mv) }
            });
            best = best.filter(|best| merit(best) >= merit(&found)).or(Some(found));
        }
        best.unwrap_or(unproven)
    }
}

/// Whether an unfinished game is drawn already, or too far from its end for the 13 count, which
/// nothing resets.
fn surely_runs_out(value: Value, counts: DrawCounts) -> bool {
    let plies = value.plies().map_or(0, u32::from);
    counts.expired().is_some()
        || counts.running().any(|count| {
            count.rule == DrawRule::ThirteenCount && plies > 2 * (count.rule.limit() - count.done)
        })
}

/// Whether a win beats any 13 count that starts on its way. The running counts play no part here, so
/// what is learned of a position holds whatever the way to it.
struct Thirteen<'a> {
    tables: &'a Tablebase,
    known: HashMap<Position, Known>,
}

/// Of one position, in plies.
#[derive(Clone, Copy, Default)]
struct Known {
    /// The quickest such win that has been found.
    won_in: Option<u16>,
    /// There is none within this many.
    not_within: u16,
}

impl Thirteen<'_> {
    fn new(tables: &Tablebase) -> Thirteen<'_> {
        Thirteen { tables, known: HashMap::new() }
    }

    /// The length of some such win within so many plies, of a position that has this value.
    fn beaten(
        &mut self,
        position: &Position,
        value: Value,
        within: u16,
        budget: &mut Budget,
    ) -> Option<u16> {
        let fresh = DrawCounts::new(position, ClubRules::On);
        let shortest = value.plies().filter(|&plies| plies <= within)?;
        if value.surely_stands(position, fresh) {
            return Some(shortest);
        }
        let known = self.known.get(position).copied().unwrap_or_default();
        if let Some(plies) = known.won_in.filter(|&plies| plies <= within) {
            return Some(plies);
        }
        let is_counting = fresh.running().any(|count| count.rule == DrawRule::ThirteenCount);
        if within <= known.not_within || is_counting || !budget.spend() {
            return None;
        }

        let (tables, winning) = (self.tables, value > Value::Draw);
        let mut nexts: Vec<_> = (position.legal_moves().iter())
            .map(|&mv| position.play_unchecked(mv))
            .map(|after| (tables.probe(&after).unwrap_or(Value::Draw), after))
            .collect();
        // The quickest win is likeliest to come in time, and the longest defense likeliest to outlast it.
        nexts.sort_by_key(|&(next, _)| Reverse(next.before()));
        let mut lengths = nexts.iter().map(|(next, after)| {
            ((*next < Value::Draw) == winning)
                .then(|| self.beaten(after, *next, within - 1, budget))?
        });
        let rest = if winning {
            lengths.find_map(|length| length)
        } else {
            lengths.try_fold(0, |longest, length| Some(length?.max(longest)))
        };

        let (found, known) =
            (rest.map(|plies| plies + 1), self.known.entry(*position).or_default());
        match found {
            Some(plies) => known.won_in = Some(known.won_in.map_or(plies, |it| it.min(plies))),
            // A search that ran out has shown nothing.
            None if budget.left > 0 => known.not_within = known.not_within.max(within),
            None => {}
        }
        found
    }
}

/// How many more positions a proof may expand.
struct Budget<'a> {
    left: u32,
    stop: Option<&'a AtomicBool>,
}

impl Budget<'_> {
    /// Pays for one, if it can. A stop empties it.
    fn spend(&mut self) -> bool {
        if self.stop.is_some_and(|stop| stop.load(Ordering::Relaxed)) {
            self.left = 0;
        }
        let can = self.left > 0;
        self.left -= u32::from(can);
        can
    }
}
