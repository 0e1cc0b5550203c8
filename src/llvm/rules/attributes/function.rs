//! The attributes of a function or a call as a whole, with those of its groups.

use super::owner::{Owner, OwnerKind};
use crate::ir::{Code, Diagnostic, Key, Name, Space};
use crate::llvm::model::{Argument, Attribute, GroupSummary, PlacedAttribute, Slot, Value};
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::syntax::names::reserved;
use crate::llvm::tables::attributes::{TextValue, excluded_on_function, text_value};
use crate::llvm::tables::releases::OLDEST;
use crate::llvm::tables::restrictions;

#[derive(Clone, Copy)]
pub struct OfFunction<'a> {
    checker: Checker<'a>,
    written: &'a [PlacedAttribute],
}

impl<'a> OfFunction<'a> {
    pub fn new(checker: Checker<'a>, written: &'a [PlacedAttribute]) -> OfFunction<'a> {
        OfFunction { checker, written }
    }

    pub fn find(self, name: &str) -> Option<&'a Attribute> {
        self.all().map(|(_, attribute)| attribute).find(|attribute| name_of(attribute) == name)
    }

    /// Each attribute, after what stands for it in the text: itself, or its group's number.
    fn all(self) -> impl Iterator<Item = (&'a PlacedAttribute, &'a Attribute)> {
        self.written.iter().filter(|placed| placed.slot == Slot::Function).flat_map(move |placed| {
            let group = group_of(placed).and_then(|key| self.checker.source.imports.get::<GroupSummary>(&key));
            group.map_or(std::slice::from_ref(&placed.attribute), |group| &group.0).iter().map(move |it| (placed, it))
        })
    }

    /// Whether the attribute is there, or may be in a group that is unknown.
    pub fn may_have(self, name: &str) -> bool {
        self.all().any(|(_, attribute)| matches!(attribute, Attribute::Group(_)) || name_of(attribute) == name)
    }
}

fn group_of(placed: &PlacedAttribute) -> Option<Key> {
    let Attribute::Group(number) = placed.attribute else { return None };
    Some(Key::new(Space::Attributes, Name::Number(number)))
}

/// A string attribute that is spelt like a keyword means nothing, and has no name here.
fn name_of(attribute: &Attribute) -> &str {
    match attribute {
        Attribute::Keyword(info, _) => info.name,
        Attribute::Text(pair) if pair.0.starts_with("aarch64_") => &pair.0,
        Attribute::Text(_) | Attribute::Group(_) => "",
    }
}

pub fn check(owner: Owner<'_>) -> Checked {
    let set = OfFunction::new(owner.checker, owner.attributes);
    for (placed, attribute) in set.all() {
        let rival = excluded_on_function(name_of(attribute)).iter().find(|rival| set.find(rival).is_some());
        let rival =
            rival.filter(|rival| !rival.starts_with("aarch64_") || owner.checker.enforces(restrictions::AARCH64_MODES));
        let message = match (rival, attribute) {
            (Some(rival), _) => Some(format!("`{}` cannot stand beside `{rival}`", name_of(attribute))),
            (_, Attribute::Keyword(info, arguments)) => keyword_problem(owner, set, info.name, arguments)
                .filter(|_| info.name != "align" || group_of(placed).is_none())
                .map(|problem| format!("`{}` {problem}", info.name)),
            (_, Attribute::Text(pair)) => {
                text_problem(owner.checker, &pair.0, &pair.1).map(|wanted| format!("`\"{}\"` takes {wanted}", pair.0))
            }
            (_, Attribute::Group(_)) => None,
        };
        let Some(message) = message else { continue };
        let error = Diagnostic::new(Code::InvalidAttribute, placed.span, message);
        return Err(match group_of(placed) {
            Some(key) => error.related_symbol(key.clone(), "it is in this group").once_for(key).into(),
            None => owner.checker.removable(error),
        });
    }
    Ok(())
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
        ("speculatable", OwnerKind::Call(_, call)) => {
            let may_be = matches!(&call.callee.value, Value::Global(key)
                if reserved(&key.name).is_some() || types.global(key).is_none_or(|it| it.may_be_speculatable));
            (!may_be, "needs the callee to be `speculatable` too")
        }
        ("allocsize", _) => {
            let is_size =
                |index: usize| index < owner.fixed && owner.parameter(index).is_none_or(|it| types.is_integer(it));
            (!numbers.all(|index| is_size(index as usize)), "takes the positions of integer parameters, counted from 0")
        }
        ("vscale_range", _) => {
            let least = numbers.next()?;
            let most = numbers.next().filter(|&most| most != 0).unwrap_or(least);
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

/// What a string attribute takes, if that is not what it has.
fn text_problem(checker: Checker<'_>, key: &str, value: &str) -> Option<String> {
    const DENORMALS: &[&str] = &["", "ieee", "preserve-sign", "positive-zero", "dynamic"];
    let (demand, since) = text_value(key)?;
    let mut parts = value.split(',');
    let wanted = match demand {
        TextValue::OneOf(words) if !words.contains(&value) => {
            let quoted: Vec<_> =
                words.iter().filter(|word| !word.is_empty()).map(|word| format!("`\"{word}\"`")).collect();
            format!("one of {}", quoted.join(", "))
        }
        TextValue::Unsigned if value.starts_with('+') || value.parse::<u32>().is_err() => "an unsigned integer".into(),
        TextValue::Denormals if !parts.all(|mode| DENORMALS.contains(&mode)) => {
            format!("one or two of {}", DENORMALS[1..].join(", "))
        }
        TextValue::Features if !parts.all(|it| it.is_empty() || it.starts_with(['+', '-'])) => {
            "features that each start with `+` or `-`".into()
        }
        TextValue::Variants if !parts.all(|it| it.is_empty() || it.starts_with("_ZGV")) => {
            "mangled names that start with `_ZGV`".into()
        }
        _ => return None,
    };
    (since == OLDEST || checker.enforces(restrictions::Restriction(since))).then_some(wanted)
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
