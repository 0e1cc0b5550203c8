//! A client for one server process.

use std::cell::{Cell, RefCell};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use serde_json::{Value, json};

/// Only a server that hangs makes a test wait this long.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Server {
    process: RefCell<Child>,
    inbox: Receiver<Value>,
    /// What has arrived while something else was awaited.
    unread: RefCell<Vec<Value>>,
    last_id: Cell<u32>,
    pub offered: Value,
}

/// The capabilities of a modern editor that has diagnostics pushed.
pub fn capabilities() -> Value {
    json!({ "textDocument": {
        "publishDiagnostics": { "relatedInformation": true, "tagSupport": { "valueSet": [1] } },
        "hover": { "contentFormat": ["markdown"] },
        "completion": { "completionItem": { "snippetSupport": true } },
        "documentSymbol": { "hierarchicalDocumentSymbolSupport": true },
        "rename": { "prepareSupport": true },
        "codeAction": { "codeActionLiteralSupport": { "codeActionKind": { "valueSet": [] } }, "isPreferredSupport": true },
    }})
}

impl Server {
    pub fn start() -> Server {
        Server::with(capabilities(), Value::Null)
    }

    pub fn with(capabilities: Value, settings: Value) -> Server {
        let mut server = Server::uninitialized();
        let params = json!({ "capabilities": capabilities, "initializationOptions": settings });
        server.offered = server.request("initialize", params)["capabilities"].take();
        server.notify("initialized", json!({}));
        server
    }

    pub fn uninitialized() -> Server {
        Server::with_flags(&[])
    }

    pub fn with_flags(flags: &[&str]) -> Server {
        let mut command = Command::new(env!("CARGO_BIN_EXE_phiscope"));
        let mut process = command.arg("lsp").args(flags).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut output = BufReader::new(process.stdout.take().unwrap());
        let (sender, inbox) = channel();
        std::thread::spawn(move || std::iter::from_fn(|| read(&mut output)).try_for_each(|it| sender.send(it)));
        Server { process: process.into(), inbox, unread: Vec::new().into(), last_id: 0.into(), offered: Value::Null }
    }

    pub fn send_bytes(&self, body: &[u8]) {
        let frame = [format!("Content-Length: {}\r\n\r\n", body.len()).as_bytes(), body].concat();
        self.process.borrow_mut().stdin.as_mut().unwrap().write_all(&frame).unwrap();
    }

    pub fn send(&self, mut message: Value) {
        message["jsonrpc"] = "2.0".into();
        self.send_bytes(message.to_string().as_bytes());
    }

    pub fn notify(&self, method: &str, params: Value) {
        self.send(json!({ "method": method, "params": params }));
    }

    pub fn next_id(&self) -> u32 {
        self.last_id.update(|id| id + 1);
        self.last_id.get()
    }

    /// Sends a request without waiting, and gives its id.
    pub fn begin(&self, method: &str, params: Value) -> u32 {
        let id = self.next_id();
        self.send(json!({ "id": id, "method": method, "params": params }));
        id
    }

    pub fn response(&self, id: u32) -> Value {
        self.receive(|message| message["id"] == id && message["method"].is_null())
    }

    #[track_caller]
    pub fn request(&self, method: &str, params: Value) -> Value {
        let mut response = self.response(self.begin(method, params));
        assert!(response["error"].is_null(), "{method}: {response}");
        response["result"].take()
    }

    /// The parameters of the next notification of a kind.
    pub fn notification(&self, method: &str) -> Value {
        self.receive(|message| message["method"] == method)["params"].take()
    }

    /// Answers the server's next request of a kind, and gives its parameters.
    pub fn grant(&self, method: &str, result: Value) -> Value {
        let mut request = self.receive(|message| message["method"] == method);
        self.send(json!({ "id": request["id"], "result": result }));
        request["params"].take()
    }

    /// The first message that is wanted and has not been received before.
    pub fn receive(&self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let mut unread = self.unread.borrow_mut();
        if let Some(at) = unread.iter().position(&is_wanted) {
            return unread.remove(at);
        }
        loop {
            let message = self.inbox.recv_timeout(PATIENCE).expect("the server answers");
            if is_wanted(&message) {
                return message;
            }
            unread.push(message);
        }
    }

    pub fn process_id(&self) -> u32 {
        self.process.borrow().id()
    }

    pub fn close_input(&self) {
        self.process.borrow_mut().stdin = None;
    }

    /// Waits for the server to leave by itself.
    pub fn status(&self) -> ExitStatus {
        let mut process = self.process.borrow_mut();
        // `wait` would close the input, which is another reason to leave.
        let _input = process.stdin.take();
        while self.inbox.recv_timeout(PATIENCE).is_ok() {}
        assert!(self.inbox.try_recv().is_err_and(|why| why == std::sync::mpsc::TryRecvError::Disconnected));
        process.wait().unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.get_mut().kill();
        _ = self.process.get_mut().wait();
    }
}

fn read(output: &mut impl BufRead) -> Option<Value> {
    let mut header = String::new();
    output.read_line(&mut header).ok()?;
    let mut body = vec![0; header.strip_prefix("Content-Length: ")?.trim().parse().ok()?];
    output.read_line(&mut header).ok()?;
    output.read_exact(&mut body).ok()?;
    serde_json::from_slice(&body).ok()
}

/// The elements of a list, which may be null.
pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The string at a JSON pointer in each element of a list.
pub fn strings(value: &Value, pointer: &str) -> Vec<String> {
    list(value)
        .iter()
        .map(|item| item.pointer(pointer).and_then(Value::as_str).unwrap_or_default().to_owned())
        .collect()
}
