//! The attributes of a function or a call as a whole, with those of its groups.

use rustc_hash::FxHashSet;

use super::of_function::OfFunction;
use super::owner::{Owner, OwnerKind};
use super::{OfCall, strings};
use crate::ir::Diagnostic;
use crate::llvm::model::{Argument, Attribute};
use crate::llvm::tables::attributes::excluded_on_function;
use crate::llvm::tables::protocols::Step;
use crate::llvm::tables::restrictions;

/// The keywords that [`keyword_problem`] knows.
#[rustfmt::skip]
const DEMANDING: &[&str] = &[
    "optnone", "builtin", "align", "jumptable", "speculatable", "preallocated", "allocsize", "vscale_range", "allockind",
];

/// Adds an error for each attribute that is wrong.
pub fn check(owner: Owner<'_>, errors: &mut Vec<Diagnostic>) {
    let set = OfFunction::new(owner.checker, owner.attributes);
    let mut judged = FxHashSet::default();
    let mut own = Vec::new();
    // Of attributes with one name, the last counts.
    for (placed, attribute) in set.all().rev().filter(|(_, attribute)| makes_demands(attribute)) {
        let is_last = judged.insert(attribute.name());
        let message = is_last.then(|| problem(owner, set, attribute)).flatten();
        own.extend(message.map(|message| set.blame(placed, message)));
    }
    errors.extend(own.into_iter().rev());
}

fn makes_demands(attribute: &Attribute) -> bool {
    match attribute {
        Attribute::Keyword(info, _) => DEMANDING.contains(&info.name) || !excluded_on_function(info.name).is_empty(),
        Attribute::Text(pair) => strings::is_read(&pair.0),
        Attribute::Group(_) => false,
    }
}

fn problem(owner: Owner<'_>, set: OfFunction<'_>, attribute: &Attribute) -> Option<String> {
    let name = attribute.name();
    if let Some(value) = attribute.text_of(name) {
        return strings::problem(owner, set, name, value).map(|problem| format!("`\"{name}\"` {problem}"));
    }
    match excluded_on_function(name).iter().find(|rival| set.find(rival).is_some()) {
        Some(rival) => Some(format!("`{name}` cannot stand beside `{rival}`")),
        None => keyword_problem(owner, set, name, attribute.arguments()).map(|problem| format!("`{name}` {problem}")),
    }
}

fn keyword_problem(owner: Owner<'_>, set: OfFunction<'_>, name: &str, arguments: &[Argument]) -> Option<&'static str> {
    let types = owner.checker.types;
    let mut numbers = arguments.iter().filter_map(|it| if let Argument::Number(number) = it { *number } else { None });
    let (is_wrong, problem) = match (name, owner.kind) {
        ("optnone", _) => (!set.may_have("noinline"), "needs `noinline` beside it"),
        ("builtin", OwnerKind::Function(_)) => (true, "is only for calls"),
        ("align", OwnerKind::Call(..)) => (true, "describes a function or a pointer, not a call"),
        ("jumptable", OwnerKind::Function(function)) => {
            (function.word("unnamed_addr").is_none(), "needs the function to be `unnamed_addr`")
        }
        ("jumptable", OwnerKind::Call(..)) => (true, "describes a function, not a call"),
        ("speculatable", OwnerKind::Call(site, _)) => {
            (OfCall::new(site)?.callee_has(name) == Some(false), "needs the callee to be `speculatable` too")
        }
        ("preallocated", OwnerKind::Call(site, _)) => {
            let may_be = site.intrinsic().and_then(Step::of) == Some(Step::Argument) || site.calls_unknown();
            (!may_be, "describes an argument, or a call of `@llvm.call.preallocated.arg`")
        }
        ("allocsize", _) => {
            let is_size =
                |index: usize| index < owner.fixed && owner.parameter(index).is_none_or(|it| types.is_integer(it));
            // The greatest number is LLVM's own mark for a count that is left out.
            let mut given = numbers.next().into_iter().chain(numbers.filter(|&count| count != u32::MAX.into()));
            (!given.all(|index| is_size(index as usize)), "takes the positions of integer parameters, counted from 0")
        }
        ("vscale_range", _) => {
            let least = numbers.next()?;
            // With nothing but zeros, LLVM drops the attribute.
            let most = numbers.next().filter(|&most| most != 0).or((least != 0).then_some(least))?;
            let is_odd =
                (least.count_ones() != 1 || most.count_ones() != 1) && owner.checker.enforces(restrictions::ODD_SCALES);
            (least == 0 || least > most || is_odd, "takes powers of two, of which the first is no larger")
        }
        ("allockind", _) => return allocation_problem(arguments),
        _ => return None,
    };
    is_wrong.then_some(problem)
}

fn allocation_problem(arguments: &[Argument]) -> Option<&'static str> {
    let [Argument::Word(kinds)] = arguments else { return None };
    let count = |among: &[&str]| among.iter().filter(|&&one| kinds.split(',').any(|kind| kind == one)).count();
    if count(&["alloc", "realloc", "free"]) != 1 {
        Some("needs exactly one of `alloc`, `realloc` and `free`")
    } else if count(&["free"]) == 1 && count(&["uninitialized", "zeroed", "aligned"]) > 0 {
        Some("takes nothing else beside `free`")
    } else {
        (count(&["uninitialized", "zeroed"]) == 2).then_some("cannot be both `zeroed` and `uninitialized`")
    }
}

#[cfg(test)]
mod tests {
    use crate::fixture::check;

    #[test]
    fn a_group_is_judged_once_where_it_is_used() {
        check(
            "
            declare void @a() noinline #0
            ;                          ^^ error: invalid-attribute `alwaysinline` cannot stand beside `noinline`
            declare void @b() #0 noinline
            declare void @c() #0
            attributes #0 = { alwaysinline }
            attributes #1 = { optnone optsize }",
        );
    }

    #[test]
    fn some_attributes_make_demands() {
        check(
            r#"
            declare void @a() optnone
            ;                 ^^^^^^^ error: invalid-attribute needs `noinline`
            declare ptr @b(ptr) allocsize(0)
            ;                   ^^^^^^^^^^^^ error: invalid-attribute integer parameters
            declare void @c() "frame-pointer"="yes"
            ;                 ^^^^^^^^^^^^^^^^^^^^^ error: invalid-attribute one of `"all"`
            declare ptr @d(i64) allocsize(0) allockind("alloc,zeroed") vscale_range(1,0) "mine"="yes""#,
        );
    }
}
