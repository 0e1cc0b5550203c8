//! Module-level names: each is defined, and defined once.

use rustc_hash::FxHashMap;

use super::near_names::nearest_in;
use crate::ir::{
    ClashKind, Code, Defined, Diagnostic, Fix, Key, Module, Name, NameIndex, Reference, Rewrite, Source, Space, Symbol,
    SymbolIndex, SymbolKind,
};
use crate::text::{Span, next_line_start};

/// A dialect's fixes for an undefined name, with the replacement by a near name ranked among them.
pub type Declare = fn(Source<'_>, &dyn Module, &Reference, Option<Fix>) -> Vec<Fix>;

/// Reports each name that is used and not defined once, at its first use, unless it `is_exempt`.
pub fn check_references(
    source: Source<'_>,
    module: &dyn Module,
    is_exempt: impl Fn(&Key) -> bool,
    declare: Declare,
    found: &mut Vec<Diagnostic>,
) {
    let mut undefined: FxHashMap<Key, Vec<Span>> = FxHashMap::default();
    for reference in source.unit.references.iter().filter(|it| !it.doubtful && module.lookup(&it.key).is_none()) {
        undefined.entry(reference.key).or_default().push(reference.span);
    }
    for (key, uses) in undefined {
        if !is_exempt(&key) && module.lookup(&key.doubted()).is_none() {
            found.push(not_defined(source, &key, uses, declare));
        }
    }
}

fn not_defined(source: Source<'_>, key: &Key, uses: Vec<Span>, declare: Declare) -> Diagnostic {
    let (code, message) = source.dialect.undefined_symbol(key);
    let error = Diagnostic::new(code, uses[0], message).once_for(key.clone());
    let error = uses.iter().skip(1).take(3).fold(error, |error, &span| error.related(span, "also used here"));
    let first = Reference { key: key.clone(), span: uses[0], doubtful: false };
    error.fixed_by(move |source, module| {
        let replace = |near: Key| {
            let mut rewrite = Rewrite::default();
            let spelling = source.dialect.spell_symbol(&near, first.span.of(source.text));
            uses.iter().for_each(|&span| rewrite.replace(span, spelling.as_str()));
            let elsewhere = module.uses_elsewhere(&first.key).into_iter();
            rewrite.elsewhere = elsewhere.map(|(chunk, span)| (chunk, span, spelling.clone())).collect();
            Fix::new(format!("Replace with `{near}`"), rewrite)
        };
        declare(source, module, &first, nearest(module, &first.key).map(replace))
    })
}

/// The defined name that is the fewest slips away.
fn nearest(module: &dyn Module, key: &Key) -> Option<Key> {
    let names = module.index::<Names>();
    Some(Key::new(key.space, nearest_in(&key.name, names.0.get(&key.space)?)?.clone()))
}

/// The defined names of each space.
struct Names(FxHashMap<Space, NameIndex>);

impl SymbolIndex for Names {
    fn new<'a>(symbols: impl Iterator<Item = (Key, &'a Defined)>) -> Names {
        let mut spaces: FxHashMap<Space, Vec<Name>> = FxHashMap::default();
        symbols.for_each(|(key, _)| spaces.entry(key.space).or_default().push(key.name));
        Names(spaces.into_iter().map(|(space, names)| (space, names.into_iter().collect())).collect())
    }
}

/// Reports the definitions that clash with an earlier one, except of names that `may_repeat`.
pub fn check_definitions(
    source: Source<'_>,
    module: &dyn Module,
    may_repeat: fn(&Key) -> bool,
    found: &mut Vec<Diagnostic>,
) {
    for clash in module.clashes() {
        let index = clash.symbol as usize;
        let Symbol { key, name_span, .. } = &source.unit.symbols[index];
        match clash.kind {
            ClashKind::Duplicate if may_repeat(key) => {}
            ClashKind::Duplicate => found.push(defined_twice(source, module, index)),
            ClashKind::NumberBelow(least) => {
                let next = Key::new(Space::Global, Name::Number(least));
                let message = format!("`{key}` is out of order: the next number for a global is `{next}` or higher");
                found.push(Diagnostic::new(Code::Numbering, *name_span, message));
            }
        }
    }
}

/// The error for the chunk's symbol at `index`.
fn defined_twice(source: Source<'_>, module: &dyn Module, index: usize) -> Diagnostic {
    let symbols = &source.unit.symbols;
    let Symbol { key, kind, name_span, span, .. } = &symbols[index];
    let error = |message: String| Diagnostic::new(Code::DuplicateDefinition, *name_span, message);
    let twice = || error(format!("`{key}` is defined twice")).related_symbol(key.clone(), "first defined here");
    if is_lone_declaration(symbols, index) {
        let rewrite = Rewrite::replacing(with_lines(source.text, *span), "");
        return twice().with_fix(Fix::new("Remove this declaration", rewrite));
    }
    let is_forward = |first: &Defined| {
        let is_variable = |kind| matches!(kind, SymbolKind::Variable | SymbolKind::Constant);
        let is_alike = match first.kind {
            SymbolKind::Declaration => matches!(kind, SymbolKind::Function | SymbolKind::Alias),
            SymbolKind::Type => true,
            other => is_variable(other) && is_variable(*kind),
        };
        is_alike && is_lone_declaration(&module.unit_of(first).symbols, first.symbol as usize)
    };
    if !module.lookup(key).is_some_and(is_forward) {
        return twice().fixed_by(move |source, module| Vec::from_iter(remove_repeat(source, module, index)));
    }
    let key = key.clone();
    let error = error(format!("`{key}` is declared and then defined, but may be only one of the two"));
    let error = error.related_symbol(key.clone(), "remove this: a name may be used above its definition");
    error.fixed_by(move |_, module| Vec::from_iter(module.lookup(&key).map(|first| remove_first(module, first))))
}

/// The same item was printed twice.
fn remove_repeat(source: Source<'_>, module: &dyn Module, index: usize) -> Option<Fix> {
    let Symbol { key, kind, span, .. } = &source.unit.symbols[index];
    let first = module.lookup(key).filter(|_| *kind != SymbolKind::Declaration)?;
    let original = module.unit_of(first).symbols[first.symbol as usize].span.of(module.text_of(first));
    let rewrite = Rewrite::replacing(with_lines(source.text, *span), "");
    (original == span.of(source.text)).then(|| Fix::new("Remove the repeated definition", rewrite))
}

/// One item may declare several names, as an import does, and then cannot go for the sake of one.
fn is_lone_declaration(symbols: &[Symbol], index: usize) -> bool {
    let Symbol { kind, span, summary, .. } = &symbols[index];
    let mut neighbours = symbols[..index].last().into_iter().chain(symbols.get(index + 1));
    let declares = *kind == SymbolKind::Declaration || summary.as_ref().is_some_and(|it| it.is_announcement());
    declares && !neighbours.any(|other| other.kind == *kind && other.span == *span)
}

fn remove_first(module: &dyn Module, first: &Defined) -> Fix {
    let item = module.unit_of(first).symbols[first.symbol as usize].span;
    let mut rewrite = Rewrite::default();
    rewrite.elsewhere.push((first.chunk as usize, with_lines(module.text_of(first), item), String::new()));
    Fix::new("Remove the declaration", rewrite)
}

/// The span with its indentation and line break, if it has its lines to itself.
pub fn with_lines(text: &[u8], span: Span) -> Span {
    // Only the blanks are read, since thousands of such spans may share a line.
    let is_blank = |byte: &&u8| matches!(byte, b' ' | b'\t');
    let start = span.start as usize - text[..span.start as usize].iter().rev().take_while(is_blank).count();
    let end = span.end as usize + text[span.end as usize..].iter().take_while(is_blank).count();
    let is_edge = |byte: Option<&u8>| matches!(byte, None | Some(b'\n' | b'\r'));
    let is_alone = is_edge(text[..start].last()) && is_edge(text.get(end));
    if is_alone { Span::new(start as u32, next_line_start(text, span.end)) } else { span }
}

#[cfg(test)]
mod tests {
    use crate::fixture::{check, check_fix, check_no_fix};

    #[test]
    fn an_undefined_name_is_one_error_in_its_module() {
        check(
            "
            define void @a() {
              call void @missing()
              ;         ^^^^^^^^ error: undefined-global
              ret void
            }
            define void @b() {
              call void @missing()
              ret void
            }",
        );
    }

    #[test]
    fn a_broken_declaration_still_declares() {
        check(
            "
            declare void @f(i32 i32)
            ;                   ^^^ error: syntax
            @p = global ptr @f",
        );
    }

    #[test]
    fn a_near_name_is_offered() {
        check_fix(
            "Replace with",
            "@count = global i8 0\n@p = global ptr @cuont",
            "@count = global i8 0\n@p = global ptr @count",
        );
    }

    #[test]
    fn a_near_name_is_put_into_every_function() {
        let module = |name: &str| {
            let caller = |it| format!("define void @f{it}() {{\n  call void @{name}()\n  ret void\n}}\n");
            (0..100).map(caller).collect::<String>() + "declare void @flush()"
        };
        check_fix("Replace with `@flush`", &module("fulsh"), &module("flush"));
    }

    #[test]
    fn a_second_declaration_is_removed() {
        check_fix(
            "Remove",
            "declare void @f()\ndeclare void @f()\n@g = global i8 0",
            "declare void @f()\n@g = global i8 0",
        );
    }

    #[test]
    fn an_import_that_declares_other_names_stays() {
        let text = |names: &str| format!("from \"a.bril\" import @a;\nfrom \"b.bril\" import {names};\n@main {{}}");
        check_no_fix("Remove", &text("@a, @b"));
        check_no_fix("Remove", &text("@b, @a"));
        check_fix("Remove", &text("@a"), "from \"a.bril\" import @a;\n@main {}");
    }

    #[test]
    fn numbers_of_globals_rise() {
        check(
            r#"
            @"" = global i8 0
            @5 = global ptr @0
            @3 = global i8 0
            ^^ error: numbering"#,
        );
    }
}
