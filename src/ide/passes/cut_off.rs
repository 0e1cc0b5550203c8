//! Dumps that end too soon, as when the compiler crashed while it printed them.

use memchr::memmem;

use super::banner::Moment;
use super::dumps::Dump;
use crate::db::Snapshot;
use crate::ide::diagnostics::Finding;
use crate::ir::{Code, Diagnostic, RegionKind, Space};
use crate::text::{Span, line_start};

/// It goes on in the line that was being printed.
const CRASH_REPORT: &[u8] = b"PLEASE submit a bug report";

/// If the dump is cut off, puts one warning in place of the findings that this explains. `section`
/// is the dump's position in `snapshot`, which may hold the whole log or only this dump.
pub fn excuse(snapshot: &Snapshot, section: usize, dump: &Dump, findings: &mut Vec<Finding>) {
    let (text, span) = (snapshot.text(), snapshot.region(section).span);
    let end = span.start + span.of(text).trim_ascii_end().len() as u32;
    let last_line = Span::new(line_start(text, end).max(span.start), end);
    let damaged_from = match dump.kind {
        _ if dump.banner.is_none() => None,
        RegionKind::Foreign => is_unread_and_cut(dump, span.of(text)).then_some(end),
        _ => damage(snapshot, section, dump, last_line, findings),
    };
    if let Some(from) = damaged_from {
        findings.retain(|finding| finding.span.start < from && !is_missing_name(finding));
        let warning = Diagnostic::new(Code::TruncatedLog, last_line, "the log is cut off in the middle of this dump");
        findings.push(Finding::outside_chunks(section, warning.label("nothing more of it was printed")));
    }
}

/// For a dump that is not read, such as one of machine code, whose text with its banner is `text`.
pub fn is_unread_and_cut(dump: &Dump, text: &[u8]) -> bool {
    if !dump.is_open_ended || !matches!(dump.moment(), Some(Moment::Start | Moment::Before | Moment::After)) {
        return false;
    }
    let find = |words: &str| memmem::find(text, words.as_bytes());
    dump.body.is_empty()
        || !text.ends_with(b"\n")
        || find("# Machine code for function").is_some() && find("# End machine code").is_none()
        || memmem::find(text, CRASH_REPORT).is_some_and(|at| !text[..at].ends_with(b"\n"))
}

/// Where the unfinished part of a dump starts.
fn damage(snapshot: &Snapshot, section: usize, dump: &Dump, last_line: Span, findings: &[Finding]) -> Option<u32> {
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
    let is_line_cut = !matches!(whole.last(), Some(b'\n' | b'\r'))
        || memmem::find(last_line.of(snapshot.text()), CRASH_REPORT).is_some();
    let stops_in_line = |it: &Finding| it.diagnostic.code == Code::Syntax && it.span.end >= last_line.start;
    let reached = unit.symbols.iter().map(|symbol| symbol.key.space).filter_map(print_order).max();
    let was_to_come = |it: &Finding| {
        let missing = it.diagnostic.subject.as_ref().filter(|_| is_missing_name(it));
        missing.and_then(|key| print_order(key.space)).is_some_and(|order| Some(order) >= reached)
    };
    if is_line_cut && findings.iter().any(stops_in_line) {
        Some(last_line.start)
    } else {
        (!dump.is_alone && findings.iter().any(was_to_come)).then_some(last_line.end)
    }
}

/// The printer writes a module's definitions in this order.
fn print_order(space: Space) -> Option<usize> {
    [Space::Type, Space::Comdat, Space::Global, Space::Attributes, Space::Metadata].iter().position(|&it| it == space)
}

fn is_missing_name(finding: &Finding) -> bool {
    use Code::*;
    matches!(
        finding.diagnostic.code,
        UndefinedGlobal | UndefinedType | UndefinedMetadata | UndefinedComdat | UndefinedAttributeGroup
    )
}
