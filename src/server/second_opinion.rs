//! Asks `llvm-as` about a document that has been saved, if the user's settings name one.

use std::io;
use std::process::{Output, Stdio};
use std::time::Duration;

use tokio::io::AsyncWriteExt;
use tokio::process::Command;
use tower_lsp::lsp_types::{Diagnostic, DiagnosticSeverity, Url};

use super::session::Session;
use super::view::View;
use crate::api::{Column, Host, Language, Position, RegionKind, Span};
use crate::text::printable;

const PATIENCE: Duration = Duration::from_secs(60);
const MOST_LINES: usize = 6;

pub async fn ask(session: Session, uri: Url) -> Option<()> {
    let program = session.lock().settings.llvm_as.clone()?;
    let state = session.state_of(&uri)?;
    let text = session.query(&uri, whole_module).await.ok()??;
    let output = match tokio::time::timeout(PATIENCE, run(&program, text)).await.map_err(io::Error::from).flatten() {
        Ok(output) => output,
        Err(error) => {
            session.complain(format!("The setting `phiscope.llvmAs`: cannot run `{program}`: {error}"));
            return None;
        }
    };
    let opinion = session.query(&uri, move |view| Some(verdict(view, &output))).await.ok()??;
    if session.is_current(&uri, &state) {
        session.lock().documents.get_mut(&uri)?.set_second_opinion(opinion.into_iter().collect());
        session.republish(vec![uri]);
    }
    Some(())
}

/// The text, unless it is something that `llvm-as` is not meant to read, such as a pass log.
fn whole_module(view: &View) -> Option<Vec<u8>> {
    let snapshot = &view.snapshot;
    let regions = snapshot.regions().map(|region| (region.kind, region.host));
    let is_module = regions.eq([(RegionKind::Module, Host::Source)]) && !snapshot.options().fragment;
    (snapshot.language() == Language::LLVM && is_module).then(|| snapshot.text().to_vec())
}

async fn run(program: &str, text: Vec<u8>) -> io::Result<Output> {
    let mut child = Command::new(program)
        .args(["-disable-output", "-"])
        .env("LLVM_DISABLE_SYMBOLIZATION", "1")
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .kill_on_drop(true)
        .spawn()?;
    let input = child.stdin.take();
    let feed = async move { input?.write_all(&text).await.ok() };
    tokio::join!(feed, child.wait_with_output()).1
}

fn verdict(view: &View, output: &Output) -> Option<Diagnostic> {
    if output.status.success() {
        return None;
    }
    let said = String::from_utf8_lossy(&output.stderr);
    let (span, message) =
        said.lines().find_map(|line| parser_error(view, line)).unwrap_or_else(|| verifier_error(view, &said));
    Some(Diagnostic {
        range: view.range(span),
        severity: Some(DiagnosticSeverity::ERROR),
        source: Some("llvm-as".to_owned()),
        message: if message.is_empty() { format!("failed with {}", output.status) } else { message },
        ..Diagnostic::default()
    })
}

/// Reads `llvm-as: <stdin>:3:9: error: expected type`.
fn parser_error(view: &View, line: &str) -> Option<(Span, String)> {
    let (place, message) = line.split_once("<stdin>:")?.1.split_once(": error: ")?;
    let (line, column) = place.split_once(':')?;
    let [line, column] = [line, column].map(|number| number.parse::<u32>().ok()?.checked_sub(1));
    let text = view.snapshot.text();
    let start = view.snapshot.lines().offset(text, Position { line: line?, column: column? }, Column::Bytes);
    let length = text[start as usize..].iter().take_while(|byte| !byte.is_ascii_whitespace()).count();
    Some((Span::new(start, start + length as u32), printable(message.as_bytes())))
}

/// The verifier gives no place, but quotes instructions. One that is written only once is the place.
fn verifier_error(view: &View, said: &str) -> (Span, String) {
    let lines: Vec<&str> = (said.lines())
        .filter(|line| !line.contains("does not verify as correct"))
        .take_while(|line| !line.starts_with("LLVM ERROR") && !line.starts_with("PLEASE submit"))
        .take(MOST_LINES)
        .collect();
    let only_place = |quoted: &&str| {
        let quoted = quoted.strip_prefix("  ").filter(|quoted| !quoted.is_empty())?;
        let mut places = memchr::memmem::find_iter(view.snapshot.text(), quoted);
        places.next().filter(|_| places.next().is_none()).map(|start| Span::from(start..start + quoted.len()))
    };
    let message: Vec<String> = lines.iter().map(|line| printable(line.as_bytes())).collect();
    (lines.iter().rev().find_map(only_place).unwrap_or_default(), message.join("\n"))
}
