//! The analysis as a WebAssembly module. A request and its answer are JSON, which `../src/analysis/protocol.ts` describes.
//!
//! Both pass through one buffer that this side owns, so that no pointer is read here, and the build needs no
//! generator of bindings. Nothing is decided here either: each request is one call of the library.

mod answers;
mod offsets;
mod open;
mod request;
mod session;

use std::cell::RefCell;

use session::Session;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
    static SESSION: RefCell<Session> = RefCell::default();
}

/// From now on a panic, which traps, leaves its message in the buffer.
#[unsafe(no_mangle)]
pub extern "C" fn start() {
    std::panic::set_hook(Box::new(|panic| BUFFER.set(panic.to_string().into_bytes())));
}

/// Makes room for a request of `length` bytes.
#[unsafe(no_mangle)]
pub extern "C" fn resize_buffer(length: usize) {
    BUFFER.set(vec![0; length]);
}

#[unsafe(no_mangle)]
pub extern "C" fn buffer_start() -> *mut u8 {
    BUFFER.with_borrow_mut(Vec::as_mut_ptr)
}

#[unsafe(no_mangle)]
pub extern "C" fn buffer_length() -> usize {
    BUFFER.with_borrow(Vec::len)
}

/// Replaces the request in the buffer with its answer.
#[unsafe(no_mangle)]
pub extern "C" fn answer() {
    let request = serde_json::from_slice(&BUFFER.take()).expect("the page sends only what `Request` lists");
    let answer = SESSION.with_borrow_mut(|session| session.answer(request));
    BUFFER.set(answer.to_string().into_bytes());
}
