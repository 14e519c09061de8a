//! What the routes of every feature share.

mod answers;
mod extract;
mod file_name;

pub(crate) use answers::{Answer, CHUNK_BYTES, PDN, download, streamed};
pub(crate) use extract::{Bodies, Body, Id, IdAndNumber, Params, WithMoves, read_json};
pub(crate) use file_name::name_of;

/// The handlers of one path, each with its entry in `/api/openapi.json`.
#[cfg(not(target_family = "wasm"))]
pub(crate) use utoipa_axum::routes as described;

/// The same without the entries, which no program can fetch from a device, and which every phone would download.
#[cfg(target_family = "wasm")]
macro_rules! described {
    ($($handler:ident),+) => {{
        use utoipa::Path;
        use utoipa_axum::PathItemExt;
        let (mut paths, mut router) = (utoipa::openapi::Paths::new(), axum::routing::MethodRouter::new());
        $(utoipa_axum::paste! {
            for method in [<__path_ $handler>]::methods() {
                router = router.on(method.to_method_filter(), $handler);
                paths.add_path_operation([<__path_ $handler>]::path(), vec![method], utoipa::openapi::path::Operation::new());
            }
        })+
        (Vec::new(), paths, router)
    }};
}
#[cfg(target_family = "wasm")]
pub(crate) use described;
