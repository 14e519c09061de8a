use std::str::FromStr;

use kingme_drinks::Pour;
use kingme_play::{Action, Answer, Command, Game, Refusal};
use kingme_rules::{Color, MoveError, MoveText};

/// What somebody at the keyboard asks of the game. Which side they are is left to be worked out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Move(MoveText),
    Drink(Answer),
    /// Pass the last so many of what waits, and drink the rest.
    PassLast(usize),
    Undo,
    Resign,
    /// Claim a draw, agree to one or offer one: whichever fits.
    Draw,
    Accept,
    Decline,
}

impl FromStr for Request {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Request, MoveError> {
        let words = text.trim().to_lowercase();
        if let Some(Ok(count)) = words.strip_prefix("pass ").map(|count| count.trim().parse()) {
            return Ok(Request::PassLast(count));
        }
        Ok(match words.as_str() {
            "done" => Request::Drink(Answer::Done),
            "pass" => Request::Drink(Answer::Pass),
            "undo" => Request::Undo,
            "resign" => Request::Resign,
            "draw" | "claim" => Request::Draw,
            "accept" => Request::Accept,
            "decline" => Request::Decline,
            _ => Request::Move(text.parse()?),
        })
    }
}

impl Request {
    /// The command of the person whom this concerns. Nobody speaks for the computer.
    pub(crate) fn command(self, game: &Game) -> Result<Command, Refusal> {
        let action = match self {
            Request::Move(text) => Action::Move(text),
            Request::Drink(answer) => Action::Drink(answer),
            Request::PassLast(count) => {
                let side = drinker(game).ok_or(Refusal::NoDrinkDue)?;
                Action::Drink(Answer::passing_last(count, card(game, side).len())?)
            }
            Request::Undo => Action::Undo,
            Request::Resign => Action::Resign,
            Request::Draw if game.claimable_draw().is_some() => Action::ClaimDraw,
            Request::Draw => Action::OfferDraw,
            Request::Accept => Action::Accept,
            Request::Decline => Action::Decline,
        };
        let people: Vec<Color> =
            Color::ALL.into_iter().filter(|&side| is_person(game, side)).collect();
        Ok(Command { by: game.actor(&action, &people).ok_or(Refusal::NotYourTurn)?, action })
    }
}

/// The person to move, or else the only one at the table.
pub(crate) fn person(game: &Game) -> Option<Color> {
    let turn = game.position().turn();
    [turn, !turn].into_iter().find(|&side| is_person(game, side))
}

/// The person whose drink is next to be answered.
pub(crate) fn drinker(game: &Game) -> Option<Color> {
    game.drinks_waiting().find(|&side| is_person(game, side))
}

/// The glasses and sips that wait for a side.
pub(crate) fn card(game: &Game, side: Color) -> Vec<Pour> {
    game.ledger().map(|ledger| ledger.card(side)).unwrap_or_default()
}

/// The person who has an offer to answer.
pub(crate) fn answerer(game: &Game) -> Option<Color> {
    game.offer().map(|offer| !offer.by).filter(|&side| is_person(game, side))
}

/// Why there is no move for a person to choose now, if there is none.
pub(crate) fn why_no_move(game: &Game) -> Option<Refusal> {
    if game.ending().is_some() {
        Some(Refusal::GameOver)
    } else if !is_person(game, game.position().turn()) {
        Some(Refusal::NotYourTurn)
    } else {
        game.drinks_waiting().next().map(|_| Refusal::DrinkFirst)
    }
}

fn is_person(game: &Game, side: Color) -> bool {
    game.settings().players.computer(side).is_none()
}
