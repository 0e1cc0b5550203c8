//! Asks the built `phiscope` about programs, in one run for each set of flags.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use serde::Deserialize;

use crate::cases::Program;

#[derive(Deserialize)]
struct Report {
    diagnostics: Vec<Diagnostic>,
    files: usize,
}

#[derive(Deserialize)]
pub struct Diagnostic {
    path: String,
    pub severity: String,
    pub code: String,
    pub message: String,
    pub range: Range,
    pub related: Vec<Related>,
    pub fixes: Vec<Fix>,
}

#[derive(Deserialize)]
pub struct Related {
    pub message: String,
    pub range: Range,
}

#[derive(Deserialize)]
pub struct Fix {
    pub title: String,
    pub safe: bool,
    edits: Vec<Edit>,
}

#[derive(Deserialize)]
struct Edit {
    range: Range,
    text: String,
}

#[derive(Deserialize)]
pub struct Range {
    pub start: Position,
    pub end: Position,
}

/// Lines and columns count from 1, and the offset counts bytes from 0.
#[derive(Deserialize)]
pub struct Position {
    pub line: usize,
    pub column: usize,
    pub offset: usize,
}

impl Fix {
    pub fn applied_to(&self, text: &str) -> String {
        let mut edits: Vec<&Edit> = self.edits.iter().collect();
        edits.sort_by_key(|edit| (edit.range.start.offset, edit.range.end.offset));
        let mut fixed = text.to_owned();
        for edit in edits.into_iter().rev() {
            fixed.replace_range(edit.range.start.offset..edit.range.end.offset, &edit.text);
        }
        fixed
    }
}

/// The diagnostics of each program.
pub fn check(programs: &[&Program]) -> Vec<Vec<Diagnostic>> {
    let mut by_flags: BTreeMap<Vec<String>, Vec<usize>> = BTreeMap::new();
    for (index, program) in programs.iter().enumerate() {
        let release = program.release.map(|release| format!("--llvm-version={release}"));
        by_flags.entry(program.flags.iter().cloned().chain(release).collect()).or_default().push(index);
    }

    let mut found: Vec<Vec<Diagnostic>> = programs.iter().map(|_| Vec::new()).collect();
    for (flags, indices) in by_flags {
        let folder = tempfile::tempdir().unwrap();
        // The nearest settings hold, so these hide any that lie above the temporary folder.
        fs::write(folder.path().join("phiscope.toml"), "").unwrap();
        for &index in &indices {
            let name = format!("{index}.{}", programs[index].dialect.extension());
            fs::write(folder.path().join(name), &programs[index].text).unwrap();
        }
        let report = run(folder.path(), &flags);
        assert_eq!(report.files, indices.len(), "some cases with the flags {flags:?} were not checked");
        for diagnostic in report.diagnostics {
            let (index, _) = diagnostic.path.split_once('.').unwrap();
            found[index.parse::<usize>().unwrap()].push(diagnostic);
        }
    }
    found
}

fn run(folder: &Path, flags: &[String]) -> Report {
    let mut command = Command::new(env!("CARGO_BIN_EXE_phiscope"));
    let output = command.args(["check", "--format", "json"]).args(flags).current_dir(folder).output().unwrap();
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(matches!(output.status.code(), Some(0 | 1)), "phiscope with {flags:?}: {}\n{stderr}", output.status);
    serde_json::from_slice(&output.stdout).unwrap()
}
