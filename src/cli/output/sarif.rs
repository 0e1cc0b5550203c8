//! SARIF 2.1.0, which code-scanning services read.

use std::path::Path;

use serde_json::{Value, json};

use super::omission::Omission;
use crate::api::{Change, Severity, Span};
use crate::cli::{Failure, paths};
use crate::explain::{Rule, rules};
use crate::report::{Problem, Range, Report, encode};
use crate::text::byte_order_mark;

/// All that stands before the first result.
pub fn opening() -> String {
    let described: Vec<Value> = rules().map(|it| rule(&it)).collect();
    let tool = json!({"driver": {"name": "phiscope", "version": env!("CARGO_PKG_VERSION"), "rules": described}});
    let head = r#"{"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0","runs":[{"#;
    let counting = r#""columnKind":"unicodeCodePoints","newlineSequences":["\r\n","\n","\r"]"#;
    format!(r#"{head}"tool":{tool},{counting},"results":["#)
}

/// All that stands after the last result.
pub fn closing(failures: &[Failure], omissions: &[Omission]) -> String {
    let failed = failures.iter().map(|why| json!({"level": "error", "message": message(why)}));
    let omitted = omissions.iter().map(|omission| {
        let file = json!({"artifactLocation": {"uri": uri(&paths::plain(&omission.path))}});
        json!({"level": "note", "message": message(&omission.message), "locations": [{"physicalLocation": file}]})
    });
    let invocation = json!({
        "executionSuccessful": failures.is_empty(),
        "toolExecutionNotifications": failed.chain(omitted).collect::<Vec<_>>(),
    });
    format!(r#"],"invocations":[{}]}}]}}"#, encode(&invocation))
}

fn rule(rule: &Rule) -> Value {
    let level = match rule.code.severity() {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Hint => "note",
    };
    json!({
        "id": rule.code.name(),
        "shortDescription": message(&rule.summary()),
        "help": {"text": message(rule.text)["text"], "markdown": without_placeholders(rule.text)},
        "defaultConfiguration": {"level": level},
    })
}

pub fn result(report: &Report<'_>, plain_path: &Path, problem: &Problem) -> String {
    let file = json!({"uri": uri(plain_path)});
    let location = |span: Span| json!({"artifactLocation": file, "region": region(report, span)});
    let related = (problem.related.iter().enumerate())
        .map(|(id, (span, text))| json!({"id": id, "physicalLocation": location(*span), "message": message(text)}));
    encode(&json!({
        "ruleId": problem.code.name(),
        "level": problem.level(),
        "message": message(&problem.headline()),
        "locations": [{"physicalLocation": location(problem.span)}],
        "relatedLocations": related.collect::<Vec<_>>(),
        "fixes": problem.fixes().iter().filter_map(|change| fix(report, &file, change)).collect::<Vec<_>>(),
    }))
}

/// `None` for a fix whose text is not UTF-8.
fn fix(report: &Report<'_>, file: &Value, change: &Change) -> Option<Value> {
    let replacements = change.edits.iter().map(|edit| {
        let text = str::from_utf8(&edit.text).ok()?;
        // The mark is no part of the text, so only bytes can name it.
        let deleted = if edit.span.start < byte_order_mark(report.text()).end {
            json!({"byteOffset": edit.span.start, "byteLength": edit.span.len()})
        } else {
            region(report, edit.span)
        };
        Some(json!({"deletedRegion": deleted, "insertedContent": {"text": text}}))
    });
    Some(json!({
        "description": message(&change.title),
        "artifactChanges": [{"artifactLocation": file, "replacements": replacements.collect::<Option<Vec<_>>>()?}],
        "properties": {"safe": change.safe},
    }))
}

fn region(report: &Report<'_>, span: Span) -> Value {
    let Range { start, end } = report.places().as_shown(span);
    json!({"startLine": start.line, "startColumn": start.column, "endLine": end.line, "endColumn": end.column})
}

/// In SARIF's plain text, `{0}` is a placeholder and `[words](target)` a link.
fn message(text: &str) -> Value {
    let text = without_placeholders(text);
    let has_link = text.contains("](");
    json!({"text": if has_link { text.replace('\\', "\\\\").replace('[', "\\[").replace(']', "\\]") } else { text }})
}

fn without_placeholders(text: &str) -> String {
    text.replace('{', "{{").replace('}', "}}")
}

fn uri(path: &Path) -> String {
    uri_of_name(&paths::with_slashes(path), path.is_absolute())
}

fn uri_of_name(name: &[u8], is_absolute: bool) -> String {
    let mut uri = String::from(match name {
        _ if !is_absolute => "",
        // A share on Windows, whose server is the URI's host.
        [b'/', b'/', ..] => "file:",
        [b'/', ..] => "file://",
        _ => "file:///",
    });
    for &byte in name {
        match byte {
            b':' if is_absolute => uri.push(':'),
            b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'-' | b'.' | b'_' | b'~' | b'/' => uri.push(byte.into()),
            _ => uri += &format!("%{byte:02X}"),
        }
    }
    uri
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_uri_starts_at_a_root_a_drive_or_a_share() {
        let uris = ["/a b.ll", "C:/a.ll", "//host/share/a.ll"].map(|name| uri_of_name(name.as_bytes(), true));
        assert_eq!(uris, ["file:///a%20b.ll", "file:///C:/a.ll", "file://host/share/a.ll"]);
        assert_eq!(uri_of_name(b"c:a.ll", false), "c%3Aa.ll");
    }

    #[test]
    fn a_name_becomes_neither_a_placeholder_nor_a_link() {
        assert_eq!(message("`{ i32 }` in `[ %a, %b ]`")["text"], "`{{ i32 }}` in `[ %a, %b ]`");
        assert_eq!(message("`%\"[a](1)\"`")["text"], "`%\"\\[a\\](1)\"`");
    }
}
