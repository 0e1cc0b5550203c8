//! Spells new text as the function around it is spelt: as LLVM prints it, or as llvmlite does.

use std::cell::OnceCell;

use crate::ir::{
    Context, DefId, EntryId, InstId, Key, Local, Name, Naming, Rewrite, Site, Snippet, Spelling, UseId, snippet,
};
use crate::llvm::literals::float::Format;
use crate::llvm::model::{Tables, Type};
use crate::llvm::syntax::lexer;
use crate::llvm::typing::ResultTypes;
use crate::text::{Edit, Span, indentation, line_start, newline};

pub struct Speller<'a> {
    cx: Context<'a>,
    quoting: OnceCell<Quoting>,
}

/// Which names the author puts in quotes that they do not need.
#[derive(Clone, Copy)]
struct Quoting {
    values: bool,
    labels: bool,
}

impl<'a> Speller<'a> {
    pub fn new(cx: Context<'a>) -> Speller<'a> {
        Speller { cx, quoting: OnceCell::new() }
    }

    fn text(&self, span: Span) -> &'a [u8] {
        span.of(self.cx.source.text)
    }

    fn quoting(&self) -> Quoting {
        const SAMPLE: usize = 32;
        let body = &self.cx.body;
        let needless = |name: &Name, span: Span| {
            name.text().filter(|it| !it.starts_with('"')).map(|_| self.text(span).contains(&b'"'))
        };
        let written = |def: DefId| match body[def].naming {
            Naming::Written(name) => needless(&body[name], body[def].span),
            Naming::Implicit | Naming::Anonymous => None,
        };
        *self.quoting.get_or_init(|| {
            let uses = body.uses.iter().take(SAMPLE).filter_map(|at| needless(&body[at.name], at.span));
            let labels = body.blocks.iter().take(SAMPLE).filter_map(|block| written(block.def));
            Quoting { values: mostly(uses), labels: mostly(labels) }
        })
    }

    /// What stands inside the brackets of an entry, and what follows its comma.
    fn spacing(&self, phi: Option<InstId>) -> (&'static str, &'static str) {
        let body = &self.cx.body;
        let model = phi.and_then(|phi| body[phi].entries.last()).map(|last| &body[last]).or(body.entries.first());
        let Some(entry) = model else { return (if self.quoting().values { "" } else { " " }, " ") };
        let space_if = |is_spaced: bool| if is_spaced { " " } else { "" };
        let comma = Span::new(entry.value_span.end, body[entry.source].span.start);
        (space_if(entry.value_span.start > entry.span.start + 1), space_if(comma.len() > 1))
    }

    fn entries(&self, phi: Option<InstId>, entries: Vec<(Snippet, Local)>, separator: &[u8]) -> Snippet {
        let (inside, comma) = self.spacing(phi);
        let spell = |(index, (value, from)): (usize, (Snippet, Local))| {
            let separator = if index == 0 { &[] } else { separator };
            snippet![separator, format!("[{inside}"), value, format!(",{comma}"), from, format!("{inside}]")]
        };
        entries.into_iter().enumerate().map(spell).collect()
    }

    /// What lies between an entry and the one before it.
    fn gap_before(&self, entry: EntryId) -> Span {
        Span::new(self.cx.body[EntryId(entry.0 - 1)].span.end, self.cx.body[entry].span.start)
    }

    fn is_bare(&self, gap: Span) -> bool {
        self.text(gap).trim_ascii() == b","
    }

    /// Removes the separator before an entry, but no comment in it.
    fn remove_gap(&self, rewrite: &mut Rewrite, entry: EntryId) {
        let gap = self.gap_before(entry);
        let mut offset = 0;
        if self.is_bare(gap) {
            return rewrite.remove(gap);
        }
        let text = self.text(gap);
        while text.get(offset).is_some_and(|&byte| byte != b',') {
            offset += lexer::token(&text[offset..]).1;
        }
        rewrite.remove(Span::from(offset..text.len().min(offset + 1)).shifted(gap.start));
    }

    /// Whether the function starts as one that LLVM has printed.
    fn is_printed(&self) -> bool {
        const SAMPLE: usize = 4096;
        let text = self.text(self.cx.body.inside);
        let start = &text[..text.len().min(SAMPLE)];
        [&b"; preds = "[..], b"0e+0"].iter().any(|mark| memchr::memmem::find(start, mark).is_some())
    }

    fn result_type(&self) -> Option<(&'a Type, Span)> {
        let header = Tables::of(self.cx.source.unit).header_of(self.cx.index)?;
        Some((&header.signature()?.result, header.ty.span))
    }
}

fn mostly(votes: impl Iterator<Item = bool>) -> bool {
    votes.map(|vote| if vote { 1 } else { -1 }).sum::<i32>() > 0
}

fn quoted_if(is_quoted: bool, name: &Name) -> String {
    match name.text() {
        Some(text) if is_quoted && !text.starts_with('"') => format!("\"{text}\""),
        _ => name.to_string(),
    }
}

impl Spelling for Speller<'_> {
    fn local(&self, name: &Name) -> String {
        format!("%{}", quoted_if(self.quoting().values, name))
    }

    fn label(&self, name: &Name) -> String {
        format!("{}:", quoted_if(self.quoting().labels, name))
    }

    fn write_name(&self, def: DefId, name: &Name) -> Edit {
        let at = self.cx.body[def].span;
        let text = self.cx.source.text;
        match self.cx.body[def].site {
            Site::Parameter => Edit::new(at, format!(" {}", self.local(name))),
            Site::Inst(_) => Edit::new(at, format!("{} = ", self.local(name))),
            Site::Block(_) => match line_start(text, at.start) {
                line if line + indentation(text, line).len() as u32 == at.start => {
                    Edit::new(Span::at(line), self.label(name) + newline(text, line))
                }
                _ => Edit::new(at, self.label(name) + " "),
            },
        }
    }

    fn incoming(&self, phi: InstId, value: &str, from: &str) -> String {
        let (inside, comma) = self.spacing(Some(phi));
        format!("[{inside}{value},{comma}{from}{inside}]")
    }

    fn add_incoming(&self, rewrite: &mut Rewrite, phi: InstId, entries: Vec<(Snippet, Local)>) {
        let existing = self.cx.body[phi].entries;
        let gap = existing.last().filter(|_| existing.len() > 1).map(|last| self.gap_before(last));
        let separator = gap.filter(|&gap| self.is_bare(gap)).map_or(&b", "[..], |gap| self.text(gap));
        let added = self.entries(Some(phi), entries, separator);
        match existing.last() {
            Some(last) => rewrite.insert(self.cx.body[last].span.end, snippet![separator, added]),
            None => {
                let ty = Tables::instruction(self.cx, phi).and_then(|it| it.ty.as_ref());
                rewrite.insert(ty.map_or(self.cx.body[phi].span, |ty| ty.span).end, snippet![" ", added]);
            }
        }
    }

    fn remove_incoming(&self, rewrite: &mut Rewrite, phi: InstId, entries: &[EntryId]) {
        let all = self.cx.body[phi].entries;
        // Those at the front go with the separator after them, and the others with the one before.
        let leading = all.iter().zip(entries).take_while(|(one, other)| one == *other).count();
        for (index, &entry) in entries.iter().enumerate() {
            let span = self.cx.body[entry].span;
            let blanks = self.text(Span::new(0, span.start)).iter().rev().take_while(|&&byte| byte == b' ').count();
            let is_first_of_all = index == 0 && leading == all.len();
            rewrite.remove(if is_first_of_all { Span::new(span.start - blanks as u32, span.end) } else { span });
            if index >= leading {
                self.remove_gap(rewrite, entry);
            } else if index + 1 < all.len() {
                self.remove_gap(rewrite, EntryId(entry.0 + 1));
            }
        }
    }

    fn phi(&self, result: Local, like: DefId, entries: Vec<(Snippet, Local)>) -> Option<Snippet> {
        Some(snippet![result, format!(" = phi {} ", self.cx.typing.type_of(like)?), self.entries(None, entries, b", ")])
    }

    fn branch(&self, to: Local) -> Snippet {
        snippet!["br label ", to]
    }

    fn branch_if(&self, condition: DefId, then: Local, otherwise: Local) -> Option<Snippet> {
        let is_boolean = *ResultTypes::of(&self.cx).get(condition) == Type::BOOL;
        is_boolean.then(|| snippet!["br i1 ", condition, ", label ", then, ", label ", otherwise])
    }

    fn remove_targets(&self, rewrite: &mut Rewrite, targets: &[UseId]) -> Option<()> {
        super::targets::remove(self.cx, rewrite, targets)
    }

    fn unreachable(&self) -> Option<Snippet> {
        Some("unreachable".into())
    }

    fn return_type(&self) -> Option<String> {
        self.result_type().filter(|(ty, _)| **ty != Type::Void).map(|(ty, _)| ty.to_string())
    }

    fn ret(&self, value: Option<DefId>) -> Option<Snippet> {
        let (ty, written) = self.result_type()?;
        let value = match (ty, value) {
            (Type::Void, _) => return Some("ret void".into()),
            (_, Some(def)) => Snippet::from(def),
            (_, None) => ty.zero()?.into(),
        };
        Some(snippet!["ret ", self.text(written), " ", value])
    }

    fn number(&self, like: DefId, number: i64) -> Option<String> {
        match (ResultTypes::of(&self.cx).get(like), number) {
            (Type::Integer(1), 1) => Some("true".to_owned()),
            (Type::Float(Format::Float | Format::Double), 0 | 1) => {
                Some(format!("{number}.{}", if self.is_printed() { "000000e+00" } else { "0" }))
            }
            (_, 0) => self.cx.typing.zero(like),
            (Type::Integer(bits @ 2..), _) => {
                let needed = i64::BITS - (if number < 0 { !number << 1 } else { number }).leading_zeros();
                (needed <= *bits).then(|| number.to_string())
            }
            _ => None,
        }
    }

    fn symbol(&self, key: &Key, at: UseId) -> Option<String> {
        let expected = ResultTypes::of(&self.cx).expected(at);
        let is_pointer = matches!(expected, Type::Pointer(..)) || !expected.is_known();
        is_pointer.then(|| format!("@{}", quoted_if(self.quoting().values, &key.name)))
    }
}
