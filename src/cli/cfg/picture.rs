//! What a drawing of a graph shows, whichever notation draws it.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::api::graph::Graph;
use crate::report::shortened;

/// How many phi values an edge shows, and how many problems a block.
const MOST_NOTES: usize = 8;

/// All its text is on single lines, without control characters.
pub struct Picture {
    pub title: String,
    pub nodes: Vec<Node>,
    pub arrows: Vec<Arrow>,
}

pub struct Node {
    pub id: u32,
    pub lines: Vec<String>,
    pub is_unreachable: bool,
    pub has_problem: bool,
}

pub struct Arrow {
    pub from: u32,
    pub to: u32,
    pub lines: Vec<String>,
    pub is_back: bool,
    pub has_problem: bool,
}

impl Picture {
    pub fn of<R>(graph: &Graph<R>) -> Picture {
        let mut notes: FxHashMap<u32, Vec<String>> = FxHashMap::default();
        for problem in &graph.problems {
            for &block in &problem.blocks {
                notes.entry(block).or_default().push(format!("{}: {}", problem.severity, problem.message));
            }
        }
        let marked: FxHashSet<_> = graph.problems.iter().flat_map(|it| &it.edges).map(|it| (it.from, it.to)).collect();

        let nodes = graph.blocks.iter().map(|block| {
            let notes = notes.remove(&block.id).unwrap_or_default();
            let has_problem = !notes.is_empty();
            let more = (block.more_lines > 0).then(|| format!("… {} more", block.more_lines));
            let code = block.lines.iter().cloned().chain(more).map(|line| format!("  {line}"));
            let lines = std::iter::once(format!("{}:", block.name)).chain(code).chain(few(notes));
            Node { id: block.id, lines: safe(lines), is_unreachable: !block.reachable, has_problem }
        });
        let arrows = graph.edges.iter().map(|edge| {
            let values = edge.values.iter().map(|it| format!("{} ← {}", it.phi, it.value.as_deref().unwrap_or("?")));
            let label = Some(edge.label.clone()).filter(|label| !label.is_empty());
            let lines = safe(label.into_iter().chain(few(values.collect())));
            let has_problem = marked.contains(&(edge.from, edge.to));
            Arrow { from: edge.from, to: edge.to, lines, is_back: edge.back, has_problem }
        });
        Picture { title: shortened(graph.function.as_bytes()), nodes: nodes.collect(), arrows: arrows.collect() }
    }
}

fn few(mut lines: Vec<String>) -> Vec<String> {
    if lines.len() > MOST_NOTES {
        lines[MOST_NOTES - 1] = format!("… {} more", lines.len() + 1 - MOST_NOTES);
        lines.truncate(MOST_NOTES);
    }
    lines
}

fn safe(lines: impl Iterator<Item = String>) -> Vec<String> {
    lines.map(|line| shortened(line.replace(['\n', '\t'], " ").as_bytes())).collect()
}
