//! Ending games on time, with nobody there. A live clock keeps its game's room open. A game over days has only
//! its deadline in the database, until that comes.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;

use super::{GameRoom, Games};
use crate::live::Stay;

/// A program that is killed gives live clocks back at most this much.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// The same for games over days, which are not worth a write each second.
const SLOW_HEARTBEAT: Duration = Duration::from_secs(10);
/// So many overdue games are in memory at once.
const BATCH: usize = 500;

impl Games {
    /// From here on, a game ends on time even if nobody comes back to look at it.
    pub(crate) async fn start_clocks(self: &Arc<Games>) {
        for id in self.store.games_with_running_clocks().await.unwrap_or_default() {
            self.lone_room(id);
        }
        self.runtime.spawn(self.clone().keep_time());
        self.runtime.spawn(self.clone().watch_deadlines());
    }

    async fn keep_time(self: Arc<Games>) {
        while self.waits_a_beat().await {
            let _ = self.store.heartbeat(SLOW_HEARTBEAT).await;
        }
        let _ = self.store.heartbeat(Duration::ZERO).await;
    }

    async fn watch_deadlines(self: Arc<Games>) {
        while self.waits_a_beat().await {
            tokio::select! {
                () = self.runtime.stopping() => return,
                () = self.end_the_overdue() => {}
            }
        }
    }

    /// False if the program is stopping.
    async fn waits_a_beat(&self) -> bool {
        tokio::select! {
            () = self.runtime.stopping() => false,
            () = self.runtime.sleep(HEARTBEAT) => true,
        }
    }

    async fn end_the_overdue(self: &Arc<Games>) {
        // Those that cannot be ended, being damaged or for want of room, must not keep the others waiting.
        let mut stuck = 0;
        while let Ok(overdue) = self.store.overdue(stuck, BATCH).await {
            let (ended, mut endings) = mpsc::unbounded_channel();
            for &id in &overdue {
                let (room, ended) = (
                    self.rooms.open(id, Stay::Brief, || GameRoom::load(self.clone(), id)),
                    ended.clone(),
                );
                room.tell(move |room| {
                    Box::pin(async move {
                        let _ = ended.send(room.end_on_time().await.is_ok() && room.is_over());
                        Ok(())
                    })
                });
            }
            drop(ended);
            stuck += overdue.len();
            while let Some(has_ended) = endings.recv().await {
                stuck -= usize::from(has_ended);
            }
            if overdue.len() < BATCH {
                return;
            }
        }
    }
}
