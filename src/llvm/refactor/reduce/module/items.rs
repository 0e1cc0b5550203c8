//! The items of a module that have a name or a number.

use rustc_hash::FxHashMap;

use crate::ir::{Key, Name, PlacedUnit, Reference, Space, Symbol, WholeModule};
use crate::llvm::model::{FunctionType, Global, Graph, Home, Node, Tables, Type, TypeSummary};
use crate::text::Span;

pub struct Items<'a> {
    /// In the order of the text.
    pub all: Vec<Item<'a>>,
    /// The position of the last item of each name.
    last: FxHashMap<Key, usize>,
}

/// The spans in what it gives are those of its chunk.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub chunk: PlacedUnit<'a>,
    pub symbol: &'a Symbol,
    /// Its position in the unit's symbols.
    index: u32,
    /// The position of an earlier item of the same name.
    namesake: Option<usize>,
}

impl<'a> Items<'a> {
    pub fn new(whole: &WholeModule<'a>) -> Items<'a> {
        let mut items = Items { all: Vec::new(), last: FxHashMap::default() };
        let mut next_number = 0;
        for &chunk in &whole.chunks {
            for (index, symbol) in (0..).zip(&chunk.unit.symbols).filter(|(_, it)| it.key.space != Space::Fact) {
                let mut key = symbol.key.clone();
                if key.is_unnamed_global() {
                    key.name = Name::Number(next_number);
                }
                if let (Space::Global, Some(number)) = (key.space, key.name.number()) {
                    next_number = number.saturating_add(1);
                }
                let namesake = items.last.insert(key, items.all.len());
                items.all.push(Item { chunk, symbol, index, namesake });
            }
        }
        items
    }

    /// The positions of the items that define a name.
    pub fn named(&self, key: &Key) -> impl Iterator<Item = usize> + use<'_> {
        std::iter::successors(self.last.get(key).copied(), |&position| self.all[position].namesake)
    }
}

impl<'a> Item<'a> {
    /// Where it lies in the module.
    pub fn place(self) -> Span {
        self.symbol.span.shifted(self.chunk.span.start)
    }

    pub fn references(self) -> impl Iterator<Item = Reference> + 'a {
        let span = self.symbol.span;
        self.chunk.unit.references.starting_at(span.start).take_while(move |it| it.span.start < span.end)
    }

    /// `None` for any other item, and for one that could not be parsed.
    pub fn global(self) -> Option<&'a Global> {
        let globals = &Tables::of(self.chunk.unit).globals;
        globals.binary_search_by_key(&self.symbol.name_span, |global| global.name_span).ok().map(|at| &globals[at])
    }

    /// The same for a metadata node or a named list.
    pub fn node(self, graph: &'a Graph) -> Option<Node<'a>> {
        let definitions = &Tables::of(self.chunk.unit).metadata;
        let position = definitions.binary_search_by_key(&self.index, |definition| definition.symbol).ok()?;
        Some(self.home(graph).follow(&definitions[position].node.metadata))
    }

    pub fn home(self, graph: &'a Graph) -> Home<'a> {
        Home { graph, tables: Tables::of(self.chunk.unit), text: self.chunk.text, owner: None }
    }

    /// The type that it names, if that is a function's.
    pub fn signature(self) -> Option<&'a FunctionType> {
        match self.symbol.summary.as_ref()?.get()? {
            TypeSummary::Alias(Type::Function(signature)) => Some(signature),
            _ => None,
        }
    }

    /// The name of a list such as `!llvm.ident`.
    pub fn list_name(self) -> Option<&'a str> {
        self.symbol.key.name.text().filter(|_| self.symbol.key.space == Space::Metadata)
    }
}
