//! Keeps a panic to the piece of work in which it happened.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use salsa::Cancelled;

/// Why work on a snapshot gave no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Interruption {
    /// An edit overtook it. Ask again of a new snapshot.
    Cancelled,
    /// A bug in phiscope, with the message of its panic.
    Panicked(String),
}

/// Runs `work`, and stops whatever unwinds out of it.
pub fn guarded<R>(work: impl FnOnce() -> R) -> Result<R, Interruption> {
    match Cancelled::catch(AssertUnwindSafe(|| catch_panic(work))) {
        Ok(outcome) => outcome.map_err(Interruption::Panicked),
        Err(_) => Err(Interruption::Cancelled),
    }
}

/// Runs `work`, and returns the message of its panic if it has one.
///
/// Cancellation is not a failure, and unwinds on: caught inside a query, it would be memoised.
pub fn catch_panic<R>(work: impl FnOnce() -> R) -> Result<R, String> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        if payload.is::<Cancelled>() {
            resume_unwind(payload);
        }
        let fixed = payload.downcast_ref::<&str>().map(|message| (*message).to_owned());
        fixed.or_else(|| payload.downcast_ref::<String>().cloned()).unwrap_or_default()
    })
}
