use std::time::Duration;

use kingme_play::Command;
use serde::Serialize;
use utoipa::ToSchema;

use super::ActionName;
use crate::games::{BoutState, SeatedGame};
use crate::id::TokenHash;
use crate::views::Side;

/// What a game is to one visitor.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct You {
    /// The seats held: none for a spectator, both at a shared screen.
    sides: Vec<Side>,
    /// The actions open now. `claim_absence` also waits for the opponent's `away_claim_ms`.
    can: Vec<ActionName>,
    can_ask_for_hint: bool,
    /// Whether `POST /api/studies` takes the game now.
    can_study: bool,
    can_delete: bool,
    /// The id of the game's party, for those who are at it. A spectator could join with it.
    party: Option<String>,
}

impl You {
    pub(crate) fn new(seated: &SeatedGame, visitor: Option<TokenHash>, now: Duration) -> You {
        let (game, held) = (&seated.game, seated.sides_of(visitor));
        let mut can = Vec::new();
        if seated.is_live() {
            if held.contains(&game.position().turn()) && game.awaits_move() {
                can.push(ActionName::Move);
            }
            can.extend(ActionName::PLAIN.into_iter().filter_map(|(name, action)| {
                let by = game.actor(&action, &held)?;
                game.allows(&Command { by, action }, now).then_some(name)
            }));
        }
        You {
            can,
            party: None,
            can_ask_for_hint: !held.is_empty() && game.offers_hint(),
            can_study: seated.is_open_to_study(),
            can_delete: seated.belongs_to(visitor),
            sides: held.into_iter().map(Side::from).collect(),
        }
    }

    /// At a party the queue decides the next game, and a game that the party has left behind is closed.
    pub(crate) fn at_party(mut self, bout: Option<&BoutState>, visitor: Option<TokenHash>) -> You {
        if let Some(BoutState { party, members, open, .. }) = bout {
            self.can.retain(|&action| *open && action != ActionName::Rematch);
            self.can_ask_for_hint &= open;
            let belongs = !self.sides.is_empty() || visitor.is_some_and(|it| members.contains(&it));
            self.party = belongs.then(|| party.to_string());
        }
        self
    }
}
