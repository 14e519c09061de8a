//! The application in a browser: the second of its two platforms.
//!
//! One file of WebAssembly serves two kinds of worker. `web/worker.js` runs the `App` and owns
//! the database. It hands searches to `web/searcher.js`, which runs a `Searcher`
//! and can be ended at any time. `scripts/build-site` makes a static site of it all.
#![cfg(target_family = "wasm")]

mod app;
mod platform;
mod searcher;
mod storage;

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportError)]
    fn report_error(error: JsError);
}

/// A panic leaves the worker unfit, so its page must hear of it and start another.
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| report_error(JsError::new(&panic.to_string()))));
}
