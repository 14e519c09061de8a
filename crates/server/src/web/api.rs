//! The JSON API. Each handler's comment and attribute is its entry in `/api/openapi.json`.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use axum::routing::get;
use axum::{Extension, Json, Router};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::answers::{Answer, PDN, download, link};
use super::extract::{Body, Params};
use super::{library_api, openapi, party_api, position_api, practice_api, socket, study_api};
use crate::app::App;
use crate::error::ApiError;
use crate::guard::{Anyone, Client, Visitor};
use crate::id::{GameId, Token};
use crate::protocol::{
    Absences, Command, GameList, GameState, Link, Listed, NewGame, NewVisitor, RouteView, Snapshot,
    TakeSeat, You,
};
use crate::room::Room;
use crate::table::local_date;

const PAGE: u32 = 12;

pub(super) fn router() -> Router<Arc<App>> {
    let (router, description) = OpenApiRouter::with_openapi(openapi::base())
        .routes(routes!(new_visitor))
        .routes(routes!(list_games, create_game))
        .routes(routes!(get_game, delete_game))
        .routes(routes!(send_command))
        .routes(routes!(take_seat))
        .routes(routes!(get_invitation))
        .routes(routes!(transfer_seat))
        .routes(routes!(get_hint))
        .routes(routes!(get_pdn))
        .routes(routes!(socket::follow_game))
        .merge(practice_api::routes())
        .merge(position_api::routes())
        .merge(study_api::routes())
        .merge(library_api::routes())
        .merge(party_api::routes())
        .split_for_parts();
    router
        .route("/api/openapi.json", get(Json(openapi::finish(description))))
        .method_not_allowed_fallback(async || ApiError::WrongMethod)
}

/// Get a token.
///
/// Programs send it as `Authorization: Bearer`. Browsers get theirs as a cookie with any page.
#[utoipa::path(post, path = "/api/visitors", security(()), responses((status = 200, body = NewVisitor, description = "The token")))]
async fn new_visitor() -> Json<NewVisitor> {
    Json(NewVisitor { token: Token::new().reveal() })
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Selection {
    /// Only finished games, or only unfinished ones.
    finished: Option<bool>,
    /// How many games to leave out from the start.
    skip: Option<u32>,
}

/// List your own games, twelve at a time.
#[utoipa::path(get, path = "/api/games", params(Selection), responses((status = 200, body = GameList, description = "The games")))]
async fn list_games(
    State(app): State<Arc<App>>,
    Visitor(visitor): Visitor,
    Params(Selection { finished, skip }): Params<Selection>,
) -> Answer<GameList> {
    let found = app.store.games_of(visitor, finished, skip.unwrap_or(0), PAGE + 1).await?;
    let now = app.store.now();
    let games = found.iter().take(PAGE as usize).map(|(table, updated)| Listed {
        game: GameState::new(table, Absences::default(), now, table.game.plies().saturating_sub(1)),
        you: You::new(table, Some(visitor), now),
        updated: updated.to_string(),
    });
    Ok(Json(GameList { games: games.collect(), more: found.len() > PAGE as usize }))
}

/// Start a game.
#[utoipa::path(post, path = "/api/games", request_body = NewGame, responses((status = 201, body = Snapshot, description = "The new game")))]
async fn create_game(
    State(app): State<Arc<App>>,
    Extension(Client(ip)): Extension<Client>,
    Visitor(visitor): Visitor,
    Body(new): Body<NewGame>,
) -> Result<(StatusCode, Json<Snapshot>), ApiError> {
    let table = new.into_table(visitor)?;
    let id = table.id;
    app.throttle.new_game(ip)?;
    app.store.create(table).await?;
    Ok((StatusCode::CREATED, Json(Room::open(&app, id).look(Some(visitor)).await?)))
}

/// Look at a game. Anybody who knows its id may.
#[utoipa::path(get, path = "/api/games/{id}", security((), ("token" = [])), responses((status = 200, body = Snapshot, description = "The game")))]
async fn get_game(Anyone(visitor): Anyone, room: Room) -> Answer<Snapshot> {
    room.look(visitor).await.map(Json)
}

/// Delete a game in which nobody else has a seat.
#[utoipa::path(delete, path = "/api/games/{id}", responses((status = 204, description = "Deleted")))]
async fn delete_game(Visitor(visitor): Visitor, room: Room) -> Result<StatusCode, ApiError> {
    room.delete(visitor).await.map(|()| StatusCode::NO_CONTENT)
}

/// Move, drink, offer, answer or resign.
///
/// The answer comes once the change is on the disk.
#[utoipa::path(post, path = "/api/games/{id}/commands", request_body = Command, responses((status = 200, body = Snapshot, description = "The game after it")))]
async fn send_command(
    Extension(Client(ip)): Extension<Client>,
    Visitor(visitor): Visitor,
    room: Room,
    Body(command): Body<Command>,
) -> Answer<Snapshot> {
    room.command(visitor, ip, command).await?;
    room.look(Some(visitor)).await.map(Json)
}

/// Accept an invitation, or take a seat over from another device.
#[utoipa::path(post, path = "/api/games/{id}/seat", request_body = TakeSeat, responses((status = 200, body = Snapshot, description = "The game, with your seat")))]
async fn take_seat(
    Visitor(visitor): Visitor,
    room: Room,
    Body(seat): Body<TakeSeat>,
) -> Answer<Snapshot> {
    match &seat.key {
        None => room.sit(visitor, seat.name()?).await?,
        Some(key) => room.move_seat(visitor, Token::read_link_key(key)?).await?,
    }
    room.look(Some(visitor)).await.map(Json)
}

/// Get the link that invites a friend, or lets others watch.
#[utoipa::path(get, path = "/api/games/{id}/invitation", security(()), responses((status = 200, body = Link, description = "The link")))]
async fn get_invitation(
    State(app): State<Arc<App>>,
    headers: HeaderMap,
    id: GameId,
    room: Room,
) -> Answer<Link> {
    room.look(None).await?;
    Ok(link(&app, &headers, &format!("/game/{id}")))
}

/// Get a link that moves your seat to another device.
///
/// It works once, for ten minutes. Its key is in the fragment, which reaches no log or link preview.
#[utoipa::path(post, path = "/api/games/{id}/transfer", responses((status = 200, body = Link, description = "The link")))]
async fn transfer_seat(
    State(app): State<Arc<App>>,
    headers: HeaderMap,
    Visitor(visitor): Visitor,
    id: GameId,
    room: Room,
) -> Answer<Link> {
    let key = room.offer_seat(visitor).await?;
    Ok(link(&app, &headers, &format!("/game/{id}#seat={}", key.reveal())))
}

/// Ask for a good move. Games between two devices have no hints.
#[utoipa::path(post, path = "/api/games/{id}/hint", responses((status = 200, body = RouteView, description = "The move")))]
async fn get_hint(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    Visitor(visitor): Visitor,
    room: Room,
) -> Answer<RouteView> {
    let table = room.copy().await?;
    if table.sides_of(Some(visitor)).is_empty() {
        return Err(ApiError::Forbidden("Hints are for the players"));
    }
    let position = *table.game.position();
    let route = app.search(client, move |tables, stop| table.game.hint(tables, stop)).await?;
    Ok(Json(RouteView::new(
        &position,
        &route.ok_or(ApiError::NotNow("There is no hint to give now"))?,
    )))
}

/// Download the game as PDN.
#[utoipa::path(get, path = "/api/games/{id}/pdn", security(()), responses((status = 200, body = String, content_type = "text/plain", description = "The record")))]
async fn get_pdn(room: Room) -> Result<Response, ApiError> {
    let table = room.copy().await?;
    let date = local_date(table.created);
    let name = format!("kingme-{date}-{:.6}.pdn", table.id.to_string());
    Ok(download(PDN, &name, table.to_pdn()))
}
