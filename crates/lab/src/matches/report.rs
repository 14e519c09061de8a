use std::fmt;

use kingme_pdn::Verdict;
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::game::{Effort, Ending};
use super::sprt::Standing;
use super::tally::Tally;
use super::{Match, Pace, Pair, Player};

/// A match's figures, from A's side. It prints one to a line.
#[derive(Clone, Debug)]
pub struct MatchReport {
    terms: Match,
    won: u32,
    drawn: u32,
    lost: u32,
    tally: Tally,
    /// A's, then B's, as is the effort.
    forfeits: [u32; 2],
    effort: [Effort; 2],
}

impl MatchReport {
    pub(super) fn new(terms: &Match) -> MatchReport {
        let (tally, forfeits, effort) = Default::default();
        MatchReport { terms: terms.clone(), won: 0, drawn: 0, lost: 0, tally, forfeits, effort }
    }

    pub(super) fn add(&mut self, pair: &Pair) {
        let mut halves = 0;
        for &(ref game, a) in &pair.games {
            let (count, worth) = match game.verdict() {
                Verdict::Win(winner) if winner == a => (&mut self.won, 2),
                Verdict::Draw => (&mut self.drawn, 1),
                Verdict::Win(_) => (&mut self.lost, 0),
            };
            *count += 1;
            halves += worth;
            if let Ending::Forfeit(loser, _) = game.ending {
                self.forfeits[usize::from(loser != a)] += 1;
            }
            self.effort[0].add(game.effort[a]);
            self.effort[1].add(game.effort[!a]);
        }
        self.tally.0[halves] += 1;
    }

    /// How many pairs have been played.
    pub fn pairs(&self) -> u32 {
        self.tally.pairs()
    }

    /// The figures that matter most, on one line.
    pub fn summary(&self) -> String {
        let llr = self.standing().map(|standing| format!(", LLR {:+.2}", standing.llr));
        let MatchReport { won, drawn, lost, .. } = self;
        format!("+{won} ={drawn} -{lost}, Elo {}{}", self.elo(), llr.unwrap_or_default())
    }

    pub(super) fn is_decided(&self) -> bool {
        self.standing().is_some_and(|standing| standing.accepted.is_some())
    }

    fn standing(&self) -> Option<Standing> {
        self.terms.sprt.map(|sprt| sprt.standing(self.tally))
    }

    fn elo(&self) -> String {
        match (self.tally.elo(), self.tally.interval()) {
            (Some(elo), Some([low, high])) => format!("{elo:+.1} (95%: {low:+.1} to {high:+.1})"),
            (Some(elo), None) => format!("{elo:+.1} (no interval: every pair scored the same)"),
            (None, _) => "unknown".into(),
        }
    }

    /// Shows an engine that overruns its time within the grace. It is left out of a match that
    /// reads no clock, whose report is the same on every run.
    fn move_ms(&self) -> Option<[f64; 2]> {
        let timed = !matches!(self.terms.pace, Pace::Nodes(_))
            && self.terms.players.iter().any(|player| matches!(player, Player::Engine(_)));
        let mean = |Effort { moves, time }| (time / moves.max(1)).as_micros() as f64 / 1000.0;
        timed.then(|| self.effort.map(mean))
    }
}

impl fmt::Display for MatchReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let MatchReport { terms, won, drawn, lost, tally, forfeits, .. } = self;
        let Match { players: [a, b], rules, seed, .. } = terms;
        writeln!(f, "a {a}\nb {b}\nrules {rules}\nseed {seed}\npairs {}", self.pairs())?;
        writeln!(f, "won {won}\ndrawn {drawn}\nlost {lost}")?;
        writeln!(f, "pair_scores {}", tally.0.map(|count| count.to_string()).join(" "))?;
        writeln!(f, "forfeits {} {}", forfeits[0], forfeits[1])?;
        if let Some([a, b]) = self.move_ms() {
            writeln!(f, "move_ms {a:.1} {b:.1}")?;
        }
        if let Some(score) = tally.score() {
            writeln!(f, "score {:.1}%", 100.0 * score)?;
        }
        write!(f, "elo {}", self.elo())?;
        self.standing().map_or(Ok(()), |standing| write!(f, "\nsprt {standing}"))
    }
}

impl Serialize for MatchReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [a, b] = self.terms.players.each_ref().map(Player::to_string);
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("a", &a)?;
        object.serialize_entry("b", &b)?;
        object.serialize_entry("rules", self.terms.rules.name())?;
        object.serialize_entry("seed", &self.terms.seed)?;
        object.serialize_entry("pairs", &self.pairs())?;
        object.serialize_entry("won", &self.won)?;
        object.serialize_entry("drawn", &self.drawn)?;
        object.serialize_entry("lost", &self.lost)?;
        object.serialize_entry("pair_scores", &self.tally)?;
        object.serialize_entry("forfeits", &self.forfeits)?;
        object.serialize_entry("move_ms", &self.move_ms())?;
        object.serialize_entry("score", &self.tally.score())?;
        object.serialize_entry("elo", &self.tally.elo())?;
        object.serialize_entry("elo_interval", &self.tally.interval())?;
        object.serialize_entry("sprt", &self.standing())?;
        object.end()
    }
}
