use std::cmp::Reverse;
use std::collections::BTreeMap;

use kingme_club::{Books, MemberId, Ratings, Refusal, Slot};
use serde::Serialize;
use utoipa::ToSchema;

use super::{ClubResult, moment};

const PAGE: usize = 50;

/// One member's record.
#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct MemberRecord {
    /// Their rating after each week in which they played, the earliest first.
    ratings: Vec<RatingPoint>,
    /// Forfeits are left out. The most frequent opponent comes first.
    opponents: Vec<HeadToHead>,
    /// Fifty of them, the latest first.
    games: Vec<MemberGame>,
    more: bool,
}

#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RatingPoint {
    at: String,
    rating: i32,
    deviation: i32,
}

#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct HeadToHead {
    member: u32,
    wins: u32,
    draws: u32,
    losses: u32,
}

#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct MemberGame {
    id: String,
    /// The first moved first.
    players: [u32; 2],
    result: ClubResult,
    at: String,
    /// Null for a casual game.
    tournament: Option<u32>,
    has_moves: bool,
}

impl MemberRecord {
    pub(crate) fn new(
        books: &Books,
        ratings: &Ratings,
        member: MemberId,
        skip: usize,
    ) -> Result<MemberRecord, Refusal> {
        books.member(member)?;
        let own = books.games().filter(|(_, game)| game.players.contains(&member));
        let mut games =
            Vec::from_iter(own.filter_map(|(slot, game)| Some((game.result?, slot, game))));
        games.reverse();
        games.sort_by_key(|&((_, at), ..)| Reverse(at));

        let mut tallies = BTreeMap::<MemberId, [u32; 3]>::new();
        for ((outcome, _), _, game) in games.iter().filter(|it| it.0.0.is_played()) {
            let side = usize::from(game.players[1] == member);
            tallies.entry(game.players[1 - side]).or_default()[outcome.halves()[side] as usize] +=
                1;
        }
        let head_to_head = |(other, [losses, draws, wins]): (MemberId, [u32; 3])| HeadToHead {
            member: other.0,
            wins,
            draws,
            losses,
        };
        let mut opponents = Vec::from_iter(tallies.into_iter().map(head_to_head));
        opponents.sort_by_key(|it| Reverse(it.wins + it.draws + it.losses));

        let listed =
            games.iter().skip(skip).take(PAGE).map(|&((outcome, at), slot, game)| MemberGame {
                id: slot.into(),
                players: game.players.map(|it| it.0),
                result: ClubResult(outcome),
                at: moment(at),
                tournament: if let Slot::Tournament(id, _) = slot { Some(id.0) } else { None },
                has_moves: game.moves.is_some(),
            });
        let ratings = ratings.history(member).iter().map(|&(at, rating)| RatingPoint {
            at: moment(at),
            rating: rating.value().round() as i32,
            deviation: rating.deviation().round() as i32,
        });
        let more = games.len().saturating_sub(skip) > PAGE;
        Ok(MemberRecord { ratings: ratings.collect(), opponents, games: listed.collect(), more })
    }
}
