//! How the time grows with the size of a text, and shrinks with the number of cores.

use std::path::Path;

use crate::shapes::{BROKEN, MENDABLE, Shape, VALID, broken_functions};
use crate::timing::{Verdict, median_seconds, percentile, phiscope, run, seconds};

const SMALL: usize = 2000;

pub fn measure(folder: &Path, verdict: &mut Verdict) {
    println!("ten times the size, from {SMALL} of each:");
    for shape in [VALID, MENDABLE, BROKEN].into_iter().flatten() {
        grow(folder, shape, "checked", &["--format", "json"], verdict);
    }
    for shape in MENDABLE {
        let has_errors = grow(folder, shape, "fixed", &["--fix", "--unsafe-fixes"], verdict);
        assert!(!has_errors, "--fix leaves errors in `{}`", shape.name);
    }
    spread(folder, verdict);
}

/// Tells whether the last run left an error.
fn grow(folder: &Path, shape: &Shape, work: &str, flags: &[&str], verdict: &mut Verdict) -> bool {
    let file = folder.join("shape").with_extension(shape.extension);
    let mut has_errors = false;
    let [small, large] = [SMALL, 10 * SMALL].map(shape.make).map(|text| {
        let once = |_| {
            std::fs::write(&file, &text).expect("a writable folder");
            seconds(|| has_errors = run(phiscope().arg("check").args(flags).arg(&file)))
        };
        percentile((0..5).map(once).collect(), 50)
    });
    verdict.grows(&format!("{}, {work}", shape.name), large, small, 15.0);
    has_errors
}

fn spread(folder: &Path, verdict: &mut Verdict) {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    println!("a folder of 4,000 files, on {cores} cores against one:");
    let many = folder.join("many");
    std::fs::create_dir(&many).expect("a writable folder");
    let text = broken_functions(20).replace("%entry ]", "%entry ], [ %0, %loop ]");
    (0..4000)
        .try_for_each(|number| std::fs::write(many.join(format!("{number}.ll")), &text))
        .expect("a writable folder");
    let on = |threads: usize| {
        median_seconds(phiscope().env("RAYON_NUM_THREADS", threads.to_string()).arg("check").arg(&many))
    };
    verdict.sooner("checked", on(cores), on(1), cores.min(4) as f64 * 0.75);
}
