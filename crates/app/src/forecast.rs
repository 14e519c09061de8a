//! What a Shot Glass game would come to, while it is being set up.

use axum::Json;
use kingme_drinks::{Drink, Forecast, GlassSize, Variations};
use kingme_rules::ByColor;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;

use crate::error::ApiError;
use crate::http::{Answer, Body, described};
use crate::views::DrinkChoice;

/// A game that might be played.
#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub(crate) struct ForecastRequest {
    drinks: [DrinkChoice; 2],
    costly_crown: Option<bool>,
    flying_kings: Option<bool>,
    split_the_rest: Option<bool>,
    /// Whether each drink gives way to the soft one that looks most like it.
    alcohol_free: Option<bool>,
    /// What a full glass holds: from 5 to 200, and 44 by default.
    glass_ml: Option<u16>,
}

/// What a loser and a winner typically drink.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ForecastLine {
    text: String,
    /// Whether the text ends with a warning, about a drink as strong as wine or stronger.
    strong: bool,
}

pub(crate) fn routes() -> OpenApiRouter {
    OpenApiRouter::new().routes(described!(forecast))
}

/// Ask what a Shot Glass game typically comes to.
#[utoipa::path(post, path = "/api/forecast", security(()), request_body = ForecastRequest, responses((status = 200, body = ForecastLine, description = "The forecast")))]
async fn forecast(Body(game): Body<ForecastRequest>) -> Answer<ForecastLine> {
    let [costly_crown, flying_kings, split_the_rest, alcohol_free] =
        [game.costly_crown, game.flying_kings, game.split_the_rest, game.alcohol_free]
            .map(Option::unwrap_or_default);
    let glass = game.glass_ml.map(GlassSize::new).transpose().map_err(ApiError::bad)?;
    let poured = |choice: &DrinkChoice| {
        choice.read().map(|drink| if alcohol_free { drink.without_alcohol() } else { drink })
    };
    let drinks = ByColor { black: poured(&game.drinks[0])?, white: poured(&game.drinks[1])? };
    let forecast = Forecast::new(
        Variations { costly_crown, flying_kings, split_the_rest },
        glass.unwrap_or_default(),
    );
    let strong = drinks.black.strength.max(drinks.white.strength) >= Drink::STRONG;
    Ok(Json(ForecastLine { text: forecast.sentence(&drinks), strong }))
}
