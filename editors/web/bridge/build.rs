//! What the analysis needs of the linker. See "WebAssembly" in `docs/library.md`.

/// `phiscope::STACK_SIZE`. Pages that are never touched take no memory.
const STACK_SIZE: usize = 64 << 20;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        println!("cargo::rustc-link-arg=-zstack-size={STACK_SIZE}");
        println!("cargo::rustc-link-arg=--export=__wasm_call_ctors");
    }
}
