//! Findings as the command prints them: for people, on one line each, and as JSON.
//!
//! Whatever is rendered here is safe to send to a terminal. The cost is near-linear in the text and the
//! number of problems, however long a line is. A path is only a name: no file is opened.

mod excerpt;
mod human;
mod json;
mod places;
mod problem;
mod short;
mod shown;

use std::path::Path;

pub use places::{Places, Point, Range};
pub use problem::{Audience, Problem, by_code, problems};
pub use shown::{encode, printable_lines, printable_path, shortened};

/// The problems of one text, ready to be rendered.
pub struct Report<'a> {
    path: &'a Path,
    text: &'a [u8],
    problems: Vec<Problem>,
    places: Places,
}

impl<'a> Report<'a> {
    /// `path` is what the report calls `text`, in which the problems were found.
    pub fn new(path: &'a (impl AsRef<Path> + ?Sized), text: &'a [u8], problems: Vec<Problem>) -> Report<'a> {
        let places = Places::new(text, problems.iter().flat_map(Problem::spans));
        Report { path: path.as_ref(), text, problems, places }
    }

    pub fn path(&self) -> &'a Path {
        self.path
    }

    pub fn text(&self) -> &'a [u8] {
        self.text
    }

    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// The line and column of every span in its problems and their fixes.
    pub fn places(&self) -> &Places {
        &self.places
    }

    /// Renders the problems one by one. Each is dropped once it is written: with their fixes, they can
    /// outweigh the text many times.
    pub fn join(mut self, separator: &str, render: impl Fn(&Report<'_>, &Problem) -> String) -> String {
        let mut text = String::new();
        for (index, problem) in std::mem::take(&mut self.problems).into_iter().enumerate() {
            text += if index == 0 { "" } else { separator };
            text += &render(&self, &problem);
        }
        text
    }
}
