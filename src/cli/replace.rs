//! Gives a file new text, and changes nothing else about it: not its owner, its mode, its ACL or its attributes.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use super::Failure;
use super::terminal::reason;
use crate::report::printable_path;

/// Puts `new` in a file that holds `old`. A symbolic link to it stays a link.
pub fn replace(path: &Path, old: &[u8], new: &[u8]) -> Result<(), Failure> {
    swap_in(path, old, new).map_err(|error| format!("cannot write `{}`: {}", printable_path(path), reason(&error)))
}

fn swap_in(path: &Path, old: &[u8], new: &[u8]) -> io::Result<()> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    let target = fs::canonicalize(path)?;
    // A rename asks only the folder's permission, and would replace a file that is read-only.
    let original = File::options().write(true).open(&target)?;

    let copy = beside(&target, new)?;
    let is_alike = make_alike(copy.as_file(), &original).is_ok();
    if fs::read(&target)? != old {
        return Err(io::Error::other("it changed while phiscope was working on it"));
    }
    if is_alike {
        copy.persist(&target).map(drop).map_err(|error| error.error)
    } else {
        drop(copy);
        overwrite(original, beside(&target, old)?, new)
    }
}

/// A file in the same folder that only its owner may read. It goes when it is dropped.
fn beside(target: &Path, text: &[u8]) -> io::Result<NamedTempFile> {
    let mut file = tempfile::Builder::new().prefix(".phiscope-").tempfile_in(target.parent().unwrap_or(target))?;
    file.write_all(text)?;
    file.as_file().sync_data()?;
    Ok(file)
}

/// Writing into the file keeps all that a copy could not be given, but may fail halfway.
fn overwrite(mut file: File, backup: NamedTempFile, new: &[u8]) -> io::Result<()> {
    let written = file.write_all(new).and_then(|()| file.set_len(new.len() as u64)).and_then(|()| file.sync_data());
    let Err(error) = written else { return Ok(()) };
    let (_, kept) = backup.keep()?;
    Err(io::Error::other(format!("{}; its old text is in `{}`", reason(&error), printable_path(&kept))))
}

/// On Linux an ACL is one of the extended attributes.
#[cfg(target_os = "linux")]
fn make_alike(copy: &File, original: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};

    use xattr::FileExt;

    let metadata = original.metadata()?;
    fchown(copy, Some(metadata.uid()), Some(metadata.gid()))?;
    let names = |file: &File| match file.list_xattr() {
        Err(error) if error.kind() == io::ErrorKind::Unsupported => Ok(Vec::new()),
        listed => listed.map(Vec::from_iter),
    };
    // The copy may have inherited an ACL from its folder.
    for name in [names(copy)?, names(original)?].concat() {
        match original.get_xattr(&name)? {
            value if value == copy.get_xattr(&name)? => {}
            Some(value) => copy.set_xattr(&name, &value)?,
            None => copy.remove_xattr(&name)?,
        }
    }
    copy.set_permissions(metadata.permissions())
}

/// Elsewhere an ACL cannot be copied without the system's own libraries.
#[cfg(not(target_os = "linux"))]
fn make_alike(_: &File, _: &File) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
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

    #[test]
    fn writing_into_a_file_leaves_no_old_text_and_no_backup() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.ll");
        fs::write(&path, "a longer text").unwrap();
        let backup = || beside(&path, b"a longer text").unwrap();
        overwrite(File::options().write(true).open(&path).unwrap(), backup(), b"short").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"short");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);

        let why = overwrite(File::open(&path).unwrap(), backup(), b"refused").unwrap_err().to_string();
        assert_eq!(fs::read(why.split('`').nth(1).unwrap()).unwrap(), b"a longer text");
    }
}
