//! What one chunk is told of the rest of its module.

use std::any::Any;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Key, Summary};

/// The dialect's own account of all the named types of a module.
///
/// Every chunk shares it, because one type can be made of most of the others.
pub type TypeTable = dyn Any + Send + Sync;

/// The summaries that one chunk needs. One that is absent is unknown.
#[derive(Clone, Debug, Default)]
pub struct Imports {
    summaries: Arc<FxHashMap<Key, Arc<dyn Summary>>>,
    types: Option<Arc<TypeTable>>,
}

impl Imports {
    pub fn new(summaries: FxHashMap<Key, Arc<dyn Summary>>, types: Option<Arc<TypeTable>>) -> Imports {
        Imports { summaries: Arc::new(summaries), types }
    }

    /// The summary of anything but a type.
    pub fn get<T: Summary>(&self, key: &Key) -> Option<&T> {
        self.summaries.get(key)?.get()
    }

    pub fn types<T: Any>(&self) -> Option<&T> {
        self.types.as_ref()?.downcast_ref()
    }
}

/// A table of types is made anew only when a type has changed, so its address tells it from another.
impl PartialEq for Imports {
    fn eq(&self, other: &Imports) -> bool {
        let address = |imports: &Imports| imports.types.as_ref().map(|table| Arc::as_ptr(table).cast::<()>());
        address(self) == address(other) && self.summaries == other.summaries
    }
}

impl Eq for Imports {}
