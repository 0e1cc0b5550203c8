//! The threads on which chunks are checked. Without the `threads` feature, the caller's is the only one.

/// A stack that holds the deepest nesting that a parser accepts, in a debug build too. Every thread that
/// asks anything of a document needs it. Pages that are never touched cost nothing.
pub const STACK_SIZE: usize = 64 << 20;

/// Runs `work` on a thread with a stack of [`STACK_SIZE`], or on this one without the `threads` feature.
pub fn in_pool<R: Send>(work: impl FnOnce() -> R + Send) -> R {
    #[cfg(feature = "threads")]
    if let Some(pool) = &*POOL {
        return pool.install(work);
    }
    work()
}

#[cfg(feature = "threads")]
static POOL: std::sync::LazyLock<Option<rayon::ThreadPool>> =
    std::sync::LazyLock::new(|| rayon::ThreadPoolBuilder::new().stack_size(STACK_SIZE).build().ok());

/// Runs `work` on every item, each thread with a copy of `state`. The results are in the items' order.
pub fn map_in_pool<T: Send, S: Clone + Send, R: Send>(
    items: Vec<T>,
    state: S,
    work: impl Fn(&S, T) -> R + Send + Sync,
) -> Vec<R> {
    #[cfg(feature = "threads")]
    {
        use rayon::prelude::*;
        in_pool(move || items.into_par_iter().with_max_len(32).map_with(state, |state, it| work(state, it)).collect())
    }
    #[cfg(not(feature = "threads"))]
    items.into_iter().map(|item| work(&state, item)).collect()
}
