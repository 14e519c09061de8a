//! The inputs that fuzzing starts from, among them each that it has found a fault with.

use std::fs;
use std::path::Path;

#[test]
fn every_seed_passes_its_check() {
    for (parser, check) in kingme_fuzz::CHECKS {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("seeds").join(parser);
        let seeds: Vec<_> = folder.read_dir().unwrap().map(|it| it.unwrap().path()).collect();
        assert!(!seeds.is_empty(), "{parser}");
        for seed in seeds {
            println!("{}", seed.display());
            check(&fs::read(seed).unwrap());
        }
    }
}
