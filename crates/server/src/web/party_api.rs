//! The JSON API of parties.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use axum::{Extension, Json};
use kingme_party::{GuestId, Refusal};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::answers::{Answer, download, link};
use super::extract::Body;
use super::socket;
use crate::app::App;
use crate::error::ApiError;
use crate::gathering::Gathering;
use crate::guard::{Anyone, Client, Visitor};
use crate::id::{PartyId, Token};
use crate::party::PartyRoom;
use crate::protocol::{DeviceLink, Link, PartyCommand, PartyList, PartySnapshot, UseLink};
use crate::table::local_date;

pub(super) fn routes() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::new()
        .routes(routes!(list_parties, create_party))
        .routes(routes!(get_party, delete_party))
        .routes(routes!(send_party_command))
        .routes(routes!(get_party_invitation))
        .routes(routes!(make_device_link))
        .routes(routes!(use_device_link))
        .routes(routes!(export_party))
        .routes(routes!(socket::follow_party))
}

/// List the latest 24 parties that you host or have joined.
#[utoipa::path(get, path = "/api/parties", responses((status = 200, body = PartyList, description = "The parties")))]
async fn list_parties(State(app): State<Arc<App>>, Visitor(visitor): Visitor) -> Answer<PartyList> {
    let snapshot = |gathering| PartySnapshot::new(gathering, Some(visitor));
    Ok(Json(PartyList {
        parties: app.store.parties_of(visitor).await?.iter().map(snapshot).collect(),
    }))
}

/// Start a party, with the usual house rules and no guest. You are its host.
#[utoipa::path(post, path = "/api/parties", responses((status = 201, body = PartySnapshot, description = "The new party")))]
async fn create_party(
    State(app): State<Arc<App>>,
    Extension(Client(ip)): Extension<Client>,
    Visitor(visitor): Visitor,
) -> Result<(StatusCode, Json<PartySnapshot>), ApiError> {
    let gathering = Gathering::new(visitor);
    app.throttle.new_game(ip)?;
    app.store.create_party(&gathering).await?;
    Ok((StatusCode::CREATED, Json(PartyRoom::open(&app, gathering.id).look(Some(visitor)).await?)))
}

/// Look at a party. Anybody who knows its id may.
#[utoipa::path(get, path = "/api/parties/{id}", security((), ("token" = [])), responses((status = 200, body = PartySnapshot, description = "The party")))]
async fn get_party(Anyone(visitor): Anyone, room: PartyRoom) -> Answer<PartySnapshot> {
    room.look(visitor).await.map(Json)
}

/// Delete a party and its games for good. The host alone may.
#[utoipa::path(delete, path = "/api/parties/{id}", responses((status = 204, description = "Deleted")))]
async fn delete_party(Visitor(visitor): Visitor, room: PartyRoom) -> Result<StatusCode, ApiError> {
    room.delete(visitor).await.map(|()| StatusCode::NO_CONTENT)
}

/// Join, change the queue or the rules, or run a game.
///
/// The answer comes once the change is on the disk.
#[utoipa::path(post, path = "/api/parties/{id}/commands", request_body = PartyCommand, responses((status = 200, body = PartySnapshot, description = "The party after it")))]
async fn send_party_command(
    Extension(Client(ip)): Extension<Client>,
    Visitor(visitor): Visitor,
    room: PartyRoom,
    Body(command): Body<PartyCommand>,
) -> Answer<PartySnapshot> {
    room.command(visitor, ip, command).await?;
    room.look(Some(visitor)).await.map(Json)
}

/// Get the link by which guests join.
#[utoipa::path(get, path = "/api/parties/{id}/invitation", security(()), responses((status = 200, body = Link, description = "The link")))]
async fn get_party_invitation(
    State(app): State<Arc<App>>,
    headers: HeaderMap,
    id: PartyId,
    room: PartyRoom,
) -> Answer<Link> {
    room.look(None).await?;
    Ok(link(&app, &headers, &format!("/party/{id}")))
}

/// Get a link that makes another device a guest's phone, or the host's device.
///
/// It works once, for ten minutes, and not across a restart.
#[utoipa::path(post, path = "/api/parties/{id}/transfer", request_body = DeviceLink, responses((status = 200, body = Link, description = "The link")))]
async fn make_device_link(
    State(app): State<Arc<App>>,
    headers: HeaderMap,
    Visitor(visitor): Visitor,
    id: PartyId,
    room: PartyRoom,
    Body(DeviceLink { guest }): Body<DeviceLink>,
) -> Answer<Link> {
    let key = room.offer_link(visitor, guest.map(GuestId)).await?;
    Ok(link(&app, &headers, &format!("/party/{id}#seat={}", key.reveal())))
}

/// Use such a link.
#[utoipa::path(post, path = "/api/parties/{id}/seat", request_body = UseLink, responses((status = 200, body = PartySnapshot, description = "The party, with your part in it")))]
async fn use_device_link(
    Visitor(visitor): Visitor,
    room: PartyRoom,
    Body(UseLink { key }): Body<UseLink>,
) -> Answer<PartySnapshot> {
    room.use_link(visitor, Token::read_link_key(&key)?).await?;
    room.look(Some(visitor)).await.map(Json)
}

/// Download the evening as CSV, one row a guest. The host alone may.
#[utoipa::path(get, path = "/api/parties/{id}/csv", responses((status = 200, body = String, content_type = "text/csv", description = "The table")))]
async fn export_party(Visitor(visitor): Visitor, room: PartyRoom) -> Result<Response, ApiError> {
    let Gathering { party, devices, created, .. } = room.copy().await?;
    if visitor != devices.host {
        return Err(Refusal::HostOnly.into());
    }
    Ok(download(
        "text/csv; charset=utf-8",
        &format!("kingme-party-{}.csv", local_date(created)),
        party.to_csv(),
    ))
}
