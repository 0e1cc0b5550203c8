//! What stands around the diagnostics of the JSON report, each of which has a line.

use serde::Serialize;
use serde_json::json;

use super::omission::Omission;
use crate::cli::Failure;
use crate::report::{Problem, Report, encode};

pub const OPENING: &str = r#"{"diagnostics":["#;
pub const SEPARATOR: &str = ",\n";

/// A diagnostic that also holds what the format for people prints of it.
pub fn with_rendering(report: &Report<'_>, problem: &Problem) -> String {
    #[derive(Serialize)]
    struct Both<T> {
        #[serde(flatten)]
        diagnostic: T,
        rendered: String,
    }
    encode(&Both { diagnostic: report.json(problem), rendered: report.in_full(problem, false) })
}

/// The two lists are left out when they are empty.
pub fn closing(files: usize, failures: &[Failure], omissions: &[Omission]) -> String {
    let mut text = format!(r#"],"files":{files}"#);
    if !failures.is_empty() {
        text += &format!(r#","failures":{}"#, encode(&failures));
    }
    if !omissions.is_empty() {
        let entry = |it: &Omission| json!({"path": it.path.to_string_lossy(), "message": it.message});
        text += &format!(r#","unchecked":{}"#, encode(&omissions.iter().map(entry).collect::<Vec<_>>()));
    }
    text + "}"
}
