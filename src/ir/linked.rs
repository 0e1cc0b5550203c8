//! What a module knows of the other files from which it imports.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Dialect, Key, Summary};

/// The files that could be read, by the paths that the text writes.
#[derive(Clone, Debug, Default)]
pub struct Linked(BTreeMap<String, Arc<File>>);

#[derive(Debug)]
struct File {
    text: Vec<u8>,
    symbols: FxHashMap<Key, Option<Arc<dyn Summary>>>,
    /// False if more may hide in text that could not be parsed.
    is_complete: bool,
}

/// The summary of a symbol that another file defines. The symbol table puts that file's own in its place.
#[derive(Debug, PartialEq, Eq)]
pub struct Imported {
    pub path: String,
    /// Its name there.
    pub key: Key,
}

impl Summary for Imported {}

/// What takes the place of an [`Imported`] that its file does not define.
#[derive(Debug, PartialEq, Eq)]
pub struct Absent;

impl Summary for Absent {}

impl Linked {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The same for these files and texts. `None` if they are the ones that it has.
    pub fn updated(&self, dialect: &dyn Dialect, texts: BTreeMap<String, Vec<u8>>) -> Option<Linked> {
        if texts.iter().eq(self.0.iter().map(|(path, file)| (path, &file.text))) {
            return None;
        }
        let file = |(path, text): (String, Vec<u8>)| {
            let known = self.0.get(&path).filter(|file| file.text == text).cloned();
            (path, known.unwrap_or_else(|| Arc::new(File::new(dialect, text))))
        };
        Some(Linked(texts.into_iter().map(file).collect()))
    }

    /// What other chunks are to know of a symbol whose own chunk gives it `summary`.
    pub fn resolve(&self, summary: &Arc<dyn Summary>) -> Option<Arc<dyn Summary>> {
        let Some(Imported { path, key }) = summary.get() else { return Some(summary.clone()) };
        let file = self.0.get(path)?;
        match file.symbols.get(key) {
            Some(known) => known.clone(),
            None => file.is_complete.then(|| Arc::new(Absent) as Arc<dyn Summary>),
        }
    }
}

impl File {
    fn new(dialect: &dyn Dialect, text: Vec<u8>) -> File {
        let unit = dialect.lower(&text);
        let mut symbols = FxHashMap::default();
        for symbol in unit.symbols {
            symbols.entry(symbol.key).and_modify(|twice| *twice = None).or_insert(symbol.summary);
        }
        File { text, symbols, is_complete: unit.diagnostics.is_empty() }
    }
}
