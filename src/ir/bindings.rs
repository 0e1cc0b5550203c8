//! Which definitions each local name has, once the unnamed ones have taken their numbers.

use rustc_hash::FxHashMap;

use super::{Body, DefId, Name, NameId, Naming};
use crate::flow::{Groups, Id};

#[derive(Clone, Debug)]
pub struct Bindings {
    defs: Groups<NameId, DefId>,
    numbers: Vec<Option<u32>>,
    /// The definitions whose written number is too low, each with the least that it may have.
    pub too_low: Vec<(DefId, u32)>,
    /// The definitions whose written number leaves a gap, each with the one that would not.
    pub gaps: Vec<(DefId, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binding {
    Undefined,
    One(DefId),
    Many,
}

impl Bindings {
    /// An implicit definition takes a number only if it `has_value`.
    pub fn new(body: &Body, has_value: impl Fn(DefId) -> bool) -> Bindings {
        let mut too_low = Vec::new();
        let mut gaps = Vec::new();
        let mut numbers = Vec::with_capacity(body.defs.len());
        let mut pairs = Vec::with_capacity(body.defs.len());
        let mut implicit = FxHashMap::default();
        let mut next = 0u32;
        for def in body.def_ids().iter() {
            let number = match body[def].naming {
                Naming::Written(name) => {
                    pairs.push((name, def));
                    body[name].number()
                }
                Naming::Implicit if has_value(def) => {
                    implicit.entry(next).or_insert(def);
                    Some(next)
                }
                Naming::Implicit | Naming::Anonymous => None,
            };
            if let Some(number) = number {
                if number < next {
                    too_low.push((def, next));
                } else if number > next {
                    gaps.push((def, next));
                }
                // Counting on from a wrong number keeps one slip to one error.
                next = number.saturating_add(1);
            }
            numbers.push(number);
        }

        // A number that is written on a definition means that one, even if another took it first.
        let mut written = vec![false; body.names.len()];
        pairs.iter().for_each(|(name, _)| written[name.index()] = true);
        for (index, name) in body.names.iter().enumerate().filter(|&(index, _)| !written[index]) {
            if let Name::Number(number) = name {
                pairs.extend(implicit.get(number).map(|&def| (NameId::new(index), def)));
            }
        }
        Bindings { defs: Groups::new(body.names.len(), pairs.iter().copied()), numbers, too_low, gaps }
    }

    /// A name's definitions, in the order of the text.
    pub fn defs(&self, name: NameId) -> &[DefId] {
        self.defs.get(name)
    }

    pub fn get(&self, name: NameId) -> Binding {
        match *self.defs(name) {
            [] => Binding::Undefined,
            [def] => Binding::One(def),
            _ => Binding::Many,
        }
    }

    /// The number that a definition has, written or not.
    pub fn number(&self, def: DefId) -> Option<u32> {
        self.numbers[def.index()]
    }
}
