//! The printable board, as the print page's form asks for it.

use axum::extract::State;
use axum::response::Response;
use axum::routing::get;
use kingme_drinks::Variations;
use kingme_print::Printout;
use serde::Deserialize;
use utoipa_axum::router::OpenApiRouter;

use crate::error::ApiError;
use crate::http::{Params, download};
use crate::platform::Runtime;

/// A form sends a switch only if it is on.
#[derive(Deserialize)]
struct Choices {
    square_mm: Option<String>,
    paper: Option<String>,
    ink_saving: Option<String>,
    costly_crown: Option<String>,
    flying_kings: Option<String>,
    split_the_rest: Option<String>,
    alcohol_free: Option<String>,
}

pub(crate) fn routes(runtime: Runtime) -> OpenApiRouter {
    OpenApiRouter::new().route("/board.pdf", get(board_pdf)).with_state(runtime)
}

async fn board_pdf(
    State(runtime): State<Runtime>,
    Params(choices): Params<Choices>,
) -> Result<Response, ApiError> {
    let printout = choices.read()?;
    Ok(download("application/pdf", "kingme-board.pdf", runtime.block(|| printout.pdf())))
}

impl Choices {
    fn read(self) -> Result<Printout, ApiError> {
        Ok(Printout {
            square: self
                .square_mm
                .map(|text| text.parse())
                .transpose()
                .map_err(ApiError::bad)?
                .unwrap_or_default(),
            paper: self
                .paper
                .map(|text| text.parse())
                .transpose()
                .map_err(ApiError::bad)?
                .unwrap_or_default(),
            ink_saving: self.ink_saving.is_some(),
            variations: Variations {
                costly_crown: self.costly_crown.is_some(),
                flying_kings: self.flying_kings.is_some(),
                split_the_rest: self.split_the_rest.is_some(),
            },
            alcohol_free: self.alcohol_free.is_some(),
        })
    }
}
