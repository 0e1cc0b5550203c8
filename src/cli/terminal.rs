//! Standard output and standard error, and what makes text safe to send there.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use annotate_snippets::renderer::{DEFAULT_ERROR_STYLE, DEFAULT_WARNING_STYLE, Style};
use anstream::AutoStream;
use anstream::stream::{AsLockedWrite, RawStream};
use clap::ColorChoice;

use super::{Failure, Status};
use crate::report::printable_lines;
use crate::text::printable;

pub struct Terminal {
    pub out: Stream,
    pub err: Stream,
    /// The parts of the job that could not be done.
    pub failures: Vec<Failure>,
}

impl Terminal {
    pub fn new(color: ColorChoice) -> Terminal {
        Terminal { out: Stream::new(io::stdout(), color), err: Stream::new(io::stderr(), color), failures: Vec::new() }
    }

    /// Says that part of the job could not be done. The command goes on, and will exit with 2.
    pub fn fail(&mut self, why: &str) {
        self.failures.push(why.to_owned());
        self.err.line(format!("{}: {why}", self.err.look.paint(DEFAULT_ERROR_STYLE, "error")));
    }

    pub fn warn(&mut self, what: &str) {
        self.err.line(format!("{}: {what}", self.err.look.paint(DEFAULT_WARNING_STYLE, "warning")));
    }

    pub fn finish(mut self, result: Result<Status, Failure>) -> Status {
        if let Err(why) = &result {
            self.fail(why);
        }
        let unwritten = self.out.error.take();
        if let Some(error) = unwritten.filter(|error| error.kind() != ErrorKind::BrokenPipe) {
            self.fail(&format!("cannot write to standard output: {}", reason(&error)));
        }
        result.ok().filter(|_| self.failures.is_empty()).unwrap_or(Status::Failed)
    }
}

/// After an error it drops all that follows. So a closed pipe changes neither which files are
/// fixed nor the exit status.
pub struct Stream {
    pub look: Look,
    writer: Box<dyn Write + Send>,
    error: Option<io::Error>,
}

impl Stream {
    fn new(raw: impl RawStream + AsLockedWrite + Send + 'static, choice: ColorChoice) -> Stream {
        let color = match choice {
            ColorChoice::Auto => AutoStream::choice(&raw) != anstream::ColorChoice::Never,
            chosen => chosen == ColorChoice::Always,
        };
        let look = Look { color, on_screen: raw.is_terminal() };
        Stream { look, writer: if color { Box::new(AutoStream::always(raw)) } else { Box::new(raw) }, error: None }
    }

    /// Writes bytes that are already safe to show.
    pub fn write(&mut self, bytes: &[u8]) {
        if self.error.is_none() && !bytes.is_empty() {
            self.error = self.writer.write_all(bytes).and_then(|()| self.writer.flush()).err();
        }
    }

    pub fn line(&mut self, line: impl Display) {
        self.write(format!("{line}\n").as_bytes());
    }

    pub fn is_closed(&self) -> bool {
        self.error.is_some()
    }
}

/// How text for one stream is to be dressed.
#[derive(Clone, Copy)]
pub struct Look {
    pub color: bool,
    on_screen: bool,
}

impl Look {
    pub const PLAIN: Look = Look { color: false, on_screen: false };

    pub fn paint(self, style: Style, text: impl Display) -> String {
        if self.color { format!("{style}{text}{style:#}") } else { text.to_string() }
    }

    /// The user's own text: byte for byte for a pipe or a file, and with escapes for a screen.
    pub fn verbatim(self, text: Vec<u8>) -> Vec<u8> {
        if self.on_screen { printable_lines(&text).into_bytes() } else { text }
    }
}

/// The system's words for an error, without its number.
pub fn reason(error: &io::Error) -> String {
    let words = error.to_string();
    printable(words.split(" (os error").next().unwrap_or_default().as_bytes())
}
