//! Measures every named type of a module once, each after the types that it is made of.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::ir::{Imports, Key, Summary};
use crate::llvm::model::{NamedTypes, Sizes, TypeSummary, Types};

#[derive(PartialEq)]
enum Visit {
    Open,
    Done,
}

/// A chain of types may be as long as the module, so the search keeps its own stack.
pub fn named_types(definitions: &[(Key, Arc<dyn Summary>)], facts: &Imports) -> NamedTypes {
    let mut table = NamedTypes::unmeasured(definitions);
    let mut visits: FxHashMap<Key, Visit> = FxHashMap::default();
    let all = definitions.iter().rev().map(|(key, _)| key.clone()).collect();
    // Each open type, with the parts that it still waits for.
    let mut path: Vec<(Option<Key>, Vec<Key>)> = vec![(None, all)];
    while let Some((owner, parts)) = path.last_mut() {
        let Some(part) = parts.pop() else {
            if let Some(owner) = owner.take() {
                measure(&mut table, &owner, facts);
                visits.insert(owner, Visit::Done);
            }
            path.pop();
            continue;
        };
        let Some(named) = table.get_mut(&part) else { continue };
        match visits.get(&part) {
            Some(visit) => named.closes_cycle |= *visit == Visit::Open,
            None => {
                visits.insert(part.clone(), Visit::Open);
                path.push((Some(part), named.definition.named_parts()));
            }
        }
    }
    table
}

fn measure(table: &mut NamedTypes, key: &Key, facts: &Imports) -> Option<()> {
    let types = Types::within(table, facts);
    let definition = types.definition(key)?;
    let contents = types.contents_of_definition(definition);
    let sizes = Sizes::new(&types);
    let (extent, fields) = match definition {
        TypeSummary::Opaque => (None, None),
        TypeSummary::Alias(other) => (sizes.extent(other), None),
        TypeSummary::Struct(structure) => {
            let fields = sizes.lay_out(structure);
            (fields.as_ref().map(|fields| fields.whole), fields)
        }
    };
    let named = table.get_mut(key)?;
    named.contents = contents;
    named.extent = extent;
    named.fields = fields.map(Arc::new);
    Some(())
}
