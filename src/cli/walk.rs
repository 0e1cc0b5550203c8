//! The files below a folder: all that git tracks, and the others unless they are hidden or ignored.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ignore::{DirEntry, WalkBuilder};

use super::Failure;
use super::files::unreadable;
use super::git::{self, Repository};
use crate::text::printable;

/// Whether a path is wanted, given whether it is a folder.
pub type Filter = Arc<dyn Fn(&Path, bool) -> bool + Send + Sync>;

/// What could not be read, and then the files in order.
pub fn files_in(folder: &Path, wants: Filter) -> Vec<Result<PathBuf, Failure>> {
    let mut walk = Walk { wants, files: BTreeSet::new(), failures: Vec::new(), repositories: BTreeSet::new() };
    let around = Repository::around(folder);
    walk.add_visible(folder, around.is_some());
    if let Some(repository) = around {
        walk.add_tracked(folder, &repository);
    }
    // A repository within another sorts after it, so none is read twice.
    while let Some(root) = walk.repositories.pop_first() {
        if let Some(repository) = Repository::around(&root) {
            walk.add_tracked(&root, &repository);
        }
    }
    let files = walk.files.into_iter().map(|path| path.strip_prefix(".").unwrap_or(&path).to_owned());
    walk.failures.into_iter().map(Err).chain(files.map(Ok)).collect()
}

struct Walk {
    wants: Filter,
    files: BTreeSet<PathBuf>,
    failures: Vec<Failure>,
    /// The roots of those below the folder, whose tracked files are still to be added.
    repositories: BTreeSet<PathBuf>,
}

impl Walk {
    /// Outside a repository only the `.gitignore` files count. Within one, all that counts for git does.
    fn add_visible(&mut self, folder: &Path, is_in_repository: bool) {
        let wants = self.wants.clone();
        let mut builder = WalkBuilder::new(folder);
        builder.ignore(false).require_git(is_in_repository).git_global(is_in_repository);
        builder.sort_by_file_name(Ord::cmp).filter_entry(move |entry| wants(entry.path(), is_folder(entry)));
        for entry in builder.build() {
            match entry {
                Ok(entry) if is_folder(&entry) => {
                    if entry.depth() > 0 && git::is_root(entry.path()) {
                        self.repositories.insert(entry.into_path());
                    }
                }
                Ok(entry) if is_special(entry.path()) => {}
                Ok(entry) => _ = self.files.insert(entry.into_path()),
                // Only an error of the walk itself has a depth. A pattern that cannot be read ignores nothing.
                Err(error) if error.depth().is_none() => {}
                Err(error) => self.failures.push(failure(&error)),
            }
        }
    }

    fn add_tracked(&mut self, folder: &Path, repository: &Repository) {
        let tracked = repository.tracked().unwrap_or_else(|why| {
            self.failures.push(why);
            Vec::new()
        });
        for entry in tracked {
            let path = folder.join(&entry.path);
            let mut folders = entry.path.ancestors().skip(1).filter(|above| !above.as_os_str().is_empty());
            if !(self.wants)(&path, entry.is_submodule) || !folders.all(|it| (self.wants)(&folder.join(it), true)) {
                continue;
            }
            if entry.is_submodule && git::is_root(&path) {
                self.repositories.insert(path);
            } else if path.is_file() {
                self.files.insert(path);
            }
        }
    }
}

fn is_folder(entry: &DirEntry) -> bool {
    entry.file_type().is_some_and(|kind| kind.is_dir())
}

/// A link to a folder could lead in a circle, and reading a named pipe could wait for ever.
fn is_special(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| !metadata.is_file())
}

fn failure(error: &ignore::Error) -> Failure {
    match (error, error.io_error()) {
        (ignore::Error::WithPath { path, .. }, Some(cause)) => unreadable(path, &cause.kind().into()),
        _ => printable(error.to_string().as_bytes()),
    }
}
