//! The rest of the module, as one chunk sees it.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{Key, Name, Space, Summary, SymbolKind, Unit};

/// Whatever is read through this becomes a dependency of the reader. Any change to the module's
/// symbols runs that reader again, so only cheap checks and fixes get a `Module`.
pub trait Module {
    /// The first definition of a symbol.
    fn lookup(&self, key: &Key) -> Option<&Defined>;

    /// The symbols of one name space, in no particular order.
    fn symbols(&self, space: Space) -> Box<dyn Iterator<Item = (Key, &Defined)> + '_>;

    /// Every chunk, in order. Only for fixes: a check that read them would run on each keystroke.
    fn units(&self) -> Box<dyn ExactSizeIterator<Item = &Unit> + '_>;

    /// This chunk's definitions that cannot stand beside an earlier one.
    fn clashes(&self) -> &[Clash];

    /// The chunk that defines a symbol. Never ask for a function's: typing in its body would then
    /// run the reader again.
    fn unit_of(&self, symbol: &Defined) -> &Unit;

    /// The labels of a function that has a body.
    fn labels_of(&self, function: &Defined) -> Option<&Labels>;
}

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
    pub all: FxHashSet<Name>,
    /// False if more may hide in text that could not be parsed.
    pub complete: bool,
}
