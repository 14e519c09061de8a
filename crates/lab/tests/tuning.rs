//! Tuning, on a run small enough to repeat.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use kingme_engine::{Evaluation, Margins};
use kingme_lab::{Tuning, WorkError};
use kingme_rules::Rules;
use tempfile::tempdir;

fn tuning(folder: &Path) -> Tuning {
    Tuning {
        rules: Rules::English,
        evaluation: Evaluation::Learned,
        nodes: 200.try_into().unwrap(),
        pairs: 32.try_into().unwrap(),
        seed: 1,
        folder: folder.into(),
    }
}

#[test]
fn tuning_moves_the_margins_and_goes_on_where_it_was_cut_short() {
    let [whole, resumed] = [(); 2].map(|()| tempdir().unwrap());
    let tuned = tuning(whole.path()).run(|_| {}).unwrap();
    assert_ne!(tuned, Margins::default());

    let cut_short = || tuning(resumed.path()).run(|_| panic!("the power fails"));
    assert!(catch_unwind(AssertUnwindSafe(cut_short)).is_err());
    let mut shown = Vec::new();
    assert_eq!(tuning(resumed.path()).run(|pairs| shown.push(pairs)).unwrap(), tuned);
    assert_eq!(shown, [32]);
    let other = Tuning { seed: 2, ..tuning(resumed.path()) }.run(|_| {});
    assert!(matches!(other, Err(WorkError::OtherSettings(_))));
}
