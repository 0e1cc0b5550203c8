/// A check makes and drops millions of small tree nodes, which the system's allocator is slow at.
/// This one also asks for huge pages, which spares most page faults.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    phiscope::run()
}
