//! Requests and sockets, from `web/worker.js` to the application.

use std::sync::Arc;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::{Request, Response, header};
use js_sys::{Function, Promise};
use kingme_app::{ApiError, Bounds, Caller, Expense, Permit, Socket, TokenHash};
use send_wrapper::SendWrapper;
use tokio::sync::mpsc;
use tower::ServiceExt;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::platform::{Searches, Worker};
use crate::storage::Storage;

/// All that a device's database holds is this visitor's. It is stored there, so it never changes.
const OWNER: TokenHash = TokenHash(*b"the person whose device this is.");

/// Whoever holds the device.
struct Owner {
    /// The site's address, with its final slash.
    site: String,
}

impl Caller for Owner {
    fn device(&self) -> Option<TokenHash> {
        Some(OWNER)
    }

    /// Only a position is all in its address. Anything else is on this device alone.
    fn address_of(&self, path: &str) -> (String, bool) {
        match path.strip_prefix("/analysis") {
            Some(query) => (format!("{}analysis/{query}", self.site), true),
            None => (format!("{}{}", self.site, path.trim_start_matches('/')), false),
        }
    }

    fn spend(&self, _: Expense) -> Result<Permit, ApiError> {
        Ok(Box::new(()))
    }
}

/// The running application.
#[wasm_bindgen]
#[derive(Clone)]
pub struct App {
    router: Router,
    caller: Arc<dyn Caller>,
}

/// What a page needs of a response.
#[wasm_bindgen(getter_with_clone)]
pub struct Answer {
    pub status: u16,
    /// Its `Content-Type`.
    pub kind: Option<String>,
    pub disposition: Option<String>,
    pub body: Vec<u8>,
}

/// A page's end of a socket. Freeing it hangs up.
#[wasm_bindgen]
pub struct Mouthpiece(mpsc::UnboundedSender<String>);

#[wasm_bindgen]
impl Mouthpiece {
    pub fn say(&self, message: String) {
        let _ = self.0.send(message);
    }
}

#[wasm_bindgen]
impl App {
    pub async fn start(storage: Storage, searches: Searches, site: String) -> Result<App, JsError> {
        let worker = Arc::new(Worker(SendWrapper::new(searches)));
        let router = kingme_app::start(worker, storage.0, Bounds::USUAL).await?;
        Ok(App { router, caller: Arc::new(Owner { site }) })
    }

    /// Answers a request, unless it is `abandoned` first.
    pub async fn fetch(
        &self,
        method: String,
        path: String,
        body: Vec<u8>,
        abandoned: Promise,
    ) -> Result<Option<Answer>, JsError> {
        let answer = async {
            let (head, body) = self.ask(&method, &path, body).await?.into_parts();
            let header = |name| Some(head.headers.get(name)?.to_str().ok()?.to_owned());
            Ok(Some(Answer {
                status: head.status.as_u16(),
                kind: header(header::CONTENT_TYPE),
                disposition: header(header::CONTENT_DISPOSITION),
                body: to_bytes(body, usize::MAX).await?.into(),
            }))
        };
        tokio::select! {
            answer = answer => answer,
            _ = JsFuture::from(abandoned) => Ok(None),
        }
    }

    /// Opens a socket. `hear` is given each message, and at the end nothing.
    pub fn dial(&self, path: String, hear: Function) -> Mouthpiece {
        let ((mouthpiece, said), app) = (mpsc::unbounded_channel(), self.clone());
        spawn_local(async move {
            let send = |message: String| drop(hear.call1(&JsValue::NULL, &message.into()));
            if let Err(refusal) = app.converse(&path, said, &send).await {
                send(Socket::refusal(&refusal));
            }
            let _ = hear.call0(&JsValue::NULL);
        });
        Mouthpiece(mouthpiece)
    }
}

impl App {
    async fn ask(
        &self,
        method: &str,
        path: &str,
        body: Vec<u8>,
    ) -> Result<Response<Body>, ApiError> {
        let request = Request::builder().method(method).uri(path).extension(self.caller.clone());
        let Ok(response) = self
            .router
            .clone()
            .oneshot(request.body(Body::from(body)).map_err(ApiError::bad)?)
            .await;
        Ok(response)
    }

    async fn converse(
        &self,
        path: &str,
        mut said: mpsc::UnboundedReceiver<String>,
        send: &impl Fn(String),
    ) -> Result<(), ApiError> {
        let mut extensions = self.ask("GET", path, Vec::new()).await?.into_parts().0.extensions;
        let Some(socket) = extensions.remove::<Socket>() else {
            return Err(extensions.remove().unwrap_or(ApiError::NoSuchPage));
        };
        let mut conversation = socket.open().await?;
        loop {
            let messages = tokio::select! {
                state = conversation.next_state() => state.map(|state| vec![state]),
                message = said.recv() => match message {
                    Some(message) => conversation.answer(message.as_bytes()).await,
                    None => None,
                },
            };
            let Some(messages) = messages else { return Ok(()) };
            messages.into_iter().for_each(send);
        }
    }
}
