//! The engine, for `web/searcher.js`.

use std::sync::atomic::AtomicBool;

use kingme_engine::{Bench, TableStore};
use kingme_rules::Rules;
use wasm_bindgen::prelude::*;

/// It has the endgame tables that it has been given.
#[wasm_bindgen]
pub struct Searcher(TableStore);

#[wasm_bindgen]
impl Searcher {
    pub fn create() -> Searcher {
        Searcher(TableStore::in_memory())
    }

    /// Notes that a rule set's tables are on their way.
    pub fn expect(&self, rules: &str) -> Result<(), JsError> {
        self.0.expect(rules.parse()?);
        Ok(())
    }

    /// Takes them, and says whether they were whole.
    pub fn receive(&self, rules: &str, bundle: &[u8]) -> Result<bool, JsError> {
        Ok(self.0.receive(rules.parse()?, bundle))
    }

    /// Nothing can set a flag meanwhile: a search is stopped by ending its worker.
    #[wasm_bindgen(js_name = carryOut)]
    pub fn carry_out(&self, order: &str) -> Option<String> {
        kingme_app::carry_out(&serde_json::from_str(order).ok()?, &self.0, &AtomicBool::new(false))
    }

    /// The nodes and the nodes a second of `kingme bench`, for the benchmark.
    pub fn bench(depth: u8) -> Vec<u64> {
        let bench = Bench::run(&Rules::ALL, depth);
        vec![bench.nodes, bench.nodes_a_second()]
    }
}
