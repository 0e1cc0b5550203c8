//! What becomes of each node when LLVM drops a module's debug information.

use rustc_hash::FxHashMap;

use crate::ir::{Portion, Summary, Unit};
use crate::llvm::model::{Attachment, GlobalKind, Graph, Home, Metadata, Node, Statement, Tables};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    /// Nothing that the verifier follows leads to it.
    #[default]
    Unused,
    Dropped,
    /// Something other than debug information leads to it, so it is verified again afterwards.
    Kept,
}

/// Metadata from which the verifier sets out.
pub struct Root<'a> {
    pub metadata: &'a Metadata,
    pub fate: Fate,
    /// A variable's `!dbg`, of which the verifier reads the fields and no further.
    pub is_shallow: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Fates {
    /// By number. Numbers beyond the count of nodes are in `sparse`.
    dense: Vec<Fate>,
    sparse: FxHashMap<u32, Fate>,
}

impl Summary for Fates {}

impl Fates {
    pub fn new(graph: &Graph, portions: &[Portion]) -> Fates {
        let mut fates = Fates { dense: vec![Fate::Unused; graph.size()], sparse: FxHashMap::default() };
        let mut shallow = Vec::new();
        let mut pending = Vec::new();
        for portion in portions {
            let home = Home { graph, tables: Tables::of(&portion.unit), text: portion.text(), owner: None };
            visit_roots(&portion.unit, home.text, &mut |root| {
                let node = home.follow(root.metadata);
                if root.is_shallow {
                    shallow.extend(node.children().chain([node]).filter_map(|it| it.number));
                } else {
                    pending.push(node);
                    fates.spread(root.fate, &mut pending);
                }
            });
        }
        shallow.into_iter().for_each(|number| _ = fates.raise(number, Fate::Dropped));
        fates
    }

    pub fn of(&self, number: u32) -> Fate {
        self.dense.get(number as usize).or_else(|| self.sparse.get(&number)).copied().unwrap_or_default()
    }

    fn spread(&mut self, fate: Fate, pending: &mut Vec<Node<'_>>) {
        while let Some(node) = pending.pop() {
            let is_news = node.number.is_none_or(|number| self.raise(number, fate));
            if is_news {
                pending.extend(node.children());
            }
        }
    }

    /// Whether that was more than the node had.
    fn raise(&mut self, number: u32, fate: Fate) -> bool {
        let place = self.dense.get_mut(number as usize).unwrap_or_else(|| self.sparse.entry(number).or_default());
        let before = *place;
        *place = before.max(fate);
        before < fate
    }
}

/// Whether LLVM drops a named list together with the debug information.
pub fn is_debug_list(name: &str) -> bool {
    name.starts_with("llvm.dbg.") || name == "llvm.gcov"
}

pub fn visit_roots<'a>(unit: &'a Unit, text: &[u8], visit: &mut impl FnMut(Root<'a>)) {
    let tables = Tables::of(unit);
    let deep = |metadata, fate| Root { metadata, fate, is_shallow: false };
    let attached = |attachment: &'a Attachment| {
        let kind = attachment.kind_span.of(text);
        let is_debug = matches!(kind, b"!dbg" | b"!DIAssignID" | b"!heapallocsite" | b"!llvm.loop");
        deep(&attachment.node.metadata, if is_debug { Fate::Dropped } else { Fate::Kept })
    };
    for definition in &tables.metadata {
        if let Some(name) = unit.symbols[definition.symbol as usize].key.name.text() {
            visit(deep(&definition.node.metadata, if is_debug_list(name) { Fate::Dropped } else { Fate::Kept }));
        }
    }
    for global in &tables.globals {
        for root in global.attachments.iter().map(attached) {
            match global.kind {
                GlobalKind::Function => visit(root),
                _ if root.fate == Fate::Dropped => visit(Root { is_shallow: true, ..root }),
                _ => {}
            }
        }
    }
    for statement in tables.definitions.iter().flat_map(|definition| definition.statements.iter()) {
        if let Statement::Instruction(instruction) = statement {
            instruction.attachments.iter().map(attached).for_each(&mut *visit);
        }
        if let Some(description) = statement.description(text) {
            // The verifier does not follow a label.
            let variable = description.value.into_iter().flat_map(|(_, expression)| [description.subject, expression]);
            let location = description.location.filter(|_| matches!(statement, Statement::Record(_)));
            let operands = variable.chain(description.assignment.into_iter().flatten()).chain(location);
            operands.for_each(|operand| visit(deep(operand.metadata, Fate::Dropped)));
        }
    }
}
