//! Pads, the edges that may lead to them, and the personality that interprets them.

use super::{Body, Checked, Origin, Report, Site};
use crate::flow::BlockId;
use crate::ir::{Code, Defined, Diagnostic, Fix, InstKind, Key, Rewrite, SymbolIndex, SymbolKind};
use crate::llvm::model::{Global, Operand, Type, Value};
use crate::llvm::tables::opcodes::Opcode::{self, *};
use crate::text::Span;

/// How control enters a block.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Edge {
    Ordinary,
    Unwind,
    /// From a `catchswitch` to one of its handlers.
    Handler,
}

fn is_pad(opcode: Opcode) -> bool {
    matches!(opcode, LandingPad | CatchPad | CleanupPad | CatchSwitch)
}

pub fn check(body: &Body<'_>, report: &mut Report<'_>) {
    let unwinds = |opcode| is_pad(opcode) || matches!(opcode, Invoke | Resume | CatchRet | CleanupRet);
    if !body.sites().any(|site| unwinds(site.instruction.opcode)) {
        return;
    }
    let needy = body.sites().find(|site| is_pad(site.instruction.opcode) || site.instruction.opcode == Resume);
    if let (Some(header), Some(site)) = (body.header, needy) {
        report.add(check_personality(site, header));
    }
    let openings: Vec<Opening<'_>> = body.cx.cfg.blocks().map(|block| opening(body, block)).collect();
    let mut exception = None;
    for site in body.sites() {
        let outcome = check_pad(site, &openings)
            .and_then(|()| check_exception_type(site, &mut exception))
            .and_then(|()| check_token(site))
            .and_then(|()| check_edges(site, &openings));
        report.add_within(site.span(), outcome);
    }
}

/// How a block begins, after its phis.
#[derive(Clone, Copy)]
enum Opening<'a> {
    Plain,
    Pad(Site<'a>),
    /// It is broken, or its pad is reported for not being first.
    Unknown,
}

fn opening<'a>(body: &'a Body<'a>, block: BlockId) -> Opening<'a> {
    let insts = &body.cx.function.body;
    let mut rest =
        insts[block].insts.iter().filter(|&id| !matches!(insts[id].kind, InstKind::Phi | InstKind::Annotation));
    match rest.next().and_then(|first| body.site(first)) {
        Some(first) if is_pad(first.instruction.opcode) => Opening::Pad(first),
        Some(_) if rest.all(|id| body.site(id).is_some_and(|it| !is_pad(it.instruction.opcode))) => Opening::Plain,
        _ => Opening::Unknown,
    }
}

fn check_personality(needy: Site<'_>, header: &Global) -> Checked {
    if header.clause("personality").is_some() {
        return Ok(());
    }
    let (name, brace) = (needy.instruction.opcode.name(), needy.body.cx.body.inside.start - 1);
    let at = Span::at(header.attachments.first().map_or(brace, |first| first.kind_span.start));
    let message = format!("`{name}` needs a `personality` on its function, and `@{}` has none", header.name);
    let error = Diagnostic::new(Code::ExceptionHandling, header.name_span, message);
    Err(Box::new(error.related(needy.instruction.opcode_span, "this needs one").fixed_by(move |source, module| {
        let space = if source.text[..at.start as usize].ends_with(b" ") { "" } else { " " };
        Vec::from_iter(module.index::<Personality>().0.as_ref().map(|key| {
            Fix::new(
                format!("Add `personality ptr {key}`"),
                Rewrite::replacing(at, format!("{space}personality ptr {key} ")),
            )
        }))
    })))
}

/// The module's function that sounds like a personality routine. Of several, the first by name.
struct Personality(Option<Key>);

impl SymbolIndex for Personality {
    fn new<'a>(symbols: impl Iterator<Item = (Key, &'a Defined)>) -> Personality {
        let functions = symbols.filter(|(_, it)| matches!(it.kind, SymbolKind::Declaration | SymbolKind::Function));
        let is_routine = |name: &str| name.contains("personality") || name.contains("FrameHandler");
        Personality(functions.map(|(key, _)| key).filter(|key| key.name.text().is_some_and(is_routine)).min())
    }
}

fn check_pad(site: Site<'_>, openings: &[Opening<'_>]) -> Checked {
    let (pad, cx, types) = (site.instruction, site.body.cx, site.verifier.types);
    if !is_pad(pad.opcode) {
        return Ok(());
    }
    let (block, name, span) = (cx.body[site.id].block, pad.opcode.name(), pad.opcode_span);
    let is_misplaced = match openings[block.0 as usize] {
        Opening::Pad(first) => first.id != site.id,
        // The shared rules know only the pads that end no block.
        _ => pad.opcode == CatchSwitch && cx.body[block].insts.iter().all(|id| !cx.body[id].broken),
    };
    demand!(!is_misplaced, ExceptionHandling, span, "`{name}` must come first in its block, after any phis");
    let is_entry = block == BlockId::ENTRY && matches!(openings[0], Opening::Pad(_));
    demand!(!is_entry, ExceptionHandling, span, "nothing can unwind to the entry block, so it cannot hold `{name}`");
    if pad.opcode != LandingPad {
        return Ok(());
    }
    demand!(!pad.words.is_empty(), ExceptionHandling, span, "`landingpad` needs `cleanup`, a `catch` or a `filter`");
    for (clause, operand) in pad.words.iter().filter(|word| word.text != "cleanup").zip(&pad.operands) {
        let (is_right, wanted) = match clause.text {
            "catch" => (types.is_pointer(&operand.ty), "a pointer"),
            _ => (matches!(types.resolve(&operand.ty), Type::Array(_) | Type::Unknown), "an array"),
        };
        demand!(is_right, TypeMismatch, operand.whole_span(), "`{}` takes {wanted}, not `{}`", clause.text, operand.ty);
    }
    Ok(())
}

/// All of a function's landing pads give, and its `resume`s take, the type of the `first`.
fn check_exception_type<'a>(site: Site<'a>, first: &mut Option<(&'a Type, Span)>) -> Checked {
    let (ty, span) = match (site.instruction.opcode, &site.instruction.ty, site.instruction.operands.first()) {
        (LandingPad, Some(written), _) => (&written.ty, written.span),
        (Resume, _, Some(operand)) => (&operand.ty, operand.ty_span),
        _ => return Ok(()),
    };
    let (wanted, origin) = *first.get_or_insert((ty, span));
    if site.verifier.types.same(ty, wanted) {
        return Ok(());
    }
    // Either may be the wrong one, so one error stands for the function.
    *first = Some((&Type::Unknown, span));
    let message = format!("this exception is `{ty}`, but the function's others are `{wanted}`");
    Err(Diagnostic::new(Code::ExceptionHandling, span, message).related(origin, "as here").into())
}

/// The operand after `within` or `from`.
fn check_token(site: Site<'_>) -> Checked {
    let (makers, wanted): (&[Opcode], _) = match site.instruction.opcode {
        CatchPad => (&[CatchSwitch], "a `catchswitch`"),
        CatchRet => (&[CatchPad], "a `catchpad`"),
        CleanupRet => (&[CleanupPad], "a `cleanuppad`"),
        CleanupPad | CatchSwitch => (&[CatchPad, CleanupPad], "`none`, a `catchpad` or a `cleanuppad`"),
        _ => return Ok(()),
    };
    let Some(token) = site.instruction.operands.first() else { return Ok(()) };
    let is_right = match site.body.origin(token) {
        Origin::Unknown => true,
        Origin::Result(maker) => makers.contains(&maker.instruction.opcode),
        _ => makers.len() > 1 && matches!(token.value, Value::None),
    };
    demand!(is_right, ExceptionHandling, token.span, "`{}` needs {wanted} here", site.instruction.opcode.name());
    Ok(())
}

fn check_edges(site: Site<'_>, openings: &[Opening<'_>]) -> Checked {
    let (cx, terminator) = (site.body.cx, site.instruction);
    if !cx.body[site.id].kind.ends_block() {
        return Ok(());
    }
    for (index, target) in terminator.operands.iter().enumerate().skip(terminator.arguments().len()) {
        let (Value::Local(id), Type::Label) = (&target.value, &target.ty) else { continue };
        let Some(block) = cx.block_named_by(*id) else { continue };
        let is_last = index + 1 == terminator.operands.len();
        let edge = match terminator.opcode {
            Invoke | CleanupRet if is_last => Edge::Unwind,
            CatchSwitch if is_last && !is_bracketed(site, target) => Edge::Unwind,
            CatchSwitch => Edge::Handler,
            _ => Edge::Ordinary,
        };
        if let Some(problem) = edge_problem(site, edge, openings[block.0 as usize]) {
            let error =
                Diagnostic::new(Code::ExceptionHandling, target.span, format!("`{}` {problem}", cx.show_block(block)));
            let label = cx.body[cx.body[block].def].span;
            return Err(error.related(label, "it begins here").edges([(cx.body[site.id].block, block)]).into());
        }
    }
    Ok(())
}

/// Whether the last label of a `catchswitch` is still within its list of handlers.
fn is_bracketed(site: Site<'_>, last: &Operand) -> bool {
    Span::new(last.span.end, site.span().end).of(site.verifier.source.text).contains(&b']')
}

/// Completes a sentence about the block that an edge leads to.
fn edge_problem(from: Site<'_>, edge: Edge, to: Opening<'_>) -> Option<String> {
    let pad = match (to, edge) {
        (Opening::Pad(pad), _) => pad,
        (Opening::Unknown, _) | (Opening::Plain, Edge::Ordinary) => return None,
        (Opening::Plain, Edge::Handler) => return Some("is a handler, so it must begin with `catchpad`".to_owned()),
        (Opening::Plain, Edge::Unwind) => {
            let example = if from.instruction.opcode == Invoke { LandingPad } else { CleanupPad };
            return Some(format!("is unwound to, so it must begin with a pad such as `{}`", example.name()));
        }
    };
    let way = match (pad.instruction.opcode, edge) {
        (CatchPad, Edge::Handler) => match pad.instruction.operands.first().map(|token| from.body.origin(token)) {
            Some(Origin::Result(owner)) if owner.instruction.opcode == CatchSwitch && owner.id != from.id => {
                "the `catchswitch` that it names"
            }
            _ => return None,
        },
        (CatchPad, _) => "the handler list of its `catchswitch`",
        (LandingPad, Edge::Unwind) if from.instruction.opcode == Invoke => return None,
        (LandingPad, _) => "the `unwind` edge of an `invoke`",
        (_, Edge::Unwind) => return None,
        _ => "an `unwind` edge",
    };
    Some(format!("begins with `{}`, so only {way} may lead there", pad.instruction.opcode.name()))
}

#[cfg(test)]
mod tests {
    use crate::fixture::{check, check_fix};

    #[test]
    fn only_unwind_edges_lead_to_pads() {
        check(
            "
            define void @f(i1 %c) personality ptr null {
              br i1 %c, label %pad, label %try
              ;               ^^^^ error: exception-handling only the `unwind` edge
            try:
              invoke void @f(i1 %c) to label %again unwind label %pad
            again:
              invoke void @f(i1 %c) to label %done unwind label %done
              ;                                                 ^^^^^ error: exception-handling must begin with a pad
            pad:
              %e = landingpad { ptr, i32 } cleanup
              resume i8 0
              ;      ^^ error: exception-handling others are `{ ptr, i32 }`
            done:
              ret void
            }",
        );
    }

    #[test]
    fn funclets_name_their_own_kind() {
        check(
            "
            define void @f() personality ptr null {
              invoke void @f() to label %done unwind label %switch
            switch:
              %s = catchswitch within none [label %catch] unwind label %clean
            catch:
              %c = catchpad within %s []
              catchret from %c to label %done
            clean:
              %k = cleanuppad within none []
              cleanupret from %s unwind to caller
              ;               ^^ error: exception-handling needs a `cleanuppad`
            done:
              ret void
            }",
        );
    }

    #[test]
    fn the_modules_personality_is_offered() {
        let before = "declare i32 @__gxx_personality_v0(...)\ndefine void @f() {\n  resume i8 0\n}";
        check_fix("Add `personality", before, &before.replace("() {", "() personality ptr @__gxx_personality_v0 {"));
    }
}
