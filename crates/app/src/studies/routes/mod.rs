mod library;
mod picture;
mod positions;
mod study;

use std::sync::Arc;

use axum::routing::get;
use utoipa_axum::router::OpenApiRouter;

use super::Studies;

pub(crate) fn routes(studies: Arc<Studies>) -> OpenApiRouter {
    OpenApiRouter::new()
        .merge(positions::routes())
        .merge(study::routes())
        .merge(library::routes())
        .route("/diagram.svg", get(picture::diagram_svg))
        .with_state(studies)
}
