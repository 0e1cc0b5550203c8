//! phiscope's speed as a ratio to `llvm-as` on the same files in the same run.
//!
//! `cargo bench -- MODULE.ll...` measures large modules of your choice, and `cargo bench` one that
//! it has rustc make. `LLVM_AS` names the peer if it is not `llvm-as-22`. The exit status tells
//! whether every target of `docs/performance.md` holds.

#[allow(dead_code, reason = "the server's tests use the rest of it")]
#[path = "../../tests/lsp/client.rs"]
mod client;
mod editing;
mod growth;
mod shapes;
mod timing;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use timing::{Verdict, median_seconds, phiscope};

fn main() -> ExitCode {
    let scratch = tempfile::tempdir().expect("a temporary folder");
    let mut modules: Vec<PathBuf> =
        std::env::args().skip(1).filter(|it| !it.starts_with('-')).map(PathBuf::from).collect();
    if modules.is_empty() {
        modules.push(compile_sample(scratch.path()));
    }

    let mut verdict = Verdict::default();
    for module in &modules {
        let peer = median_seconds(
            Command::new(std::env::var("LLVM_AS").unwrap_or("llvm-as-22".into())).arg("-disable-output").arg(module),
        );
        println!("{}: llvm-as takes {:.0} ms", module.display(), peer * 1000.0);
        verdict.sooner("whole file", median_seconds(phiscope().arg("check").arg(module)), peer, 2.5);
        editing::measure(&std::fs::read_to_string(module).expect("a readable module"), peer, &mut verdict);
    }
    growth::measure(scratch.path(), &mut verdict);
    verdict.into()
}

fn compile_sample(folder: &Path) -> PathBuf {
    let source = folder.join("sample.rs");
    let module = folder.join("sample.ll");
    let keys = ["u8", "u16", "u32", "u64", "i32", "i64", "char", "String"];
    let calls: String = keys.iter().map(|key| format!("    tally::<{key}>();\n")).collect();
    let program = format!(
        "fn tally<K: std::str::FromStr + Ord + Clone + std::fmt::Debug>() {{
    let mut keys: Vec<K> = std::env::args().filter_map(|word| word.parse().ok()).collect();
    keys.sort();
    let mut counts = std::collections::BTreeMap::new();
    keys.iter().for_each(|key| *counts.entry(key.clone()).or_insert(0) += 1);
    println!(\"{{:?}} {{counts:?}}\", counts.clone().pop_first());
}}
fn main() {{\n{calls}}}\n"
    );
    std::fs::write(&source, program).expect("a writable folder");
    let status = Command::new("rustc").args(["-g", "--emit=llvm-ir", "-o"]).args([&module, &source]).status();
    assert!(status.is_ok_and(|status| status.success()), "rustc compiles the sample");
    module
}
