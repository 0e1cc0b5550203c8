/// A check makes and drops millions of small tree nodes. The system's allocator spent a fifth of
/// the time on that.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    phiscope::run()
}
