//! Gives each local name of a function one id.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Name, NameId};
use crate::flow::Id;

/// The tables hold ids and no names, so that those of a very large function still fit in the cache.
#[derive(Default)]
pub struct LocalNames {
    /// Compilers number without gaps, so their numbers need no hashing.
    low_numbers: Vec<Option<NameId>>,
    high_numbers: FxHashMap<u32, Option<NameId>>,
    texts: HashTable<NameId>,
}

impl LocalNames {
    pub fn with_capacity(names: usize) -> LocalNames {
        LocalNames { low_numbers: vec![None; 2 * names], texts: HashTable::with_capacity(names), ..Default::default() }
    }

    /// A new name is added to `names`, which is the same list at every call.
    pub fn number(&mut self, names: &mut Vec<Name>, number: u32) -> NameId {
        let id = match self.low_numbers.get_mut(number as usize) {
            Some(slot) => slot,
            None => self.high_numbers.entry(number).or_default(),
        };
        *id.get_or_insert_with(|| add(names, Name::Number(number)))
    }

    pub fn text(&mut self, names: &mut Vec<Name>, text: &str) -> NameId {
        let text_of = |id: &NameId| names[id.index()].text().unwrap_or_default();
        let hash = |text: &str| FxBuildHasher.hash_one(text);
        let entry = self.texts.entry(hash(text), |id| text_of(id) == text, |id| hash(text_of(id)));
        *entry.or_insert_with(|| add(names, text.into())).get()
    }
}

fn add(names: &mut Vec<Name>, name: Name) -> NameId {
    names.push(name);
    NameId::new(names.len() - 1)
}
