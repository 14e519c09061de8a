//! Which commands a game allows, and the event that each one makes. Nothing here changes a game.

use std::time::Duration;

use kingme_rules::{Color, MoveText};

use crate::{Action, Command, Ending, Event, Game, Offer, Proposal, Refusal};

/// Undo and unclaimed draws would let a game's log grow forever. Real games take a few hundred.
pub(crate) const MOST_EVENTS: usize = 10_000;
/// Or one side alone could use those up.
const MOST_CHOICES: usize = 100;
/// From one side, between two moves.
const MOST_REMARKS: usize = 3;

impl Game {
    /// Whether a command would be carried out now. Screens use it to enable their buttons.
    pub fn allows(&self, command: &Command, now: Duration) -> bool {
        self.decide(command, now).is_ok()
    }

    /// Whether an action, chosen at an earlier [`version`](Game::version), may no longer mean what
    /// its sender meant. An offer that crosses a move on the wire does not spoil the move, nor does
    /// the opponent's move spoil a resignation or the offer of a draw.
    pub fn is_stale(&self, Command { by, action }: &Command, seen: usize) -> bool {
        let oldest = match action {
            Action::Accept | Action::Decline => self.deed_version,
            Action::Resign | Action::OfferDraw => self.move_versions[*by],
            Action::Drink(_) => self.card_version,
            Action::Choose(..) | Action::Say(_) => 0,
            _ => self.board_version,
        };
        !(oldest..=self.version()).contains(&seen)
    }

    /// The side for which a shared screen's Undo button acts: the person who moved last.
    pub fn undoer(&self) -> Color {
        let last_mover = !self.position().turn();
        if self.settings().players.computer(last_mover).is_some() {
            !last_mover
        } else {
            last_mover
        }
    }

    /// Of the sides that one screen plays, the one that an action there is meant for.
    pub fn actor(&self, action: &Action, held: &[Color]) -> Option<Color> {
        let likeliest = match action {
            Action::Undo | Action::UndoWithAnswers => Some(self.undoer()),
            Action::Accept | Action::Decline | Action::OfferDraw if self.offer().is_some() => {
                self.offer().map(|offer| !offer.by)
            }
            Action::Drink(_) => self.drinks_waiting().next(),
            _ => Some(self.position().turn()),
        };
        likeliest.filter(|side| held.contains(side)).or(held.first().copied())
    }

    pub(crate) fn decide(&self, command: &Command, now: Duration) -> Result<Event, Refusal> {
        let Command { by, ref action } = *command;
        let apart = self.settings().players.are_apart();
        if self.is_out_of_time(now) {
            return Err(Refusal::GameOver);
        }
        // The computer only ever replies, and would be asked again forever if it were refused.
        let is_person = self.settings().players.computer(by).is_none();
        let reply = usize::from(self.settings().players.computer(!by).is_some());
        let lengthens =
            is_person && matches!(action, Action::Move(_) | Action::Undo | Action::UndoWithAnswers);
        if lengthens && self.version() + reply >= MOST_EVENTS {
            return Err(Refusal::TooLong(MOST_EVENTS));
        }
        match *action {
            Action::Drink(answer) => {
                let ledger = self.ledger().filter(|ledger| ledger.waits_for(by));
                let places = ledger.ok_or(Refusal::NoDrinkDue)?.on_table(by).len();
                Ok(Event::Answered(by, answer.within(places)?))
            }
            Action::Choose(..) if self.ledger().is_none() => Err(Refusal::NoGlasses),
            Action::Choose(..) if self.rematch_agreed => Err(Refusal::RematchBegun),
            Action::Choose(..) if self.choices[by] >= MOST_CHOICES => {
                Err(Refusal::TooManyChoices(MOST_CHOICES))
            }
            Action::Choose(ref drink, limit) => {
                let refills = drink.is_some() && self.is_beginning();
                Ok(Event::Chose { side: by, drink: drink.clone(), limit, refills })
            }
            Action::Say(_) if !apart => Err(Refusal::NobodyToTell),
            Action::Say(phrase) => {
                let said = self
                    .remarks()
                    .iter()
                    .filter(|it| it.by == by && it.version > self.board_version);
                (said.count() < MOST_REMARKS)
                    .then_some(Event::Said(by, phrase))
                    .ok_or(Refusal::SaidEnough)
            }
            Action::UndoWithAnswers if apart => Err(Refusal::AnswersStand),
            Action::UndoWithAnswers => {
                Ok(Event::TookBack { plies: self.plies_after_undo(by)?, erases_answers: true })
            }
            Action::Undo if apart => self.propose(Offer { by, proposal: Proposal::Takeback }),
            Action::Undo => self.agree(Offer { by, proposal: Proposal::Takeback }),
            Action::Rematch if apart => self.propose(Offer { by, proposal: Proposal::Rematch }),
            Action::Rematch => self.agree(Offer { by, proposal: Proposal::Rematch }),
            Action::OfferDraw => self.propose(Offer { by, proposal: Proposal::Draw }),
            Action::Accept => self.agree(self.offer_to(by)?),
            Action::Decline => self.offer_to(by).map(|_| Event::Declined),
            _ if self.ending().is_some() => Err(Refusal::GameOver),
            Action::Move(_) if by != self.position().turn() => Err(Refusal::NotYourTurn),
            Action::Move(_) if self.drinks_waiting().next().is_some() => Err(Refusal::DrinkFirst),
            Action::Move(ref text) => {
                Ok(Event::Moved(MoveText::from(&self.position().resolve(text)?)))
            }
            Action::Resign => Ok(Event::Resigned(by)),
            Action::ClaimDraw if self.claimable_draw().is_some() => Ok(Event::DrawClaimed),
            Action::ClaimDraw => Err(Refusal::NoDrawToClaim),
            Action::ClaimAbsence if !apart => Err(Refusal::OpponentPresent),
            Action::ClaimAbsence if self.days().is_some() => Err(Refusal::NotLive),
            Action::ClaimAbsence if by == self.position().turn() => Err(Refusal::YourTurn),
            Action::ClaimAbsence => Ok(Event::Left(!by)),
        }
    }

    fn offer_to(&self, side: Color) -> Result<Offer, Refusal> {
        self.offer().filter(|offer| offer.by != side).ok_or(Refusal::NoOffer)
    }

    fn propose(&self, offer: Offer) -> Result<Event, Refusal> {
        let agreed = self.agree(offer)?;
        match self.offer() {
            // Two who offer the same have agreed. Two takebacks are not the same: each is of its own move.
            Some(open)
                if open == (Offer { by: !offer.by, ..offer })
                    && offer.proposal != Proposal::Takeback =>
            {
                Ok(agreed)
            }
            Some(_) => Err(Refusal::OfferOpen),
            None if self.declined.contains(&offer) => Err(Refusal::AlreadyDeclined),
            None => Ok(Event::Offered(offer)),
        }
    }

    /// What follows if an offer is accepted, or needs no consent.
    fn agree(&self, Offer { by, proposal }: Offer) -> Result<Event, Refusal> {
        match (proposal, self.ending()) {
            _ if self.rematch_agreed => Err(Refusal::RematchBegun),
            (Proposal::Draw, None) => Ok(Event::DrawAgreed),
            (Proposal::Rematch, None) => Err(Refusal::GameNotOver),
            (Proposal::Rematch, Some(_)) => Ok(Event::RematchAgreed),
            (Proposal::Takeback, _) => {
                Ok(Event::TookBack { plies: self.plies_after_undo(by)?, erases_answers: false })
            }
            (Proposal::Draw, Some(_)) => Err(Refusal::GameOver),
        }
    }

    /// How many plies are left if a side takes back its last move.
    pub fn plies_after_undo(&self, by: Color) -> Result<usize, Refusal> {
        if self.rematch_agreed {
            return Err(Refusal::RematchBegun);
        }
        if self.ending().is_some_and(|ending| !self.can_reopen(ending)) {
            return Err(Refusal::GameOver);
        }
        let back = if by == self.position().turn() { 2 } else { 1 };
        self.plies().checked_sub(back).ok_or(Refusal::NothingToUndo)
    }

    /// At one screen, the move that ended a game can be taken back like any other.
    fn can_reopen(&self, ending: Ending) -> bool {
        let on_the_board = self.line().outcome().map(Ending::from);
        !self.settings().players.are_apart() && on_the_board == Some(ending)
    }
}
