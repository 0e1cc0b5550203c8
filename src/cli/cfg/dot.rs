//! Graphviz's DOT.

use super::picture::Picture;

const PROBLEM: &str = ", color=red, penwidth=2";

pub fn draw(pictures: &[Picture]) -> String {
    let mut dot = String::from("digraph {\n  graph [fontname=monospace];\n");
    dot += "  node [shape=box, fontname=monospace, fontsize=11];\n  edge [fontname=monospace, fontsize=10];\n";
    for (function, picture) in pictures.iter().enumerate() {
        dot += &format!("  subgraph cluster_{function} {{\n    label=\"{}\"; color=gray;\n", escape(&picture.title));
        for node in &picture.nodes {
            let faded = if node.is_unreachable { ", style=dashed, fontcolor=gray40" } else { "" };
            let marked = if node.has_problem { PROBLEM } else { "" };
            dot += &format!("    f{function}b{} [label=\"{}\"{faded}{marked}];\n", node.id, label(&node.lines, ""));
        }
        for arrow in &picture.arrows {
            let dashed = if arrow.is_back { ", style=dashed" } else { "" };
            let marked = if arrow.has_problem { PROBLEM } else { "" };
            let ends = format!("f{function}b{} -> f{function}b{}", arrow.from, arrow.to);
            dot += &format!("    {ends} [label=\"{}\"{dashed}{marked}];\n", label(&arrow.lines, " "));
        }
        dot += "  }\n";
    }
    dot + "}\n"
}

/// `\l` ends a line that is set flush left.
fn label(lines: &[String], margin: &str) -> String {
    lines.iter().map(|line| format!("{margin}{}{margin}\\l", escape(line))).collect()
}

/// Graphviz expands `\N` and its like, and HTML entities, even in a plain label.
fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
}
