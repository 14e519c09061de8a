//! A roster on its way in, and results on their way out.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Request, State};
use axum::response::Response;
use kingme_club::{Refusal, Roster, Slot, TournamentId};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;

use crate::client::Visitor;
use crate::clubs::Clubs;
use crate::clubs::protocol::RosterView;
use crate::error::ApiError;
use crate::http::{Answer, Bodies, Id, IdAndNumber, PDN, Params, described, download};
use crate::id::ClubId;
use crate::store::date;
use crate::views::local_date;

const CSV: &str = "text/csv; charset=utf-8";

pub(super) fn routes() -> OpenApiRouter<Arc<Clubs>> {
    OpenApiRouter::new()
        .routes(described!(read_roster))
        .routes(described!(export_tournament))
        .routes(described!(get_club_game))
}

/// Read a list of names, typed or as CSV, without storing it.
///
/// The body is the file: 1 MiB at most.
#[utoipa::path(post, path = "/api/clubs/roster", request_body(content = Vec<u8>, content_type = "application/octet-stream"), responses((status = 200, body = RosterView, description = "The names")))]
async fn read_roster(
    State(clubs): State<Arc<Clubs>>,
    _: Visitor,
    request: Request,
) -> Answer<RosterView> {
    let file = Bodies::file(request, Roster::MOST_BYTES).await?;
    Ok(Json(clubs.runtime.work(move || Roster::read(&file)).await??.into()))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Wanted {
    #[param(inline)]
    what: Export,
}

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Export {
    Results,
    Standings,
    Games,
}

/// Download a tournament's `results` or `standings` as CSV, or those of its `games` that have moves as PDN.
#[utoipa::path(get, path = "/api/clubs/{id}/tournaments/{number}/file", params(("number" = u32, Path), Wanted), responses((status = 200, body = String, content_type = "text/csv", description = "The file")))]
async fn export_tournament(
    State(clubs): State<Arc<Clubs>>,
    Visitor(visitor): Visitor,
    IdAndNumber(id, number): IdAndNumber<ClubId>,
    Params(Wanted { what }): Params<Wanted>,
) -> Result<Response, ApiError> {
    let books = clubs.show(id, visitor, |room| Ok(room.club.books().clone())).await?;
    let write = move || {
        let (id, tournament) = (
            TournamentId(number),
            books.tournament(TournamentId(number)).map_err(ApiError::NotInClub)?,
        );
        let (kind, ending, file) = match what {
            Export::Results => (CSV, " results.csv", books.results_csv(tournament)),
            Export::Standings => (CSV, " standings.csv", books.standings_csv(tournament)),
            Export::Games => {
                let games = tournament
                    .schedule()
                    .filter_map(|(.., it)| books.pdn(Slot::Tournament(id, it), pdn_day));
                (PDN, ".pdn", Vec::from_iter(games).join("\n").into())
            }
        };
        if file.is_empty() {
            return Err(ApiError::NotNow(
                "No game has moves yet. Attach a score sheet to one, or play it on a screen",
            ));
        }
        Ok(download(
            kind,
            &format!("{} {}{ending}", tournament.format.name, day(tournament.began)),
            file,
        ))
    };
    clubs.runtime.work(write).await?
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Which {
    /// The game's id in the club.
    game: String,
}

/// Download one game that has moves, as PDN.
#[utoipa::path(get, path = "/api/clubs/{id}/pdn", params(Which), responses((status = 200, body = String, content_type = "text/plain", description = "The record")))]
async fn get_club_game(
    State(clubs): State<Arc<Clubs>>,
    Visitor(visitor): Visitor,
    Id(id): Id<ClubId>,
    Params(Which { game }): Params<Which>,
) -> Result<Response, ApiError> {
    let write = move |room: &crate::clubs::ClubRoom| {
        let (books, slot) = (room.club.books(), game.parse()?);
        let (game, pdn) = (books.game(slot)?, books.pdn(slot, pdn_day).ok_or(Refusal::NoSuchGame)?);
        let [first, second] = game.players.map(|player| books.name_of(player));
        let played = game.result.map(|(_, at)| format!(" {}", day(at))).unwrap_or_default();
        Ok(download(PDN, &format!("{first} v {second}{played}.pdn"), pdn))
    };
    clubs.show(id, visitor, write).await
}

fn day(millis: i64) -> String {
    local_date(date(millis).unwrap_or_default()).to_string()
}

fn pdn_day(millis: i64) -> String {
    day(millis).replace('-', ".")
}
