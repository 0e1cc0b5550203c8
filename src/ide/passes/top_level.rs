//! Follows what a module holds besides the bodies of its functions. Only a module's dump shows that, though any
//! pass may add a declaration or a table.

use rustc_hash::{FxHashMap, FxHashSet};

use super::contents::{Contents, Item};
use super::numbered::{numbered, renumbering};
use super::pass::Change;
use super::sighting::{Print, Prints};
use crate::ide::compare::{Diff, Extent, Pairing, Renumbered};
use crate::ir::{Form, LineKind, Listed};
use crate::text::{Span, line_end};

/// As one dump shows it.
pub struct TopLevel<'a> {
    /// Variables and declarations, by their names.
    globals: FxHashMap<&'a [u8], Print>,
    /// What stands above the first global, and below the last.
    ends: [Span; 2],
    /// See [`Print::legend`].
    legend: usize,
    numbered: Vec<Item>,
    /// What has become of the numbered items of the last dump. Empty if they have kept their numbers.
    pub renumbering: Vec<(Item, Option<Item>)>,
}

impl<'a> TopLevel<'a> {
    pub fn of(prints: Prints<'a>, dump: Span, contents: &Contents, last: Option<&TopLevel<'_>>) -> TopLevel<'a> {
        let log = prints.log;
        let items = contents.items.iter().map(|item| item.lines).reduce(Span::cover).unwrap_or(Span::at(dump.end));
        let ends = [Span::new(dump.start, items.start), Span::new(items.end.min(dump.end), dump.end)];
        let legend = last.map_or(0, |last| last.legend + usize::from(last.ends[1].of(log) != ends[1].of(log)));
        let numbered = numbered(log, contents);
        let renumbering = last.map(|last| renumbering(prints, &last.numbered, &numbered)).unwrap_or_default();
        let mut now = TopLevel { globals: FxHashMap::default(), ends, legend, numbered, renumbering };
        let globals = contents.items.iter().filter(|item| item.counts.is_none());
        now.globals = globals.map(|item| (item.name.of(log), now.print(item))).collect();
        now
    }

    pub fn print(&self, item: &Item) -> Print {
        let are_globals_renumbered = !self.renumbering.is_empty();
        Print { lines: item.lines, form: Form::Dump, legend: Some(self.legend), are_globals_renumbered }
    }

    /// Gives its numbered globals the names that they have in the next dump. One that is gone is known by its line.
    pub fn renumber(&mut self, log: &'a [u8], next: &TopLevel<'a>) {
        let renamed = next.renumbering.iter().filter_map(|(old, new)| {
            Some((new.map_or(old.lines, |new| new.name).of(log), self.globals.remove(old.name.of(log))?))
        });
        let renamed: Vec<(&[u8], Print)> = renamed.collect();
        self.globals.extend(renamed);
    }

    /// Whether a dump names the same module in its first line.
    pub fn is_of_module(&self, log: &[u8], dump: Span) -> bool {
        let first_line = |span: Span| Span::new(span.start, line_end(log, span.start)).of(log);
        first_line(self.ends[0]) == first_line(dump)
    }

    /// The globals that came or changed, apart from the new ones that `was_there` knows of.
    pub fn came(&self, prints: Prints<'a>, before: &TopLevel<'a>, was_there: impl Fn(&[u8]) -> bool) -> Vec<Change> {
        let mut pairs: Vec<(Print, Print)> = Vec::new();
        for (name, &now) in &self.globals {
            let old = before.globals.get(name).copied();
            pairs.extend(old.or_else(|| (!was_there(name)).then(|| now.absent())).map(|old| (old, now)));
        }
        pairs.retain(|(old, now)| old.lines.of(prints.log) != now.lines.of(prints.log));
        pairs.sort_by_key(|(_, now)| now.lines);
        pairs.into_iter().filter_map(|(old, now)| prints.change(None, old, now)).collect()
    }

    pub fn went(&self, prints: Prints<'a>, before: &TopLevel<'a>) -> Vec<Change> {
        let gone = before.globals.iter().filter(|(name, _)| !self.globals.contains_key(*name));
        let mut gone: Vec<Print> = gone.map(|(_, print)| *print).collect();
        gone.sort_by_key(|print| print.lines);
        gone.into_iter().filter_map(|print| prints.change(None, print, print.absent())).collect()
    }

    /// The types, attribute groups and metadata that came or went. Debug information follows every instruction
    /// that does, and is left out unless `with_annotations`.
    pub fn other_lines(&self, prints: Prints<'a>, before: &TopLevel<'a>, with_annotations: bool) -> Option<Change> {
        let mut sides = [Vec::new(), Vec::new()];
        for ends in before.ends.into_iter().zip(self.ends).filter(|(old, new)| old.of(prints.log) != new.of(prints.log))
        {
            sides[0].extend(prints.listing(ends.0, Form::Dump));
            sides[1].extend(prints.listing(ends.1, Form::Dump));
        }
        let shapes = sides.each_ref().map(|lines| lines.iter().map(|line| line.shape).collect::<FxHashSet<u64>>());
        let [old, new] = [0, 1].map(|side| {
            let wanted = sides[side].iter().filter(|line| with_annotations || line.kind != LineKind::Annotation);
            let own = wanted.filter(|line| !shapes[1 - side].contains(&line.shape));
            own.map(|line| Listed { kind: LineKind::Other, lead: b"", ..line.clone() }).collect::<Vec<_>>()
        });
        Change::of(None, Diff::new(&old, &new, &Pairing::of(&old, &new, Extent::Whole(Renumbered::Annotations))))
    }
}
