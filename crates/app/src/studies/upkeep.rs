//! What libraries need done unasked.

use std::sync::Arc;
use std::time::Duration;

use super::{Sheet, Studies, read};
use crate::error::ApiError;

const LOOK_AT_BINS_EVERY: Duration = Duration::from_secs(60);

impl Studies {
    pub(super) async fn keep_up(self: Arc<Studies>) {
        let chores = async {
            loop {
                let _ = self.index_old_studies().await;
                let _ = self.store.empty_bins(None).await;
                self.runtime.sleep(LOOK_AT_BINS_EVERY).await;
            }
        };
        tokio::select! {
            biased;
            () = self.runtime.stopping() => {}
            () = chores => {}
        }
    }

    /// An older kingme's studies are found by what it made of them until this has been through.
    async fn index_old_studies(&self) -> Result<(), ApiError> {
        loop {
            let old = self.store.not_indexed().await?;
            if old.is_empty() {
                return Ok(());
            }
            let sheets = self.runtime.work(|| {
                let sheet =
                    |pdn: &str, rules: &str| Sheet::new(&read(pdn, rules.parse().ok()?).ok()?).ok();
                old.into_iter()
                    .map(|(id, version, rules, pdn)| (id, version, sheet(&pdn, &rules)))
                    .collect()
            });
            self.store.index(sheets.await?).await?;
        }
    }
}
