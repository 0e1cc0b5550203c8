//! What LLVM prints when it dies.

/// Where the report starts. It goes on in the line that was being printed.
pub fn crash_report(text: &[u8]) -> Option<usize> {
    memchr::memmem::find(text, b"PLEASE submit a bug report")
}
