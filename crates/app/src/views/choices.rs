//! What a player chooses for themselves.

use kingme_drinks::{Drink, Limit, Standard};
use kingme_play::own_drink;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::error::ApiError;

#[derive(Clone, Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct DrinkChoice {
    name: String,
    /// As `#rrggbb`.
    color: String,
    /// Alcohol by volume, in percent.
    strength: f64,
}

/// The most alcohol that a player wants. Past it, their glasses become water. It is never rounded up.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LimitChoice {
    drinks: f64,
    standard: StandardName,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum StandardName {
    Us,
    Uk,
    Who,
}

impl DrinkChoice {
    pub(crate) fn read(&self) -> Result<Drink, ApiError> {
        own_drink(&self.name, self.strength, Some(&self.color)).map_err(ApiError::bad)
    }
}

impl LimitChoice {
    pub(crate) fn read(self) -> Result<Limit, ApiError> {
        let standard = match self.standard {
            StandardName::Us => Standard::Us,
            StandardName::Uk => Standard::Uk,
            StandardName::Who => Standard::Who,
        };
        Limit::new(self.drinks, standard).map_err(ApiError::bad)
    }
}

impl From<Limit> for LimitChoice {
    fn from(limit: Limit) -> LimitChoice {
        let standard = match limit.standard() {
            Standard::Us => StandardName::Us,
            Standard::Uk => StandardName::Uk,
            Standard::Who => StandardName::Who,
        };
        LimitChoice { drinks: limit.drinks(), standard }
    }
}
