//! Dumps that end too soon, as when the compiler crashed while it printed them.

use crate::db::Snapshot;
use crate::ide::finding::Finding;
use crate::ir::{Code, Diagnostic, Dump, Printer};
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
        Some(_) if !dump.has_items() => dump.is_plainly_cut.then_some(span.start),
        Some(_) => damage(printer, snapshot, section, dump, last_line, findings),
    };
    if let Some(from) = damaged_from {
        findings.retain(|finding| finding.span.start < from && !is_missing_name(finding));
        let warning = Diagnostic::new(Code::TruncatedLog, last_line, "the log is cut off in the middle of this dump");
        findings.push(Finding::outside_chunks(section, warning.label("nothing more of it was printed")));
    }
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
    if is_line_cut && findings.iter().any(stops_in_line) {
        Some(last_line.start)
    } else {
        (!dump.is_alone && findings.iter().any(was_to_come)).then_some(last_line.end)
    }
}

fn is_missing_name(finding: &Finding) -> bool {
    use Code::*;
    matches!(
        finding.diagnostic.code,
        UndefinedGlobal | UndefinedType | UndefinedMetadata | UndefinedComdat | UndefinedAttributeGroup
    )
}
