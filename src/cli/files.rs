//! Reading an input.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Failure;
use super::args::DialectFlag;
use super::terminal::reason;
use crate::api::{Language, MAX_FILE_SIZE, NotText};
use crate::config::Config;
use crate::report::printable_path;
use crate::text::sniff;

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

    pub fn language(&self, flag: &DialectFlag, text: &[u8]) -> Language {
        let extension = self.name().extension().and_then(|extension| extension.to_str());
        flag.chosen().unwrap_or_else(|| Language::detect(extension, text))
    }
}

pub fn unreadable(path: &Path, error: &io::Error) -> Failure {
    format!("cannot read `{}`: {}", printable_path(path), reason(error))
}
