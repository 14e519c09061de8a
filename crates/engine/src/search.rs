//! Iterative deepening over a principal-variation search. There is no null move: in checkers,
//! having to move is often what loses.

use kingme_rules::{Line, Move, Position};

use crate::budget::{Budget, Stopped};
use crate::node::Node;
use crate::ordering::Ordering;
use crate::sight::{Exchanges, Sight};
use crate::table::{Bound, Table};
use crate::window::Window;
use crate::{Analysis, Score};

/// No line is followed further than this.
const MAX_PLY: u8 = 200;

/// Searches the end of a line, and reports each finished pass. Gives `None` only if there is no
/// legal move.
pub(crate) fn search(
    line: &Line,
    sight: Sight,
    budget: Budget,
    table: &mut Table,
    report: &mut dyn FnMut(&Analysis),
) -> Option<Analysis> {
    let root = Node::root(line);
    let &best = root.position.legal_moves().first()?;
    let mut found =
        Analysis { best, score: sight.judge(&root), pv: vec![best], depth: 0, nodes: 0 };
    let path = line.positions().to_vec();
    let mut search = Search { sight, budget, table, ordering: Ordering::default(), path };
    // However the search ends, `found` holds the best that it knows.
    let (Ok(()) | Err(Stopped)) = search.deepen(&root, &mut found, report);
    Some(Analysis { nodes: search.budget.spent, ..found })
}

struct Search<'a> {
    sight: Sight,
    budget: Budget<'a>,
    table: &'a mut Table,
    ordering: Ordering,
    /// The game's positions, then those from the root to the node whose moves are being tried.
    path: Vec<Position>,
}

impl Search<'_> {
    /// Searches the root one ply deeper at a time. The best move so far goes first, so that even an
    /// unfinished pass can be trusted.
    fn deepen(
        &mut self,
        root: &Node,
        found: &mut Analysis,
        report: &mut dyn FnMut(&Analysis),
    ) -> Result<(), Stopped> {
        let mut moves = root.position.legal_moves();
        for depth in 1..=self.budget.depth {
            let mut window = Window::WIDEST;
            for index in 0..moves.len() {
                let (best, mut pv) = (moves[index], Vec::new());
                let score =
                    self.try_move(root, best, index == 0, i16::from(depth) - 1, window, &mut pv)?;
                if score > window.alpha {
                    window.alpha = score;
                    pv.insert(0, best);
                    *found = Analysis { best, score, pv, depth, nodes: 0 };
                    moves[..=index].rotate_right(1);
                }
            }
            found.nodes = self.budget.spent;
            report(found);
            // Every shorter line has been seen, so no quicker win or slower loss is left to find.
            if found.score.plies_to_end().is_some_and(|plies| plies <= depth) {
                break;
            }
        }
        Ok(())
    }

    /// The score of a move for its player. Any but the first is expected to be no better than
    /// `alpha`, which a closed window shows cheaply.
    #[inline]
    fn try_move(
        &mut self,
        node: &Node,
        mv: Move,
        first: bool,
        depth: i16,
        window: Window,
        pv: &mut Vec<Move>,
    ) -> Result<Score, Stopped> {
        let next = node.after(mv);
        if !first && !window.is_closed() {
            let score = -self.visit(&next, mv, depth, window.closed().for_opponent(), pv)?;
            if score <= window.alpha || score >= window.beta {
                return Ok(score);
            }
        }
        Ok(-self.visit(&next, mv, depth, window.for_opponent(), pv)?)
    }

    /// The score of the node that `last` led to. If it is inside the window, `pv` is the play from
    /// there. The depth falls below zero while an exchange is followed.
    fn visit(
        &mut self,
        node: &Node,
        last: Move,
        depth: i16,
        window: Window,
        pv: &mut Vec<Move>,
    ) -> Result<Score, Stopped> {
        self.budget.spend()?;
        let mut moves = node.position.legal_moves();
        // A win outranks a count that ends on the same move, so it is looked for first.
        let Some(first) = moves.first() else { return Ok(-Score::win_in(node.ply)) };
        if node.counts.expired().is_some() || node.is_repetition(&self.path) {
            return Ok(Score::DRAW);
        }
        // A capture cannot be declined, so a position in which one is due has no value of its own.
        let goes_on =
            depth > 0 || first.is_capture() && self.sight.notices(node, &moves, last, depth);
        if !goes_on || node.ply == MAX_PLY {
            return Ok(self.sight.judge(node));
        }
        let quickest_win = Score::win_in(node.ply + 1);
        if quickest_win <= window.alpha {
            return Ok(quickest_win);
        }

        self.path.push(node.position);
        let score = if depth > 0 {
            self.recall_or_expand(node, &mut moves, depth as u8, window, pv)?
        } else {
            self.expand(node, &mut moves, None, depth, window, pv)?.1
        };
        self.path.pop();
        Ok(score)
    }

    /// Asks the table before expanding a node, and tells it afterwards.
    fn recall_or_expand(
        &mut self,
        node: &Node,
        moves: &mut [Move],
        depth: u8,
        window: Window,
        pv: &mut Vec<Move>,
    ) -> Result<Score, Stopped> {
        let key = node.key();
        let entry = self.table.get(key);
        // An open window wants the line of play too, which the table does not hold.
        if window.is_closed()
            && let Some(score) = entry.and_then(|e| e.settles(depth, node.ply, window))
        {
            return Ok(score);
        }
        let hint = entry.map(|entry| entry.best);
        let (best, score) = self.expand(node, moves, hint, depth.into(), window, pv)?;
        // A score that owes something to a repetition is kept too, or king endings would have no
        // table at all. It hides little: the line that repeated had reached that position sooner.
        self.table.put(key, best, score, Bound::of(score, window), depth, node.ply);
        Ok(score)
    }

    /// Tries a node's moves until one refutes the line, and gives the best with its score.
    fn expand(
        &mut self,
        node: &Node,
        moves: &mut [Move],
        mut hint: Option<Move>,
        depth: i16,
        mut window: Window,
        pv: &mut Vec<Move>,
    ) -> Result<(Move, Score), Stopped> {
        let turn = node.position.turn();
        let free = moves.len() == 1 && self.sight.exchanges == Exchanges::Whole;
        let left = if free { depth } else { depth - 1 };
        let mut best = (moves[0], Score::LOWEST);
        for index in 0..moves.len() {
            self.ordering.promote(turn, &mut moves[index..], hint.take());
            let (mv, mut rest) = (moves[index], Vec::new());
            let score = self.try_move(node, mv, index == 0, left, window, &mut rest)?;
            if score >= window.beta {
                if depth > 0 && !mv.is_capture() {
                    self.ordering.learn(turn, mv, &moves[..index], depth as u8);
                }
                return Ok((mv, score));
            }
            if score > window.alpha {
                window.alpha = score;
                rest.insert(0, mv);
                *pv = rest;
            }
            if score > best.1 {
                best = (mv, score);
            }
        }
        Ok(best)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use kingme_rules::{Outcome, Rules};
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg64;

    use super::*;
    use crate::evaluation::evaluate;
    use crate::{Engine, Limits};

    /// The same tree with no pruning and no table, refereed by the rules crate.
    fn minimax(line: &mut Line, depth: i16, ply: u8) -> Score {
        match line.outcome() {
            Some(Outcome::Win(..)) => return -Score::win_in(ply),
            Some(Outcome::Draw(_)) => return Score::DRAW,
            None => {}
        }
        let position = *line.position();
        if depth <= 0 && !position.must_capture() {
            return evaluate(&position, line.draw_counts(), 0);
        }
        let free = ply > 0 && position.legal_moves().len() == 1;
        let scores = position.routes().into_iter().map(|route| {
            line.play(route).unwrap();
            let score = -minimax(line, depth - i16::from(!free), ply + 1);
            line.undo();
            score
        });
        scores.max().unwrap()
    }

    #[test]
    fn pruning_and_the_table_leave_the_minimax_score() {
        let mut rng = Pcg64::seed_from_u64(1);
        for rules in Rules::ALL.repeat(30) {
            let mut line = Line::new(Position::start(rules));
            for _ in 0..rng.random_range(0..70) {
                line.play(line.position().routes().choose(&mut rng).unwrap().clone()).unwrap();
                if line.outcome().is_some() {
                    line.undo();
                }
            }
            let limits = Limits { depth: Some(4), ..Limits::default() };
            let found = Engine::new().search(&line, limits, &AtomicBool::new(false)).unwrap();
            assert_eq!(found.score, minimax(&mut line, 4, 0), "{:?}", line.position());
        }
    }
}
