//! `trials COUNT MODULE` prints the evidence for so many seeded mistakes in a module. `fit.py` runs it.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [count, path] = &arguments[..] else { return Err("usage: trials COUNT MODULE".into()) };
    let mut random = fastrand::Rng::with_seed(1);
    for report in phiscope::fitting::trials(std::fs::read(path)?, count.parse()?, |end| random.usize(..end)) {
        println!("{report}");
    }
    Ok(())
}
