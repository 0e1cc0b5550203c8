//! The language server.

/// Serves one client on standard input and output.
pub fn serve() -> std::process::ExitCode {
    std::process::ExitCode::from(2)
}
