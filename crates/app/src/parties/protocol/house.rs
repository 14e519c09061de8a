use kingme_drinks::{GlassSize, Variations};
use kingme_party::{House, Rotation};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::error::ApiError;

/// The house rules. Alcohol-free and the queue's rule apply at once, and the rest from the next game.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct HouseRules {
    costly_crown: bool,
    flying_kings: bool,
    split_the_rest: bool,
    alcohol_free: bool,
    /// What a full glass holds: from 5 to 200.
    glass_ml: u16,
    /// Whether the winner stays at the table. Otherwise everybody plays in turn.
    winner_stays: bool,
}

impl From<House> for HouseRules {
    fn from(House { variations, alcohol_free, glass, rotation }: House) -> HouseRules {
        let Variations { costly_crown, flying_kings, split_the_rest } = variations;
        let winner_stays = rotation == Rotation::WinnerStays;
        HouseRules {
            costly_crown,
            flying_kings,
            split_the_rest,
            alcohol_free,
            glass_ml: glass.ml(),
            winner_stays,
        }
    }
}

impl HouseRules {
    pub(super) fn read(self) -> Result<House, ApiError> {
        let HouseRules { costly_crown, flying_kings, split_the_rest, alcohol_free, .. } = self;
        Ok(House {
            variations: Variations { costly_crown, flying_kings, split_the_rest },
            alcohol_free,
            glass: GlassSize::new(self.glass_ml).map_err(ApiError::bad)?,
            rotation: if self.winner_stays { Rotation::WinnerStays } else { Rotation::InTurn },
        })
    }
}
