//! The language server: the only code that speaks LSP. It knows nothing of how text is analysed.
//!
//! One thread takes the client's messages in order, and applies each edit before it looks at the
//! next. Queries run on snapshots on other threads, and an edit cancels them. Nothing that a client
//! sends ends the server, except `exit` and the end of its input. It does not outlive the client.

mod backend;
mod capabilities;
mod dispatch;
mod document;
mod features;
mod logs;
mod markup;
mod offer;
mod params;
mod parent;
mod publish;
mod second_opinion;
mod session;
mod settings;
mod transport;
mod view;

use std::io;
use std::process::ExitCode;

use parent::Parent;

use crate::api::STACK_SIZE;

/// Serves one client on standard input and output, for no longer than `client_process` lives.
pub fn serve(client_process: Option<i32>) -> ExitCode {
    // A server lives long, so what its first check frees goes back to the system at once.
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 0);
    let parent = Parent::default();
    if let Some(process) = client_process {
        parent.watch(process);
    }
    let served = std::thread::Builder::new().stack_size(STACK_SIZE).spawn(|| run(parent));
    match served.and_then(|thread| thread.join().unwrap_or(Ok(ExitCode::from(2)))) {
        Ok(status) => status,
        Err(error) => {
            eprintln!("phiscope: cannot start the server: {error}");
            ExitCode::from(2)
        }
    }
}

fn run(parent: Parent) -> io::Result<ExitCode> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().thread_stack_size(STACK_SIZE).build()?;
    let (outbox, writer) = transport::write_stdout()?;
    let status = runtime.block_on(dispatch::run(transport::read_stdin()?, outbox, parent));
    runtime.shutdown_background();
    writer.finish();
    Ok(status)
}
