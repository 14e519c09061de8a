//! A game in memory, in whichever room keeps it: its own, or its party's.

mod audience;
mod seating;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use audience::Audience;
use kingme_play::{Action, Game, Refusal};

use super::protocol::{Absences, Command, GameState, Snapshot, You};
use super::sight::Sight;
use super::{Company, Games, SeatedGame};
use crate::error::ApiError;
use crate::id::{CommandKey, GameId, PersonId};
use crate::live::{Followers, Live, Sender};
use crate::platform::Task;

/// A room that has games in it.
pub(crate) trait Keeper: Send {
    /// Refuses a game that it does not have. The other methods are asked only about one that it has.
    fn keeps(&self, _: GameId) -> Result<(), ApiError> {
        Ok(())
    }

    fn kept(&mut self, id: GameId) -> KeptGame<'_>;

    /// Has the game [`read`](KeptGame::read) a command, stores what follows, and only then shows it.
    fn obey(
        &mut self,
        id: GameId,
        sender: Sender,
        command: Command,
    ) -> Task<'_, Result<(), ApiError>>;
}

/// A game with those who follow it.
pub(crate) struct LiveGame {
    pub(super) games: Arc<Games>,
    pub(crate) seated: SeatedGame,
    audience: Audience,
}

/// A game as its room lends it.
pub(crate) struct KeptGame<'a> {
    pub(crate) live: &'a mut LiveGame,
    pub(crate) company: Option<&'a dyn Company>,
}

// For any lifetime, or the compiler cannot tell that a future which holds a handle is `Send`.
impl Live for dyn Keeper + '_ {
    type Part = GameId;
    type Snapshot = Snapshot;
    type Command = Command;

    const CROWD: &'static str = "people are watching this game";

    fn has(&self, id: GameId) -> Result<(), ApiError> {
        self.keeps(id)
    }

    fn followers(&mut self, id: GameId) -> &mut Followers<Snapshot> {
        &mut self.kept(id).live.audience.followers
    }

    fn is_watcher(&mut self, id: GameId, visitor: Option<PersonId>) -> bool {
        self.kept(id).live.seated.sides_of(visitor).is_empty()
    }

    fn look(&mut self, id: GameId, visitor: Option<PersonId>) -> Snapshot {
        let kept = self.kept(id);
        kept.live.audience.note(&kept.live.seated, visitor);
        let (sight, now) = (kept.sight(visitor), kept.live.games.store.now());
        let game = Arc::new(GameState::new(&sight, kept.live.absences(), now, 0));
        Snapshot { game, you: You::new(&sight, now) }
    }

    fn followers_changed(&mut self, id: GameId, gone: &[Option<PersonId>]) {
        let mut kept = self.kept(id);
        let LiveGame { seated, audience, .. } = kept.live;
        gone.iter().for_each(|&visitor| audience.note(seated, visitor));
        if audience.has_changed(seated) {
            kept.publish();
        }
    }

    fn id_of(command: &Command) -> &str {
        &command.id
    }

    fn carried_out(&mut self, id: GameId) -> &HashSet<CommandKey> {
        &self.kept(id).live.seated.commands
    }

    fn command(
        &mut self,
        id: GameId,
        sender: Sender,
        command: Command,
    ) -> Task<'_, Result<(), ApiError>> {
        self.obey(id, sender, command)
    }
}

impl LiveGame {
    pub(crate) fn new(games: Arc<Games>, seated: SeatedGame) -> LiveGame {
        LiveGame { games, seated, audience: Audience::new() }
    }

    fn absences(&self) -> Absences {
        self.audience.absences(&self.seated, self.games.longest_absence)
    }
}

impl KeptGame<'_> {
    pub(crate) fn sight(&self, visitor: Option<PersonId>) -> Sight<'_> {
        Sight::new(&self.live.seated, visitor, self.company.map(|it| it.seen_by(visitor)))
    }

    /// What a command asks of the game, if its sender may ask that now.
    pub(crate) fn read(
        &mut self,
        sender: &Sender,
        command: &Command,
    ) -> Result<kingme_play::Command, ApiError> {
        self.live.audience.note(&self.live.seated, Some(sender.visitor));
        let (seated, sight) = (&self.live.seated, self.sight(Some(sender.visitor)));
        if seated.is_copy() {
            return Err(ApiError::NotNow(
                "This is a copy: the game goes on only where it was begun",
            ));
        }
        let action = command.action()?;
        let by = command.side(&sight, &action);
        let by = by.ok_or(ApiError::Forbidden("Only a seat's holder plays for it"))?;
        // A drink can be chosen while the invitation is open.
        if seated.free_seat().is_some() && !matches!(action, Action::Choose(..)) {
            return Err(ApiError::NotNow("The game begins when your friend has joined"));
        }
        if let Some(why) = sight.objection(&action) {
            return Err(ApiError::NotNow(why));
        }
        let asked = kingme_play::Command { by, action };
        if seated.game.is_stale(&asked, command.version) {
            return Err(ApiError::Stale);
        }
        if asked.action == Action::ClaimAbsence && sight.allows(&asked, self.live.games.store.now())
        {
            let wait = self.live.absences()[!by].ok_or(Refusal::OpponentPresent)?;
            if wait > Duration::ZERO {
                return Err(ApiError::NotNow("Your opponent still has time to come back"));
            }
        }
        Ok(asked)
    }

    /// Takes the game as a stored event has made it, and shows it.
    pub(crate) fn advance(&mut self, game: Game, key: Option<CommandKey>) {
        let known = game.plies().min(self.live.seated.game.plies());
        // Nobody is absent from a move before it is theirs to make.
        if game.plies() != self.live.seated.game.plies() {
            self.live.audience.start_waits();
        }
        self.live.seated.game = game;
        self.live.seated.commands.extend(key);
        self.tell(known);
    }

    /// Shows a change that leaves the moves as they were.
    pub(crate) fn publish(&mut self) {
        self.tell(self.live.seated.game.plies());
    }

    /// Tells everybody who follows the game. They already have its first `known` moves.
    fn tell(&mut self, known: usize) {
        let (absences, now) = (self.live.absences(), self.live.games.store.now());
        let (LiveGame { seated, audience, .. }, company) = (&mut *self.live, self.company);
        // Those who may know the same share one state.
        let mut states = HashMap::new();
        audience.tell(seated, |visitor| {
            let sight = Sight::new(seated, visitor, company.map(|it| it.seen_by(visitor)));
            let state = || Arc::new(GameState::new(&sight, absences, now, known));
            let game = Arc::clone(states.entry(sight.secrets()).or_insert_with(state));
            Snapshot { game, you: You::new(&sight, now) }
        });
    }
}
