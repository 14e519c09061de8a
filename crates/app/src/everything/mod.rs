//! One file with all that a person has, to keep or to take to another device.

mod file;
mod load;
mod save;
#[cfg(test)]
mod tests;

use std::sync::Arc;

#[cfg(test)]
pub(crate) use load::LoadReport;
use load::{__path_load_everything, load_everything};
use save::{__path_save_everything, save_everything};
use utoipa_axum::router::OpenApiRouter;

use crate::clubs::Clubs;
use crate::http::described;
use crate::parties::Parties;
use crate::platform::Runtime;
use crate::store::Store;

#[derive(Clone)]
pub(crate) struct Everything {
    pub(crate) runtime: Runtime,
    pub(crate) store: Store,
    /// For the rooms of what a file takes further.
    pub(crate) parties: Arc<Parties>,
    pub(crate) clubs: Arc<Clubs>,
    pub(crate) most_in_a_library: usize,
}

pub(crate) fn routes(everything: Everything) -> OpenApiRouter {
    OpenApiRouter::new().routes(described!(save_everything, load_everything)).with_state(everything)
}
