//! Writes the parts of a report as they come, within whatever their format puts around them.

use super::omission::Omission;
use super::{Format, Rendered, github, json, sarif};
use crate::cli::Failure;
use crate::cli::terminal::Stream;

pub struct Printer {
    format: Format,
    is_empty: bool,
    omissions: Vec<Omission>,
}

impl Printer {
    pub fn new(format: Format) -> Printer {
        Printer { format, is_empty: true, omissions: Vec::new() }
    }

    pub fn begin(&self, stream: &mut Stream) {
        match self.format {
            Format::Json | Format::JsonRendered => stream.line(json::OPENING),
            Format::Sarif => stream.line(sarif::opening()),
            _ => {}
        }
    }

    pub fn file(&mut self, part: &Rendered, stream: &mut Stream) {
        if let Some(what) = part.tally.unchecked.describe() {
            self.omissions.push(Omission { path: part.path.clone(), message: format!("passed over {what}") });
        }
        if !part.text.is_empty() {
            if !self.is_empty && matches!(self.format, Format::Json | Format::JsonRendered | Format::Sarif) {
                stream.write(json::SEPARATOR.as_bytes());
            }
            stream.write(part.text.as_bytes());
            self.is_empty = false;
        }
    }

    /// A program that reads only the report must learn of the `failures` too.
    pub fn end(self, files: usize, failures: &[Failure], stream: &mut Stream) {
        let line_break = if self.is_empty { "" } else { "\n" };
        match self.format {
            Format::Json | Format::JsonRendered => {
                stream.line(format!("{line_break}{}", json::closing(files, failures, &self.omissions)))
            }
            Format::Sarif => stream.line(format!("{line_break}{}", sarif::closing(failures, &self.omissions))),
            Format::Github => failures.iter().for_each(|why| stream.line(github::failure(why))),
            Format::Human | Format::Short => {}
        }
    }
}
