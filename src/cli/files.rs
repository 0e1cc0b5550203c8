//! Reading an input, and replacing a file.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Failure;
use super::args::Language;
use super::terminal::{printable_path, reason};
use crate::config::Config;
use crate::db::dialect_for;
use crate::ir::Dialect;
use crate::text::{MAX_FILE_SIZE, NotText, sniff};

/// A file, or standard input, with the settings that apply to it.
pub struct Input {
    /// `None` for standard input.
    pub path: Option<PathBuf>,
    pub config: Arc<Config>,
    /// In bytes, or 0 where that is not known before reading.
    pub size: u64,
}

impl Input {
    /// What reports call it.
    pub fn name(&self) -> &Path {
        self.path.as_deref().unwrap_or(Path::new("<stdin>"))
    }

    /// The text, or `None` if it is larger than the limit.
    pub fn read(&self) -> Result<Option<Vec<u8>>, Failure> {
        if self.size > MAX_FILE_SIZE {
            return Ok(None);
        }
        let mut text = Vec::with_capacity(self.size as usize);
        let length = match &self.path {
            Some(path) => File::open(path).and_then(|file| file.take(MAX_FILE_SIZE + 1).read_to_end(&mut text)),
            None => io::stdin().take(MAX_FILE_SIZE + 1).read_to_end(&mut text),
        };
        let length = length.map_err(|error| unreadable(self.name(), &error))?;
        Ok((length as u64 <= MAX_FILE_SIZE).then_some(text))
    }

    /// The text, for a command that can do nothing with a file that is not text.
    pub fn read_text(&self) -> Result<Vec<u8>, Failure> {
        let refuse = |why: NotText| format!("cannot read `{}`: {why}", printable_path(self.name()));
        let text = self.read()?.ok_or_else(|| refuse(NotText::TooLarge))?;
        sniff(&text).map_or(Ok(text), |why| Err(refuse(why)))
    }

    pub fn dialect(&self, language: &Language, text: &[u8]) -> &'static dyn Dialect {
        let extension = self.name().extension().and_then(|extension| extension.to_str());
        language.chosen().unwrap_or_else(|| dialect_for(extension, text))
    }
}

pub fn unreadable(path: &Path, error: &io::Error) -> Failure {
    format!("cannot read `{}`: {}", printable_path(path), reason(error))
}

/// Puts `new` in a file that holds `old`, all at once or not at all. The file keeps its mode and
/// its owner, and a symbolic link to it stays a link.
pub fn replace(path: &Path, old: &[u8], new: &[u8]) -> Result<(), Failure> {
    swap_in(path, old, new).map_err(|error| format!("cannot write `{}`: {}", printable_path(path), reason(&error)))
}

fn swap_in(path: &Path, old: &[u8], new: &[u8]) -> io::Result<()> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    let target = fs::canonicalize(path)?;
    // A rename asks only the folder's permission, and would replace a file that is read-only.
    File::options().write(true).open(&target)?;

    let mut copy = tempfile::Builder::new().prefix(".phiscope-").tempfile_in(target.parent().unwrap_or(&target))?;
    copy.write_all(new)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away, but its group may still be one of ours.
        _ = fchown(&copy, Some(metadata.uid()), Some(metadata.gid()))
            .or_else(|_| fchown(&copy, None, Some(metadata.gid())));
    }
    copy.as_file().set_permissions(metadata.permissions())?;
    copy.as_file().sync_data()?;
    if fs::read(&target)? != old {
        return Err(io::Error::other("it changed while phiscope was working on it"));
    }
    copy.persist(&target).map(drop).map_err(|error| error.error)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_was_saved_meanwhile_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.ll");
        fs::write(&path, "saved meanwhile").unwrap();
        assert!(replace(&path, b"as read", b"fixed").unwrap_err().contains("it changed while"));
        assert_eq!(fs::read(&path).unwrap(), b"saved meanwhile");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
