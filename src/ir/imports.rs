//! What one chunk is told of the rest of its module.

use std::any::Any;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Key, Space, Summary};

pub type Summaries = FxHashMap<Key, Arc<dyn Summary>>;

/// The dialect's own account of all the named types of a module.
pub type TypeTable = dyn Any + Send + Sync;

/// What every chunk of a module is told. Types are among it because one can be made of most of the others.
#[derive(Debug, Default)]
pub struct Common {
    pub facts: Summaries,
    pub types: Option<Box<TypeTable>>,
}

/// The summaries that one chunk needs. One that is absent is unknown.
#[derive(Clone, Debug, Default)]
pub struct Imports {
    own: Arc<Summaries>,
    common: Arc<Common>,
}

impl Imports {
    pub fn new(own: Summaries, common: Arc<Common>) -> Imports {
        Imports { own: Arc::new(own), common }
    }

    /// The summary of a symbol that the chunk names, or of a common fact. Types have their table.
    pub fn get<T: Summary>(&self, key: &Key) -> Option<&T> {
        let summaries = if key.space == Space::Fact { &self.common.facts } else { &*self.own };
        summaries.get(key)?.get()
    }

    pub fn types<T: Any>(&self) -> Option<&T> {
        self.common.types.as_ref()?.downcast_ref()
    }
}

/// What is common is made anew only when it has changed, so its address tells it from another.
impl PartialEq for Imports {
    fn eq(&self, other: &Imports) -> bool {
        Arc::ptr_eq(&self.common, &other.common) && self.own == other.own
    }
}

impl Eq for Imports {}
