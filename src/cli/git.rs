//! The files that git tracks, read from its index. git itself is not run: a repository's settings can name programs.

use std::fs;
use std::path::{Path, PathBuf};

use gix_index::hash::Kind;

use super::Failure;
use crate::report::printable_path;
use crate::text::printable;

/// A repository, as seen from one folder in it.
pub struct Repository {
    root: PathBuf,
    /// The way from the root to that folder.
    prefix: PathBuf,
}

pub struct Tracked {
    /// From the folder.
    pub path: PathBuf,
    pub is_submodule: bool,
}

pub fn is_root(folder: &Path) -> bool {
    folder.join(".git").exists()
}

impl Repository {
    pub fn around(folder: &Path) -> Option<Repository> {
        let folder = folder.canonicalize().ok()?;
        let root = folder.ancestors().find(|above| is_root(above))?;
        Some(Repository { root: root.to_owned(), prefix: folder.strip_prefix(root).ok()?.to_owned() })
    }

    /// What is tracked below the folder, whether or not it is still there.
    pub fn tracked(&self) -> Result<Vec<Tracked>, Failure> {
        let own = self.own_folder();
        let path = own.join("index");
        let index = gix_index::File::at_or_default(&path, hash_kind(&own), false, Default::default());
        let index = index.map_err(|error| {
            let why = printable(error.to_string().as_bytes());
            format!("cannot learn from `{}` which files git tracks: {why}", printable_path(&path))
        })?;
        let tracked = index.entries().iter().filter_map(|entry| {
            let path = gix_path::from_byte_slice(entry.path(&index)).ok()?;
            let below = path.strip_prefix(&self.prefix).ok()?;
            Some(Tracked { path: below.to_owned(), is_submodule: entry.mode.is_submodule() })
        });
        Ok(tracked.collect())
    }

    /// In a submodule or a second work tree, `.git` is a file that names this folder.
    fn own_folder(&self) -> PathBuf {
        let link = fs::read_to_string(self.root.join(".git")).unwrap_or_default();
        self.root.join(link.strip_prefix("gitdir:").map_or(".git", str::trim))
    }
}

/// The index does not say how long its hashes are. The settings do, which all work trees share.
fn hash_kind(own: &Path) -> Kind {
    let shared = own.join(fs::read_to_string(own.join("commondir")).unwrap_or_default().trim());
    let settings = fs::read(shared.join("config")).unwrap_or_default().to_ascii_lowercase();
    let mut lines = settings.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
    if lines.any(|line| line.starts_with(b"objectformat") && line.ends_with(b"sha256")) {
        Kind::Sha256
    } else {
        Kind::Sha1
    }
}
