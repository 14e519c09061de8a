//! What all of the API's operations share in its description.

use axum::Json;
use axum::routing::get;
use utoipa::OpenApi as _;
use utoipa::openapi::path::{ParameterBuilder, ParameterIn};
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{
    Content, Object, OpenApi, Ref, RefOr, Required, ResponseBuilder, Schema, Type,
};
use utoipa_axum::router::OpenApiRouter;

use crate::error::Problem;
use crate::socket::{ClientMessage, ServerMessage};

#[derive(utoipa::OpenApi)]
#[openapi(
    info(
        title = "kingme",
        description = "The API that kingme's own pages use. Later versions may add fields, so ignore those that you do not know."
    ),
    security(("token" = [])),
    components(schemas(Problem, ClientMessage, ServerMessage))
)]
struct Base;

/// Adds the route that describes the others.
pub(crate) fn with_description(routes: OpenApiRouter) -> OpenApiRouter {
    let mut routes = OpenApiRouter::with_openapi(Base::openapi()).merge(routes);
    let description = finish(routes.to_openapi());
    routes.route("/api/openapi.json", get(Json(description)))
}

/// Adds the token, the game's id and the form of a refusal.
fn finish(mut api: OpenApi) -> OpenApi {
    let token = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    let components = api.components.get_or_insert_default();
    components.add_security_scheme("token", token);
    // On the socket a command has a `type` too, and no message could meet a schema that forbade it.
    if let Some(RefOr::T(Schema::Object(command))) = components.schemas.get_mut("Command") {
        command.additional_properties = None;
    }
    let id = ParameterBuilder::new()
        .name("id")
        .parameter_in(ParameterIn::Path)
        .required(Required::True)
        .schema(Some(Object::with_type(Type::String)))
        .build();
    let refusal = ResponseBuilder::new()
        .description("A refusal, with a 4xx or 5xx status. Nothing has changed, unless its code is `interrupted`.")
        .content("application/json", Content::new(Some(Ref::from_schema_name("Problem"))))
        .build();
    for (path, item) in &mut api.paths.paths {
        item.parameters = path.contains("{id}").then(|| vec![id.clone().into()]);
        for operation in [&mut item.get, &mut item.post, &mut item.delete].into_iter().flatten() {
            operation.tags = None;
            operation.responses.responses.insert("default".into(), refusal.clone().into());
        }
    }
    api
}
