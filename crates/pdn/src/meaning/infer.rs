//! Finds the rules under which a game's moves are legal.

use std::fmt;

use kingme_rules::{MoveText, Rules};

use super::Attempt;
use super::foreign::other_game;
use super::view::{has_lettered_square, white_moves_first};
use crate::PdnError;
use crate::game_type::{Claim, GameType};
use crate::syntax::Sheet;

/// So many games are tried under all rules. Later ones are tried only while several sets fit equally well.
const SURVEYED: usize = 500;
/// A slip of the pen can be legal under other rules, and stay so for about this many moves.
const LUCK: usize = 6;

/// The order in which rules are taken where nothing else decides: ours, then the commonest.
const PREFERRED: [Rules; 5] =
    [Rules::Pool, Rules::English, Rules::Russian, Rules::Brazilian, Rules::PoolForward];
/// The same where White moves first, or the squares are letters.
const PREFERRED_FOR_WHITE: [Rules; 5] =
    [Rules::Russian, Rules::Pool, Rules::English, Rules::Brazilian, Rules::PoolForward];

/// What a file's games show of its rules. See [`Reader::weigh`](crate::Reader::weigh).
///
/// ```
/// use kingme_pdn::Reader;
/// use kingme_rules::Rules;
///
/// let file = b"1. 11-15 22-18 *";
/// let mut first_pass = Reader::new(&file[..]);
/// while first_pass.weigh()? {}
/// assert!(first_pass.evidence().rules_in_doubt().contains(&Rules::English));
///
/// let answer = first_pass.evidence().clone().preferring(Some(Rules::English));
/// let game = Reader::new(&file[..]).knowing(answer).next().unwrap()??;
/// assert_eq!(game.record.rules(), Rules::English);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Evidence {
    /// For each of [`PREFERRED`], how many games are known to be under other rules.
    counts: [usize; 5],
    /// The games that have been counted, and how many of them are yet to be read.
    games: usize,
    ahead: usize,
    /// The order for the first game that no tag settles.
    order: Option<[Rules; 5]>,
    /// Whether that game is written as Russian ones are.
    is_lettered: bool,
    chosen: Option<Rules>,
}

impl Evidence {
    /// The rule sets that fit equally well those of the games that no tag settles, the one that is taken first.
    /// It is empty unless there are several.
    pub fn rules_in_doubt(&self) -> Vec<Rules> {
        let leaders =
            Vec::from_iter(self.order.into_iter().flatten().filter(|&rules| self.leads(rules)));
        if leaders.len() > 1 { leaders } else { Vec::new() }
    }

    /// Whether nothing but custom decides between [those](Evidence::rules_in_doubt).
    pub fn is_worth_asking(&self) -> bool {
        self.chosen.is_none()
            && self
                .rules_in_doubt()
                .first()
                .is_some_and(|&first| !(self.is_lettered && first == Rules::Russian))
    }

    /// With somebody's answer, which holds for each game that it fits and no tag settles.
    #[must_use]
    pub fn preferring(self, chosen: Option<Rules>) -> Evidence {
        Evidence { chosen, ..self }
    }

    /// Whether more games could hardly change it.
    pub(crate) fn is_settled(&self) -> bool {
        self.games >= SURVEYED
            && PREFERRED.into_iter().filter(|&rules| self.leads(rules)).count() == 1
    }

    /// Tries a file's first games, unless some have been.
    pub(crate) fn survey<'a>(&mut self, sheets: impl Iterator<Item = Sheet<'a>>) {
        if self.games == 0 {
            sheets.take(SURVEYED).for_each(|sheet| self.count(&sheet));
        }
    }

    /// Counts a game against the rules that it does not fit. One that bears out its tag fits no others.
    pub(crate) fn count(&mut self, sheet: &Sheet<'_>) {
        let (game_type, is_early) = (GameType::of(&sheet.tags), self.games < SURVEYED);
        (self.games, self.ahead) = (self.games + 1, self.ahead + 1);
        let fits = |rules| Attempt::under(rules, sheet, &game_type).fits();
        let fitting = match (&game_type.claim, game_type.named.first()) {
            (Claim::Unsupported(_), _) => return,
            (_, Some(&named)) if fits(named) => PREFERRED.map(|rules| rules == named),
            _ => {
                let fitting = PREFERRED.map(|rules| (is_early || self.leads(rules)) && fits(rules));
                if self.order.is_none() && fitting.contains(&true) && sheet.fault.is_none() {
                    (self.order, self.is_lettered) =
                        (Some(preferred_for(sheet)), is_lettered(sheet));
                }
                fitting
            }
        };
        if fitting.contains(&true) {
            self.counts
                .iter_mut()
                .zip(fitting)
                .for_each(|(count, fits)| *count += usize::from(!fits));
        }
    }

    fn leads(&self, rules: Rules) -> bool {
        self.counts.iter().all(|&count| count >= self.counts[index(rules)])
    }

    /// The first rules that fit, or else the likeliest. An error names a game that is not supported.
    pub(crate) fn infer(&mut self, sheet: &Sheet<'_>) -> Result<(Attempt, Basis), PdnError> {
        let game_type = GameType::of(&sheet.tags);
        if self.ahead == 0 && !self.is_settled() {
            self.count(sheet);
        }
        let counted = self.ahead > 0;
        self.ahead = self.ahead.saturating_sub(1);
        let mut order = preferred_for(sheet);
        let rank = |rules| game_type.named.iter().position(|&named| named == rules);
        // A game on its own is no evidence about itself.
        let misfits = |rules| if self.games > 1 { self.counts[index(rules)] } else { 0 };
        order.sort_by_key(|&rules| {
            (rank(rules).unwrap_or(usize::MAX), self.chosen != Some(rules), misfits(rules))
        });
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
                let basis = self.basis(rules, failed.is_empty(), sheet, &game_type);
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
            self.basis(order[likeliest], likeliest == 0, sheet, &game_type),
        ))
    }

    fn basis(
        &self,
        rules: Rules,
        preferred: bool,
        sheet: &Sheet<'_>,
        game_type: &GameType,
    ) -> Basis {
        let doubtful = matches!(game_type.claim, Claim::Doubtful(_));
        if game_type.named.contains(&rules) && !doubtful {
            Basis::Tag
        } else if doubtful || !game_type.named.is_empty() {
            Basis::DespiteTag
        } else if self.chosen == Some(rules) {
            Basis::Given
        } else if !preferred {
            Basis::Moves
        } else if self.games > 1
            && !PREFERRED.into_iter().any(|other| other != rules && self.leads(other))
        {
            Basis::File
        } else if rules == Rules::Russian && is_lettered(sheet) {
            Basis::Notation
        } else if rules == preferred_for(sheet)[0] {
            Basis::Default
        } else {
            Basis::File
        }
    }
}

fn preferred_for(sheet: &Sheet<'_>) -> [Rules; 5] {
    if is_lettered(sheet) || white_moves_first(sheet) { PREFERRED_FOR_WHITE } else { PREFERRED }
}

/// Whether its moves are letters, with colons or with White on a1.
fn is_lettered(sheet: &Sheet<'_>) -> bool {
    let has_colon =
        || sheet.main_line().iter().any(|entry| !entry.is_set_up() && entry.written.contains(':'));
    sheet.first_move().is_some_and(MoveText::is_lettered)
        && (sheet.fen().map_or_else(|| white_moves_first(sheet), has_lettered_square)
            || has_colon())
}

fn index(rules: Rules) -> usize {
    PREFERRED.iter().position(|&each| each == rules).unwrap_or_default()
}

/// Why a game was read under its rules. It prints as a phrase to follow their name.
///
/// ```
/// use kingme_pdn::{Basis, Reader};
///
/// let game = Reader::new(&b"[GameType \"21\"] 1. 11-15 *"[..]).next().unwrap()??;
/// assert_eq!(game.basis, Basis::Tag);
/// assert_eq!(format!("{}, {}", game.record.rules(), game.basis), "english, as tagged");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Basis {
    /// The caller chose them.
    Given,
    /// A tag names them.
    Tag,
    /// The tags name other rules, which the moves do not fit.
    DespiteTag,
    /// No tag names any, and the moves do not fit those that would be preferred.
    Moves,
    /// No tag names any, and no others fit as many of the file's games.
    File,
    /// Nothing speaks against pool.
    Default,
    /// No tag names any, and the moves are written as Russian games are.
    Notation,
}

impl Basis {
    /// Whether the rules were worked out, and not stated by anyone.
    pub fn is_inferred(self) -> bool {
        !matches!(self, Basis::Given | Basis::Tag)
    }
}

impl fmt::Display for Basis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Basis::Given => "as asked",
            Basis::Tag => "as tagged",
            Basis::DespiteTag => "inferred from the moves, against the tags",
            Basis::Moves => "inferred from the moves",
            Basis::File => "inferred from the file's games",
            Basis::Notation => "inferred from the notation",
            Basis::Default => "inferred as the default",
        })
    }
}
