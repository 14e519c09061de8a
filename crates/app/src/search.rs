//! The engine's work, as text: on a phone it is done in another worker, which shares no memory.

use std::sync::atomic::AtomicBool;

use kingme_engine::TableStore;
use kingme_rules::{Line, Position};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::error::ApiError;
use crate::platform::Lane;
use crate::views::Play;

/// One kind of search. Its feature lists it in its `SEARCHES`.
pub(crate) trait Search: Serialize + DeserializeOwned {
    type Found: Serialize + DeserializeOwned;

    const NAME: &str;

    fn lane(&self) -> Lane {
        Lane::Short
    }

    /// The position whose endgame tables it would use.
    fn needs_tables_for(&self) -> Option<Position>;

    fn run(self, tables: &TableStore, stop: &AtomicBool) -> Self::Found;
}

/// A search, ready to be sent to where it runs.
#[derive(Debug, Serialize, Deserialize)]
pub struct Order {
    name: String,
    search: serde_json::Value,
    /// How long it may take.
    pub lane: Lane,
    /// The name of the rule set whose endgame tables it would use.
    pub tables: Option<String>,
}

impl Order {
    pub(crate) fn of<S: Search>(search: &S) -> Result<Order, ApiError> {
        let position = search.needs_tables_for().filter(TableStore::are_near);
        Ok(Order {
            name: S::NAME.into(),
            search: serde_json::to_value(search).map_err(|_| ApiError::Interrupted)?,
            lane: search.lane(),
            tables: position.map(|position| position.rules().name().into()),
        })
    }
}

pub(crate) type Runner = fn(&Order, &TableStore, &AtomicBool) -> Option<String>;

/// Carries out an order, if it is for this kind of search.
pub(crate) fn run<S: Search>(
    order: &Order,
    tables: &TableStore,
    stop: &AtomicBool,
) -> Option<String> {
    let search = (order.name == S::NAME).then(|| S::deserialize(&order.search))?.ok()?;
    serde_json::to_string(&search.run(tables, stop)).ok()
}

/// A line in a search. It travels as its moves.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Play", try_from = "Play")]
pub(crate) struct SentLine(pub(crate) Line);

impl From<SentLine> for Play {
    fn from(SentLine(line): SentLine) -> Play {
        Play::of(&line)
    }
}

impl TryFrom<Play> for SentLine {
    type Error = ApiError;

    fn try_from(play: Play) -> Result<SentLine, ApiError> {
        play.line().map(SentLine)
    }
}

#[cfg(test)]
mod tests {
    use kingme_rules::{ClubRules, Rules};

    use super::*;

    #[test]
    fn a_line_arrives_with_its_routes_and_its_draw_rules() {
        for (rules, club) in
            Rules::ALL.into_iter().flat_map(|it| [(it, ClubRules::On), (it, ClubRules::Off)])
        {
            for stride in 1..20 {
                let mut line = Line::with_club_rules(Position::start(rules), club);
                while line.outcome().is_none() {
                    let mut routes = line.position().routes();
                    let chosen = line.routes().len() * stride % routes.len();
                    line.play(routes.swap_remove(chosen)).unwrap();
                }
                let sent = serde_json::to_string(&SentLine(line.clone())).unwrap();
                assert_eq!(serde_json::from_str::<SentLine>(&sent).unwrap().0, line);
            }
        }
    }
}
