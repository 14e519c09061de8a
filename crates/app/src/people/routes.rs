//! The JSON API of people. Codes and phrases travel in bodies and fragments only, so they reach no log.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use kingme_play::Name;
use utoipa_axum::router::OpenApiRouter;
use web_time::Instant;

use super::phrase::RecoveryPhrase;
use super::protocol::{DeviceCode, FromDevice, Linked, Me, NewPhrase, Proof};
use super::{Codes, People, store};
use crate::client::{Client, Expense, Visitor};
use crate::error::ApiError;
use crate::http::{Answer, Body, described};

const WRONG_CODE: ApiError =
    ApiError::Forbidden("That code is wrong, used or too old: make a new one on your other device");
const WRONG_PHRASE: ApiError = ApiError::Forbidden(
    "Nobody here has that phrase. Check the words and their order, or it may have been replaced",
);

pub(crate) fn routes(people: Arc<People>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(described!(get_me, delete_me))
        .routes(described!(make_device_code))
        .routes(described!(link_device))
        .routes(described!(sign_out_device))
        .routes(described!(make_phrase, confirm_phrase))
        .with_state(people)
}

/// See your devices.
#[utoipa::path(get, path = "/api/me", responses((status = 200, body = Me, description = "You")))]
async fn get_me(State(people): State<Arc<People>>, client: Client) -> Answer<Me> {
    people.describe(&client).await.map(Json)
}

/// Delete all that is yours, for good, and sign out all your devices.
///
/// Games that go on are resigned. An opponent or a host keeps what you shared, without your name.
#[utoipa::path(delete, path = "/api/me", responses((status = 204, description = "Deleted")))]
async fn delete_me(
    State(people): State<Arc<People>>,
    client: Client,
) -> Result<StatusCode, ApiError> {
    client.device()?;
    client.spend(Expense::Device)?;
    people
        .change(|people, codes| Box::pin(async move { people.delete(codes, &client).await }))
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Get a code that makes another device yours.
#[utoipa::path(post, path = "/api/me/code", request_body = FromDevice, responses((status = 200, body = DeviceCode, description = "The code")))]
async fn make_device_code(
    State(people): State<Arc<People>>,
    client: Client,
    Body(from): Body<FromDevice>,
) -> Answer<DeviceCode> {
    let (name, asker) = (read_name(from.device)?, client.clone());
    let issue = people.change(|people, codes| {
        Box::pin(async move {
            people.enroll(&asker, name, None).await?;
            Ok(codes.issue(asker.visitor()?, Instant::now()))
        })
    });
    let code = issue.await?.to_string();
    let Json(link) = client.link(&format!("/me#link={code}"));
    Ok(Json(DeviceCode { link, code }))
}

/// Get a recovery phrase. It works at once, and so do earlier ones until you confirm it.
#[utoipa::path(post, path = "/api/me/phrase", request_body = FromDevice, responses((status = 200, body = NewPhrase, description = "The phrase")))]
async fn make_phrase(
    State(people): State<Arc<People>>,
    client: Client,
    Body(from): Body<FromDevice>,
) -> Answer<NewPhrase> {
    let (name, phrase) = (read_name(from.device)?, RecoveryPhrase::new());
    let hash = phrase.hash();
    people
        .change(move |people, _| {
            Box::pin(async move { people.enroll(&client, name, Some(hash)).await })
        })
        .await?;
    Ok(Json(NewPhrase { phrase: phrase.reveal() }))
}

/// Say that you have written a new phrase down. All your others then stop working.
#[utoipa::path(put, path = "/api/me/phrase", request_body = NewPhrase, responses((status = 204, description = "It is your only one")))]
async fn confirm_phrase(
    State(people): State<Arc<People>>,
    Visitor(person): Visitor,
    Body(NewPhrase { phrase }): Body<NewPhrase>,
) -> Result<StatusCode, ApiError> {
    let hash = phrase.parse::<RecoveryPhrase>()?.hash();
    let is_theirs = people.store.write(move |db| store::confirm_phrase(db, person, hash)).await?;
    is_theirs
        .then_some(StatusCode::NO_CONTENT)
        .ok_or(ApiError::Forbidden("That phrase has been replaced: get a new one"))
}

/// Make this device one of the person whose code or phrase this is.
///
/// All that it had, and its other devices, become that person's. Wrong guesses are limited by address.
#[utoipa::path(post, path = "/api/me/devices", request_body = Proof, responses((status = 200, body = Linked, description = "You, after it")))]
async fn link_device(
    State(people): State<Arc<People>>,
    client: Client,
    Body(proof): Body<Proof>,
) -> Answer<Linked> {
    people.change(|people, codes| Box::pin(people.link(codes, client, proof))).await.map(Json)
}

/// Sign out one of your devices, and end its sockets. It is then a new person, who has nothing.
#[utoipa::path(delete, path = "/api/me/devices/{id}", params(("id" = String, Path)), responses((status = 204, description = "Signed out")))]
async fn sign_out_device(
    State(people): State<Arc<People>>,
    client: Client,
    id: Result<Path<String>, PathRejection>,
) -> Result<StatusCode, ApiError> {
    let Path(id) = id.or(Err(ApiError::NoSuchDevice))?;
    people
        .change(|people, codes| Box::pin(async move { people.sign_out(codes, &client, &id).await }))
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

fn read_name(text: Option<String>) -> Result<Option<Name>, ApiError> {
    text.map(|text| text.parse()).transpose().map_err(ApiError::bad)
}

impl People {
    async fn describe(&self, client: &Client) -> Result<Me, ApiError> {
        let (person, device) = (client.visitor()?, client.device()?);
        Ok(self.store.read(move |db| Ok(store::describe(db, person, device)?)).await?)
    }

    /// Lists a device before another can join it, so that the other can sign it out. With a phrase's hash, adds that too.
    async fn enroll(
        &self,
        client: &Client,
        name: Option<Name>,
        phrase: Option<[u8; 32]>,
    ) -> Result<(), ApiError> {
        let (person, device) = (client.visitor()?, client.device()?);
        client.spend(Expense::Device)?;
        let enroll = move |db: &rusqlite::Connection| {
            store::enroll(db, device, person, name.as_ref())?;
            phrase.into_iter().try_for_each(|hash| store::add_phrase(db, person, hash))
        };
        Ok(self.store.write(enroll).await?)
    }

    async fn link(
        &self,
        codes: &mut Codes,
        client: Client,
        proof: Proof,
    ) -> Result<Linked, ApiError> {
        let (device, name) = (client.device()?, read_name(proof.device)?);
        let (code, heir) = match (proof.code, proof.phrase) {
            (Some(code), None) => {
                let code = code.parse()?;
                (Some(code), codes.person(code, device, Instant::now()).ok_or(WRONG_CODE))
            }
            (None, Some(phrase)) => {
                let hash = phrase.parse::<RecoveryPhrase>()?.hash();
                (
                    None,
                    self.store
                        .read(move |db| Ok(store::person_with(db, hash)?))
                        .await?
                        .ok_or(WRONG_PHRASE),
                )
            }
            _ => return Err(ApiError::bad("Give one of `code` and `phrase`")),
        };
        client.spend(Expense::Guess { is_right: heir.is_ok() })?;
        let (heir, is_new) = heir.map(|heir| (heir, heir != self.register.person(device)))?;
        if is_new {
            client.spend(Expense::Device)?;
        }
        let games_against_each_other = self.merge(codes, device, name, heir).await?;
        code.into_iter().filter(|_| is_new).for_each(|code| codes.spend(code, device));
        Ok(Linked { me: self.describe(&client).await?, games_against_each_other })
    }
}
