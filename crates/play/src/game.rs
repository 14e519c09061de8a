use std::time::Duration;

use kingme_drinks::{Answers, Ledger};
use kingme_rules::{
    ByColor, Color, Count, DrawRule, FenError, Line, MoveText, Outcome, Position, Route,
};

use crate::decide::MOST_EVENTS;
use crate::glasses::new_ledger;
use crate::{
    Clock, Command, Draw, DrawMode, Ending, Event, Loss, Offer, Players, Proposal, Refusal, Remark,
    Settings, is_sound_drink,
};

/// One game: its settings, and all that its events have made of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    settings: Settings,
    line: Line,
    ending: Option<Ending>,
    offer: Option<Offer>,
    /// The offers turned down since the last move, which may not be made again before the next.
    pub(crate) declined: Vec<Offer>,
    pub(crate) ledger: Option<Ledger>,
    clock: Option<Clock>,
    pub(crate) rematch_agreed: bool,
    /// How often each side has chosen a drink or a limit.
    pub(crate) choices: ByColor<usize>,
    /// The offer that the last event declined.
    just_declined: Option<Offer>,
    remarks: Vec<Remark>,
    version: usize,
    /// The version of the last event that was more than a remark.
    pub(crate) deed_version: usize,
    /// The version at which each side last moved, or a move was taken back.
    pub(crate) move_versions: ByColor<usize>,
    /// The version at which a move was last made or taken back.
    pub(crate) board_version: usize,
    /// The same, or that at which the game ended: then the leftovers change what a card says.
    pub(crate) card_version: usize,
}

impl Game {
    /// A game before its first move. It fails only on a FEN that is no position.
    pub fn new(settings: Settings) -> Result<Game, FenError> {
        let rules = settings.kind.rules();
        let start = match &settings.fen {
            Some(fen) => Position::from_fen(rules, fen)?,
            None => Position::start(rules),
        };
        let mut game = Game {
            line: Line::with_club_rules(start, settings.club_rules),
            ending: None,
            offer: None,
            declined: Vec::new(),
            ledger: new_ledger(&settings, &start),
            clock: match settings.players {
                Players::Apart(control) => control.map(Clock::new),
                Players::Here(_) => None,
            },
            rematch_agreed: false,
            choices: ByColor::default(),
            just_declined: None,
            remarks: Vec::new(),
            version: 0,
            deed_version: 0,
            move_versions: ByColor::default(),
            board_version: 0,
            card_version: 0,
            settings,
        };
        game.end_if_decided(Duration::ZERO);
        Ok(game)
    }

    /// The same for a game whose drinks are in its party's ledger, and so not in one of its own.
    pub fn at_a_party(settings: Settings) -> Result<Game, FenError> {
        Ok(Game { ledger: None, ..Game::new(settings)? })
    }

    /// Replays a game whose settings and events come from outside, or says why they are no game's.
    pub fn from_events<'a>(
        settings: Settings,
        events: impl ExactSizeIterator<Item = (Duration, &'a Event)>,
    ) -> Result<Game, String> {
        // Answers and endings are taken after the limit too.
        if events.len() > 2 * MOST_EVENTS {
            return Err(Refusal::TooLong(MOST_EVENTS).to_string());
        }
        if let Players::Apart(Some(control)) = settings.players {
            control.checked().map_err(|error| error.to_string())?;
        }
        let mut game = Game::new(settings).map_err(|error| error.to_string())?;
        let drinkers = Color::ALL.map(|side| game.settings.drinkers[side].clone());
        let mut drinks = drinkers.map(|it| [it.drink, it.switch]).concat();
        for (at, event) in events {
            game.replay(event, at).map_err(|refusal| refusal.to_string())?;
            if let Event::Chose { drink, .. } = event {
                drinks.push(drink.clone());
            }
        }
        if !drinks.iter().flatten().all(is_sound_drink) {
            return Err("one of its drinks is no drink".into());
        }
        Ok(game)
    }

    /// Carries out a command, and returns the event to store. A refusal changes nothing.
    ///
    /// `now` matters only to clocks. In a game with clocks, call [`tick`](Game::tick) first.
    pub fn apply(&mut self, command: &Command, now: Duration) -> Result<Event, Refusal> {
        let event = self.decide(command, now)?;
        self.replay(&event, now)?;
        Ok(event)
    }

    /// Tells a game that both of its players are seated. Gives the event to store, if that starts a clock.
    pub fn begin(&mut self, now: Duration) -> Option<Event> {
        self.days()?;
        self.replay(&Event::Began, now).ok().map(|()| Event::Began)
    }

    /// Ends the game if the clock's [`deadline`](Clock::deadline) has come.
    pub fn tick(&mut self, now: Duration) -> Option<Event> {
        if !self.is_out_of_time(now) {
            return None;
        }
        self.replay(&Event::TimeRanOut, now).ok().map(|()| Event::TimeRanOut)
    }

    /// Starts the running clock so much later: its player could not yet know that it was their turn.
    pub fn allow(&mut self, time: Duration) {
        if let Some(clock) = &mut self.clock {
            clock.allow(time);
        }
    }

    /// Takes in an event that happened at `at`. It fails only on one that this game cannot have made.
    pub fn replay(&mut self, event: &Event, at: Duration) -> Result<(), Refusal> {
        let (earlier_ending, earlier_offer, turn) =
            (self.ending, self.offer, self.position().turn());
        match *event {
            Event::Began => {
                if let Some(clock) = self.clock.as_mut().filter(|_| earlier_ending.is_none()) {
                    clock.start(turn, at);
                }
            }
            Event::Said(by, phrase) => {
                self.version += 1;
                self.remarks.push(Remark { by, phrase, version: self.version });
                return Ok(());
            }
            Event::Moved(ref text) => self.play(text, at)?,
            Event::Answered(by, answer) => {
                // At a party, the party's ledger has taken it.
                if let Some(ledger) = &mut self.ledger {
                    ledger.answer(by, &ledger.card(by), answer);
                }
                if let Some(clock) = &mut self.clock {
                    clock.end_pause(at);
                }
            }
            Event::AnsweredAtParty => {}
            Event::Chose { side, ref drink, limit, refills } => {
                self.choose(side, drink.as_ref(), limit, refills)?;
                self.choices[side] += 1;
            }
            Event::TookBack { plies, erases_answers } => {
                let answers = if erases_answers { Answers::Erased } else { Answers::Stand };
                self.go_back_to(plies, answers, at)?;
            }
            Event::WentBackTo(plies) => self.go_back_to(plies, Answers::WrittenOff, at)?,
            Event::Offered(offer) => self.offer = Some(offer),
            Event::Declined => self.declined.extend(self.offer.take()),
            Event::Resigned(side) => self.end(Ending::Lost(side, Loss::Resigned), at),
            Event::TimeRanOut => self.end(Ending::Lost(self.position().turn(), Loss::Time), at),
            Event::Left(side) => self.end(Ending::Lost(side, Loss::Left), at),
            Event::DrawAgreed => self.end(Ending::Drawn(Draw::Agreed), at),
            Event::DrawClaimed => {
                let rule = self.claimable_draw().ok_or(Refusal::NoDrawToClaim)?;
                self.end(Ending::Drawn(Draw::Rule(rule)), at);
            }
            Event::RematchAgreed => (self.offer, self.rematch_agreed) = (None, true),
        }
        self.version += 1;
        self.deed_version = self.version;
        self.just_declined = earlier_offer.filter(|_| *event == Event::Declined);
        match event {
            Event::Moved(_) => {
                // The mover has read the other's by now, and their own of the turn before are old.
                let since = std::mem::replace(&mut self.move_versions[turn], self.version);
                self.remarks.retain(|remark| remark.by == turn && remark.version > since);
            }
            Event::TookBack { .. } | Event::WentBackTo(_) => {
                self.move_versions = ByColor::from_fn(|_| self.version);
            }
            _ => {}
        }
        if matches!(event, Event::Moved(_) | Event::TookBack { .. } | Event::WentBackTo(_)) {
            self.board_version = self.version;
            self.declined.clear();
        }
        if self.board_version == self.version || self.ending != earlier_ending {
            self.card_version = self.version;
        }
        Ok(())
    }

    /// What was chosen before the first move.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The moves on record, with every position.
    pub fn line(&self) -> &Line {
        &self.line
    }

    /// The current position.
    pub fn position(&self) -> &Position {
        self.line.position()
    }

    /// The number of moves on record, by both sides.
    pub fn plies(&self) -> usize {
        self.line.routes().len()
    }

    /// The number of events so far.
    pub fn version(&self) -> usize {
        self.version
    }

    /// How the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The offer that waits for an answer.
    pub fn offer(&self) -> Option<Offer> {
        self.offer
    }

    /// The offer that has just been turned down.
    pub fn just_declined(&self) -> Option<Offer> {
        self.just_declined
    }

    /// What has been said, and not yet been answered by a move.
    pub fn remarks(&self) -> &[Remark] {
        &self.remarks
    }

    /// The days for each move, unless the game is live.
    pub fn days(&self) -> Option<u8> {
        self.clock()?.control().days()
    }

    /// The clocks, in a game that has them.
    pub fn clock(&self) -> Option<&Clock> {
        self.clock.as_ref()
    }

    /// Whether a move can be made now: not after the end, nor while a drink waits.
    pub fn awaits_move(&self) -> bool {
        self.ending.is_none() && self.drinks_waiting().next().is_none()
    }

    /// The routes that the side to move may play now.
    pub fn playable_routes(&self) -> Vec<Route> {
        if self.awaits_move() { self.position().routes() } else { Vec::new() }
    }

    /// The draw counts that players should see.
    pub fn counts(&self) -> Vec<Count> {
        let mut counts = self.line.counts();
        counts.retain(|count| self.ending.is_none() && count.matters());
        counts
    }

    /// The draw rule that either player may claim now.
    pub fn claimable_draw(&self) -> Option<DrawRule> {
        match (self.ending, self.line.outcome()) {
            (None, Some(Outcome::Draw(rule))) => Some(rule),
            _ => None,
        }
    }

    /// Whether [`tick`](Game::tick) would end the game.
    pub fn is_out_of_time(&self, now: Duration) -> bool {
        self.clock().and_then(Clock::deadline).is_some_and(|deadline| now >= deadline)
    }

    fn play(&mut self, text: &MoveText, at: Duration) -> Result<(), Refusal> {
        let before = *self.position();
        let route = before.resolve(text)?;
        if let Some(ledger) = &mut self.ledger {
            ledger.record(&before, route.as_move());
        }
        self.line.play(route).expect("a position's own route is legal in it");
        let drink_due = self.drinks_waiting().next().is_some();
        if let Some(clock) = &mut self.clock {
            clock.end_turn(before.turn(), at, drink_due);
        }
        self.offer.take_if(|offer| *offer != Offer { by: before.turn(), proposal: Proposal::Draw });
        self.end_if_decided(at);
        Ok(())
    }

    fn go_back_to(&mut self, plies: usize, answers: Answers, at: Duration) -> Result<(), Refusal> {
        if plies >= self.plies() {
            return Err(Refusal::NothingToUndo);
        }
        while self.plies() > plies {
            self.line.undo();
        }
        (self.ending, self.offer) = (None, None);
        if let Some(ledger) = &mut self.ledger {
            ledger.go_back_to(plies, answers);
        }
        if let Some(clock) = &mut self.clock {
            clock.go_back_to(plies, self.line.position().turn(), at);
        }
        Ok(())
    }

    fn end_if_decided(&mut self, at: Duration) {
        // Past an unclaimed draw, to count repetitions at each move would take ever longer.
        let may_end =
            self.settings.draws != DrawMode::Claimed || self.position().winner().is_some();
        if let Some(outcome) = may_end.then(|| self.line.outcome()).flatten() {
            self.end(outcome.into(), at);
        }
    }

    fn end(&mut self, ending: Ending, at: Duration) {
        (self.ending, self.offer) = (Some(ending), None);
        if let Some(ledger) = &mut self.ledger {
            ledger.close(ending.loser());
        }
        if let Some(clock) = &mut self.clock {
            clock.stop(at);
        }
    }
}
