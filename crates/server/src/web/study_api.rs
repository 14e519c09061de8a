//! The API of one study.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use axum::{Extension, Json};
use kingme_engine::TableStore;
use kingme_pdn::Record;
use tokio::task::block_in_place;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::answers::{Answer, PDN, download, link};
use super::extract::Body;
use crate::app::App;
use crate::error::ApiError;
use crate::guard::{Anyone, Client, Visitor};
use crate::id::StudyId;
use crate::protocol::{EditRequest, Link, NewStudy, Play, ReviewState, StudyState};
use crate::room::Room;
use crate::study::{Sheet, Stored, kilobytes, make_room, record_of, shelve};

/// A review gives its core up this often, and tells of its progress.
const REVIEW_SLICE: Duration = Duration::from_millis(500);

pub(super) fn routes() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::new()
        .routes(routes!(create_study))
        .routes(routes!(draft_study))
        .routes(routes!(get_study, delete_study))
        .routes(routes!(edit_study))
        .routes(routes!(get_review, advance_review))
        .routes(routes!(get_study_pdn))
        .routes(routes!(link_to_study))
}

/// Add a study to your library: of a position, of a game, or as a copy of another.
///
/// A game between two devices can be studied once it is over.
#[utoipa::path(post, path = "/api/studies", request_body = NewStudy, responses((status = 201, body = StudyState, description = "The study")))]
async fn create_study(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    Visitor(owner): Visitor,
    Body(new): Body<NewStudy>,
) -> Result<(StatusCode, Json<StudyState>), ApiError> {
    let is_game = new.game.is_some();
    let record = match (new.play, new.game, new.study) {
        (play, None, None) => record_from(&play.unwrap_or_default())?,
        (None, Some(game), None) => record_of(&Room::open(&app, game.parse()?).copy().await?)?,
        (None, None, Some(study)) => Stored::load(&app, study.parse()?).await?.record()?,
        _ => return Err(ApiError::bad("Give only one of `play`, `game` and `study`")),
    };
    let sheet = Sheet::new(&record).map_err(ApiError::bad)?;
    let id = if is_game {
        shelve(&app, client, owner, vec![sheet]).await?.1.ok_or(ApiError::Interrupted)?
    } else {
        let id = StudyId::new();
        make_room(&app, client, owner, std::slice::from_ref(&sheet)).await?;
        app.store.create_study(id, owner, sheet).await?;
        id
    };
    let stored = Stored::load(&app, id).await?;
    Ok((StatusCode::CREATED, Json(StudyState::new(&stored, &stored.record()?, Some(owner)))))
}

/// See a position as a study, without saving one.
#[utoipa::path(post, path = "/api/studies/draft", security(()), request_body = Play, responses((status = 200, body = StudyState, description = "The study, with no id")))]
async fn draft_study(Body(play): Body<Play>) -> Answer<StudyState> {
    Ok(Json(StudyState::unsaved(&record_from(&play)?)))
}

fn record_from(play: &Play) -> Result<Record, ApiError> {
    let mut record = Record::new(play.line()?, None);
    record.tags_mut().set_club_rules(play.club());
    Ok(record)
}

/// Read a study. Anybody who knows its id may.
#[utoipa::path(get, path = "/api/studies/{id}", security((), ("token" = [])), responses((status = 200, body = StudyState, description = "The study")))]
async fn get_study(Anyone(visitor): Anyone, stored: Stored) -> Answer<StudyState> {
    Ok(Json(StudyState::new(&stored, &stored.record()?, visitor)))
}

/// Delete a study of yours.
#[utoipa::path(delete, path = "/api/studies/{id}", responses((status = 204, description = "Deleted")))]
async fn delete_study(
    State(app): State<Arc<App>>,
    Visitor(visitor): Visitor,
    stored: Stored,
) -> Result<StatusCode, ApiError> {
    app.store.delete_study(stored.owned_by(visitor)?.id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Change a study of yours.
///
/// The answer comes once the change is on the disk.
#[utoipa::path(post, path = "/api/studies/{id}/edits", request_body = EditRequest, responses((status = 200, body = StudyState, description = "The study after it")))]
async fn edit_study(
    State(app): State<Arc<App>>,
    Extension(Client(ip)): Extension<Client>,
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
    let record = stored.record()?;
    let (record, sheet, focus) = block_in_place(|| edit.apply(record, node, &app.reviews))?;
    if sheet.pdn != stored.pdn {
        app.throttle.shelve(ip, kilobytes(&sheet.pdn).saturating_sub(kilobytes(&stored.pdn)))?;
        if !app.store.revise_study(stored.id, version, sheet).await? {
            return Err(ApiError::Stale);
        }
        stored.version += 1;
    }
    Ok(Json(StudyState::new(&stored, &record, Some(visitor)).focused_on(focus)))
}

/// See how far the review of a study's main line has got.
#[utoipa::path(get, path = "/api/studies/{id}/review", security(()), responses((status = 200, body = ReviewState, description = "The review")))]
async fn get_review(State(app): State<Arc<App>>, stored: Stored) -> Answer<ReviewState> {
    let record = stored.record()?;
    Ok(Json(ReviewState::new(&app.reviews.of(record.line()), &record)))
}

/// Take the review of a study's main line half a second further.
///
/// Ask again until it has `total` moves.
#[utoipa::path(post, path = "/api/studies/{id}/review", security(()), responses((status = 200, body = ReviewState, description = "The review")))]
async fn advance_review(
    State(app): State<Arc<App>>,
    Extension(Client(ip)): Extension<Client>,
    stored: Stored,
) -> Answer<ReviewState> {
    let record = stored.record()?;
    let mut review = app.reviews.of(record.line());
    let advance = move |tables: &TableStore, stop: &AtomicBool| {
        // A review that began without the endgame tables would differ from every later one.
        if tables.prepare_for(review.line().position()) {
            thread::sleep(REVIEW_SLICE);
            return review;
        }
        let deadline = Instant::now() + REVIEW_SLICE;
        while !review.is_complete() && Instant::now() < deadline && !stop.load(Ordering::Relaxed) {
            review.advance(tables, stop);
        }
        review
    };
    let _counted = app.throttle.search(ip)?;
    let review = app.searches.run_long(advance).await?;
    let state = ReviewState::new(&review, &record);
    app.reviews.keep(review);
    Ok(Json(state))
}

/// Download a study as PDN.
#[utoipa::path(get, path = "/api/studies/{id}/pdn", security(()), responses((status = 200, body = String, content_type = "text/plain", description = "The record")))]
async fn get_study_pdn(stored: Stored) -> Response {
    download(PDN, &format!("kingme-study-{:.6}.pdn", stored.id.to_string()), stored.pdn)
}

/// Get the link with which others can read a study.
#[utoipa::path(get, path = "/api/studies/{id}/link", security(()), responses((status = 200, body = Link, description = "The link")))]
async fn link_to_study(
    State(app): State<Arc<App>>,
    headers: HeaderMap,
    stored: Stored,
) -> Json<Link> {
    link(&app, &headers, &format!("/study/{}", stored.id))
}
