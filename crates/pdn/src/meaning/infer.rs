//! Finds the rules under which a game's moves are legal.

use kingme_rules::Rules;

use super::foreign::other_game;
use super::{Attempt, Basis};
use crate::PdnError;
use crate::game_type::{Claim, GameType};
use crate::syntax::Sheet;

/// The order in which rules are taken where nothing else decides: ours, then the commonest.
const PREFERRED: [Rules; 5] =
    [Rules::Pool, Rules::English, Rules::Russian, Rules::Brazilian, Rules::PoolForward];
/// How many games show what kind of file it is. Trying every game under all rules would be slow.
const SURVEYED: usize = 500;
/// A slip of the pen can be legal under other rules, and stay so for about this many moves.
const LUCK: usize = 6;

/// What a file's games show of its rules.
#[derive(Default)]
pub(crate) struct Misfits {
    /// For each of [`PREFERRED`], how many games are known to be under other rules.
    counts: [usize; 5],
    /// The games that have been counted, and are yet to be read.
    ahead: usize,
}

impl Misfits {
    /// Tries a file's first games under all rules. A game on its own is no evidence about itself.
    pub(crate) fn survey<'a>(sheets: impl Iterator<Item = Sheet<'a>>) -> Misfits {
        let mut misfits = Misfits::default();
        sheets.take(SURVEYED).for_each(|sheet| misfits.count(&sheet));
        if misfits.ahead > 1 { misfits } else { Misfits::default() }
    }

    /// Counts a game against the rules that it does not fit. One that bears out its tag fits no others.
    fn count(&mut self, sheet: &Sheet<'_>) {
        self.ahead += 1;
        let game_type = GameType::of(&sheet.tags);
        let fits = |rules| Attempt::under(rules, sheet, &game_type).fits();
        let fitting = match (&game_type.claim, game_type.named.first()) {
            (Claim::Unsupported(_), _) => return,
            (_, Some(&named)) if fits(named) => PREFERRED.map(|rules| rules == named),
            _ => PREFERRED.map(fits),
        };
        if fitting.contains(&true) {
            self.counts
                .iter_mut()
                .zip(fitting)
                .for_each(|(count, fits)| *count += usize::from(!fits));
        }
    }

    /// The first rules that fit, or else the likeliest. An error names a game that is not supported.
    pub(crate) fn infer(&mut self, sheet: &Sheet<'_>) -> Result<(Attempt, Basis), PdnError> {
        let game_type = GameType::of(&sheet.tags);
        let counted = self.ahead > 0;
        self.ahead = self.ahead.saturating_sub(1);
        let mut order = PREFERRED;
        let rank = |rules| game_type.named.iter().position(|&named| named == rules);
        order.sort_by_key(|&rules| (rank(rules).unwrap_or(usize::MAX), self.counts[index(rules)]));
        let order = match &game_type.claim {
            Claim::Unsupported(error) => return Err(error.clone()),
            // From a set-up, or with no move at all, a larger board's game could pass for one of ours.
            Claim::Doubtful(error)
                if game_type.named.is_empty()
                    && (sheet.fen().is_some() || sheet.first_move().is_none()) =>
            {
                return Err(error.clone());
            }
            Claim::Binding => &order[..1],
            Claim::Open | Claim::Doubtful(_) => &order[..],
        };
        let mut failed: Vec<Attempt> = Vec::new();
        for &rules in order {
            let attempt = Attempt::under(rules, sheet, &game_type);
            if attempt.fits() {
                let basis = self.basis(rules, failed.is_empty(), &game_type);
                // A long file may turn to other rules after the games that were surveyed.
                for misfit in &failed {
                    self.counts[index(misfit.view.rules)] += usize::from(!counted);
                }
                return Ok((attempt, basis));
            }
            failed.push(attempt);
        }

        let furthest = failed.iter().map(|attempt| attempt.progress).max().unwrap_or_default();
        if furthest < LUCK
            && let Some(error) = other_game(sheet, &game_type)
        {
            return Err(error);
        }
        let is_close =
            |attempt: &Attempt| furthest - attempt.progress <= LUCK.min(attempt.progress);
        let likeliest = failed.iter().position(is_close).unwrap_or_default();
        Ok((
            failed.swap_remove(likeliest),
            self.basis(order[likeliest], likeliest == 0, &game_type),
        ))
    }

    fn basis(&self, rules: Rules, preferred: bool, game_type: &GameType) -> Basis {
        let doubtful = matches!(game_type.claim, Claim::Doubtful(_));
        if game_type.named.contains(&rules) && !doubtful {
            Basis::Tag
        } else if doubtful || !game_type.named.is_empty() {
            Basis::DespiteTag
        } else if !preferred {
            Basis::Moves
        } else if rules == Rules::Pool && self.counts[1..].contains(&self.counts[0]) {
            Basis::Default
        } else {
            Basis::File
        }
    }
}

fn index(rules: Rules) -> usize {
    PREFERRED.iter().position(|&each| each == rules).unwrap_or_default()
}
