//! The rest of the module, as one chunk sees it.

use std::any::Any;
use std::sync::{Arc, Mutex, PoisonError};

use super::{Key, Name, NameIndex, Space, Summary, Survey, SymbolKind, Unit};
use crate::text::Span;

/// Whatever is read through this becomes a dependency of the reader. Any change to the module's
/// symbols runs that reader again, so only cheap checks and fixes get a `Module`.
pub trait Module {
    /// The first definition of a symbol.
    fn lookup(&self, key: &Key) -> Option<&Defined>;

    /// The symbols of one name space, in no particular order.
    fn symbols(&self, space: Space) -> Box<dyn Iterator<Item = (Key, &Defined)> + '_>;

    /// Every chunk, in order. A check that reads them runs on each keystroke, so this is for fixes, and for
    /// directives that few modules have.
    fn units(&self) -> Box<dyn ExactSizeIterator<Item = &Unit> + '_>;

    /// The chunks that use a name which is not defined, in order. Only for fixes, likewise.
    fn users_of(&self, missing: &Key) -> Box<dyn Iterator<Item = &Unit> + '_>;

    /// Where other chunks write a name that is not defined, each with the position of its chunk. Only for fixes.
    fn uses_elsewhere(&self, missing: &Key) -> Vec<(usize, Span)>;

    /// Whether any chunk names a global. It reads them all on each keystroke, so ask only once a flaw is found.
    fn is_used(&self, global: &Key) -> bool;

    /// The chunks that name a global, each with its position. Only for fixes.
    fn users_of_global(&self, global: &Key) -> Box<dyn Iterator<Item = (usize, &Unit)> + '_>;

    /// The undefined names that this chunk uses. Only for fixes.
    fn missed(&self, space: Space) -> Option<&Missed>;

    /// Each place that names a label together with its function, and the position of the chunk in
    /// which it lies. Only for fixes.
    fn label_references(&self, function: &Name, label: &Name) -> &[(usize, Span)];

    /// This chunk's definitions that cannot stand beside an earlier one.
    fn clashes(&self) -> &[Clash];

    /// The chunk that defines a symbol. Never ask for a function's: typing in its body would then
    /// run the reader again.
    fn unit_of(&self, symbol: &Defined) -> &Unit;

    /// The text of that chunk. Only for fixes.
    fn text_of(&self, symbol: &Defined) -> &[u8];

    /// The labels of a function that has a body.
    fn labels_of(&self, function: &Defined) -> Option<&Labels>;

    /// Another function near this one that defines a value. Typing in those then runs the reader again, so ask only
    /// about a name that is not defined.
    fn function_with_local(&self, name: &Name, near: &Defined) -> Option<Name>;

    /// What `Dialect::survey` made of the chunks that define metadata. Typing in a function leaves it as it is.
    fn survey(&self) -> &Survey;

    /// What `Dialect::census` made of all chunks. It is taken again on each keystroke, so ask only to settle a flaw
    /// that the survey has found, and never for a function.
    fn census(&self) -> Option<&dyn Summary>;

    /// Where `index` keeps what it builds, for as long as the symbols stay the same.
    fn indexes(&self) -> &Indexes;
}

impl dyn Module + '_ {
    /// An index that is built when it is first asked for, so that no fix has to read every symbol.
    pub fn index<T: SymbolIndex>(&self) -> Arc<T> {
        let mut built = self.indexes().0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(index) = built.iter().find_map(|it| it.clone().downcast().ok()) {
            return index;
        }
        let spaces = [Space::Global, Space::Type, Space::Comdat].into_iter();
        let index = Arc::new(T::new(spaces.flat_map(|space| self.symbols(space))));
        built.push(index.clone());
        index
    }
}

/// Something that is worked out from a module's symbols alone.
pub trait SymbolIndex: Any + Send + Sync {
    /// It is given the globals, types and comdats, in no particular order.
    fn new<'a>(symbols: impl Iterator<Item = (Key, &'a Defined)>) -> Self;
}

#[derive(Default)]
pub struct Indexes(Mutex<Vec<Arc<dyn Any + Send + Sync>>>);

#[derive(Clone, Debug)]
pub struct Defined {
    /// The position of its chunk in the section.
    pub chunk: u32,
    /// Its position in that chunk's [`Unit::symbols`].
    pub symbol: u32,
    pub kind: SymbolKind,
    pub summary: Option<Arc<dyn Summary>>,
}

impl Defined {
    pub fn get<T: Summary>(&self) -> Option<&T> {
        self.summary.as_ref()?.get()
    }
}

/// The undefined names of one chunk, in the order of the text.
#[derive(Default)]
pub struct Missed {
    /// No earlier chunk uses these.
    pub first: Vec<Key>,
    pub again: Vec<Key>,
}

#[derive(Clone, Copy, Debug)]
pub struct Clash {
    /// A position in [`Unit::symbols`].
    pub symbol: u32,
    pub kind: ClashKind,
}

#[derive(Clone, Copy, Debug)]
pub enum ClashKind {
    Duplicate,
    NumberBelow(u32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Labels {
    pub entry: Option<Name>,
    pub all: NameIndex,
    /// False if more may hide in text that could not be parsed.
    pub complete: bool,
}
