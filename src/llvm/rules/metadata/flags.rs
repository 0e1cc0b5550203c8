//! Module flags: each by itself, and what they ask of each other.

use rustc_hash::FxHashMap;

use super::nodes::{Judged, Nodes, Tuple, differ, integer, is_node, text, value};
use crate::llvm::model::{MetadataOperand, Type, Value};
use crate::llvm::tables::restrictions::{AUTHENTICATION_FLAGS, Restriction};

pub const LIST: &str = "llvm.module.flags";

const ERROR: u128 = 1;
const REQUIRE: u128 = 3;
const APPEND: u128 = 5;
const APPEND_UNIQUE: u128 = 6;
const MAX: u128 = 7;
const MIN: u128 = 8;
/// LLVM adds, renames or rewrites the flags whose names start so as it reads them.
const UPGRADED: [&[u8]; 3] = [b"Objective-C", b"Swift", b"amd"];

pub struct Verdict {
    pub judged: Judged,
    pub restriction: Option<Restriction>,
    pub needs_whole_module: bool,
}

#[derive(Default)]
struct Flags<'a> {
    values: FxHashMap<&'a [u8], (Tuple<'a>, &'a MetadataOperand)>,
    /// Each with the name and the value that it requires.
    requirements: Vec<(Tuple<'a>, &'a [u8], &'a MetadataOperand)>,
}

pub fn check<'a>(nodes: Nodes<'a>, entries: Vec<Judged<Tuple<'a>>>) -> Vec<Verdict> {
    let mut flags = Flags::default();
    let alone = |judged| Verdict { judged, restriction: None, needs_whole_module: false };
    let mut verdicts: Vec<Verdict> =
        entries.into_iter().map(|flag| alone(flag.and_then(|it| flags.add(nodes, it)))).collect();
    // What is lacking may be the flag that is broken.
    let are_known = verdicts.iter().all(|verdict| verdict.judged.is_ok());
    let together = |restriction, judged| Verdict { judged, restriction, needs_whole_module: true };
    for &(flag, name, wanted) in
        flags.requirements.iter().filter(|(_, name, _)| !UPGRADED.iter().any(|it| name.starts_with(it)))
    {
        verdicts.push(match flags.values.get(name) {
            Some((_, given)) => alone(
                differ(nodes, wanted, given)
                    .and_then(|differs| flag.require(!differs, "the flag that this one requires has another value")),
            ),
            None => together(None, flag.require(!are_known, "the module lacks the flag that this one requires")),
        });
    }
    if let Some((flag, _)) = flags.values.get(&b"Linker Options"[..]) {
        let has_list = nodes.graph.named("llvm.linker.options").next().is_some();
        verdicts
            .push(together(None, flag.require(has_list, "options for the linker now stand in `!llvm.linker.options`")));
    }
    let number = |name: &[u8]| flags.values.get(name).filter(|(_, value)| matches!(integer(value), Ok(Some(_))));
    if let Some((flag, _)) = number(b"aarch64-elf-pauthabi-platform").xor(number(b"aarch64-elf-pauthabi-version")) {
        const RULE: &str = "the flags `aarch64-elf-pauthabi-platform` and `aarch64-elf-pauthabi-version` come together";
        verdicts.push(together(Some(AUTHENTICATION_FLAGS), flag.require(!are_known, RULE)));
    }
    verdicts
}

impl<'a> Flags<'a> {
    fn add(&mut self, nodes: Nodes<'a>, flag: Tuple<'a>) -> Judged {
        const SHAPE: &str = "a module flag holds a behaviour from 1 to 8, a name and a value";
        let [behaviour, name, value] = flag.parts else { return flag.require(false, SHAPE) };
        let (Some((_, behaviour @ ERROR..=MIN)), Some(name)) = (integer(behaviour)?, text(name)) else {
            return flag.require(false, SHAPE);
        };
        if behaviour == REQUIRE {
            const RULE: &str = "a requirement is a node with another flag's name and its value";
            let [other, wanted] = nodes.child(flag, value, RULE)?.parts else { return flag.require(false, RULE) };
            flag.require(text(other).is_some(), RULE)?;
            self.requirements.extend(text(other).map(|other| (flag, other, wanted)));
        } else {
            flag.require(!self.values.contains_key(name), "the module already has a flag of this name")?;
            self.values.insert(name, (flag, value));
        }
        check_value(nodes, flag, behaviour, name, value)
    }
}

fn check_value<'a>(
    nodes: Nodes<'a>,
    flag: Tuple<'a>,
    behaviour: u128,
    name: &[u8],
    value: &'a MetadataOperand,
) -> Judged {
    let appends = matches!(behaviour, APPEND | APPEND_UNIQUE);
    flag.require(!appends || is_node(value), "a flag that appends has a node as its value")?;
    match (behaviour, name) {
        (MAX | MIN, _) | (_, b"wchar_size" | b"SemanticInterposition") | (ERROR, b"PIC Level" | b"PIE Level") => {
            let number = integer(value)?;
            flag.require(number.is_some(), "the value of this flag must be an integer")?;
            let is_negative = number.is_some_and(|(width, bits)| width <= 128 && bits >> (width - 1) == 1);
            flag.require(behaviour != MIN || !is_negative, "a flag that takes the minimum cannot be negative")
        }
        (_, b"CG Profile") => {
            const EDGES: &str = "a call graph profile lists nodes of a caller, a callee and a count";
            let mut edges = nodes.child(flag, value, EDGES)?.parts.iter();
            edges.try_for_each(|edge| flag.require(is_edge(nodes.child(flag, edge, EDGES)?), EDGES))
        }
        _ => Ok(()),
    }
}

fn is_edge(edge: Tuple<'_>) -> bool {
    let [caller, callee, count] = edge.parts else { return false };
    let may_be_function = |part: &MetadataOperand| {
        let names_global = |it: &Value| matches!(it, Value::Global(_) | Value::Expression(_) | Value::Unknown);
        part.metadata.is_null() || value(part).is_some_and(|it| names_global(&it.value))
    };
    let is_count = value(count).is_some_and(|it| matches!(it.ty, Type::Integer(_) | Type::Named(_) | Type::Unknown));
    may_be_function(caller) && may_be_function(callee) && is_count
}
