//! Where each of a module's metadata nodes and named lists is defined.

use rustc_hash::FxHashMap;

use super::{MetadataDefinition, Tables};
use crate::ir::{Key, Name, Portion, Space};

#[derive(Default)]
pub struct Graph {
    portions: Vec<Portion>,
    /// By number. Numbers beyond the count of nodes are in `sparse`.
    dense: Vec<Slot>,
    sparse: FxHashMap<u32, Slot>,
    /// A named list may be defined many times, each adding to it.
    named: FxHashMap<Name, Vec<Slot>>,
}

#[derive(Clone, Copy, Default)]
enum Slot {
    #[default]
    Vacant,
    /// It could not be parsed, or is defined twice.
    Unknown,
    At {
        portion: u32,
        definition: u32,
    },
}

/// A definition, with the tables and the text of its chunk.
#[derive(Clone, Copy)]
pub struct Found<'a> {
    pub definition: &'a MetadataDefinition,
    pub tables: &'a Tables,
    pub portion: &'a Portion,
}

impl Graph {
    pub fn new(portions: Vec<Portion>) -> Graph {
        let count = portions.iter().map(|portion| portion.unit.symbols.len()).sum();
        let mut graph = Graph { dense: vec![Slot::Vacant; count], ..Graph::default() };
        for (portion, Portion { unit, .. }) in (0..).zip(&portions) {
            let mut parsed = (0..).zip(&Tables::of(unit).metadata).peekable();
            for (position, symbol) in (0..).zip(&unit.symbols).filter(|(_, it)| it.key.space == Space::Metadata) {
                let definition = parsed.next_if(|(_, definition)| definition.symbol == position);
                graph.define(
                    &symbol.key,
                    definition.map_or(Slot::Unknown, |(definition, _)| Slot::At { portion, definition }),
                );
            }
        }
        Graph { portions, ..graph }
    }

    fn define(&mut self, key: &Key, slot: Slot) {
        let Some(number) = key.name.number() else {
            return self.named.entry(key.name.clone()).or_default().push(slot);
        };
        let place = self.dense.get_mut(number as usize).unwrap_or_else(|| self.sparse.entry(number).or_default());
        *place = if matches!(place, Slot::Vacant) { slot } else { Slot::Unknown };
    }

    /// All but the highest numbers are below this.
    pub fn size(&self) -> usize {
        self.dense.len()
    }

    #[inline]
    pub fn numbered(&self, number: u32) -> Option<Found<'_>> {
        self.found(*self.dense.get(number as usize).or_else(|| self.sparse.get(&number))?)
    }

    /// The numbers of all nodes, in the order of the text.
    pub fn numbers(&self) -> impl Iterator<Item = u32> {
        let symbols = self.portions.iter().flat_map(|portion| &portion.unit.symbols);
        symbols.filter(|symbol| symbol.key.space == Space::Metadata).filter_map(|symbol| symbol.key.name.number())
    }

    /// Each definition of a named list, or `None` for one that could not be parsed.
    pub fn named(&self, name: &str) -> impl Iterator<Item = Option<Found<'_>>> + use<'_> {
        self.named.get(&Name::from(name)).into_iter().flatten().map(|&slot| self.found(slot))
    }

    #[inline]
    fn found(&self, slot: Slot) -> Option<Found<'_>> {
        let Slot::At { portion, definition } = slot else { return None };
        let portion = &self.portions[portion as usize];
        let tables = Tables::of(&portion.unit);
        Some(Found { definition: &tables.metadata[definition as usize], tables, portion })
    }
}
