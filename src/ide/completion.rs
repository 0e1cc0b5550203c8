//! What can be written at the cursor: only values that are available there, the fitting ones first.

use std::fmt::{Display, Write};

use rustc_hash::{FxHashMap, FxHashSet};

use super::call_hierarchy::is_callable;
use super::cursor::{Cursor, function_named};
use super::demangle::demangle;
use super::edges::distinct;
use super::insertion_point::Place;
use super::likely_values::{Likely, Suggestion};
use super::likeness::likeness;
use super::quote;
use super::semantic_tokens::{class_of_local, class_of_symbol};
use crate::db::{Chunk, Snapshot};
use crate::flow::BlockId;
use crate::ir::assist::{Class, Explanation, Part, Read, Template, Want, Word};
use crate::ir::{Context, Key, Module, Name, Space, SymbolKind};
use crate::text::{Span, with_stand_ins};

/// Of more candidates than this for one [`Want`], only the best matches are given.
const MOST: usize = 200;

/// Why the editor asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    /// The user asked, or began a word.
    Word,
    /// The user typed a space. That is too common to answer, unless the entries of a phi come next.
    Space,
}

pub struct Completions {
    /// What each item replaces.
    pub replaced: Span,
    /// The best first.
    pub items: Vec<Completion>,
    /// Some were left out, so ask again as the word grows.
    pub incomplete: bool,
}

#[derive(Clone, Debug)]
pub struct Completion {
    pub label: String,
    pub class: Class,
    pub detail: Option<String>,
    pub explanation: Option<Explanation>,
    /// What is inserted, if that is not the label.
    pub snippet: Option<Vec<Part>>,
    /// The name of the template that it comes from, which tells it from the keyword of the same label.
    pub template: Option<&'static str>,
}

impl Completion {
    fn new(label: String, class: Class, detail: Option<String>) -> Completion {
        Completion { label, class, detail, explanation: None, snippet: None, template: None }
    }

    fn of_template(template: &Template) -> Completion {
        let item = Completion::new(template.prefix.to_owned(), Class::Keyword, Some(template.summary.to_owned()));
        Completion { snippet: Some(template.parts()), template: Some(template.name), ..item }
    }
}

pub fn completions(snapshot: &Snapshot, offset: u32, occasion: Occasion) -> Option<Completions> {
    // An empty document has no chunk to ask.
    if snapshot.text().is_empty() {
        let items = snapshot.dialect().item_templates().iter().map(Completion::of_template).collect();
        return Some(Completions { replaced: Span::at(0), items, incomplete: false });
    }
    let Cursor { chunk, offset } = Cursor::new(snapshot, offset)?;
    let source = chunk.source();
    let mut prompt = source.dialect.prompt(source, offset)?;
    let is_after_space = occasion == Occasion::Space;
    if is_after_space {
        let comes_next = |want: &Want| matches!(want, Want::Entries { lead, .. } if lead.is_empty());
        prompt.wants.retain(|want| prompt.typed.is_empty() && comes_next(want));
    }
    let typed = with_stand_ins(Span::new(prompt.typed.start, offset).of(source.text));
    let mut list = List { chunk, typed: &typed, items: Vec::new(), incomplete: false };
    let place = Place::new(chunk, prompt.statement);
    let is_of_edge =
        |want: &Want| matches!(want, Want::Entries { .. } | Want::Value { read: Read::From(_) | Read::FromAny, .. });
    let likely = if prompt.wants.iter().any(is_of_edge) { Likely::new(source, &prompt) } else { Likely::default() };
    for want in prompt.wants {
        match (want, place) {
            (Want::Value { ty, read }, Some(place)) => {
                let from = if let Read::From(block) = &read { Some(block) } else { None };
                list.suggestions(likely.on_edge(from), ty.as_deref());
                list.values(place, ty.as_deref(), &read);
            }
            (Want::Label { entry }, Some(place)) => list.labels(place.cx, place.targets(entry)),
            (Want::Predecessor { covered }, Some(place)) => list.labels(place.cx, distinct(&place.uncovered(&covered))),
            (Want::Entries { covered, lead, write }, Some(place)) => {
                list.items.extend(entries(place, &covered, &likely, lead, write))
            }
            (Want::LabelOf(function), _) => {
                if let Some((_, cx)) = function_named(chunk, &function) {
                    list.labels(cx, cx.cfg.blocks().skip(1).collect());
                }
            }
            (Want::Callee, _) => list.symbols(Space::Global, is_callable),
            (Want::Symbol(space), _) => list.symbols(space, |_| true),
            (Want::Words(words), _) => list.words(words),
            (Want::Templates(templates), _) => list.items.extend(templates.iter().map(Completion::of_template)),
            (Want::Value { .. } | Want::Label { .. } | Want::Predecessor { .. } | Want::Entries { .. }, None) => {}
        }
    }
    let List { mut items, incomplete, .. } = list;
    let mut seen = FxHashSet::default();
    items.retain(|item| seen.insert((item.label.clone(), item.template)));
    // A space leaves out the values that may stand there too, so the next key must ask again.
    let incomplete = incomplete || (is_after_space && !items.is_empty());
    Some(Completions { replaced: chunk.absolute(prompt.typed), items, incomplete })
}

struct List<'a> {
    chunk: Chunk<'a>,
    typed: &'a str,
    items: Vec<Completion>,
    incomplete: bool,
}

impl List<'_> {
    /// All the candidates if they are few, since the editor filters them; else the best matches.
    /// `rank` orders those that match equally well.
    fn narrow<T, R: Ord, N: Display>(
        &mut self,
        all: Vec<T>,
        rank: impl Fn(usize, &T) -> R,
        name: impl Fn(&T) -> N,
    ) -> Vec<T> {
        let must_filter = all.len() > MOST && self.typed.contains(char::is_alphanumeric);
        self.incomplete |= all.len() > MOST;
        let mut written = String::new();
        let score = |(position, candidate)| {
            let mut closeness = None;
            if must_filter {
                written.clear();
                write!(written, "{}", name(&candidate)).ok()?;
                closeness = Some(likeness(self.typed, &written)?);
            }
            Some(((closeness, rank(position, &candidate)), candidate))
        };
        let mut scored: Vec<_> = all.into_iter().enumerate().filter_map(score).collect();
        if scored.len() > MOST {
            scored.select_nth_unstable_by(MOST, |one, other| one.0.cmp(&other.0));
            scored.truncate(MOST);
        }
        scored.sort_unstable_by(|one, other| one.0.cmp(&other.0));
        scored.into_iter().map(|(_, candidate)| candidate).collect()
    }

    fn suggestions(&mut self, suggestions: &[Suggestion], ty: Option<&str>) {
        for Suggestion { text, class, reason } in suggestions {
            let detail: Vec<&str> = ty.into_iter().chain(reason.as_deref()).collect();
            self.items.push(Completion::new(text.clone(), *class, Some(detail.join(": "))));
        }
    }

    fn values(&mut self, place: Place<'_>, ty: Option<&str>, read: &Read) {
        let cx = place.cx;
        let mut values: Vec<_> = place.available(read).into_iter().map(|def| (def, cx.typing.type_of(def))).collect();
        let differ =
            |one: &str, other: &str| !one.split(' ').flat_map(str::bytes).eq(other.split(' ').flat_map(str::bytes));
        values.sort_by_cached_key(|(_, own)| ty.is_some_and(|ty| own.as_ref().is_none_or(|own| differ(own, ty))));
        for (def, ty) in self.narrow(values, |at, _| at, |(def, _)| cx.show(*def)) {
            self.items.push(Completion::new(cx.show(def), class_of_local(cx, def), ty));
        }
    }

    fn labels(&mut self, cx: Context<'_>, mut blocks: Vec<BlockId>) {
        blocks.retain(|&block| cx.name_of(cx.body[block].def).is_some());
        for block in self.narrow(blocks, |at, _| at, |&block| cx.show_block(block)) {
            self.items.push(Completion::new(cx.show_block(block), Class::Label, None));
        }
    }

    fn symbols(&mut self, space: Space, is_wanted: fn(SymbolKind) -> bool) {
        let module = self.chunk.module();
        let found: Vec<(Key, _)> = module.symbols(space).filter(|(_, it)| is_wanted(it.kind)).collect();
        for (key, defined) in &self.narrow(found, |_, (_, it)| (it.chunk, it.symbol), |(key, _)| key.clone()) {
            let heading =
                || self.chunk.definition(key).map(|(home, it)| quote::one_line(quote::heading(home, it), 100));
            let detail = demangle(key).or_else(heading);
            self.items.push(Completion::new(key.to_string(), class_of_symbol(key, Some(defined.kind)), detail));
        }
    }

    fn words(&mut self, words: Vec<Word>) {
        for Word { text, class, explain } in self.narrow(words, |at, _| at, |word| word.text.clone()) {
            self.items.push(Completion { explanation: explain(&text), ..Completion::new(text, class, None) });
        }
    }
}

/// All the entries that a phi lacks, as one item.
fn entries(
    place: Place<'_>,
    covered: &[Name],
    likely: &Likely,
    lead: String,
    write: fn(Vec<(Part, String)>) -> Vec<Part>,
) -> Option<Completion> {
    let edges = Some(place.uncovered(covered)).filter(|edges| !edges.is_empty())?;
    let holes: FxHashMap<BlockId, usize> = distinct(&edges).into_iter().zip(1..).collect();
    let value = |from: BlockId| {
        let best = place.cx.name_of(place.cx.body[from].def).and_then(|name| likely.on_edge(Some(&name)).first());
        best.map_or(place.cx.typing.placeholder(), |best| &best.text).to_owned()
    };
    let entry = |&from| (Part::Hole(holes[&from], value(from)), place.cx.show_block(from));
    let snippet = [vec![Part::Text(lead)], write(edges.iter().map(entry).collect())].concat();
    let text: String =
        snippet.iter().map(|part| if let Part::Text(text) = part { text.as_str() } else { "…" }).collect();
    let detail = Some("an entry for each edge".to_owned());
    let item = Completion::new(quote::one_line(text.as_bytes(), 100), Class::Keyword, detail);
    Some(Completion { snippet: Some(snippet), ..item })
}
