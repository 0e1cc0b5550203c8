//! From the paths on the command line to the inputs that they stand for.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::{FxHashMap, FxHashSet};

use super::args::Selection;
use super::files::{Input, unreadable};
use super::terminal::Terminal;
use super::{Failure, walk};
use crate::api::Language;
use crate::config::{Config, ConfigError};
use crate::report::printable_path;

/// The inputs in order, each once. A path that is named is excluded only by force. What cannot be found is
/// reported, and the rest still returned.
pub fn all(paths: &[PathBuf], selection: Selection, terminal: &mut Terminal) -> Vec<Input> {
    let configs = Configs { is_isolated: selection.isolated, ..Configs::default() };
    let mut inputs = Vec::new();
    let mut seen = FxHashSet::default();
    let mut failures = FxHashSet::default();
    for path in paths {
        if selection.force_exclude && !is_stdin(path) && configs.excludes_way_to(path) {
            continue;
        }
        let found = if path.is_dir() && !is_stdin(path) {
            let configs = configs.clone();
            walk::files_in(path, Arc::new(move |entry, is_folder| configs.wants(entry, is_folder)))
        } else {
            vec![Ok(path.clone())]
        };
        if found.is_empty() {
            let why = "those that `exclude` names are skipped, as are untracked ones that are hidden or ignored";
            terminal.warn(&format!("no .ll or .bril file in `{}`; {why}", printable_path(path)));
        }
        for input in found.into_iter().map(|path| configs.input(&path?)) {
            match input {
                Ok(input) => {
                    let is_new = seen.insert(input.path.as_deref().map(identity));
                    if is_new {
                        inputs.push(input);
                    }
                }
                Err(why) => {
                    let is_new = failures.insert(why.clone());
                    if is_new {
                        terminal.fail(&why);
                    }
                }
            }
        }
    }
    inputs
}

/// The input of a command that takes one file.
pub fn one(path: &Path) -> Result<Input, Failure> {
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

type Loaded = Result<Arc<Config>, ConfigError>;

/// The settings of each folder, looked up once.
#[derive(Clone, Default)]
struct Configs {
    known: Arc<Mutex<FxHashMap<PathBuf, Loaded>>>,
    /// Whether to read no `phiscope.toml`.
    is_isolated: bool,
}

impl Configs {
    fn beside(&self, path: &Path) -> Loaded {
        let folder = path.parent().unwrap_or(path);
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        let load = || if self.is_isolated { Ok(Config::default_for(folder)) } else { Config::for_folder(folder) };
        known.entry(folder.to_owned()).or_insert_with(|| load().map(Arc::new)).clone()
    }

    fn excludes(&self, path: &Path, is_folder: bool) -> bool {
        self.beside(path).is_ok_and(|config| config.excludes(path, is_folder))
    }

    /// Whether a walk would pass over the path, or over a folder that is written in it.
    fn excludes_way_to(&self, path: &Path) -> bool {
        path.ancestors().filter(|step| step.file_name().is_some()).any(|step| self.excludes(step, step.is_dir()))
    }

    fn wants(&self, path: &Path, is_folder: bool) -> bool {
        let extension = path.extension().unwrap_or_default();
        let is_ir = Language::all().any(|language| extension.eq_ignore_ascii_case(language.extension()));
        (is_folder || is_ir) && !self.excludes(path, is_folder)
    }

    fn input(&self, path: &Path) -> Result<Input, Failure> {
        let file = (!is_stdin(path)).then(|| path.to_owned());
        let metadata = file.as_ref().map(fs::metadata).transpose().map_err(|error| unreadable(path, &error))?;
        let config = self.beside(path).map_err(|error| error.to_string())?;
        Ok(Input { path: file, config, size: metadata.map_or(0, |metadata| metadata.len()) })
    }
}
