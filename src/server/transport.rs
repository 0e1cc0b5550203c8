//! Messages on standard input and output, each on a thread of its own.
//!
//! tower-lsp's own codec ends the server at the first message that it cannot read. This one answers
//! such a message with an error, and finds the next.

use std::borrow::Cow;
use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use serde::Serialize;
use serde_json::Value;
use tower_lsp::jsonrpc::{Error, Id, Request, Response};
use tower_lsp::lsp_types::PublishDiagnosticsParams;
use tower_lsp::lsp_types::notification::{Notification, PublishDiagnostics};

use super::params;
use crate::text::with_stand_ins;

/// How long a client that has stopped reading may keep the server from leaving.
const PATIENCE: Duration = Duration::from_secs(1);

pub enum Incoming {
    /// A request, or a notification if it has no id.
    Request(Request),
    Response(Response),
    /// The answer to a message that could not be read.
    Unreadable(Response),
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Outgoing {
    Request(Request),
    Response(Response),
    /// It follows every keystroke, and tower-lsp would first copy it into a tree of JSON values.
    Diagnostics {
        jsonrpc: &'static str,
        method: &'static str,
        params: PublishDiagnosticsParams,
    },
}

impl From<PublishDiagnosticsParams> for Outgoing {
    fn from(params: PublishDiagnosticsParams) -> Outgoing {
        Outgoing::Diagnostics { jsonrpc: "2.0", method: PublishDiagnostics::METHOD, params }
    }
}

pub type Inbox = tokio::sync::mpsc::UnboundedReceiver<Incoming>;
pub type Outbox = mpsc::Sender<Outgoing>;

pub fn read_stdin() -> io::Result<Inbox> {
    let (sender, inbox) = tokio::sync::mpsc::unbounded_channel();
    thread::Builder::new().spawn(move || {
        let mut input = io::stdin().lock();
        while let Ok(Some(message)) = read_frame(&mut input).map(|body| body.map(decode)) {
            if sender.send(message).is_err() {
                break;
            }
        }
    })?;
    Ok(inbox)
}

/// The thread that empties the [`Outbox`].
pub struct Writer(mpsc::Receiver<()>);

impl Writer {
    /// Waits for what has been sent to be written. Every [`Outbox`] must be gone.
    pub fn finish(self) {
        _ = self.0.recv_timeout(PATIENCE);
    }
}

pub fn write_stdout() -> io::Result<(Outbox, Writer)> {
    let (outbox, messages) = mpsc::channel::<Outgoing>();
    let (done, writer) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        _ = messages.into_iter().try_for_each(|message| write_frame(&mut io::stdout().lock(), &message));
        done.send(())
    })?;
    Ok((outbox, Writer(writer)))
}

fn write_frame(output: &mut impl Write, message: &Outgoing) -> io::Result<()> {
    let body = serde_json::to_vec(message)?;
    write!(output, "Content-Length: {}\r\n\r\n", body.len())?;
    output.write_all(&body)?;
    output.flush()
}

/// The next message's body, or `None` at the end of the input. Whatever is no header is skipped,
/// which is how the rest of a message whose length was understated gets out of the way.
fn read_frame(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    const HEADER: &[u8] = b"content-length:";
    let mut line = Vec::new();
    let mut length = None;
    loop {
        line.clear();
        if input.read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        line.make_ascii_lowercase();
        if let Some(at) = memchr::memmem::rfind(&line, HEADER) {
            length = with_stand_ins(&line[at + HEADER.len()..]).trim().parse::<u64>().ok();
        } else if let Some(length) = length.filter(|_| line.trim_ascii().is_empty()) {
            // The length is only a claim, so beyond the size of a large module room is made as the bytes arrive.
            let mut body = Vec::with_capacity(length.min(256 << 20) as usize);
            input.take(length).read_to_end(&mut body)?;
            return Ok(Some(body));
        }
    }
}

fn decode(mut body: Vec<u8>) -> Incoming {
    let parsed = serde_json::from_slice(&body).or_else(|_| {
        replace_lone_surrogates(&mut body);
        serde_json::from_str(&with_stand_ins(&body))
    });
    let refuse = |id, error| Incoming::Unreadable(Response::from_error(id, error));
    let mut message: Value = match parsed {
        Ok(message) => message,
        Err(why) => return refuse(Id::Null, Error { message: Cow::Owned(why.to_string()), ..Error::parse_error() }),
    };
    let Ok(id) = message.get("id").cloned().map(serde_json::from_value::<Id>).transpose() else {
        return refuse(Id::Null, Error::invalid_request());
    };
    match message.get("method").and_then(Value::as_str).map(str::to_owned) {
        Some(method) => {
            let params = params::mended(&method, message["params"].take());
            let mut request = Request::build(method);
            if let Some(id) = id {
                request = request.id(id);
            }
            if let Some(params) = params {
                request = request.params(params);
            }
            Incoming::Request(request.finish())
        }
        None => serde_json::from_value(message)
            .map_or_else(|_| refuse(id.unwrap_or(Id::Null), Error::invalid_request()), Incoming::Response),
    }
}

/// Writes U+FFFD for each escaped half of a surrogate pair that lacks its other half. Both are one
/// UTF-16 unit and three bytes long, so the client's positions stay right.
fn replace_lone_surrogates(json: &mut [u8]) {
    let unit = |json: &[u8], at: usize| {
        let digits = json.get(at..at + 6)?.strip_prefix(b"\\u")?;
        u16::from_str_radix(std::str::from_utf8(digits).ok()?, 16).ok()
    };
    let mut at = 0;
    while let Some(found) = json.get(at..).and_then(|rest| memchr::memchr(b'\\', rest)) {
        at += found;
        at += match (unit(json, at), unit(json, at + 6)) {
            (Some(0xD800..=0xDBFF), Some(0xDC00..=0xDFFF)) => 12,
            (Some(0xD800..=0xDFFF), _) => {
                json[at..at + 6].copy_from_slice(b"\\ufffd");
                6
            }
            _ => 2,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_lone_surrogates_are_replaced() {
        let mut json = br#""\ud83d\ude00 \ud83d \\ud83d \ude00\ud83d\ud83d\ude00""#.to_vec();
        replace_lone_surrogates(&mut json);
        assert_eq!(serde_json::from_slice::<String>(&json).unwrap(), "😀 \u{FFFD} \\ud83d \u{FFFD}\u{FFFD}😀");
    }

    #[test]
    fn the_next_frame_is_found_after_one_whose_length_is_too_small() {
        let mut input = &b"Content-Length: 2\r\n\r\n[1, 2]content-length:2\nContent-Type: x\r\n\r\n{}"[..];
        let frames: Vec<_> = std::iter::from_fn(|| read_frame(&mut input).unwrap()).collect();
        assert_eq!(frames, [b"[1", b"{}"]);
    }
}
