//! The names under which other tools find a file.

use std::env;
use std::path::{Path, PathBuf};

/// The path from the current folder if the file lies under it, and else from the root. It has no `..`,
/// and leads through no link.
pub fn plain(path: &Path) -> PathBuf {
    let Ok(real) = path.canonicalize() else { return path.to_owned() };
    let current = env::current_dir().and_then(|folder| folder.canonicalize());
    current.ok().and_then(|folder| Some(real.strip_prefix(folder).ok()?.to_owned())).unwrap_or(real)
}

/// The bytes of a path, with `/` between its parts on every system.
pub fn with_slashes(path: &Path) -> Vec<u8> {
    let bytes = path.as_os_str().as_encoded_bytes().iter();
    bytes.map(|&byte| if std::path::is_separator(byte.into()) { b'/' } else { byte }).collect()
}
