use kingme_play::Name;

use crate::Division;

/// Why a change is not made. It prints in a member's words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum Refusal {
    #[error("Only a director can do that")]
    DirectorsOnly,
    #[error("You would no longer be a director. Name another, and ask them to do it")]
    DirectorStays,
    #[error("There is no such member")]
    NoSuchMember,
    #[error("There is no such tournament")]
    NoSuchTournament,
    #[error("There is no such division")]
    NoSuchDivision,
    #[error("There is no such game")]
    NoSuchGame,
    #[error("There is no such change")]
    NoSuchChange,
    #[error("That number is in use, or is not one that a club gives out")]
    BadNumber,
    #[error("{0} is on the club's list already. For another person, add an initial or a nickname")]
    NameTaken(Name),
    #[error("{0} has been removed from the club. Put them back first, from the list of members")]
    Removed(Name),
    #[error("{0} is in this tournament already. For another person, add an initial or a nickname")]
    EnteredTwice(Name),
    #[error("{0} has games in the club, and so stays on its list")]
    HasPlayed(Name),
    #[error("A game takes two different players")]
    OnePlayer,
    #[error(
        "A division has {} to {} players, and this one would have {}",
        Division::FEWEST, Division::MOST, .0
    )]
    DivisionSize(usize),
    #[error("A match is one, two or four games")]
    MatchLength,
    #[error("A win scores 4 points or 2")]
    Scoring,
    #[error("Each tie-break can be used once")]
    TieBreakTwice,
    #[error("That has been undone already")]
    AlreadyUndone,
    #[error("Later changes depend on that one. Undo them first")]
    Depended,
    #[error("A later change has replaced that one, so undoing it would do nothing")]
    Replaced,
    #[error("The start of a club cannot be undone, but the club can be deleted")]
    Founding,
    #[error("Those moves were not attached: {0}")]
    BadMoves(String),
    #[error("There can be at most {0} {1}")]
    TooMany(usize, &'static str),
}
