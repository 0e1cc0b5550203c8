//! From the paths on the command line to the inputs that they stand for.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use ignore::{DirEntry, WalkBuilder};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Failure;
use super::files::{Input, unreadable};
use super::terminal::{Terminal, printable_path, reason};
use crate::config::{Config, ConfigError};
use crate::db::DIALECTS;
use crate::text::printable;

/// The inputs in order, each once. A path that is named is never excluded. What cannot be found is
/// reported, and the rest still returned.
pub fn inputs(paths: &[PathBuf], terminal: &mut Terminal) -> Vec<Input> {
    let configs = Configs::default();
    let (mut inputs, mut seen, mut failures) = (Vec::new(), FxHashSet::default(), FxHashSet::default());
    for path in paths {
        let found = if path.is_dir() && !is_stdin(path) { in_folder(path, &configs) } else { vec![Ok(path.clone())] };
        if found.is_empty() {
            let why = "hidden files, and those that .gitignore or `exclude` names, are skipped";
            terminal.warn(&format!("no .ll or .bril file in `{}`; {why}", printable_path(path)));
        }
        for input in found.into_iter().map(|path| configs.input(&path?)) {
            match input {
                Ok(input) if seen.insert(input.path.as_deref().map(identity)) => inputs.push(input),
                Err(why) if failures.insert(why.clone()) => terminal.fail(&why),
                _ => {}
            }
        }
    }
    inputs
}

/// The input of a command that takes one file.
pub fn input(path: &Path) -> Result<Input, Failure> {
    Configs::default().input(path)
}

/// Whether a command that changes files in place has standard input, and so prints its result.
pub fn prints_result(paths: &[PathBuf]) -> Result<bool, Failure> {
    match paths.iter().any(|path| is_stdin(path)) {
        true if paths.len() > 1 => {
            Err("`-` must be the only path, since its result goes to standard output".to_owned())
        }
        has_stdin => Ok(has_stdin),
    }
}

/// What a file has in common with the links to it, so that no two threads fix it at once.
fn identity(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

fn in_folder(folder: &Path, configs: &Configs) -> Vec<Result<PathBuf, Failure>> {
    let configs = configs.clone();
    let walk = WalkBuilder::new(folder)
        .require_git(false)
        .sort_by_file_name(Ord::cmp)
        .filter_entry(move |entry| configs.wants(entry))
        .build();
    let files = walk.filter(|entry| !entry.as_ref().is_ok_and(|entry| is_folder(entry) || is_special(entry)));
    let tidy = |entry: DirEntry| entry.path().strip_prefix(".").unwrap_or(entry.path()).to_owned();
    files.map(|entry| entry.map(tidy).map_err(walk_failure)).collect()
}

fn is_folder(entry: &DirEntry) -> bool {
    entry.file_type().is_some_and(|kind| kind.is_dir())
}

/// A link to a folder could lead in a circle, and reading a named pipe could wait for ever.
fn is_special(entry: &DirEntry) -> bool {
    entry.file_type().is_none_or(|kind| !kind.is_file()) && fs::metadata(entry.path()).is_ok_and(|it| !it.is_file())
}

fn walk_failure(error: ignore::Error) -> Failure {
    match (&error, error.io_error()) {
        (ignore::Error::WithPath { path, .. }, Some(cause)) => {
            format!("cannot read `{}`: {}", printable_path(path), reason(&cause.kind().into()))
        }
        _ => printable(error.to_string().as_bytes()),
    }
}

type Loaded = Result<Arc<Config>, ConfigError>;

/// The settings of each folder, looked up once.
#[derive(Clone, Default)]
struct Configs(Arc<Mutex<FxHashMap<PathBuf, Loaded>>>);

impl Configs {
    fn beside(&self, path: &Path) -> Loaded {
        let folder = path.parent().unwrap_or(path);
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        known.entry(folder.to_owned()).or_insert_with(|| Config::for_folder(folder).map(Arc::new)).clone()
    }

    fn wants(&self, entry: &DirEntry) -> bool {
        let extension = entry.path().extension().unwrap_or_default();
        let is_ir = DIALECTS.iter().any(|dialect| extension.eq_ignore_ascii_case(dialect.extension()));
        (is_folder(entry) || is_ir)
            && !self.beside(entry.path()).is_ok_and(|config| config.excludes(entry.path(), is_folder(entry)))
    }

    fn input(&self, path: &Path) -> Result<Input, Failure> {
        let file = (!is_stdin(path)).then(|| path.to_owned());
        let metadata = file.as_ref().map(fs::metadata).transpose().map_err(|error| unreadable(path, &error))?;
        let config = self.beside(path).map_err(|error| error.to_string())?;
        Ok(Input { path: file, config, size: metadata.map_or(0, |metadata| metadata.len()) })
    }
}
