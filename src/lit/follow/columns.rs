//! A check of an error names its column, which moves when a name before it changes its length.

use super::mentions::readable;
use super::rename::Rename;
use crate::lit::lines::Directive;
use crate::text::{Edit, Span};

/// `renamed` are the edits of the code.
pub fn edits(rename: &Rename<'_>, renamed: &[Edit]) -> Result<Vec<Edit>, String> {
    let growth = |edit: &Edit| edit.text.len() as i64 - i64::from(edit.span.len());
    let lines = rename.tested.lines;
    let mut edits = Vec::new();
    for line in &rename.lines {
        let Some(digits) = line.column(rename.tested.text) else { continue };
        let Ok(column) = readable(rename.tested.text, digits).parse::<u32>() else { continue };
        let before = readable(rename.tested.text, Span::new(line.pattern.start, digits.start - 1));
        let Some(target) =
            line_meant(rename, line, before).filter(|&it| it <= lines.line_of(rename.tested.text.len() as u32))
        else {
            rename.refuse_if(line, renamed.iter().any(|edit| growth(edit) != 0))?;
            continue;
        };
        let start = lines.line(rename.tested.text, target).start;
        let from_there = &renamed[renamed.partition_point(|edit| edit.span.start < start)..];
        let earlier = from_there
            .iter()
            .take_while(|edit| edit.span.end - start < column && lines.line_of(edit.span.start) == target);
        let shift: i64 = earlier.map(growth).sum();
        if shift != 0 {
            edits.push(Edit::new(digits, (i64::from(column) + shift).to_string()));
        }
    }
    Ok(edits)
}

/// The line, counted from 0, that a place such as `4` or `[[@LINE+1]]` names.
fn line_meant(rename: &Rename<'_>, line: &Directive<'_>, place: &str) -> Option<u32> {
    let Some((_, offset)) = place.strip_suffix("]]").and_then(|place| place.rsplit_once("@LINE")) else {
        // A part's lines may or may not count from its own start.
        let number: u32 = place.rsplit(':').next()?.trim().parse().ok()?;
        return number.checked_sub(1).filter(|_| rename.tested.part.is_none());
    };
    let offset = offset.replace(' ', "");
    let offset: i32 = if offset.is_empty() { 0 } else { offset.parse().ok()? };
    rename.tested.lines.line_of(line.pattern.start).checked_add_signed(offset)
}
