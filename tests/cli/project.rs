//! A scratch folder in which to run phiscope, and the texts that many tests share.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;

pub const VALID: &str = "define i32 @f(i32 %n) {\nentry:\n  ret i32 %n\n}\n";
/// One error, with a fix that guesses.
pub const PAIR: &str = include_str!("../../examples/broken/pair.ll");
pub const SUM: &str = include_str!("../../examples/broken/sum.ll");
/// One error, with a safe fix.
pub const MISNUMBERED: &str = "define i32 @f(i32 %0) {\n  %1 = add i32 %0, 1\n  ret i32 %1\n}\n";
pub const RENUMBERED: &str = "define i32 @f(i32 %0) {\n  %2 = add i32 %0, 1\n  ret i32 %2\n}\n";
/// One warning.
pub const TOO_WIDE: &str = "@g = global i8 300\n";

pub struct Project(tempfile::TempDir);

impl Project {
    pub fn new() -> Project {
        Project(tempfile::tempdir().unwrap())
    }

    pub fn with(self, name: &str, text: impl AsRef<[u8]>) -> Project {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The arguments are separated by spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_phiscope"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        Run::of(&mut self.command(arguments), "")
    }
}

/// Runs phiscope on standard input, in an empty folder.
pub fn piped(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    Run::of(&mut Project::new().command(arguments), input)
}

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn of(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
        let spawned = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut child = spawned.unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
        // A command that refuses its arguments reads nothing.
        _ = child.stdin.take().unwrap().write_all(input.as_ref());
        let output = child.wait_with_output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { status: output.status.code().unwrap_or(-1), out, err }
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Run {
        assert_eq!(self.status, status, "{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub fn prints(self, part: &str) -> Run {
        assert!(self.out.contains(part), "no {part:?} in:\n{}", self.out);
        self
    }

    #[track_caller]
    pub fn complains(self, part: &str) -> Run {
        assert!(self.err.contains(part), "no {part:?} in:\n{}", self.err);
        self
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error} in {self:?}"))
    }

    /// Each line of a `short` report, up to its message: `a.ll:2:3: error[numbering]`.
    pub fn headings(&self) -> Vec<&str> {
        self.out.lines().map(|line| &line[..=line.find(']').unwrap()]).collect()
    }
}
