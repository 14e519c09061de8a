//! What a guest chooses for themselves.

use data_encoding::HEXLOWER_PERMISSIVE;
use kingme_drinks::{Drink, Standard};
use kingme_party::Limit;
use kingme_play::Name;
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

/// The most alcohol that a guest wants. Past it, their glasses become water.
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
    pub(super) fn read(self) -> Result<Drink, ApiError> {
        let name = self
            .name
            .parse::<Name>()
            .map_err(|error| ApiError::bad(format!("The drink: {error}")))?;
        let hex = self
            .color
            .strip_prefix('#')
            .and_then(|hex| HEXLOWER_PERMISSIVE.decode(hex.as_bytes()).ok());
        let color = hex
            .and_then(|bytes| bytes.try_into().ok())
            .ok_or(ApiError::bad("A colour is written #rrggbb"))?;
        if !(0.0..=100.0).contains(&self.strength) {
            return Err(ApiError::bad("A drink's strength is from 0 to 100 percent"));
        }
        // A trace of alcohol is not rounded away to none.
        let strength = ((self.strength * 10.0).round() as u16).max(u16::from(self.strength > 0.0));
        Ok(Drink { name: name.to_string(), color, strength, coloured_glass: false })
    }
}

impl LimitChoice {
    pub(super) fn read(self) -> Result<Limit, ApiError> {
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
