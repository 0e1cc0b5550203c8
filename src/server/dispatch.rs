//! Hands each message to tower-lsp, and sends back its answer.
//!
//! Each handler runs up to its first `await` before the next message is looked at, so handlers see
//! edits in the client's order. Any number may then be waiting at once.

use std::panic::AssertUnwindSafe;
use std::process::ExitCode;
use std::time::Duration;

use futures::{FutureExt, SinkExt, StreamExt};
use tokio::task::JoinSet;
use tower_lsp::LspService;
use tower_lsp::jsonrpc::{Error, Request, Response};
use tower_service::Service;

use super::backend::Backend;
use super::parent::Parent;
use super::transport::{Inbox, Incoming, Outbox, Outgoing};

/// How long the answers that are still being worked out may keep the server from leaving.
const PATIENCE: Duration = Duration::from_millis(500);

/// Serves until `exit`, the end of the input or the death of the client. The status says whether `shutdown` came first.
pub async fn run(mut inbox: Inbox, outbox: Outbox, parent: Parent) -> ExitCode {
    let (mut service, socket) = LspService::build(|client| Backend::new(client, outbox.clone(), parent.clone()))
        .custom_method("phiscope/graph", Backend::graph)
        .custom_method("phiscope/passes", Backend::passes)
        .custom_method("phiscope/passDiff", Backend::pass_diff)
        .finish();
    let (mut own_requests, mut their_responses) = socket.split();
    let forward = outbox.clone();
    tokio::spawn(async move {
        while let Some(request) = own_requests.next().await {
            _ = forward.send(Outgoing::Request(request));
        }
    });

    let mut waiting = JoinSet::new();
    let mut status = ExitCode::FAILURE;
    while let Some(message) = next_message(&mut inbox, &parent).await {
        match message {
            Incoming::Request(request) if request.method() == "exit" => break,
            Incoming::Request(request) => {
                if request.method() == "shutdown" {
                    status = ExitCode::SUCCESS;
                }
                let mut handler = Box::pin(answer(&mut service, request, outbox.clone()));
                if futures::poll!(&mut handler).is_pending() {
                    waiting.spawn(handler);
                }
            }
            Incoming::Response(response) => _ = their_responses.send(response).await,
            Incoming::Unreadable(refusal) => _ = outbox.send(Outgoing::Response(refusal)),
        }
        while waiting.try_join_next().is_some() {}
    }
    _ = tokio::time::timeout(PATIENCE, async { while waiting.join_next().await.is_some() {} }).await;
    status
}

async fn next_message(inbox: &mut Inbox, parent: &Parent) -> Option<Incoming> {
    tokio::select! {
        message = inbox.recv() => message,
        () = parent.died() => None,
    }
}

/// Every request gets exactly one answer, even if its handler panics.
fn answer(service: &mut LspService<Backend>, request: Request, outbox: Outbox) -> impl Future<Output = ()> + use<> {
    let id = request.id().cloned();
    let handler = AssertUnwindSafe(service.call(request)).catch_unwind();
    async move {
        let response = match handler.await {
            Ok(Ok(Some(response))) => Some(response),
            // tower-lsp leaves an unknown request that starts with `$/` unanswered.
            Ok(Ok(None)) => id.map(|id| Response::from_error(id, Error::method_not_found())),
            Ok(Err(_)) | Err(_) => id.map(|id| Response::from_error(id, Error::internal_error())),
        };
        if let Some(response) = response {
            _ = outbox.send(Outgoing::Response(response));
        }
    }
}
