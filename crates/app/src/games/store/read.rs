use std::collections::HashSet;

use kingme_play::Game;
use kingme_rules::{ByColor, Color};
use rusqlite::{Connection, OptionalExtension, params};

use super::{GameStore, duration, millis};
use crate::games::seated::MatchScore;
use crate::games::{AtClub, Seat, SeatedGame};
use crate::id::{CommandKey, GameId, PartyId, PersonId, TokenHash, Transfer};
use crate::store::{StoreError, damaged, date, rows, side_name};

impl GameStore {
    pub(crate) async fn load(&self, id: GameId) -> Result<Option<SeatedGame>, StoreError> {
        self.store.read(move |db| load(db, id)).await
    }

    pub(crate) async fn party_of(&self, id: GameId) -> Result<Option<PartyId>, StoreError> {
        const SQL: &str = "SELECT party FROM games WHERE id = ? AND party IS NOT NULL";
        let found =
            self.store.read(move |db| Ok(rows::<(String,)>(db, SQL, [id.to_string()])?)).await?;
        found.first().map(|(party,)| party.parse().map_err(damaged)).transpose()
    }

    /// Some of the games over days whose deadlines have come, after the first `skip`.
    pub(crate) async fn overdue(
        &self,
        skip: usize,
        most: usize,
    ) -> Result<Vec<GameId>, StoreError> {
        const SQL: &str = "SELECT id FROM games WHERE deadline <= ? AND NOT clock_running ORDER BY deadline LIMIT ? OFFSET ?";
        let bounds = [millis(self.now()), most as i64, skip as i64];
        let ids = self.store.read(move |db| Ok(rows::<(String,)>(db, SQL, bounds)?)).await?;
        Ok(ids.iter().filter_map(|(id,)| id.parse().ok()).collect())
    }

    pub(crate) async fn games_with_running_clocks(&self) -> Result<Vec<GameId>, StoreError> {
        self.store
            .read(|db| {
                let mut select = db.prepare("SELECT id FROM games WHERE clock_running")?;
                let ids = select.query_map([], |row| row.get::<_, String>(0))?;
                Ok(ids.flatten().filter_map(|id| id.parse().ok()).collect())
            })
            .await
    }
}

pub(super) fn load(db: &Connection, id: GameId) -> Result<Option<SeatedGame>, StoreError> {
    type Row = (
        i64,
        String,
        String,
        bool,
        i64,
        u32,
        u32,
        u32,
        Option<String>,
        Option<String>,
        Option<u32>,
        Option<String>,
        Option<u32>,
    );
    let mut select = db.prepare_cached(
        "SELECT key, settings, host, tossed, created, black_wins, white_wins, draws, rematch, party, bout, club, tournament
         FROM games WHERE id = ?",
    )?;
    let row: Option<Row> = select.query_row([id.to_string()], |row| row.try_into()).optional()?;
    let Some((
        key,
        settings,
        host,
        tossed,
        created,
        black,
        white,
        draws,
        rematch,
        party,
        bout,
        club,
        tournament,
    )) = row
    else {
        return Ok(None);
    };
    let begin = if party.is_some() { Game::at_a_party } else { Game::new };
    let mut game = begin(serde_json::from_str(&settings).map_err(damaged)?).map_err(damaged)?;
    let commands = replay(db, key, &mut game)?;
    Ok(Some(SeatedGame {
        id,
        game,
        seats: ByColor { black: seat(db, key, Color::Black)?, white: seat(db, key, Color::White)? },
        founder: if host == side_name(Color::Black) { Color::Black } else { Color::White },
        tossed,
        created: date(created)?,
        earlier: MatchScore { wins: ByColor { black, white }, draws },
        rematch: rematch.map(|id| id.parse()).transpose().map_err(damaged)?,
        bout: party
            .map(|id| id.parse())
            .transpose()
            .map_err(damaged)?
            .zip(bout.map(|index| index as usize)),
        club: club.and_then(|id| id.parse().ok()).map(|club| AtClub { club, tournament }),
        commands,
    }))
}

fn replay(db: &Connection, key: i64, game: &mut Game) -> Result<HashSet<CommandKey>, StoreError> {
    let mut select = db.prepare_cached(
        "SELECT time, event, command, allowance FROM events WHERE game = ? ORDER BY version",
    )?;
    let mut commands = HashSet::new();
    for row in select.query_map([key], |row| row.try_into())? {
        let (time, event, command, allowance): (i64, String, Option<i64>, i64) = row?;
        game.allow(duration(allowance));
        game.replay(&serde_json::from_str(&event).map_err(damaged)?, duration(time))
            .map_err(damaged)?;
        commands.extend(command.map(CommandKey));
    }
    Ok(commands)
}

pub(super) fn seat(db: &Connection, key: i64, color: Color) -> Result<Option<Seat>, StoreError> {
    type Row = ([u8; 32], Option<String>, Option<[u8; 32]>, Option<i64>);
    let mut select = db.prepare_cached(
        "SELECT holder, name, transfer, transfer_expires FROM seats WHERE game = ? AND side = ?",
    )?;
    let row: Option<Row> =
        select.query_row(params![key, side_name(color)], |row| row.try_into()).optional()?;
    let Some((holder, name, transfer, expires)) = row else { return Ok(None) };
    let expires = expires.map(date).transpose()?;
    Ok(Some(Seat {
        holder: PersonId(holder),
        name: name.map(|name| name.parse()).transpose().map_err(damaged)?,
        transfer: transfer
            .zip(expires)
            .map(|(key, expires)| Transfer { key: TokenHash(key), expires }),
    }))
}
