//! Unified diffs of bytes, which `patch` and `git apply` read.

use std::path::Path;

use annotate_snippets::renderer::{
    DEFAULT_ADDITION_STYLE, DEFAULT_EMPHASIS_STYLE, DEFAULT_HELP_STYLE, DEFAULT_REMOVAL_STYLE, Style,
};
use similar::udiff::UnifiedHunkHeader;
use similar::{Algorithm, ChangeTag, capture_diff_slices, group_diff_ops};

use super::paths;
use super::terminal::Look;

const CONTEXT_LINES: usize = 3;

/// The changes to a file, under the header that names it.
pub fn of_file(path: &Path, old: &[u8], new: &[u8], look: Look) -> Vec<u8> {
    // `patch` refuses a link, and a name that starts at the root or has `..` in it.
    let name = quoted(&paths::with_slashes(&paths::plain(path)));
    // It takes a name to end at its first space, unless a tab follows it.
    let end = if name.contains(' ') { "\t" } else { "" };
    let header = look.paint(DEFAULT_EMPHASIS_STYLE, format!("--- {name}{end}\n+++ {name}{end}")) + "\n";
    [header.into_bytes(), hunks(old, new, look)].concat()
}

/// A name as git writes it: as a string of C, if it has more than plain ASCII.
fn quoted(name: &[u8]) -> String {
    let escape = |&byte: &u8| match byte {
        b'"' | b'\\' => format!("\\{}", char::from(byte)),
        b'\t' => "\\t".to_owned(),
        b'\n' => "\\n".to_owned(),
        b' '..=b'~' => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    let escaped: String = name.iter().map(escape).collect();
    let is_plain = escaped.as_bytes() == name && name.trim_ascii() == name && !escaped.contains("  ");
    if is_plain { escaped } else { format!("\"{escaped}\"") }
}

fn hunks(old: &[u8], new: &[u8], look: Look) -> Vec<u8> {
    let [old, new] = [old, new].map(|text| text.split_inclusive(|&byte| byte == b'\n').collect::<Vec<_>>());
    let mut result = Vec::new();
    for hunk in group_diff_ops(capture_diff_slices(Algorithm::Myers, &old, &new), CONTEXT_LINES) {
        result.extend((look.paint(DEFAULT_HELP_STYLE, UnifiedHunkHeader::new(&hunk)) + "\n").bytes());
        for change in hunk.iter().flat_map(|operation| operation.iter_changes(&old, &new)) {
            let style = match change.tag() {
                ChangeTag::Delete if look.color => DEFAULT_REMOVAL_STYLE,
                ChangeTag::Insert if look.color => DEFAULT_ADDITION_STYLE,
                _ => Style::new(),
            };
            let mut line = look.verbatim(change.value().to_vec());
            let is_ended = line.pop_if(|last| *last == b'\n').is_some();
            result.extend(format!("{style}{}", change.tag()).bytes());
            result.extend(line);
            result.extend(format!("{style:#}\n").bytes());
            if !is_ended {
                result.extend(b"\\ No newline at end of file\n");
            }
        }
    }
    result
}
