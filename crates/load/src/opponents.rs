//! Two players who make random moves, game after game.

use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use tokio::sync::watch;
use tokio::time::{Instant, MissedTickBehavior, interval_at};

use crate::LoadError;
use crate::client::{Client, Game, Socket};

const PACE: Duration = Duration::from_secs(1);

pub(super) struct Opponents {
    client: Client,
    tokens: [String; 2],
    rng: Pcg64,
    live: Live,
}

struct Live {
    /// That of the side to move comes first.
    sockets: [Socket; 2],
    game: Game,
    played: Played,
}

/// A game's acknowledged moves.
pub(super) struct Played {
    pub(super) id: String,
    moves: Vec<Move>,
}

struct Move {
    route: String,
    sent: Instant,
    /// Until the opponent had it.
    delay: Duration,
}

impl Opponents {
    pub(super) async fn open(client: Client, seed: u64) -> Result<Opponents, LoadError> {
        let tokens = [client.new_token().await?, client.new_token().await?];
        let live = Live::begin(client, &tokens).await?;
        Ok(Opponents { client, tokens, rng: Pcg64::seed_from_u64(seed), live })
    }

    pub(super) async fn play(
        mut self,
        stopped: watch::Receiver<bool>,
    ) -> Result<Vec<Played>, LoadError> {
        let mut beat = interval_at(Instant::now() + PACE.mul_f64(self.rng.random()), PACE);
        // A late move must not shift the next, or one hiccup would put every game in step for good.
        beat.set_missed_tick_behavior(MissedTickBehavior::Skip);
        let mut played = Vec::new();
        loop {
            let Some(route) = self.live.game.legal.choose(&mut self.rng) else {
                // The old sockets close first, or many games that end together would need twice the files.
                let Live { played: over, sockets, .. } = self.live;
                drop(sockets);
                played.push(over);
                self.live = Live::begin(self.client, &self.tokens).await?;
                continue;
            };
            beat.tick().await;
            if *stopped.borrow() {
                played.push(self.live.played);
                return Ok(played);
            }
            self.live.play(route.text.clone()).await?;
        }
    }
}

impl Live {
    async fn begin(client: Client, tokens: &[String; 2]) -> Result<Live, LoadError> {
        let id = client.new_game(tokens).await?;
        let mut black = client.follow(&id, &tokens[0]).await?;
        let mut white = client.follow(&id, &tokens[1]).await?;
        let (game, _) = tokio::try_join!(black.state(0), white.state(0))?;
        Ok(Live { sockets: [black, white], game, played: Played { id, moves: Vec::new() } })
    }

    async fn play(&mut self, route: String) -> Result<(), LoadError> {
        let ([mover, opponent], version) = (&mut self.sockets, self.game.version);
        let sent = Instant::now();
        mover.send_move(version, &route).await?;
        let received = async { Ok((opponent.state(version + 1).await?, sent.elapsed())) };
        let ((game, delay), ()) = tokio::try_join!(received, mover.done())?;
        self.played.moves.push(Move { route, sent, delay });
        self.game = game;
        self.sockets.reverse();
        Ok(())
    }
}

impl Played {
    pub(super) fn delays_since(&self, start: Instant) -> impl Iterator<Item = Duration> {
        self.moves.iter().filter(move |each| each.sent >= start).map(|each| each.delay)
    }

    /// The first move that is missing or different is lost, and so is every one after it.
    pub(super) fn lost(&self, stored: &[String]) -> usize {
        let kept = self.moves.iter().zip(stored).take_while(|(ours, kept)| ours.route == **kept);
        self.moves.len() - kept.count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_or_changed_move_counts_as_lost() {
        let made = |route: &str| Move { route: route.into(), sent: Instant::now(), delay: PACE };
        let played =
            Played { id: String::new(), moves: ["11-15", "23-19", "8-11"].map(made).into() };
        let lost = |stored: &[&str]| played.lost(&Vec::from_iter(stored.iter().map(|&s| s.into())));
        assert_eq!(lost(&["11-15", "23-19", "8-11"]), 0);
        assert_eq!(lost(&["11-15", "23-19"]), 1);
        assert_eq!(lost(&["11-15", "24-19", "8-11"]), 2);
        assert_eq!(lost(&[]), 3);
    }
}
