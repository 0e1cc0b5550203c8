//! What a subprogram holds, as a definition or as a declaration.

use super::flaw::Flaws;
use super::scopes::Scopes;
use super::wording::{named, what_it_is};
use super::{links, repairs, types};
use crate::ir::{Fix, Rewrite};
use crate::llvm::model::Node;
use crate::llvm::tables::debug_links::{FILE, SUBPROGRAM, UNIT};
use crate::llvm::tables::dwarf_meanings::{ALL_CALLS_DESCRIBED, DEFINITION};
use crate::llvm::tables::node_kinds::{Kind, Kinds};
use crate::llvm::tables::releases::OLDEST;
use crate::text::Span;

const RETAINED: &str = "retainedNodes";

pub fn check(node: Node<'_>, scopes: &Scopes, flaws: &mut Flaws) {
    types::check_passing(node, flaws);
    if !node.has("file") && node.number_in("line").is_some_and(|line| line > 0) {
        let file = repairs::likely(node, "file", FILE).and_then(|file| repairs::add_field(node, "file", file));
        flaws.at_field(node, "line", "a subprogram that has a line needs a `file:`").offer(file);
    }
    if node.is_definition() {
        check_definition(node, flaws);
    } else {
        check_declaration(node, flaws);
    }
    check_retained(node, scopes, flaws);
}

fn check_definition(node: Node<'_>, flaws: &mut Flaws) {
    if !node.has("unit") {
        let listed = node.home.graph.named("llvm.dbg.cu").flatten().next();
        let only = listed.map(|it| node.home.graph.list(it)).filter(|list| list.parts().len() == 1);
        let unit = repairs::likely(node, "unit", UNIT).or_else(|| only?.entries().next());
        let flaw = flaws.at_field(node, "unit", "a subprogram that is a definition needs its compile unit as `unit:`");
        flaw.offer(unit.and_then(|unit| repairs::add_field(node, "unit", unit)));
    }
    let declaration = node.link("declaration");
    if declaration.kind() == Kind::Subprogram && declaration.is_definition() {
        let message = format!("`declaration:` must be a declaration, but {} is a definition", named(declaration));
        links::wrong_field(node, "declaration", SUBPROGRAM, message, flaws);
    }
}

fn check_declaration(node: Node<'_>, flaws: &mut Flaws) {
    if let Some((field, since)) = [("unit", OLDEST), ("declaration", 17)].into_iter().find(|(field, _)| node.has(field))
    {
        let message = format!("only a definition has `{field}:`, and this subprogram lacks `DISPFlagDefinition`");
        let define = make_definition(node);
        let remove = repairs::remove_field(node, field);
        let fixes = if node.distinct { [define, remove] } else { [remove, define] };
        flaws.at_field(node, field, message).since(since).offer(fixes.into_iter().flatten());
    } else if node.has_flag(ALL_CALLS_DESCRIBED) {
        flaws.at_field(node, "flags", format!("only a definition has `{}`", ALL_CALLS_DESCRIBED.word));
    }
}

/// Only a numbered node can be `distinct`, as a definition must.
fn make_definition(node: Node<'_>) -> Option<Fix> {
    node.number?;
    let mut rewrite = match (node.field("spFlags"), node.field("isDefinition")) {
        (Some(flags), _) if flags.value.number() == Some(0) => Rewrite::replacing(flags.value.span, DEFINITION.word),
        (Some(flags), _) => Rewrite::replacing(Span::at(flags.span.end), format!(" | {}", DEFINITION.word)),
        (None, flag) => Rewrite::replacing(flag?.value.span, "true"),
    };
    if !node.distinct {
        rewrite.insert(node.specialised()?.span.start, "distinct ");
    }
    Some(Fix::new("Make it a definition", rewrite))
}

/// What a subprogram retains lies within it.
fn check_retained(node: Node<'_>, scopes: &Scopes, flaws: &mut Flaws) {
    let list = node.link(RETAINED);
    let mut strangers = Vec::new();
    for (position, entry) in links::unjudged(list, "within", flaws) {
        if entry.kind() == Kind::ImportedEntity {
            let message = "a subprogram may retain an import only from LLVM 17 on".to_owned();
            links::wrong_entry(node, RETAINED, position, message, flaws).until(16);
        }
        match entry.kind() {
            Kind::Unknown => {}
            Kind::ImportedEntity if !Kinds::LOCAL_SCOPES.contains(entry.link("scope").kind()) => {
                let message = "an import that a subprogram retains must have its scope there".to_owned();
                links::wrong_entry(node, RETAINED, position, message, flaws).since(22);
            }
            Kind::LocalVariable | Kind::Label | Kind::ImportedEntity => {
                let owner = scopes.owner(entry).filter(|&owner| Some(owner) != node.number);
                strangers.extend(owner.map(|owner| (position, entry, node.home.numbered(owner))));
                let scope = entry.link("scope");
                let is_declared = scope.kind() == Kind::Subprogram && !scope.is_definition();
                strangers.extend(
                    (is_declared && !scope.has("unit") && node.is_definition()).then_some((position, entry, scope)),
                );
            }
            _ => {
                let message = format!(
                    "each entry of `{RETAINED}:` must be a local variable, a label or an import, but {}",
                    what_it_is(entry)
                );
                links::wrong_entry(node, RETAINED, position, message, flaws).until(22);
            }
        }
    }
    let Some(&(position, entry, owner)) = strangers.first() else { return };
    let message = format!("{} retains {}, whose scope lies in {}", named(node), named(entry), named(owner));
    if strangers.len() > 1 && strangers.len() == list.parts().len() {
        flaws.at_field(node, RETAINED, message).since(22).offer(repairs::remove_field(node, RETAINED));
    } else {
        links::wrong_entry(node, RETAINED, position, message, flaws).since(22);
    }
}
