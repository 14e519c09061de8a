//! A visitor's games outside parties.

use super::GameStore;
use crate::games::protocol::ListedJson;
use crate::id::PersonId;
use crate::store::{StoreError, rows};

impl GameStore {
    /// Some of them, the latest first, and whether there are more.
    pub(crate) async fn games_of(
        &self,
        visitor: PersonId,
        finished: Option<bool>,
        skip: u32,
        most: usize,
    ) -> Result<(Vec<ListedJson>, bool), StoreError> {
        const SQL: &str = "SELECT id FROM games
            WHERE key IN (SELECT game FROM seats WHERE holder = ?1 AND NOT unlisted)
              AND party IS NULL AND (?2 IS NULL OR finished = ?2)
            ORDER BY updated DESC, key DESC LIMIT ?3 OFFSET ?4";
        let bounds = (visitor.0, finished, most as i64 + 1, skip);
        let ids =
            self.store.giving_way().read(move |db| Ok(rows::<(String,)>(db, SQL, bounds)?)).await?;
        let more = ids.len() > most;
        Ok((
            self.listed(ids.into_iter().take(most).map(|(id,)| id).collect(), visitor).await?,
            more,
        ))
    }

    /// How many games between two devices wait for a visitor's move, and the first of them: the soonest deadline
    /// first, and then the one that has waited longest. One with a deadline is here even if it is off their list.
    pub(crate) async fn waiting_for(
        &self,
        visitor: PersonId,
        most: usize,
    ) -> Result<(usize, Vec<ListedJson>), StoreError> {
        const SQL: &str = "SELECT id, to_move = 'either' FROM seats AS own JOIN games ON key = own.game
            WHERE own.holder = ?1 AND (NOT own.unlisted OR deadline IS NOT NULL) AND party IS NULL AND to_move IN (own.side, 'either')
              AND EXISTS (SELECT 1 FROM seats WHERE game = key AND side != own.side AND holder != ?2)
            GROUP BY key ORDER BY deadline IS NULL, deadline, updated";
        let people = [visitor.0, PersonId::NOBODY.0];
        let found = self
            .store
            .giving_way()
            .read(move |db| Ok(rows::<(String, bool)>(db, SQL, people)?))
            .await?;
        // Past the first few, a game is looked at only if its turn is not stored.
        let (mut looked_at, mut sure) = (Vec::new(), 0);
        for (id, is_unknown) in found {
            sure += usize::from(!is_unknown);
            looked_at.extend((is_unknown || sure <= most).then_some(id));
        }
        let mut games = self.listed(looked_at, visitor).await?;
        games.retain(ListedJson::is_own_turn);
        let count = games.len() + sure.saturating_sub(most);
        games.truncate(most);
        Ok((count, games))
    }
}
