//! The API of one study.

use std::sync::Arc;

use axum::Json;
use axum::extract::{FromRequestParts, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::Response;
use kingme_pdn::Record;
use kingme_study::Review;
use utoipa_axum::router::OpenApiRouter;

use crate::client::{Anyone, Client, Expense, Visitor};
use crate::error::ApiError;
use crate::http::{Answer, Body, Id, PDN, WithMoves, described, download, name_of};
use crate::id::StudyId;
use crate::studies::protocol::{EditRequest, NewStudy, ReviewState, StudyState};
use crate::studies::searches::ReviewSlice;
use crate::studies::{Doubles, Sheet, Stored, Studies, kilobytes, record_of};
use crate::views::{Link, Play};

impl FromRequestParts<Arc<Studies>> for Stored {
    type Rejection = ApiError;

    async fn from_request_parts(
        parts: &mut Parts,
        studies: &Arc<Studies>,
    ) -> Result<Stored, ApiError> {
        studies.load(Id::from_request_parts(parts, studies).await?.0).await
    }
}

pub(super) fn routes() -> OpenApiRouter<Arc<Studies>> {
    OpenApiRouter::new()
        .routes(described!(create_study))
        .routes(described!(draft_study))
        .routes(described!(get_study, delete_study))
        .routes(described!(edit_study))
        .routes(described!(get_review, advance_review))
        .routes(described!(get_study_pdn))
        .routes(described!(get_plain_study))
        .routes(described!(link_to_study))
}

/// Add a study to your library: of a position, of a game, or as a copy of another.
///
/// A game between two devices can be studied once it is over.
#[utoipa::path(post, path = "/api/studies", request_body = NewStudy, responses((status = 201, body = StudyState, description = "The study")))]
async fn create_study(
    State(studies): State<Arc<Studies>>,
    client: Client,
    Visitor(owner): Visitor,
    WithMoves(new): WithMoves<NewStudy>,
) -> Result<(StatusCode, Json<StudyState>), ApiError> {
    let game = new.game.map(|id| id.parse()).transpose()?;
    let record = match (new.play, game, new.study) {
        (play, None, None) => record_from(&play.unwrap_or_default())?,
        (None, Some(game), None) => record_of(&studies.games.copy(game).await?)?,
        (None, None, Some(study)) => studies.record(&studies.load(study.parse()?).await?)?,
        _ => return Err(ApiError::bad("Give only one of `play`, `game` and `study`")),
    };
    let sheet = Sheet::new(&record).map_err(ApiError::bad)?;
    let id = if let Some(game) = game {
        let id = studies
            .shelve(&client, vec![sheet], Doubles::Leave)
            .await?
            .first
            .ok_or(ApiError::Interrupted)?;
        studies.store.note_played(id, game).await?;
        id
    } else {
        let id = StudyId::new();
        studies.make_room(&client, std::slice::from_ref(&sheet)).await?;
        studies.store.create_study(id, owner, sheet).await?;
        id
    };
    let stored = studies.load(id).await?;
    Ok((
        StatusCode::CREATED,
        Json(StudyState::new(&stored, &studies.record(&stored)?, Some(owner))),
    ))
}

/// See a position as a study, without saving one.
#[utoipa::path(post, path = "/api/studies/draft", security(()), request_body = Play, responses((status = 200, body = StudyState, description = "The study, with no id")))]
async fn draft_study(WithMoves(play): WithMoves<Play>) -> Answer<StudyState> {
    Ok(Json(StudyState::unsaved(&record_from(&play)?)))
}

fn record_from(play: &Play) -> Result<Record, ApiError> {
    let mut record = Record::new(play.line()?, None);
    record.tags_mut().set_club_rules(play.club());
    Ok(record)
}

/// Read a study. Anybody who knows its id may.
#[utoipa::path(get, path = "/api/studies/{id}", security((), ("token" = [])), responses((status = 200, body = StudyState, description = "The study")))]
async fn get_study(
    State(studies): State<Arc<Studies>>,
    Anyone(visitor): Anyone,
    stored: Stored,
) -> Answer<StudyState> {
    Ok(Json(StudyState::new(&stored, &studies.record(&stored)?, visitor)))
}

/// Delete a study of yours.
#[utoipa::path(delete, path = "/api/studies/{id}", responses((status = 204, description = "Deleted")))]
async fn delete_study(
    State(studies): State<Arc<Studies>>,
    Visitor(visitor): Visitor,
    stored: Stored,
) -> Result<StatusCode, ApiError> {
    studies.store.delete_study(stored.owned_by(visitor)?.id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Change a study of yours.
///
/// The answer comes once the change is on the disk.
#[utoipa::path(post, path = "/api/studies/{id}/edits", request_body = EditRequest, responses((status = 200, body = StudyState, description = "The study after it")))]
async fn edit_study(
    State(studies): State<Arc<Studies>>,
    client: Client,
    Visitor(visitor): Visitor,
    stored: Stored,
    Body(EditRequest { version, node, edit }): Body<EditRequest>,
) -> Answer<StudyState> {
    let mut stored = stored.owned_by(visitor)?;
    if version != stored.version {
        return Err(ApiError::Stale);
    }
    let node = node.or(edit.is_of_whole_study().then_some(0));
    let node = node.ok_or(ApiError::bad("That edit needs the `node` that it concerns"))?;
    let record = studies.record(&stored)?;
    let review = studies.store.review_of(record.line()).await?;
    let (record, sheet, focus) = studies.runtime.block(|| edit.apply(record, node, &review))?;
    if sheet.pdn != stored.pdn {
        client.spend(Expense::Kilobytes(
            kilobytes(&sheet.pdn).saturating_sub(kilobytes(&stored.pdn)),
        ))?;
        if !studies.store.revise_study(stored.id, version, sheet).await? {
            return Err(ApiError::Stale);
        }
        stored.version += 1;
    }
    Ok(Json(StudyState::new(&stored, &record, Some(visitor)).focused_on(focus)))
}

/// See how far the review of a study's main line has got.
#[utoipa::path(get, path = "/api/studies/{id}/review", security(()), responses((status = 200, body = ReviewState, description = "The review")))]
async fn get_review(State(studies): State<Arc<Studies>>, stored: Stored) -> Answer<ReviewState> {
    let record = studies.record(&stored)?;
    Ok(Json(ReviewState::new(&studies.store.review_of(record.line()).await?, &record)))
}

/// Take the review of a study's main line half a second further.
///
/// Ask again until it has `total` moves.
#[utoipa::path(post, path = "/api/studies/{id}/review", security(()), responses((status = 200, body = ReviewState, description = "The review")))]
async fn advance_review(
    State(studies): State<Arc<Studies>>,
    client: Client,
    stored: Stored,
) -> Answer<ReviewState> {
    let record = studies.record(&stored)?;
    let mut review = studies.store.review_of(record.line()).await?;
    match studies.search(&client, &ReviewSlice::of(&review)).await? {
        Some(findings) => review = Review::resume(record.line(), &findings),
        None => studies.runtime.sleep(ReviewSlice::TIME).await,
    }
    studies.store.keep_review(stored.id, &review).await?;
    Ok(Json(ReviewState::new(&review, &record)))
}

/// Download a study as PDN.
#[utoipa::path(get, path = "/api/studies/{id}/pdn", security(()), responses((status = 200, body = String, content_type = "text/plain", description = "The record")))]
async fn get_study_pdn(State(studies): State<Arc<Studies>>, stored: Stored) -> Response {
    // One that cannot be read can still be saved, and mended by hand.
    let name = studies.record(&stored).map(|record| name_of(&record));
    download(PDN, &format!("{}.pdn", name.unwrap_or_default()), stored.pdn)
}

/// Download a study's main line with the standard tags, for programs that read no more.
#[utoipa::path(get, path = "/api/studies/{id}/plain", security(()), responses((status = 200, body = String, content_type = "text/plain", description = "The record")))]
async fn get_plain_study(
    State(studies): State<Arc<Studies>>,
    stored: Stored,
) -> Result<Response, ApiError> {
    let record = studies.record(&stored)?;
    Ok(download(PDN, &format!("{} plain.pdn", name_of(&record)), record.to_plain()))
}

/// Get the link with which others can read a study.
#[utoipa::path(get, path = "/api/studies/{id}/link", security(()), responses((status = 200, body = Link, description = "The link")))]
async fn link_to_study(client: Client, stored: Stored) -> Json<Link> {
    client.link(&format!("/study/{}", stored.id))
}
