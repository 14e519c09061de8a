use kingme_club::{
    Books, Division, Fixture, MemberId, Refusal, Slot, Tournament, TournamentId, Withdrawal,
};
use serde::Serialize;
use utoipa::ToSchema;

use super::{ClubResult, TieBreakName, moment};
use crate::views::Side;

/// A tournament's rounds and tables. It holds nothing else of its club but the name.
#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct TournamentState {
    id: u32,
    name: String,
    club: String,
    began: String,
    /// The game's name for people.
    title: &'static str,
    /// The side that a game's first player has.
    first_mover: Side,
    /// In a match.
    games: u8,
    win_points: u32,
    ties: Vec<TieBreakName>,
    games_left: usize,
    divisions: Vec<DivisionView>,
}

#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct DivisionView {
    name: Option<String>,
    /// Each round's matches, board by board.
    rounds: Vec<Vec<MatchView>>,
    /// The index of the round that is being played, or null once all are over.
    current: Option<usize>,
    table: Vec<TableRow>,
}

#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct MatchView {
    players: [u32; 2],
    /// Whether a game of it is still to be played.
    open: bool,
    /// What each has scored in it, once a game has a result.
    points: Option<[u32; 2]>,
    games: Vec<PairedGame>,
}

#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PairedGame {
    id: String,
    /// The first moves first.
    players: [u32; 2],
    result: Option<ClubResult>,
    /// Whether the result was entered, and does not just follow from a withdrawal.
    entered: bool,
    has_moves: bool,
}

#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TableRow {
    member: u32,
    name: String,
    /// Null for a player whose games are struck.
    place: Option<usize>,
    /// Whether another has the same place.
    tied: bool,
    /// The last tie-break that parted them from somebody with the same points.
    decided_by: Option<TieBreakName>,
    points: u32,
    games: u32,
    wins: u32,
    sonneborn_berger: f64,
    /// `forfeits` if they had played half of their games, which stand. Otherwise `struck`: none counts.
    #[schema(value_type = Option<String>)]
    #[cfg_attr(test, ts(type = r#""forfeits" | "struck" | null"#))]
    withdrawal: Option<Withdrawal>,
    /// The crosstable: their points against each row's player, where those count.
    against: Vec<Option<u32>>,
}

impl TournamentState {
    pub(crate) fn new(books: &Books, id: TournamentId) -> Result<TournamentState, Refusal> {
        let tournament = books.tournament(id)?;
        let game = |fixture: Fixture| {
            let entered = tournament.game(fixture);
            PairedGame {
                id: Slot::Tournament(id, fixture).into(),
                players: fixture.players.map(|it| it.0),
                result: tournament.outcome(fixture).map(ClubResult),
                entered: entered.is_some_and(|it| it.result.is_some()),
                has_moves: entered.is_some_and(|it| it.moves.is_some()),
            }
        };
        let pairing = |&pair: &[MemberId; 2]| MatchView {
            players: pair.map(|it| it.0),
            open: tournament.is_open(pair),
            points: tournament
                .points_against(pair[0], pair[1])
                .zip(tournament.points_against(pair[1], pair[0]))
                .map(Into::into),
            games: tournament.fixtures(pair).map(game).collect(),
        };
        let division = |division: &Division| DivisionView {
            name: division.name.as_ref().map(ToString::to_string),
            rounds: division
                .rounds()
                .iter()
                .map(|round| round.iter().map(pairing).collect())
                .collect(),
            current: tournament.current_round(division),
            table: table(books, tournament, division),
        };
        Ok(TournamentState {
            id: id.0,
            name: tournament.format.name.to_string(),
            club: books.name.to_string(),
            began: moment(tournament.began),
            title: tournament.rules.title(),
            first_mover: tournament.rules.first_mover().into(),
            games: tournament.length.games(),
            win_points: tournament.format.scoring.points(2),
            ties: tournament.format.ties.iter().copied().map(TieBreakName).collect(),
            games_left: tournament.games_left(),
            divisions: tournament.divisions().iter().map(division).collect(),
        })
    }
}

fn table(books: &Books, tournament: &Tournament, division: &Division) -> Vec<TableRow> {
    let rows = tournament.standings(division);
    let view = |row: &kingme_club::Row| TableRow {
        member: row.member.0,
        name: books.name_of(row.member).into(),
        place: row.place,
        tied: row.is_tied,
        decided_by: row.decided_by.map(TieBreakName),
        points: row.points,
        games: row.games,
        wins: row.wins,
        sonneborn_berger: row.sonneborn_berger,
        withdrawal: row.withdrawal,
        against: Vec::from_iter(rows.iter().map(|other| {
            row.place
                .and(other.place)
                .and_then(|_| tournament.points_against(row.member, other.member))
        })),
    };
    rows.iter().map(view).collect()
}
