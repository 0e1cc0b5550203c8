//! What `check` found, in each of its formats.
//!
//! A file's part is rendered on the thread that checked it, and a [`Printer`] joins the parts. The
//! cost is near-linear in the text and the number of problems, however long a line is.

mod excerpt;
mod human;
mod json;
mod lines;
mod places;
mod problem;
mod sarif;
mod summary;

use std::path::Path;

use super::terminal::{Look, Stream};

pub use excerpt::shortened;
pub use json::encode;
pub use places::Places;
pub use problem::{Problem, problems};
pub use summary::{Summary, Tally};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Human,
    Short,
    Json,
    Sarif,
    Github,
}

/// The problems of one file.
pub struct Report<'a> {
    path: &'a Path,
    text: &'a [u8],
    problems: Vec<Problem>,
    places: Places,
}

/// One file's part of the report.
#[derive(Default)]
pub struct Rendered {
    pub text: String,
    pub tally: Tally,
}

impl<'a> Report<'a> {
    pub fn new(path: &'a Path, text: &'a [u8], problems: Vec<Problem>) -> Report<'a> {
        let places = Places::new(text, problems.iter().flat_map(Problem::spans));
        Report { path, text, problems, places }
    }

    pub fn render(self, format: Format, look: Look) -> Rendered {
        let tally = Tally::of_file(&self.problems);
        let text = match format {
            Format::Human => human::render(&self, look),
            Format::Short => self.join("", |report, problem| lines::short(report, problem, look)),
            Format::Github => self.join("", lines::github),
            Format::Json => self.join(json::SEPARATOR, json::diagnostic),
            Format::Sarif => self.join(json::SEPARATOR, sarif::result),
        };
        Rendered { text, tally }
    }

    /// Drops each problem once it is written: with their fixes, they can outweigh the file many times.
    fn join(mut self, separator: &str, render: impl Fn(&Report<'_>, &Problem) -> String) -> String {
        let mut text = String::new();
        for (index, problem) in std::mem::take(&mut self.problems).into_iter().enumerate() {
            text += if index == 0 { "" } else { separator };
            text += &render(&self, &problem);
        }
        text
    }
}

/// Writes the parts as they come, within whatever their format puts around them.
pub struct Printer {
    format: Format,
    is_empty: bool,
}

impl Printer {
    pub fn new(format: Format) -> Printer {
        Printer { format, is_empty: true }
    }

    pub fn begin(&self, stream: &mut Stream) {
        match self.format {
            Format::Json => stream.line(json::OPENING),
            Format::Sarif => stream.line(sarif::opening()),
            _ => {}
        }
    }

    pub fn file(&mut self, part: &str, stream: &mut Stream) {
        if !part.is_empty() {
            if !self.is_empty && matches!(self.format, Format::Json | Format::Sarif) {
                stream.write(json::SEPARATOR.as_bytes());
            }
            stream.write(part.as_bytes());
            self.is_empty = false;
        }
    }

    pub fn end(self, files: usize, stream: &mut Stream) {
        let line_break = if self.is_empty { "" } else { "\n" };
        match self.format {
            Format::Json => stream.line(format!("{line_break}{}", json::closing(files))),
            Format::Sarif => stream.line(format!("{line_break}{}", sarif::CLOSING)),
            _ => {}
        }
    }
}
