//! Mermaid's flowcharts.

use super::picture::Picture;

const PROBLEM: &str = "stroke:red,stroke-width:2px";

pub fn draw(pictures: &[Picture]) -> String {
    let mut chart = String::from("---\nconfig:\n  flowchart:\n    wrappingWidth: 900\n---\nflowchart TB\n");
    chart += "  classDef default text-align:left\n";
    for (function, picture) in pictures.iter().enumerate() {
        chart += &format!("  subgraph f{function}[\"{}\"]\n    direction TB\n", escape(&picture.title));
        for node in &picture.nodes {
            let id = format!("f{function}b{}", node.id);
            chart += &format!("    {id}[\"{}\"]\n", label(&node.lines));
            if node.has_problem {
                chart += &format!("    style {id} {PROBLEM}\n");
            } else if node.is_unreachable {
                chart += &format!("    style {id} stroke-dasharray:4\n");
            }
        }
        for arrow in &picture.arrows {
            let line = if arrow.is_back { "-.->" } else { "-->" };
            let text = if arrow.lines.is_empty() { String::new() } else { format!("|\"{}\"|", label(&arrow.lines)) };
            chart += &format!("    f{function}b{} {line}{text} f{function}b{}\n", arrow.from, arrow.to);
        }
        chart += "  end\n";
    }
    let arrows = pictures.iter().flat_map(|picture| &picture.arrows).enumerate();
    for (index, _) in arrows.filter(|(_, arrow)| arrow.has_problem) {
        chart += &format!("  linkStyle {index} {PROBLEM}\n");
    }
    chart
}

fn label(lines: &[String]) -> String {
    lines.iter().map(|line| escape(line.trim_start())).collect::<Vec<_>>().join("<br>")
}

/// A label is read as HTML, as Markdown, as TeX and for icons, so only what means nothing in any
/// of them stays as it is.
fn escape(text: &str) -> String {
    // These are looked for after entities are decoded, so only a zero-width space hides them.
    let text = text.replace('$', "$\u{200B}").replace(":fa-", ":\u{200B}fa-").replace("\\n", "\\\u{200B}n");
    let mut escaped = String::new();
    for character in text.chars() {
        let is_plain = match character {
            // `%%` opens a comment, and `direction TB` is a statement wherever it stands.
            '%' => !escaped.ends_with('%'),
            ' ' => !escaped.ends_with("direction"),
            // These would make a link.
            '(' => !escaped.ends_with(']'),
            '.' => !escaped.ends_with("www"),
            '@' => !escaped.ends_with(char::is_alphanumeric),
            ',' | '=' | ')' | '[' | ']' | '←' | '→' | '…' => true,
            _ => character.is_ascii_alphanumeric(),
        };
        if is_plain {
            escaped.push(character);
        } else {
            escaped += &format!("#{};", character as u32);
        }
    }
    escaped
}
