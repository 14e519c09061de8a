//! The JSON API of parties.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use kingme_party::{GuestId, Refusal};
use utoipa_axum::router::OpenApiRouter;

use super::Parties;
use super::gathering::Gathering;
use super::protocol::{
    DeviceLink, FoundParty, Invitation, PartyCommand, PartyList, PartySnapshot, UseLink,
};
use crate::client::{Anyone, Client, Expense, Visitor};
use crate::code::PartyCode;
use crate::error::ApiError;
use crate::http::{Answer, Body, Id, described, download};
use crate::id::{PartyId, Token};
use crate::views::{Link, local_date};

pub(crate) fn routes(parties: Arc<Parties>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(described!(list_parties, create_party))
        .routes(described!(get_party, delete_party))
        .routes(described!(send_party_command))
        .routes(described!(get_party_invitation))
        .routes(described!(find_party))
        .routes(described!(make_device_link))
        .routes(described!(use_device_link))
        .routes(described!(export_party))
        .with_state(parties)
}

/// List the latest 24 parties that you host or have joined.
#[utoipa::path(get, path = "/api/parties", responses((status = 200, body = PartyList, description = "The parties")))]
async fn list_parties(
    State(parties): State<Arc<Parties>>,
    Visitor(visitor): Visitor,
) -> Answer<PartyList> {
    let snapshot = |gathering| PartySnapshot::new(gathering, Some(visitor));
    Ok(Json(PartyList {
        parties: parties.store.parties_of(visitor).await?.iter().map(snapshot).collect(),
    }))
}

/// Start a party, with the usual house rules and no guest. You are its host.
#[utoipa::path(post, path = "/api/parties", responses((status = 201, body = PartySnapshot, description = "The new party")))]
async fn create_party(
    State(parties): State<Arc<Parties>>,
    client: Client,
    Visitor(visitor): Visitor,
) -> Result<(StatusCode, Json<PartySnapshot>), ApiError> {
    let gathering = Gathering::new(visitor);
    client.spend(Expense::Game)?;
    parties.store.create_party(&gathering).await?;
    Ok((StatusCode::CREATED, Json(parties.room(gathering.id).look(Some(visitor)).await?)))
}

/// Look at a party. Anybody who knows its id may.
#[utoipa::path(get, path = "/api/parties/{id}", security((), ("token" = [])), responses((status = 200, body = PartySnapshot, description = "The party")))]
async fn get_party(
    State(parties): State<Arc<Parties>>,
    Anyone(visitor): Anyone,
    Id(id): Id<PartyId>,
) -> Answer<PartySnapshot> {
    parties.room(id).look(visitor).await.map(Json)
}

/// Delete a party and its games for good. The host alone may.
#[utoipa::path(delete, path = "/api/parties/{id}", responses((status = 204, description = "Deleted")))]
async fn delete_party(
    State(parties): State<Arc<Parties>>,
    Visitor(visitor): Visitor,
    Id(id): Id<PartyId>,
) -> Result<StatusCode, ApiError> {
    parties
        .room(id)
        .ask_last(ApiError::NoSuchParty, move |room| Box::pin(room.delete(visitor)))
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Join, change the queue or the rules, or run a game.
///
/// The answer comes once the change is on the disk.
#[utoipa::path(post, path = "/api/parties/{id}/commands", request_body = PartyCommand, responses((status = 200, body = PartySnapshot, description = "The party after it")))]
async fn send_party_command(
    State(parties): State<Arc<Parties>>,
    client: Client,
    Visitor(visitor): Visitor,
    Id(id): Id<PartyId>,
    Body(command): Body<PartyCommand>,
) -> Answer<PartySnapshot> {
    parties.room(id).command(&client, command).await?;
    parties.room(id).look(Some(visitor)).await.map(Json)
}

/// Get the link and the code by which guests join.
///
/// Once the code has been replaced, only the host and the guests may.
#[utoipa::path(get, path = "/api/parties/{id}/invitation", security((), ("token" = [])), responses((status = 200, body = Invitation, description = "The link and the code")))]
async fn get_party_invitation(
    State(parties): State<Arc<Parties>>,
    client: Client,
    Anyone(visitor): Anyone,
    Id(id): Id<PartyId>,
) -> Answer<Invitation> {
    let (code, is_needed) = parties.room(id).ask(move |room| Box::pin(room.code(visitor))).await?;
    let fragment = if is_needed { format!("#code={code}") } else { String::new() };
    let Json(link) = client.link(&format!("/party/{id}{fragment}"));
    Ok(Json(Invitation { link, code: code.to_string() }))
}

/// Find the party that has a code.
///
/// Wrong guesses are limited by address.
#[utoipa::path(get, path = "/api/party-codes/{id}", security(()), responses((status = 200, body = FoundParty, description = "Its id")))]
async fn find_party(
    State(parties): State<Arc<Parties>>,
    client: Client,
    Id(code): Id<PartyCode>,
) -> Answer<FoundParty> {
    let found = parties.store.party_with(code).await?;
    client.spend(Expense::Guess { is_right: found.is_some() })?;
    Ok(Json(FoundParty {
        party: found.ok_or(ApiError::NoSuchCode)?.to_string(),
        code: code.to_string(),
    }))
}

/// Get a link that makes another device a guest's phone, or the host's device.
///
/// It works once, for ten minutes, and not across a restart.
#[utoipa::path(post, path = "/api/parties/{id}/transfer", request_body = DeviceLink, responses((status = 200, body = Link, description = "The link")))]
async fn make_device_link(
    State(parties): State<Arc<Parties>>,
    client: Client,
    Visitor(visitor): Visitor,
    Id(id): Id<PartyId>,
    Body(DeviceLink { guest }): Body<DeviceLink>,
) -> Answer<Link> {
    let key =
        parties.room(id).get(move |room| room.offer_link(visitor, guest.map(GuestId))).await?;
    Ok(client.link(&format!("/party/{id}#seat={}", key.reveal())))
}

/// Use such a link.
#[utoipa::path(post, path = "/api/parties/{id}/seat", request_body = UseLink, responses((status = 200, body = PartySnapshot, description = "The party, with your part in it")))]
async fn use_device_link(
    State(parties): State<Arc<Parties>>,
    Visitor(visitor): Visitor,
    Id(id): Id<PartyId>,
    Body(UseLink { key }): Body<UseLink>,
) -> Answer<PartySnapshot> {
    let key = Token::read_link_key(&key)?;
    parties.room(id).ask(move |room| Box::pin(room.use_link(visitor, key))).await?;
    parties.room(id).look(Some(visitor)).await.map(Json)
}

/// Download the evening as CSV, one row a guest. The host alone may.
#[utoipa::path(get, path = "/api/parties/{id}/csv", responses((status = 200, body = String, content_type = "text/csv", description = "The table")))]
async fn export_party(
    State(parties): State<Arc<Parties>>,
    Visitor(visitor): Visitor,
    Id(id): Id<PartyId>,
) -> Result<Response, ApiError> {
    let Gathering { party, holders, created, .. } =
        parties.room(id).get(|room| Ok(room.gathering.clone())).await?;
    if visitor != holders.host {
        return Err(Refusal::HostOnly.into());
    }
    Ok(download(
        "text/csv; charset=utf-8",
        &format!("kingme-party-{}.csv", local_date(created)),
        party.to_csv(),
    ))
}
