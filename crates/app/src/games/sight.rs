//! What a game shows and allows to one visitor. A party's game has its drinks, and some of its rules, there.

use std::time::Duration;

use kingme_drinks::Ledger;
use kingme_party::Bout;
use kingme_play::{Action, Command};
use kingme_rules::{ByColor, Color};

use super::{AtParty, SeatedGame};
use crate::id::TokenHash;
use crate::views::BarView;

pub(crate) struct Sight<'a> {
    pub(crate) seated: &'a SeatedGame,
    pub(crate) visitor: Option<TokenHash>,
    /// With the index of the game's bout there.
    pub(crate) at: Option<(AtParty<'a>, usize)>,
}

impl<'a> Sight<'a> {
    pub(crate) fn new(
        seated: &'a SeatedGame,
        visitor: Option<TokenHash>,
        party: Option<AtParty<'a>>,
    ) -> Sight<'a> {
        Sight { seated, visitor, at: party.zip(seated.bout.map(|(_, index)| index)) }
    }

    pub(crate) fn held(&self) -> Vec<Color> {
        self.seated.sides_of(self.visitor)
    }

    /// Whether commands can change the game.
    pub(crate) fn is_open(&self) -> bool {
        self.seated.is_live() && self.at.is_none_or(|(at, index)| at.party.is_open(index))
    }

    pub(crate) fn awaits_move(&self) -> bool {
        self.is_open() && self.seated.game.awaits_move() && self.drinker(&Color::ALL).is_none()
    }

    pub(crate) fn allows(&self, command: &Command, now: Duration) -> bool {
        self.is_open()
            && match self.at {
                Some((at, index)) => at.party.allows_in(index, &self.seated.game, command),
                None => self.seated.game.allows(command, now),
            }
    }

    /// Of the sides held, the one that an action is meant for.
    pub(crate) fn actor(&self, action: &Action) -> Option<Color> {
        let at_party = matches!(action, Action::Drink(_)) && self.at.is_some();
        let drinker = self.drinker(&self.held()).filter(|_| at_party);
        drinker.or_else(|| self.seated.game.actor(action, &self.held()))
    }

    /// Whether an undo at this screen would take back a drink that a person has answered.
    pub(crate) fn undo_has_answers(&self) -> bool {
        let game = &self.seated.game;
        let plies = self.actor(&Action::Undo).and_then(|by| game.plies_after_undo(by).ok());
        let answers = plies.zip(self.ledger()).filter(|_| !game.settings().players.are_apart());
        answers.is_some_and(|(plies, ledger)| {
            self.held().into_iter().any(|side| ledger.has_answered_since(side, plies))
        })
    }

    /// The sides whose passes, limits and water they may know of.
    pub(crate) fn insight(&self) -> ByColor<bool> {
        let is_computer = |side| self.seated.game.settings().players.computer(side).is_some();
        ByColor::from_fn(|side| match self.at.zip(self.bout()) {
            Some(((at, _), bout)) => at.actor.speaks_for(bout.lineup.players[side]),
            None => self.seated.holds(self.visitor, side) || is_computer(side),
        })
    }

    pub(crate) fn bar(&self) -> Option<BarView> {
        match self.bout() {
            Some(bout) => Some(BarView::of_bout(bout, self.insight())),
            None => BarView::of_game(&self.seated.game, self.insight()),
        }
    }

    fn bout(&self) -> Option<&Bout> {
        self.at.and_then(|(at, index)| at.party.bouts().get(index))
    }

    fn ledger(&self) -> Option<&Ledger> {
        self.bout().map(Bout::ledger).or(self.seated.game.ledger())
    }

    fn drinker(&self, among: &[Color]) -> Option<Color> {
        among.iter().copied().find(|&side| self.ledger().is_some_and(|it| it.waits_for(side)))
    }
}
