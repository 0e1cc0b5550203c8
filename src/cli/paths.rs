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
    let name = bytes.map(|&byte| if std::path::is_separator(byte.into()) { b'/' } else { byte }).collect();
    if cfg!(windows) { without_verbatim_prefix(name) } else { name }
}

/// On Windows a canonical path starts with `\\?\`, which other tools do not read.
fn without_verbatim_prefix(name: Vec<u8>) -> Vec<u8> {
    match (name.strip_prefix(b"//?/UNC/"), name.strip_prefix(b"//?/")) {
        (Some(share), _) => [b"//", share].concat(),
        (None, Some(on_drive)) => on_drive.to_vec(),
        (None, None) => name,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_canonical_path_of_windows_gets_its_usual_form() {
        for (canonical, usual) in
            [("//?/C:/a.ll", "C:/a.ll"), ("//?/UNC/host/a.ll", "//host/a.ll"), ("b/a.ll", "b/a.ll")]
        {
            assert_eq!(without_verbatim_prefix(canonical.into()), usual.as_bytes());
        }
    }
}
