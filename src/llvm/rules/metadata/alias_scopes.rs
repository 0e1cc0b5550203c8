//! The lists of scopes in `!alias.scope`, `!noalias` and their declarations.

use super::nodes::{Judged, Nodes, Tuple, judge, text};
use crate::llvm::model::{Metadata, MetadataOperand, Value};
use crate::llvm::rules::body::Site;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::syntax::names::reserved;

pub fn check<'a>(nodes: Nodes<'a>, list: Tuple<'a>) -> Judged {
    const SCOPE: &str = "an alias scope holds itself or a string, then a domain, and perhaps a name";
    const DOMAIN: &str = "an alias domain holds itself or a string, and perhaps a name";
    let is_well_formed = |node: Tuple<'_>, least: usize| {
        let is_own = |part: &MetadataOperand| matches!(part.metadata, Metadata::Node(it) if Some(it) == node.number);
        (least..=least + 1).contains(&node.parts.len())
            && (is_own(&node.parts[0]) || text(&node.parts[0]).is_some())
            && node.parts.get(least).is_none_or(|name| text(name).is_some())
    };
    list.parts.iter().try_for_each(|part| {
        let scope = nodes.child(list, part, "a list of alias scopes holds only nodes")?;
        scope.require(is_well_formed(scope, 2), SCOPE)?;
        let domain = nodes.child(scope, &scope.parts[1], SCOPE)?;
        domain.require(is_well_formed(domain, 1), DOMAIN)
    })
}

pub fn check_declaration<'a>(site: Site<'a>, nodes: Nodes<'a>) -> Checked {
    if let ([argument], Some(call)) = (site.instruction.arguments(), site.instruction.call())
        && let (Value::Metadata(list), Value::Global(callee)) = (&argument.value, &call.callee.value)
        && reserved(&callee.name) == Some("llvm.experimental.noalias.scope.decl")
    {
        return judge(nodes, list, argument.span, |list| {
            list.require(list.parts.len() == 1, "a declaration takes a list of exactly one alias scope")?;
            check(nodes, list)
        });
    }
    Ok(())
}
