//! The routes by which others get in, which only a server has.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use kingme_club::{MemberId, Refusal, TournamentId};
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;

use crate::client::{Anyone, Client, Expense, Visitor};
use crate::clubs::protocol::{ClubInvitation, ClubSnapshot, FoundClub, TournamentState};
use crate::clubs::store::{self, ANYBODY};
use crate::clubs::{ClubRoom, Clubs, News};
use crate::code::ClubCode;
use crate::error::ApiError;
use crate::games::read_name;
use crate::http::{Answer, Body, Id, IdAndNumber, described};
use crate::id::{ClubId, PublicId};
use crate::views::Link;

pub(super) fn routes() -> OpenApiRouter<Arc<Clubs>> {
    OpenApiRouter::new()
        .routes(described!(get_club_invitation, replace_club_invitation))
        .routes(described!(invite_member))
        .routes(described!(find_club, join_club))
        .routes(described!(make_public, make_private))
        .routes(described!(get_public_tournament))
}

/// Get the link and the code by which anybody joins. A director alone may.
#[utoipa::path(get, path = "/api/clubs/{id}/invitation", responses((status = 200, body = ClubInvitation, description = "The link and the code")))]
async fn get_club_invitation(
    State(clubs): State<Arc<Clubs>>,
    client: Client,
    Id(id): Id<ClubId>,
) -> Answer<ClubInvitation> {
    invite(&clubs, &client, id, ANYBODY, false).await
}

/// Replace them. Those who have joined stay.
#[utoipa::path(post, path = "/api/clubs/{id}/invitation", responses((status = 200, body = ClubInvitation, description = "The new link and code")))]
async fn replace_club_invitation(
    State(clubs): State<Arc<Clubs>>,
    client: Client,
    Id(id): Id<ClubId>,
) -> Answer<ClubInvitation> {
    invite(&clubs, &client, id, ANYBODY, true).await
}

/// Get a link and a code that claim a member's name. A director alone may.
///
/// They work once, for two weeks, and replace that member's last. Whoever had the name loses it.
#[utoipa::path(post, path = "/api/clubs/{id}/members/{number}/invitation", params(("number" = u32, Path)), responses((status = 200, body = ClubInvitation, description = "The link and the code")))]
async fn invite_member(
    State(clubs): State<Arc<Clubs>>,
    client: Client,
    IdAndNumber(id, number): IdAndNumber<ClubId>,
) -> Answer<ClubInvitation> {
    let member = Some(MemberId(number)).filter(|&it| it != ANYBODY).ok_or(Refusal::NoSuchMember)?;
    invite(&clubs, &client, id, member, true).await
}

async fn invite(
    clubs: &Arc<Clubs>,
    client: &Client,
    id: ClubId,
    member: MemberId,
    new: bool,
) -> Answer<ClubInvitation> {
    let visitor = client.visitor()?;
    let code = clubs.room(id).ask(move |room| Box::pin(room.code(visitor, member, new))).await?;
    let Json(link) = client.link(&format!("/clubs#code={code}"));
    Ok(Json(ClubInvitation { link, code }))
}

/// Find what a code is for.
///
/// Wrong guesses are limited by address.
#[utoipa::path(get, path = "/api/clubs/codes/{id}", security((), ("token" = [])), responses((status = 200, body = FoundClub, description = "The club")))]
async fn find_club(
    State(clubs): State<Arc<Clubs>>,
    client: Client,
    Anyone(visitor): Anyone,
    Id(code): Id<ClubCode>,
) -> Answer<FoundClub> {
    let (id, member) = guess(&clubs, &client, code).await?;
    let found = move |room: &mut ClubRoom| {
        let books = room.club.books();
        let member = books.member(member).ok().map(|member| member.name.to_string());
        Ok(Json(FoundClub {
            id: id.to_string(),
            name: books.name.to_string(),
            member,
            joined: room.member(visitor).is_ok(),
        }))
    };
    clubs.room(id).get(found).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct JoinClub {
    /// Yours, unless the code claims one.
    name: Option<String>,
}

/// Join with a code.
#[utoipa::path(post, path = "/api/clubs/codes/{id}", request_body = JoinClub, responses((status = 200, body = ClubSnapshot, description = "The club")))]
async fn join_club(
    State(clubs): State<Arc<Clubs>>,
    client: Client,
    Visitor(visitor): Visitor,
    Id(code): Id<ClubCode>,
    Body(JoinClub { name }): Body<JoinClub>,
) -> Answer<News> {
    let (room, name) =
        (clubs.room(guess(&clubs, &client, code).await?.0), read_name(name.as_deref())?);
    client.spend(Expense::Device)?;
    room.ask(move |room| Box::pin(room.join(visitor, code, name))).await?;
    room.look(Some(visitor)).await.map(Json)
}

async fn guess(
    clubs: &Clubs,
    client: &Client,
    code: ClubCode,
) -> Result<(ClubId, MemberId), ApiError> {
    let found = clubs.store.read(move |db| Ok(store::invited_by(db, code)?)).await?;
    client.spend(Expense::Guess { is_right: found.is_some() })?;
    found.ok_or(ApiError::NoSuchClubCode)
}

/// Give a tournament a link at which anybody can follow it, or get the one that it has. A director alone may.
#[utoipa::path(post, path = "/api/clubs/{id}/tournaments/{number}/link", params(("number" = u32, Path)), responses((status = 200, body = Link, description = "The link")))]
async fn make_public(
    State(clubs): State<Arc<Clubs>>,
    client: Client,
    Visitor(visitor): Visitor,
    IdAndNumber(id, number): IdAndNumber<ClubId>,
) -> Answer<Link> {
    let public = clubs
        .room(id)
        .ask(move |room| Box::pin(room.make_public(visitor, TournamentId(number))))
        .await?;
    Ok(client.link(&format!("/results/{public}")))
}

/// End that link.
#[utoipa::path(delete, path = "/api/clubs/{id}/tournaments/{number}/link", params(("number" = u32, Path)), responses((status = 204, description = "It works no more")))]
async fn make_private(
    State(clubs): State<Arc<Clubs>>,
    Visitor(visitor): Visitor,
    IdAndNumber(id, number): IdAndNumber<ClubId>,
) -> Result<StatusCode, ApiError> {
    clubs
        .room(id)
        .ask(move |room| Box::pin(room.make_private(visitor, TournamentId(number))))
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Look at a tournament by the id in its public link.
#[utoipa::path(get, path = "/api/clubs/public/{id}", security(()), responses((status = 200, body = TournamentState, description = "The tournament")))]
async fn get_public_tournament(
    State(clubs): State<Arc<Clubs>>,
    Id(id): Id<PublicId>,
) -> Answer<News> {
    clubs.gallery(id).await?.look(None).await.map(Json)
}
