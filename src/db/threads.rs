//! The threads on which chunks are checked.

use std::sync::LazyLock;

use rayon::{ThreadPool, ThreadPoolBuilder};

/// Enough for the deepest nesting that a parser accepts, in a debug build too. Every thread that
/// runs queries needs it. Pages that are never touched cost nothing.
pub const STACK_SIZE: usize = 64 << 20;

static POOL: LazyLock<Option<ThreadPool>> =
    LazyLock::new(|| ThreadPoolBuilder::new().stack_size(STACK_SIZE).build().ok());

/// Runs `work` on a thread with a large stack. Parallel iterators within it get such threads too.
pub fn in_pool<R: Send>(work: impl FnOnce() -> R + Send) -> R {
    match &*POOL {
        Some(pool) => pool.install(work),
        None => work(),
    }
}
