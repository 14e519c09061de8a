//! The printable board, as the print page's form asks for it.

use axum::extract::Query;
use axum::extract::rejection::QueryRejection;
use axum::response::Response;
use kingme_drinks::Variations;
use kingme_print::Printout;
use serde::Deserialize;

use super::answers::download;
use super::pages::problem;
use crate::error::ApiError;

/// A form sends a switch only if it is on.
#[derive(Deserialize)]
pub(super) struct Choices {
    square_mm: Option<String>,
    paper: Option<String>,
    ink_saving: Option<String>,
    costly_crown: Option<String>,
    flying_kings: Option<String>,
    split_the_rest: Option<String>,
    alcohol_free: Option<String>,
}

pub(super) async fn board_pdf(choices: Result<Query<Choices>, QueryRejection>) -> Response {
    let pdf = async {
        let printout = choices.map_err(ApiError::bad)?.0.read()?;
        tokio::task::spawn_blocking(move || printout.pdf()).await.map_err(|_| ApiError::Interrupted)
    };
    pdf.await.map_or_else(
        |error| problem(&error),
        |pdf| download("application/pdf", "kingme-board.pdf", pdf),
    )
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
