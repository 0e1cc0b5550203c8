//! What `check` prints: each file's report in the chosen format, and what stands around them.
//!
//! A file's part is rendered on the thread that checked it, and a [`Printer`] joins the parts.

mod github;
mod json;
mod omission;
mod printer;
mod sarif;
mod summary;

use std::path::PathBuf;

pub use printer::Printer;
pub use summary::{Summary, Tally};

use super::paths;
use super::terminal::Look;
use crate::report::{Audience, Report, encode};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Human,
    Short,
    Json,
    JsonRendered,
    Sarif,
    Github,
}

/// One file's part of the report.
#[derive(Default)]
pub struct Rendered {
    pub path: PathBuf,
    pub text: String,
    pub tally: Tally,
}

impl Format {
    pub fn audience(self) -> Audience {
        match self {
            Format::Human | Format::Short | Format::Github => Audience::Person,
            Format::Json | Format::JsonRendered | Format::Sarif => Audience::Program,
        }
    }

    pub fn render(self, report: Report<'_>, look: Look) -> Rendered {
        let tally = Tally::of_file(report.problems());
        let path = report.path().to_owned();
        let text = match self {
            _ if report.problems().is_empty() => String::new(),
            Format::Human => report.human(look.color),
            Format::Short => report.join("", |report, problem| report.short(problem, look.color)),
            Format::Json => report.join(json::SEPARATOR, |report, problem| encode(&report.json(problem))),
            Format::JsonRendered => report.join(json::SEPARATOR, json::with_rendering),
            // A service knows files from the root of the project.
            Format::Github => {
                let plain_path = paths::plain(&path);
                report.join("", |report, problem| github::annotation(report, &plain_path, problem))
            }
            Format::Sarif => {
                let plain_path = paths::plain(&path);
                report.join(json::SEPARATOR, |report, problem| sarif::result(report, &plain_path, problem))
            }
        };
        Rendered { path, text, tally }
    }
}
