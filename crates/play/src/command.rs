use kingme_drinks::{Drink, Limit};
use kingme_rules::{Color, MoveText};

use crate::{Answer, Phrase};

/// Something that a side wants to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Command {
    /// The side.
    pub by: Color,
    /// What it wants.
    pub action: Action,
}

/// What a side can do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Play a whole turn.
    Move(MoveText),
    /// Drink or pass what is in front of this side.
    Drink(Answer),
    /// Have this limit, or none, and with a drink have that too.
    Choose(Option<Drink>, Option<Limit>),
    /// Take back this side's last move and any reply to it, or ask to, where that needs consent.
    Undo,
    /// At one screen: the same, and erase the answers to their drinks, which were mistakes too.
    UndoWithAnswers,
    /// Say something to an opponent at another device.
    Say(Phrase),
    /// Give up.
    Resign,
    /// Offer a draw.
    OfferDraw,
    /// End the game by a draw rule that applies now.
    ClaimDraw,
    /// Win a live game because the opponent has left on their turn. The caller vouches for that: a game knows no presence.
    ClaimAbsence,
    /// Play again with the sides exchanged, or ask to, where that needs consent.
    Rematch,
    /// Agree to the opponent's offer.
    Accept,
    /// Turn down the opponent's offer.
    Decline,
}
