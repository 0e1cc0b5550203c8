//! What was passed over in one file.

use std::path::PathBuf;

pub struct Omission {
    pub path: PathBuf,
    pub message: String,
}
