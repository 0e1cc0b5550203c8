//! Dumps that end too soon, as when the compiler crashed while it printed them.

use crate::db::{Chunk, Snapshot};
use crate::ide::finding::Finding;
use crate::ir::{Code, Diagnostic, Dump, Form, Printer, RegionKind, Space};
use crate::text::{Span, line_start};

/// If the dump is cut off, puts one warning in place of the findings that this explains. `section`
/// is the dump's position in `snapshot`, which may hold the whole log or only this dump.
pub fn excuse(printer: &dyn Printer, snapshot: &Snapshot, section: usize, dump: &Dump, findings: &mut Vec<Finding>) {
    let text = snapshot.text();
    let span = snapshot.region(section).span;
    let end = span.start + span.of(text).trim_ascii_end().len() as u32;
    let last_line = Span::new(line_start(text, end).max(span.start), end);
    let damaged_from = match dump.banner {
        None => None,
        Some(_) if !dump.has_items() => {
            (dump.is_plainly_cut || lacks_blocks(snapshot, section, dump, findings)).then_some(span.start)
        }
        Some(_) => damage(printer, snapshot, section, dump, last_line, findings),
    };
    if let Some(from) = damaged_from {
        findings.retain(|finding| finding.span.start < from && !is_missing_name(finding));
        let warning = Diagnostic::new(Code::TruncatedLog, last_line, "the log is cut off in the middle of this dump");
        findings.push(Finding::outside_chunks(section, warning.label("nothing more of it was printed")));
    }
}

/// Whether a loop's dump or a patch ends before all its blocks are printed.
fn lacks_blocks(snapshot: &Snapshot, section: usize, dump: &Dump, findings: &[Finding]) -> bool {
    let Some(chunk) = snapshot.chunks_in(section).last().filter(|_| dump.is_open_ended) else { return false };
    let text = chunk.text();
    // An empty line closes a patch.
    if dump.form == Form::Patch && ["\n\n", "\n\r\n", "\r\r"].iter().any(|end| text.ends_with(end.as_bytes())) {
        return false;
    }
    let last_block = chunk.unit().bodies.last().and_then(|body| Some((body, body.blocks.last()?)));
    let is_ended = last_block.and_then(|(body, block)| Some(body[block.insts.last()?].kind.ends_block()));
    let is_in_last = |it: &Finding| it.span.start >= chunk.span().start;
    let lacks_name = |it: &Finding| {
        it.code() == Code::UndefinedLabel || it.code() == Code::Syntax && it.span.end + 2 >= chunk.span().end
    };
    is_ended != Some(true) || findings.iter().any(|it| is_in_last(it) && lacks_name(it))
}

/// The printer ends a module with the attribute groups that it names. To a parser it is no error that they are missing.
fn lacks_attributes(chunk: Chunk<'_>) -> bool {
    chunk.unit().references.in_space(Space::Attributes).any(|group| chunk.definition(&group.key).is_none())
}

/// Where the unfinished part of a dump starts.
fn damage(
    printer: &dyn Printer,
    snapshot: &Snapshot,
    section: usize,
    dump: &Dump,
    last_line: Span,
    findings: &[Finding],
) -> Option<u32> {
    let chunk = snapshot.chunks_in(section).last()?;
    let unit = chunk.unit();
    if let Some(body) = unit.bodies.last() {
        let written = body.span.of(chunk.text());
        let is_closed = written.ends_with(b"}") && body.inside.end < body.span.end;
        if !is_closed {
            return Some(chunk.absolute(body.span).start);
        }
    }
    if !dump.is_open_ended {
        return None;
    }
    // The printer ends each line, so one that is ended was printed whole.
    let whole = snapshot.region(section).span.of(snapshot.text());
    let is_line_cut =
        !matches!(whole.last(), Some(b'\n' | b'\r')) || printer.reports_crash(last_line.of(snapshot.text()));
    let stops_in_line = |it: &Finding| it.diagnostic.code == Code::Syntax && it.span.end >= last_line.start;
    let reached = unit.symbols.iter().filter_map(|symbol| printer.turn_of(symbol.key.space)).max();
    let was_to_come = |it: &Finding| {
        let missing = it.diagnostic.subject.as_ref().filter(|_| is_missing_name(it));
        missing.and_then(|key| printer.turn_of(key.space)).is_some_and(|turn| Some(turn) >= reached)
    };
    let is_unfinished = || dump.kind == RegionKind::Module && snapshot.chunks_in(section).any(lacks_attributes);
    if is_line_cut && findings.iter().any(stops_in_line) {
        Some(last_line.start)
    } else {
        (!dump.is_alone && (findings.iter().any(was_to_come) || is_unfinished())).then_some(last_line.end)
    }
}

fn is_missing_name(finding: &Finding) -> bool {
    use Code::*;
    matches!(
        finding.diagnostic.code,
        UndefinedGlobal | UndefinedType | UndefinedMetadata | UndefinedComdat | UndefinedAttributeGroup
    )
}
