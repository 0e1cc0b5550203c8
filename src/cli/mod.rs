//! The command line.

/// Runs the `phiscope` command with the arguments of this process.
pub fn run() -> std::process::ExitCode {
    std::process::ExitCode::from(2)
}
