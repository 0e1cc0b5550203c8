//! `phiscope cfg`: functions as graphs, for Graphviz, for Mermaid or as JSON.
//!
//! Nodes are named by number. The user's names appear only within labels, escaped.

mod dot;
mod mermaid;
mod picture;

use std::cell::RefCell;

use picture::Picture;

use super::args::{Cfg, Notation, View};
use super::terminal::Terminal;
use super::{Failure, Status, inputs};
use crate::api::graph::{self, Graph, Request, graph};
use crate::api::{Document, Finding, Snapshot, Span, diagnostics, in_pool};
use crate::config::Config;
use crate::report::{Places, encode, printable_path};
use crate::rules::near_names::nearest_or_longer;
use crate::text::printable;

pub fn run(arguments: &Cfg, terminal: &mut Terminal) -> Result<Status, Failure> {
    let input = inputs::one(&arguments.file)?;
    let config = arguments.settings.over(Config::clone(&input.config));
    let text = input.read_text()?;
    let language = input.language(&arguments.settings.language, &text);
    in_pool(|| {
        let snapshot = Document::open(language, text, config.options).snapshot();
        let findings = diagnostics(&snapshot, &config.levels);
        let starts = choose(&snapshot, arguments).map_err(|why| format!("`{}` {why}", printable_path(input.name())))?;
        let view = match arguments.view {
            View::Cfg => graph::View::Cfg,
            View::Dominators => graph::View::Dominators,
        };
        let chosen = Chosen { snapshot: &snapshot, findings: &findings, starts, view };

        let spans = RefCell::new(Vec::new());
        let graphs = chosen.graphs(|span| spans.borrow_mut().push(span));
        let pictures = || graphs.iter().map(Picture::of).collect::<Vec<_>>();
        let printed = match arguments.format {
            Notation::Dot => dot::draw(&pictures()),
            Notation::Mermaid => mermaid::draw(&pictures()),
            Notation::Json => {
                let places = Places::new(snapshot.text(), spans.take().into_iter());
                encode(&chosen.graphs(|span| places.range(span))) + "\n"
            }
        };
        terminal.out.write(printed.as_bytes());
        Ok(Status::Clean)
    })
}

struct Chosen<'a> {
    snapshot: &'a Snapshot,
    findings: &'a [Finding],
    /// Where each function begins.
    starts: Vec<u32>,
    view: graph::View,
}

impl Chosen<'_> {
    fn graphs<R>(&self, locate: impl Fn(Span) -> R) -> Vec<Graph<R>> {
        let request = |&offset| Request { offset, view: self.view, max_blocks: None };
        self.starts.iter().filter_map(|start| graph(self.snapshot, self.findings, request(start), &locate)).collect()
    }
}

/// Where the functions that were asked for begin, or else what is to be said of the file.
fn choose(snapshot: &Snapshot, arguments: &Cfg) -> Result<Vec<u32>, String> {
    let mut functions = graph::functions(snapshot);
    if let Some(line) = arguments.line {
        let lines = snapshot.lines();
        functions.retain(|it| (lines.line_of(it.span.start)..=lines.line_of(it.span.end)).contains(&(line - 1)));
    }
    let at = arguments.line.map(|line| format!(" at line {line}")).unwrap_or_default();
    if functions.is_empty() {
        return Err(format!("defines no function{at}"));
    }
    let wanted = arguments.function.as_deref().map(bare);
    let is_wanted = |name: &str| wanted.is_none_or(|wanted| wanted == bare(name));
    let starts: Vec<u32> = functions.iter().filter(|it| is_wanted(&it.name)).map(|it| it.span.start).collect();
    match wanted.filter(|_| starts.is_empty()) {
        Some(wanted) => {
            let near = nearest_or_longer(wanted, functions.iter().map(|it| bare(&it.name)));
            let hint = match near {
                Some(near) => format!("did you mean `{near}`?"),
                None => format!("the first is `{}`", functions[0].name),
            };
            Err(printable(format!("defines no function `{wanted}`{at}; {hint}").as_bytes()))
        }
        None => Ok(starts),
    }
}

/// A function's name without its sigil and its quotes, which a shell makes hard to type.
fn bare(name: &str) -> &str {
    let name = name.strip_prefix('@').unwrap_or(name);
    name.strip_prefix('"').and_then(|name| name.strip_suffix('"')).unwrap_or(name)
}
