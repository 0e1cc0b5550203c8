//! The threads on which chunks are checked. Without the `threads` feature, the caller's is the only one.

/// A stack that holds the deepest nesting that a parser accepts, in a debug build too. Every thread that
/// edits a document or asks anything of it needs it. Pages that are never touched cost nothing.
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

pub fn thread_count() -> usize {
    #[cfg(feature = "threads")]
    if let Some(pool) = &*POOL {
        return pool.current_num_threads();
    }
    1
}

/// Runs `work` on every item, each thread with a copy of `state`. Items are begun in order, each as soon as a thread
/// is free, and the results are in that order.
pub fn map_in_pool<T: Send, S: Clone + Send, R: Send>(
    items: Vec<T>,
    state: S,
    work: impl Fn(&S, T) -> R + Send + Sync,
) -> Vec<R> {
    #[cfg(feature = "threads")]
    if items.len() > 1 {
        use rayon::prelude::*;
        let queue = items.into_iter().enumerate().par_bridge();
        let work = |state: &mut S, (position, item)| (position, work(state, item));
        let mut results: Vec<(usize, R)> = in_pool(|| queue.map_with(state, work).collect());
        results.sort_unstable_by_key(|(position, _)| *position);
        return results.into_iter().map(|(_, result)| result).collect();
    }
    in_pool(move || items.into_iter().map(|item| work(&state, item)).collect())
}
