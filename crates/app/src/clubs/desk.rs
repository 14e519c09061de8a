//! What a club has beside its books. It is small, and is read afresh with each change.

use std::collections::HashMap;

use jiff::Timestamp;
use kingme_club::{MemberId, Slot, TournamentId};
use kingme_rules::Rules;
use rusqlite::Connection;

use super::store;
use crate::id::{GameId, PersonId};
use crate::store::rows;

/// A live game in which nobody has moved for so long is no longer listed.
const FORSAKEN_AFTER: i64 = 12 * 3_600_000;

#[derive(Default)]
pub(super) struct Desk {
    pub(super) members: HashMap<PersonId, MemberId>,
    /// The ids of the public links.
    pub(super) public: HashMap<TournamentId, String>,
    pub(super) challenges: Vec<Challenge>,
    pub(super) games: Vec<ScreenGame>,
}

#[derive(Clone, Copy)]
pub(super) struct Challenge {
    pub(super) key: i64,
    pub(super) challenger: MemberId,
    pub(super) opponent: Option<MemberId>,
    pub(super) rules: Rules,
    pub(super) days: Option<u8>,
    pub(super) expires: i64,
}

/// A game that goes on, or whose result has yet to be taken.
pub(super) struct ScreenGame {
    pub(super) id: GameId,
    pub(super) slot: Option<Slot>,
    pub(super) is_finished: bool,
    pub(super) is_over_days: bool,
    pub(super) names: [String; 2],
    pub(super) holders: [PersonId; 2],
}

impl Desk {
    pub(super) fn read(db: &Connection, id: &str) -> rusqlite::Result<Desk> {
        let public =
            rows(db, "SELECT tournament, id FROM public_tournaments WHERE club = ?", [id])?;
        Ok(Desk {
            members: store::people(db, id)?
                .into_iter()
                .map(|(member, person)| (person, member))
                .collect(),
            public: public
                .into_iter()
                .map(|(tournament, id)| (TournamentId(tournament), id))
                .collect(),
            challenges: challenges(db, id)?,
            games: games(db, id)?,
        })
    }

    pub(super) fn person(&self, member: MemberId) -> Option<PersonId> {
        self.members.iter().find(|&(_, &it)| it == member).map(|(&person, _)| person)
    }
}

fn challenges(db: &Connection, id: &str) -> rusqlite::Result<Vec<Challenge>> {
    const SQL: &str = "SELECT key, challenger, nullif(opponent, 0), rules, days, expires FROM challenges WHERE club = ? ORDER BY key";
    let challenge =
        |(key, challenger, opponent, rules, days, expires): (_, _, Option<_>, String, _, _)| {
            let (challenger, opponent) = (MemberId(challenger), opponent.map(MemberId));
            Some(Challenge { key, challenger, opponent, rules: rules.parse().ok()?, days, expires })
        };
    Ok(rows(db, SQL, [id])?.into_iter().filter_map(challenge).collect())
}

fn games(db: &Connection, id: &str) -> rusqlite::Result<Vec<ScreenGame>> {
    const SQL: &str = "WITH listed (game, slot) AS (
            SELECT game, slot FROM paired_games WHERE club = ?1 UNION ALL
            SELECT id, NULL FROM games
            WHERE club = ?1 AND finished = FALSE AND tournament IS NULL AND (deadline IS NOT NULL OR updated > ?2))
        SELECT id, slot, finished, deadline IS NOT NULL, black.name, white.name, black.holder, white.holder
        FROM listed JOIN games ON id = listed.game
            JOIN seats AS black ON black.game = key AND black.side = 'black'
            JOIN seats AS white ON white.game = key AND white.side = 'white'
        ORDER BY key DESC";
    type Row =
        (String, Option<String>, bool, bool, Option<String>, Option<String>, [u8; 32], [u8; 32]);
    let game = |(id, slot, is_finished, is_over_days, black, white, one, other): Row| {
        Some(ScreenGame {
            id: id.parse().ok()?,
            slot: slot.map(|slot| slot.parse()).transpose().ok()?,
            is_finished,
            is_over_days,
            names: [black, white].map(Option::unwrap_or_default),
            holders: [one, other].map(PersonId),
        })
    };
    let since = Timestamp::now().as_millisecond() - FORSAKEN_AFTER;
    Ok(rows(db, SQL, (id, since))?.into_iter().filter_map(game).collect())
}
