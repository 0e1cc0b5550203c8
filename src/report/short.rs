//! The format with one line for each problem.

use annotate_snippets::renderer::{DEFAULT_ERROR_STYLE, DEFAULT_WARNING_STYLE, Style};

use super::{Point, Problem, Report, printable_path};

impl Report<'_> {
    /// One of its problems as `--format short` prints it, with its line break.
    pub fn short(&self, problem: &Problem, color: bool) -> String {
        let Point { line, column, .. } = self.places.as_shown(problem.span).start;
        let style = match color {
            false => Style::new(),
            true if problem.is_error() => DEFAULT_ERROR_STYLE,
            true => DEFAULT_WARNING_STYLE,
        };
        let heading = format!("{style}{}[{}]{style:#}", problem.level(), problem.code);
        format!("{}:{line}:{column}: {heading}: {}\n", printable_path(self.path), problem.headline())
    }
}
