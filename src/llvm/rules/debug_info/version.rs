//! The flag without which LLVM reads no debug information.

use super::fates::is_debug_list;
use super::flaw::{Judge, diagnostic};
use super::repairs::{append_to, replace};
use crate::ir::{Diagnostic, Fix, Key, Space};
use crate::llvm::model::{Attachment, Graph, Node};
use crate::llvm::tables::node_kinds::Kind;
use crate::text::Span;

const FLAGS: &str = "llvm.module.flags";
const CURRENT: i128 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Version {
    Current,
    /// The number of the flag's node.
    Other(u32),
    #[default]
    Missing,
    /// A flag is undefined or broken.
    Unknown,
}

impl Version {
    pub fn of(graph: &Graph) -> Version {
        let Some(flags) = graph.entries(FLAGS) else { return Version::Unknown };
        let is_it = |flag: &&Node<'_>| flag.entries().nth(1).and_then(Node::string) == Some(b"Debug Info Version");
        let Some(flag) = flags.iter().find(is_it) else {
            let are_known = flags.iter().all(|flag| flag.parts().len() == 3);
            return if are_known { Version::Missing } else { Version::Unknown };
        };
        let entries: Vec<Node<'_>> = flag.entries().collect();
        match (&entries[..], flag.number) {
            ([_, _, value], _) if value.value().and_then(|it| it.value.integer()) == Some(CURRENT) => Version::Current,
            ([_, _, _], Some(number)) => Version::Other(number),
            _ => Version::Unknown,
        }
    }
}

/// Says once why the debug information is dropped unread, if there is any.
pub fn check(judge: Judge<'_>, version: Version) {
    let has_units = judge.home.graph.named("llvm.dbg.cu").next().is_some();
    let warning = match version {
        Version::Other(flag) if has_units => wrong_value(judge, flag),
        _ if has_units => list_named(judge, |name| name == "llvm.dbg.cu").map(lacking),
        _ => list_named(judge, is_debug_list).or_else(|| first_attachment(judge)).map(|span| match version {
            Version::Missing => lacking(span),
            _ => diagnostic(span, format!("the module's \"Debug Info Version\" is not {CURRENT}")),
        }),
    };
    if let Some(warning) = warning {
        judge.warn(warning.once_for(Key::new(Space::Metadata, FLAGS)));
    }
}

fn wrong_value(judge: Judge<'_>, flag: u32) -> Option<Diagnostic> {
    let flag = judge.home.numbered(flag);
    let value = flag.parts().last().filter(|_| std::ptr::eq(flag.home.tables, judge.home.tables))?;
    let message = format!("\"Debug Info Version\" must be {CURRENT}, whichever version of DWARF is wanted");
    Some(diagnostic(value.span, message).with_fix(replace(value.span, format!("i32 {CURRENT}"))))
}

fn list_named(judge: Judge<'_>, is_it: impl Fn(&str) -> bool) -> Option<Span> {
    let mut lists = judge.checker.source.unit.symbols.iter().filter(|symbol| symbol.key.space == Space::Metadata);
    lists.find(|list| list.key.name.text().is_some_and(&is_it)).map(|list| list.name_span)
}

fn first_attachment(judge: Judge<'_>) -> Option<Span> {
    let tables = judge.checker.tables;
    let of_globals = tables.globals.iter().flat_map(|global| &global.attachments);
    let mut all = of_globals.chain(tables.instructions().flat_map(|instruction| &instruction.attachments));
    let is_debug = |it: &&Attachment| {
        it.kind_span.of(judge.home.text) == b"!dbg" && judge.home.follow(&it.node.metadata).kind() != Kind::Unknown
    };
    all.find(is_debug).map(Attachment::span)
}

fn lacking(span: Span) -> Diagnostic {
    diagnostic(span, "the module has no \"Debug Info Version\" flag").fixed_by(|source, module| {
        let flag = format!("!{{i32 2, !\"Debug Info Version\", i32 {CURRENT}}}");
        let number = module.symbols(Space::Metadata).filter_map(|(key, _)| key.name.number()).max();
        let number = number.map_or(Some(0), |highest| highest.checked_add(1));
        let rewrite = number.and_then(|number| append_to(source, module, FLAGS, number, Some(&flag)));
        Vec::from_iter(rewrite.map(|rewrite| Fix::new("Add the flag", rewrite)))
    })
}
