//! What `check` found, in each of its formats.
//!
//! A file's part is rendered on the thread that checked it, and a [`Printer`] joins the parts. The
//! cost is near-linear in the text and the number of problems, however long a line is.

mod excerpt;
mod human;
mod json;
mod lines;
mod places;
mod printer;
mod problem;
mod sarif;
mod summary;

use std::path::{Path, PathBuf};

use super::paths;
use super::terminal::Look;

pub use excerpt::shortened;
pub use json::encode;
pub use places::Places;
pub use printer::Printer;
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
    /// The path for a service, which knows files from the root of the project.
    plain_path: PathBuf,
    text: &'a [u8],
    problems: Vec<Problem>,
    places: Places,
}

/// One file's part of the report.
#[derive(Default)]
pub struct Rendered {
    pub path: PathBuf,
    pub text: String,
    pub tally: Tally,
}

impl<'a> Report<'a> {
    pub fn new(path: &'a Path, text: &'a [u8], problems: Vec<Problem>) -> Report<'a> {
        let places = Places::new(text, problems.iter().flat_map(Problem::spans));
        let plain_path = if problems.is_empty() { PathBuf::new() } else { paths::plain(path) };
        Report { path, plain_path, text, problems, places }
    }

    pub fn render(self, format: Format, look: Look) -> Rendered {
        let tally = Tally::of_file(&self.problems);
        let path = self.path.to_owned();
        let text = match format {
            Format::Human => human::render(&self, look),
            Format::Short => self.join("", |report, problem| lines::short(report, problem, look)),
            Format::Github => self.join("", lines::github),
            Format::Json => self.join(json::SEPARATOR, json::diagnostic),
            Format::Sarif => self.join(json::SEPARATOR, sarif::result),
        };
        Rendered { path, text, tally }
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
