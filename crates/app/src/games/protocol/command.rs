use kingme_play::{Action, Answer, Phrase, Refusal};
use kingme_rules::Color;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::error::ApiError;
use crate::games::sight::Sight;
use crate::id::random_seed;
use crate::views::{DrinkChoice, LimitChoice, Side};

/// Something that a seat's holder wants to do.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub(crate) struct Command {
    /// Any text, new for each of the sender's commands in this game. A command that is sent again
    /// with the same id is acknowledged again and carried out once.
    pub(crate) id: String,
    /// The game's `version` as the sender last saw it. The command is stale if a move has been made
    /// or taken back since; `drink` and `pass` also if the game has ended since, and `accept` and
    /// `decline` after any change but a phrase. `resign` and `offer_draw` outlast the opponent's move.
    pub(crate) version: usize,
    pub(crate) action: ActionName,
    /// For `move`: a route such as `11-15` or `2x9x18`.
    #[serde(rename = "move")]
    pub(crate) route: Option<String>,
    /// Which side acts, where the sender holds both. Left out, it is the one that the action suits.
    pub(crate) side: Option<Side>,
    /// For `drink`: the places on the `card`, from 0, that are passed.
    pass: Option<Vec<usize>>,
    /// For `undo` at one screen: whether the answers to its drinks were mistakes too.
    with_answers: Option<bool>,
    /// For `choose`: the side's own drink. Left out, it stays as it is.
    drink: Option<DrinkChoice>,
    /// For `choose`: the side's limit. Left out, there is none.
    limit: Option<LimitChoice>,
    /// For `say`: one of `you.can_say`.
    phrase: Option<String>,
}

/// What a side can do. `undo` and `rematch` are offers between two devices, and immediate at one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum ActionName {
    Move,
    Drink,
    Pass,
    Undo,
    Resign,
    OfferDraw,
    ClaimDraw,
    ClaimAbsence,
    Rematch,
    Accept,
    Decline,
    /// Sets a drink and a limit, in Shot Glass outside a party. `can` never lists it.
    Choose,
    /// Sends a set phrase. `can` never lists it.
    Say,
}

impl ActionName {
    /// Every action that is whole without a route.
    pub(crate) const PLAIN: [(ActionName, Action); 10] = [
        (ActionName::Drink, Action::Drink(Answer::Done)),
        (ActionName::Pass, Action::Drink(Answer::Pass)),
        (ActionName::Undo, Action::Undo),
        (ActionName::Resign, Action::Resign),
        (ActionName::OfferDraw, Action::OfferDraw),
        (ActionName::ClaimDraw, Action::ClaimDraw),
        (ActionName::ClaimAbsence, Action::ClaimAbsence),
        (ActionName::Rematch, Action::Rematch),
        (ActionName::Accept, Action::Accept),
        (ActionName::Decline, Action::Decline),
    ];
}

impl Command {
    pub(crate) fn resigning(version: usize) -> Command {
        let (id, action) = (random_seed().to_string(), ActionName::Resign);
        let (route, side, pass, with_answers, drink, limit, phrase) = Default::default();
        Command { id, version, action, route, side, pass, with_answers, drink, limit, phrase }
    }

    pub(crate) fn action(&self) -> Result<Action, ApiError> {
        let fields = [
            ("move", "move", ActionName::Move, self.route.is_some()),
            ("pass", "drink", ActionName::Drink, self.pass.is_some()),
            ("with_answers", "undo", ActionName::Undo, self.with_answers.is_some()),
            ("drink", "choose", ActionName::Choose, self.drink.is_some()),
            ("limit", "choose", ActionName::Choose, self.limit.is_some()),
            ("phrase", "say", ActionName::Say, self.phrase.is_some()),
        ];
        let misplaced = |(field, action, ..): (&str, &str, ActionName, bool)| {
            ApiError::bad(format!(
                "The field `{field}` goes with the action `{action}`, and with no other"
            ))
        };
        if let Some(stray) = fields.into_iter().find(|&(.., of, given)| given && of != self.action)
        {
            return Err(misplaced(stray));
        }
        Ok(match (self.action, &self.route, &self.pass) {
            (_, Some(route), _) => Action::Move(route.parse().map_err(Refusal::Move)?),
            (_, _, Some(places)) => {
                Action::Drink(Answer::passing(places.iter().copied()).map_err(Refusal::from)?)
            }
            _ if self.with_answers == Some(true) => Action::UndoWithAnswers,
            (ActionName::Choose, ..) => Action::Choose(
                self.drink.as_ref().map(DrinkChoice::read).transpose()?,
                self.limit.map(LimitChoice::read).transpose()?,
            ),
            (ActionName::Say, ..) => {
                let phrase =
                    Phrase::ALL.into_iter().find(|it| Some(it.text()) == self.phrase.as_deref());
                let all = || Phrase::ALL.map(Phrase::text).join(", ");
                Action::Say(
                    phrase.ok_or_else(|| {
                        ApiError::bad(format!("The `phrase` is one of {}", all()))
                    })?,
                )
            }
            (name, ..) => {
                let plain = ActionName::PLAIN.into_iter().find(|(plain, _)| *plain == name);
                plain.ok_or_else(|| misplaced(fields[0]))?.1
            }
        })
    }

    /// The side that acts, out of those that the sender holds.
    pub(crate) fn side(&self, sight: &Sight<'_>, action: &Action) -> Option<Color> {
        match self.side.map(Color::from) {
            Some(side) => sight.held().contains(&side).then_some(side),
            None => sight.actor(action),
        }
    }
}
