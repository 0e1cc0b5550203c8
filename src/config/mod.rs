//! `phiscope.toml`: a project's settings, for the command line and the server alike.
//!
//! The nearest file upward applies, alone. It can name no program to run, since it comes with the
//! workspace. A file with a mistake in it is refused whole, never half applied.

mod file;
mod imports;

use std::path::{Component, Path, PathBuf};
use std::{fmt, fs, io};

use ignore::gitignore::Gitignore;

use crate::api::{Levels, Options, Position};
use crate::text::printable;

pub use imports::read_imports;

pub const FILE_NAME: &str = "phiscope.toml";

#[derive(Clone, Debug, Default)]
pub struct Config {
    pub options: Options,
    pub levels: Levels,
    exclude: Option<Gitignore>,
}

impl Config {
    /// The settings for the files in `folder`, which are the defaults if no `phiscope.toml` is found.
    pub fn for_folder(folder: &Path) -> Result<Config, ConfigError> {
        let nearest = absolute(folder).ancestors().map(|it| it.join(FILE_NAME)).find(|it| it.is_file());
        let config = nearest.map(|path| Config::read(&path)).transpose()?;
        Ok(config.unwrap_or_default().in_folder(folder))
    }

    /// The settings for the files in `folder`, whatever any `phiscope.toml` says.
    pub fn default_for(folder: &Path) -> Config {
        Config::default().in_folder(folder)
    }

    fn in_folder(mut self, folder: &Path) -> Config {
        // lit's name for a folder of files that tests read. It may have a folder for each test.
        self.options.is_test_input = absolute(folder).ancestors().take(2).any(|it| it.ends_with("Inputs"));
        self
    }

    fn read(path: &Path) -> Result<Config, ConfigError> {
        let bytes = fs::read(path).map_err(|error| ConfigError::unreadable(path, &error))?;
        file::parse(path, &bytes)
    }

    /// Whether a walk through a folder passes over this entry of it.
    pub fn excludes(&self, path: &Path, is_folder: bool) -> bool {
        self.exclude.as_ref().is_some_and(|patterns| patterns.matched(absolute(path), is_folder).is_ignore())
    }
}

/// The path from the root, without `..`, so that its ancestors are the folders above it.
fn absolute(path: &Path) -> PathBuf {
    let path = Path::new(".").join(path);
    let mut result = PathBuf::new();
    for component in std::path::absolute(&path).unwrap_or(path).components() {
        if component == Component::ParentDir {
            // Above a symbolic link lies the parent of its target.
            result = result.canonicalize().unwrap_or(result);
            result.pop();
        } else {
            result.push(component);
        }
    }
    result
}

/// Why a `phiscope.toml` was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConfigError {
    pub path: PathBuf,
    /// The column counts characters.
    pub position: Position,
    pub message: String,
}

impl ConfigError {
    fn unreadable(path: &Path, error: &io::Error) -> ConfigError {
        let position = Position { line: 0, column: 0 };
        ConfigError { path: path.to_owned(), position, message: format!("cannot read this file: {error}") }
    }
}

impl fmt::Display for ConfigError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = printable(self.path.as_os_str().as_encoded_bytes());
        let Position { line, column } = self.position;
        write!(f, "{path}:{}:{}: {}", line + 1, column + 1, self.message)
    }
}
