//! The principal-variation search, and the quiescence search at its leaves.

use fearless_simd::Simd;
use kingme_rules::{Move, MoveList};

use super::budget::Stopped;
use super::claims::CLAIMED_DEPTH;
use super::ordering::Order;
use super::pruning::{Candidate, ProbCut, SHALLOW};
use super::transpositions::Best;
use super::window::Window;
use super::{MAX_PLY, Search};
use crate::Score;
use crate::evaluation::faded;
use crate::key::Key;
use crate::node::Node;

/// A node with a choice of moves, and what is asked of it.
#[derive(Clone, Copy)]
struct Fork<'a> {
    node: &'a Node,
    key: Key,
    moves: &'a [Move],
    depth: i16,
    window: Window,
}

impl<S: Simd> Search<'_, S> {
    /// A node's score. If that is inside the window, the node's play leads to it.
    #[inline(always)]
    pub(super) fn visit(
        &mut self,
        node: &Node,
        depth: i16,
        window: Window,
    ) -> Result<Score, Stopped> {
        tuned!(self.arrive(node, depth, window))
    }

    #[inline(always)]
    fn arrive(&mut self, node: &Node, depth: i16, window: Window) -> Result<Score, Stopped> {
        self.budget.spend()?;
        self.plays[usize::from(node.ply)].clear();
        let key = self.path.enter(node);
        self.memo.prefetch(self.simd, key);
        if let Some(score) = self.path.ending(node) {
            Ok(score)
        } else if let Some(score) = self.oracle.score(node) {
            Ok(score)
        } else if depth <= 0 || node.ply == MAX_PLY {
            self.quiesce(node, window)
        } else {
            self.table.prefetch(self.simd, key);
            tuned!(self.branch(node, key, depth, window))
        }
    }

    /// Looks for a cheap answer before trying the moves. An open window takes none, since it wants
    /// the line of play too, and nor does a question about a forced result take a guess.
    #[inline(always)]
    fn branch(
        &mut self,
        node: &Node,
        key: Key,
        depth: i16,
        window: Window,
    ) -> Result<Score, Stopped> {
        let (quickest_win, mut moves) = (Score::win_in(node.ply + 1), MoveList::default());
        // Staged move generation: many nodes end before their steps are wanted.
        let is_quiet = !node.position.must_capture();
        if !is_quiet {
            node.position.list_moves(&mut moves);
        } else if !node.position.can_move() {
            return Ok(node.loss());
        }
        if quickest_win <= window.alpha {
            return Ok(quickest_win);
        } else if let [mv] = *moves {
            return self.force(node, mv, depth, window);
        }

        let may_guess = window.is_closed() && !window.beta.is_forced();
        let is_near_leaves = may_guess && depth <= SHALLOW && is_quiet;
        let standing = if is_near_leaves { Some(self.evaluate(node)) } else { None };
        if let Some(score) = standing
            && self.margins.is_reverse_futile(node, score, depth, window)
        {
            return Ok(score);
        }

        let mut entry = self.table.get(key);
        if window.is_closed()
            && let Some(score) = entry.and_then(|entry| entry.settles(node, depth, window))
        {
            return Ok(score);
        }

        if may_guess && let Some(ProbCut { depth, margin }) = self.margins.probcut(depth) {
            let raised = Window::reaching(window.beta.plus(margin));
            let score = self.visit(node, depth, raised)?;
            if score >= raised.beta {
                return Ok(if score.is_forced() { score } else { score.plus(-margin) });
            }
            entry = entry.or_else(|| self.table.get(key));
        }

        if is_quiet {
            node.position.list_moves(&mut moves);
        }
        if let [mv] = *moves {
            return self.force(node, mv, depth, window);
        }
        let fork = Fork { node, key, moves: &moves, depth, window };
        let best = self.try_moves(fork, entry.and_then(|entry| entry.best()), standing)?;
        // A score that owes something to a repetition is kept too, or king endings would have no
        // table at all. It hides little: the line that repeated had reached that position sooner.
        self.table.put(key, node, depth, window, best);
        Ok(best.score)
    }

    /// A forced move costs no depth, and is not worth a place in the table.
    #[inline(always)]
    fn force(
        &mut self,
        node: &Node,
        mv: Move,
        depth: i16,
        window: Window,
    ) -> Result<Score, Stopped> {
        let score = -self.visit(&node.after(mv), depth, window.for_opponent())?;
        if !window.is_closed() {
            self.extend_play(node.ply, mv);
        }
        Ok(score)
    }

    /// Tries moves until one refutes the line.
    #[inline(always)]
    fn try_moves(
        &mut self,
        fork: Fork,
        hint: Option<usize>,
        standing: Option<Score>,
    ) -> Result<Best, Stopped> {
        let Fork { node, key, moves, depth, mut window } = fork;
        let claims = self.claims.filter(|_| depth >= CLAIMED_DEPTH);
        let mut order = Order::new(moves, node.position.turn(), hint);
        let mut best = Best { score: Score::LOWEST, place: hint };
        for tried in 0..moves.len() {
            // A loss is never claimed with a move left untried.
            if !best.score.is_forced()
                && standing.is_some_and(|score| self.margins.is_futile(score, tried, depth, window))
            {
                break;
            }
            // The first move may refute the line alone, so every thread joins in it.
            let (place, merit, _claim) = loop {
                let (place, merit) = order.pick(tried, self.history);
                let claim = claims.filter(|_| tried > 0).map(|claims| claims.claim(key, place));
                if !matches!(claim, Some(None)) || !order.put_off(place, merit) {
                    break (place, merit, claim);
                }
            };
            let mv = moves[place];
            let score =
                self.try_move(node, Candidate { mv, tried, depth: depth - 1, merit }, window)?;
            best.score = best.score.max(score);
            if score > window.alpha {
                best.place = Some(place);
                if score >= window.beta {
                    order.teach(
                        self.history,
                        place,
                        i32::from(depth) * i32::from(self.margins.history_per_ply),
                    );
                    break;
                }
                window.alpha = score;
                self.extend_play(node.ply, mv);
            }
        }
        Ok(best)
    }

    /// The score of a move for its player. Any but the first is expected to be no better than
    /// `alpha`, which a closed window and less depth show cheaply.
    #[inline(always)]
    pub(super) fn try_move(
        &mut self,
        node: &Node,
        candidate: Candidate,
        window: Window,
    ) -> Result<Score, Stopped> {
        let (next, depth) = (node.after(candidate.mv), candidate.depth);
        if candidate.tried > 0 {
            let (less, test) =
                (self.margins.reduction(candidate, window), window.closed().for_opponent());
            if less > 0 {
                let score = -self.visit(&next, depth - less, test)?;
                if score <= window.alpha {
                    return Ok(score);
                }
            }
            if !window.is_closed() {
                let score = -self.visit(&next, depth, test)?;
                if score <= window.alpha || score >= window.beta {
                    return Ok(score);
                }
            }
        }
        Ok(-self.visit(&next, depth, window.for_opponent())?)
    }

    /// A capture cannot be declined, so a position in which one is due has no value of its own: the
    /// exchange is followed to its end.
    #[inline(always)]
    fn quiesce(&mut self, node: &Node, window: Window) -> Result<Score, Stopped> {
        if node.position.must_capture() && node.ply < MAX_PLY {
            tuned!(self.exchange(node, window))
        } else if node.position.can_move() {
            Ok(self.evaluate(node))
        } else {
            Ok(node.loss())
        }
    }

    #[inline(always)]
    fn exchange(&mut self, node: &Node, mut window: Window) -> Result<Score, Stopped> {
        let (mut best, mut captures) = (Score::LOWEST, MoveList::default());
        node.position.list_moves(&mut captures);
        for &mv in &captures {
            let score = -self.visit(&node.after(mv), 0, window.for_opponent())?;
            best = best.max(score);
            if score >= window.beta {
                break;
            }
            if score > window.alpha {
                window.alpha = score;
                self.extend_play(node.ply, mv);
            }
        }
        Ok(best)
    }

    /// The score of the node last entered, at a glance.
    #[inline(always)]
    pub(super) fn evaluate(&mut self, node: &Node) -> Score {
        let key = self.path.key(node);
        let worth = match self.memo.get(key) {
            Some(worth) => worth,
            None => {
                let worth = tuned!(self.judge.worth(self.simd, &node.position));
                self.memo.put(key, worth);
                worth
            }
        };
        faded(worth, node)
    }
}
