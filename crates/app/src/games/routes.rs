//! Each handler's comment and attribute is its entry in `/api/openapi.json`.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use kingme_pdn::Record;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;

use super::protocol::{Command, GameList, NewGame, Snapshot, TakeSeat, YourMove};
use super::thought::{Thinker, think};
use super::{Games, Keeper};
use crate::client::{Anyone, Client, Expense, Visitor};
use crate::error::ApiError;
use crate::http::{Answer, Body, Id, PDN, Params, described, download, name_of};
use crate::id::{GameId, Token};
use crate::views::{Link, RouteView};

const PAGE: usize = 12;
const NO_SEAT: ApiError = ApiError::Forbidden("You have no seat in this game");

pub(crate) fn routes(games: Arc<Games>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(described!(list_games, create_game))
        .routes(described!(get_game, delete_game))
        .routes(described!(your_move))
        .routes(described!(relist_game, unlist_game))
        .routes(described!(send_command))
        .routes(described!(take_seat))
        .routes(described!(get_invitation))
        .routes(described!(transfer_seat))
        .routes(described!(get_hint))
        .routes(described!(get_pdn))
        .with_state(games)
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
    State(games): State<Arc<Games>>,
    Visitor(visitor): Visitor,
    Params(Selection { finished, skip }): Params<Selection>,
) -> Answer<GameList> {
    let (games, more) = games.store.games_of(visitor, finished, skip.unwrap_or(0), PAGE).await?;
    Ok(Json(GameList { games, more }))
}

/// List the games that wait for your move.
#[utoipa::path(get, path = "/api/your-move", responses((status = 200, body = YourMove, description = "The games")))]
async fn your_move(State(games): State<Arc<Games>>, Visitor(visitor): Visitor) -> Answer<YourMove> {
    let (count, games) = games.store.waiting_for(visitor, PAGE).await?;
    Ok(Json(YourMove { count, games }))
}

/// Take a game off your own lists. It goes on, and comes back at its next move.
#[utoipa::path(delete, path = "/api/games/{id}/listing", responses((status = 204, description = "It is off")))]
async fn unlist_game(
    State(games): State<Arc<Games>>,
    Visitor(visitor): Visitor,
    Id(id): Id<GameId>,
) -> Result<StatusCode, ApiError> {
    games.store.unlist(id, visitor, true).await?.then_some(StatusCode::NO_CONTENT).ok_or(NO_SEAT)
}

/// Put a game back on your lists.
#[utoipa::path(post, path = "/api/games/{id}/listing", responses((status = 204, description = "It is back")))]
async fn relist_game(
    State(games): State<Arc<Games>>,
    Visitor(visitor): Visitor,
    Id(id): Id<GameId>,
) -> Result<StatusCode, ApiError> {
    games.store.unlist(id, visitor, false).await?.then_some(StatusCode::NO_CONTENT).ok_or(NO_SEAT)
}

/// Start a game.
#[utoipa::path(post, path = "/api/games", request_body = NewGame, responses((status = 201, body = Snapshot, description = "The new game")))]
async fn create_game(
    State(games): State<Arc<Games>>,
    client: Client,
    Visitor(visitor): Visitor,
    Body(new): Body<NewGame>,
) -> Result<(StatusCode, Json<Snapshot>), ApiError> {
    let seated = new.into_seated(visitor)?;
    let id = seated.id;
    client.spend(Expense::Game)?;
    games.store.create(seated).await?;
    Ok((StatusCode::CREATED, Json(games.room(id).await?.look(Some(visitor)).await?)))
}

/// Look at a game. Anybody who knows its id may.
#[utoipa::path(get, path = "/api/games/{id}", security((), ("token" = [])), responses((status = 200, body = Snapshot, description = "The game")))]
async fn get_game(
    State(games): State<Arc<Games>>,
    Anyone(visitor): Anyone,
    Id(id): Id<GameId>,
) -> Answer<Snapshot> {
    games.room(id).await?.look(visitor).await.map(Json)
}

/// Delete a game in which nobody else has a seat.
#[utoipa::path(delete, path = "/api/games/{id}", responses((status = 204, description = "Deleted")))]
async fn delete_game(
    State(games): State<Arc<Games>>,
    Visitor(visitor): Visitor,
    Id(id): Id<GameId>,
) -> Result<StatusCode, ApiError> {
    games
        .room(id)
        .await?
        .ask_last(ApiError::NoSuchGame, move |room| Box::pin(room.kept(id).delete(visitor)))
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Move, drink, offer, answer or resign.
///
/// The answer comes once the change is on the disk.
#[utoipa::path(post, path = "/api/games/{id}/commands", request_body = Command, responses((status = 200, body = Snapshot, description = "The game after it")))]
async fn send_command(
    State(games): State<Arc<Games>>,
    client: Client,
    Visitor(visitor): Visitor,
    Id(id): Id<GameId>,
    Body(command): Body<Command>,
) -> Answer<Snapshot> {
    games.room(id).await?.command(&client, command).await?;
    games.room(id).await?.look(Some(visitor)).await.map(Json)
}

/// Accept an invitation, or take a seat over from another device.
#[utoipa::path(post, path = "/api/games/{id}/seat", request_body = TakeSeat, responses((status = 200, body = Snapshot, description = "The game, with your seat")))]
async fn take_seat(
    State(games): State<Arc<Games>>,
    Visitor(visitor): Visitor,
    Id(id): Id<GameId>,
    Body(seat): Body<TakeSeat>,
) -> Answer<Snapshot> {
    let room = games.room(id).await?;
    if let Some(key) = &seat.key {
        let key = Token::read_link_key(key)?;
        room.ask(move |room| Box::pin(room.kept(id).move_seat(visitor, key))).await?;
    } else {
        let name = seat.name()?;
        room.ask(move |room| Box::pin(room.kept(id).sit(visitor, name))).await?;
    }
    room.look(Some(visitor)).await.map(Json)
}

/// Get the link that invites a friend, or lets others watch.
#[utoipa::path(get, path = "/api/games/{id}/invitation", security(()), responses((status = 200, body = Link, description = "The link")))]
async fn get_invitation(
    State(games): State<Arc<Games>>,
    client: Client,
    Id(id): Id<GameId>,
) -> Answer<Link> {
    games.room(id).await?.look(None).await?;
    Ok(client.link(&format!("/game/{id}")))
}

/// Get a link that moves your seat to another device.
///
/// It works once, for ten minutes. Its key is in the fragment, which reaches no log or link preview.
#[utoipa::path(post, path = "/api/games/{id}/transfer", responses((status = 200, body = Link, description = "The link")))]
async fn transfer_seat(
    State(games): State<Arc<Games>>,
    client: Client,
    Visitor(visitor): Visitor,
    Id(id): Id<GameId>,
) -> Answer<Link> {
    let key =
        games.room(id).await?.ask(move |room| Box::pin(room.kept(id).offer_seat(visitor))).await?;
    Ok(client.link(&format!("/game/{id}#seat={}", key.reveal())))
}

/// Ask for a good move. Games between two devices, and a tournament's, have no hints.
#[utoipa::path(post, path = "/api/games/{id}/hint", responses((status = 200, body = RouteView, description = "The move")))]
async fn get_hint(
    State(games): State<Arc<Games>>,
    client: Client,
    Visitor(visitor): Visitor,
    Id(id): Id<GameId>,
) -> Answer<RouteView> {
    let look = move |room: &mut (dyn Keeper + 'static)| {
        let kept = room.kept(id);
        Ok((kept.live.seated.clone(), kept.sight(None).awaits_move()))
    };
    let (seated, awaits_move) = games.room(id).await?.get(look).await?;
    if seated.sides_of(Some(visitor)).is_empty() {
        return Err(ApiError::Forbidden("Hints are for the players"));
    }
    let no_hint = ApiError::NotNow("There is no hint to give now");
    if !awaits_move || !seated.offers_hint() {
        return Err(no_hint);
    }
    let _permit = client.spend(Expense::Search)?;
    let (best, _) = think(&games.runtime, &seated.game, Thinker::Hinter).await?.ok_or(no_hint)?;
    Ok(Json(RouteView::new(seated.game.position(), &best)))
}

/// Download the game as PDN.
///
/// It has the passes and limits of your own sides only.
#[utoipa::path(get, path = "/api/games/{id}/pdn", security((), ("token" = [])), responses((status = 200, body = String, content_type = "text/plain", description = "The record")))]
async fn get_pdn(
    State(games): State<Arc<Games>>,
    Anyone(visitor): Anyone,
    Id(id): Id<GameId>,
) -> Result<Response, ApiError> {
    let room = games.room(id).await?;
    let pdn = room.get(move |room| Ok(room.kept(id).sight(visitor).to_pdn())).await?;
    let name = games.runtime.block(|| Record::read(pdn.as_bytes())).map(|it| name_of(&it));
    Ok(download(PDN, &format!("{}.pdn", name.unwrap_or_default()), pdn))
}
