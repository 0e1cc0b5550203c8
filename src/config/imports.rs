//! Reads the files that a document imports.

use std::fs;
use std::path::Path;

use crate::api::Document;

/// A larger file is not read, since an editor asks again on each keystroke.
const LARGEST: u64 = 1 << 22;

/// Looks for them from the folder of `file`. Tells whether any differs from what the document had.
pub fn read_imports(document: &mut Document, file: &Path) -> bool {
    let folder = file.parent().unwrap_or(file);
    document.link(|written| {
        let path = folder.join(written);
        fs::metadata(&path).ok().filter(|it| it.is_file() && (1..=LARGEST).contains(&it.len()))?;
        fs::read(path).ok()
    })
}
