//! The JSON API of clubs. To anybody who is not a member, a club does not exist.

mod door;
mod files;

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use kingme_club::{Club, MemberId, TournamentId};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;

use super::protocol::{
    ChangeList, ClubAction, ClubCommand, ClubEntry, ClubList, ClubSnapshot, MemberRecord, NewClub,
    TournamentState,
};
use super::room::now;
use super::{Clubs, News, store};
use crate::client::{Client, Expense, Visitor};
use crate::error::ApiError;
use crate::games::read_name;
use crate::http::{Answer, Body, Id, IdAndNumber, Params, described};
use crate::id::ClubId;

const MOST_LISTED: u32 = 50;

pub(crate) fn routes(clubs: Arc<Clubs>) -> OpenApiRouter {
    let routes = OpenApiRouter::new()
        .routes(described!(list_clubs, create_club))
        .routes(described!(get_club, delete_club))
        .routes(described!(send_club_command))
        .routes(described!(get_tournament))
        .routes(described!(get_member))
        .routes(described!(get_changes))
        .merge(files::routes());
    // A device has one person, and so has nobody to let in.
    if cfg!(target_family = "wasm") { routes } else { routes.merge(door::routes()) }
        .with_state(clubs)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Skip {
    /// How many to leave out from the start.
    skip: Option<usize>,
}

/// List your clubs, the latest 50.
#[utoipa::path(get, path = "/api/clubs", responses((status = 200, body = ClubList, description = "The clubs")))]
async fn list_clubs(State(all): State<Arc<Clubs>>, Visitor(visitor): Visitor) -> Answer<ClubList> {
    let mut clubs = Vec::new();
    for id in all.store.read(move |db| Ok(store::clubs_of(db, visitor, MOST_LISTED)?)).await? {
        // One that is damaged hides no other.
        clubs.extend(
            all.show(id, visitor, move |room| {
                Ok(ClubEntry::new(room, room.member(Some(visitor))?))
            })
            .await,
        );
    }
    Ok(Json(ClubList { clubs }))
}

/// Start a club, and perhaps its first tournament. You are its director.
#[utoipa::path(post, path = "/api/clubs", request_body = NewClub, responses((status = 201, body = ClubSnapshot, description = "The new club")))]
async fn create_club(
    State(clubs): State<Arc<Clubs>>,
    client: Client,
    Visitor(visitor): Visitor,
    Body(new): Body<NewClub>,
) -> Result<(StatusCode, Json<News>), ApiError> {
    let mut club =
        Club::found(read_name(new.name.as_deref())?, read_name(new.director.as_deref())?, now());
    if let Some(tournament) = new.tournament {
        let mut draft = club.draft(Club::FOUNDER, now())?;
        tournament.begin(&mut draft)?;
        club.take(draft.finish()?);
    }
    client.spend(Expense::Game)?;
    let id = ClubId::new();
    clubs
        .store
        .write(move |db| store::insert(db, &id.to_string(), &club, (Club::FOUNDER, visitor)))
        .await?;
    Ok((StatusCode::CREATED, Json(clubs.room(id).look(Some(visitor)).await?)))
}

/// Look at a club: its ladder, its tournaments and its room.
#[utoipa::path(get, path = "/api/clubs/{id}", responses((status = 200, body = ClubSnapshot, description = "The club")))]
async fn get_club(
    State(clubs): State<Arc<Clubs>>,
    Visitor(visitor): Visitor,
    Id(id): Id<ClubId>,
) -> Answer<News> {
    clubs.room(id).look(Some(visitor)).await.map(Json)
}

/// Delete a club for good. A director alone may.
#[utoipa::path(delete, path = "/api/clubs/{id}", responses((status = 204, description = "Deleted")))]
async fn delete_club(
    State(clubs): State<Arc<Clubs>>,
    Visitor(visitor): Visitor,
    Id(id): Id<ClubId>,
) -> Result<StatusCode, ApiError> {
    clubs
        .room(id)
        .ask_last(ApiError::NoSuchClub, move |room| Box::pin(room.delete(visitor)))
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Enter a result, change the list, challenge or undo.
///
/// The answer comes once the change is on the disk. After `leave` it is null.
#[utoipa::path(post, path = "/api/clubs/{id}/commands", request_body = ClubCommand, responses((status = 200, body = Option<ClubSnapshot>, description = "The club after it")))]
async fn send_club_command(
    State(clubs): State<Arc<Clubs>>,
    client: Client,
    Visitor(visitor): Visitor,
    Id(id): Id<ClubId>,
    Body(command): Body<ClubCommand>,
) -> Answer<Option<News>> {
    let (room, leaves) = (clubs.room(id), matches!(command.action, ClubAction::Leave));
    room.command(&client, command).await?;
    Ok(Json(if leaves { None } else { Some(room.look(Some(visitor)).await?) }))
}

/// Look at a tournament: its rounds, results and tables.
#[utoipa::path(get, path = "/api/clubs/{id}/tournaments/{number}", params(("number" = u32, Path)), responses((status = 200, body = TournamentState, description = "The tournament")))]
async fn get_tournament(
    State(clubs): State<Arc<Clubs>>,
    Visitor(visitor): Visitor,
    IdAndNumber(id, number): IdAndNumber<ClubId>,
) -> Answer<TournamentState> {
    clubs
        .show(id, visitor, move |room| {
            Ok(Json(TournamentState::new(room.club.books(), TournamentId(number))?))
        })
        .await
}

/// Look at a member's games, ratings and record against each other member.
#[utoipa::path(get, path = "/api/clubs/{id}/members/{number}", params(("number" = u32, Path), Skip), responses((status = 200, body = MemberRecord, description = "Their record")))]
async fn get_member(
    State(clubs): State<Arc<Clubs>>,
    Visitor(visitor): Visitor,
    IdAndNumber(id, number): IdAndNumber<ClubId>,
    Params(Skip { skip }): Params<Skip>,
) -> Answer<MemberRecord> {
    let (member, skip) = (MemberId(number), skip.unwrap_or(0));
    clubs
        .show(id, visitor, move |room| {
            Ok(Json(MemberRecord::new(room.club.books(), &room.ratings, member, skip)?))
        })
        .await
}

/// See who changed what.
#[utoipa::path(get, path = "/api/clubs/{id}/changes", params(Skip), responses((status = 200, body = ChangeList, description = "The changes")))]
async fn get_changes(
    State(clubs): State<Arc<Clubs>>,
    Visitor(visitor): Visitor,
    Id(id): Id<ClubId>,
    Params(Skip { skip }): Params<Skip>,
) -> Answer<ChangeList> {
    clubs
        .show(id, visitor, move |room| Ok(Json(ChangeList::new(&room.club, skip.unwrap_or(0)))))
        .await
}
