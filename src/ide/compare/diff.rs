//! The lines of two prints in one list, with the earlier one spelt like the later.

use std::ops::Range;

use super::alignment::{Pair, common, gaps};
use super::pairing::Pairing;
use super::respell::{differences, respell};
use super::tally::Tally;
use crate::ir::{LineKind, Listed};
use crate::text::{Span, lines, printable};

/// All lines of one function, loop or global, before and after a pass.
#[derive(Clone, Debug, Default)]
pub struct Diff {
    pub lines: Vec<DiffLine>,
    pub blocks: Vec<DiffBlock>,
    pub tally: Tally,
}

#[derive(Clone, Debug)]
pub struct DiffLine {
    pub presence: Presence,
    /// Without its line break. A line from before has the numbers from after, and `.old` after a name that is gone.
    pub text: Vec<u8>,
    /// What differs from the line that it was or has become. An empty span is where that line has more.
    pub marks: Vec<Span>,
    /// A position in [`Diff::blocks`].
    pub block: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct DiffBlock {
    /// Without its sigil. Empty for an entry block whose number is out of sight.
    pub name: String,
    pub presence: Presence,
    pub is_changed: bool,
}

impl DiffBlock {
    /// As a graph names it.
    pub fn shown(&self, sigil: &str) -> String {
        if self.name.is_empty() { "(entry)".to_owned() } else { format!("{sigil}{}", self.name) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Both,
    Before,
    After,
}

impl Diff {
    pub(crate) fn new(before: &[Listed<'_>], after: &[Listed<'_>], pairing: &Pairing<'_>) -> Diff {
        let respelt = respell(before, after, pairing);
        let kept = kept_lines(before, after, &respelt, pairing);
        let mut origins = vec![None; after.len()];
        for (old, new) in pairing.lines.iter().enumerate() {
            if let Some(new) = *new {
                origins[new] = Some(old);
            }
        }
        let mut writer = Writer {
            before,
            after,
            respelt: &respelt,
            partners: &pairing.lines,
            origins: &origins,
            open: [None; 2],
            diff: Diff { tally: Tally::new(before, after, &respelt, &pairing.lines, &kept), ..Diff::default() },
        };
        for (index, [old, new]) in gaps(&kept, [before.len(), after.len()]).enumerate() {
            writer.change(old, new);
            if let Some(&lines) = kept.get(index) {
                writer.keep(lines);
            }
        }
        writer.diff
    }

    pub fn has_changes(&self) -> bool {
        self.lines.iter().any(DiffLine::is_change)
    }
}

impl DiffLine {
    /// A blank line comes and goes with its block, and says nothing.
    pub fn is_change(&self) -> bool {
        self.presence != Presence::Both && !self.text.is_empty()
    }
}

/// The lines that have neither changed nor moved. Labels are aligned first, so that instructions move between blocks
/// and labels do not move between instructions.
fn kept_lines(before: &[Listed<'_>], after: &[Listed<'_>], respelt: &[Vec<u8>], pairing: &Pairing<'_>) -> Vec<Pair> {
    let paired =
        (0..before.len()).filter(|&old| before[old].is_label()).filter_map(|old| Some((old, pairing.lines[old]?)));
    let labels: Vec<Pair> = paired.collect();
    let arrivals: Vec<usize> = labels.iter().map(|(_, new)| *new).collect();
    let mut in_order = arrivals.clone();
    in_order.sort_unstable();
    let anchors: Vec<Pair> = common(&arrivals, &in_order).into_iter().map(|(at, _)| labels[at]).collect();

    let mut kept = Vec::new();
    for (index, [old, new]) in gaps(&anchors, [before.len(), after.len()]).enumerate() {
        let old_code: Vec<&[u8]> = respelt[old.clone()].iter().map(Vec::as_slice).collect();
        let new_code: Vec<&[u8]> = after[new.clone()].iter().map(Listed::code).collect();
        kept.extend(common(&old_code, &new_code).into_iter().map(|pair| (old.start + pair.0, new.start + pair.1)));
        kept.extend(anchors.get(index).filter(|&&(old, new)| respelt[old] == after[new].code()));
    }
    kept
}

struct Writer<'w, 'a> {
    before: &'w [Listed<'a>],
    after: &'w [Listed<'a>],
    respelt: &'w [Vec<u8>],
    partners: &'w [Option<usize>],
    origins: &'w [Option<usize>],
    /// The block that each side has reached.
    open: [Option<usize>; 2],
    diff: Diff,
}

impl Writer<'_, '_> {
    fn keep(&mut self, (old, new): Pair) {
        let line = &self.after[new];
        if line.is_label() {
            self.open = [self.add_block(line, line.code(), Presence::Both); 2];
        } else if line.kind == LineKind::Other {
            self.open = [None; 2];
        } else if self.open[0] != self.open[1] && self.before[old].kind != LineKind::Header {
            // Its block was split, or merged with another.
            self.open.into_iter().flatten().for_each(|block| self.diff.blocks[block].is_changed = true);
        }
        self.write_lead(line.lead, Presence::Both);
        self.write(line.text.to_vec(), Presence::Both, Vec::new());
    }

    /// Each line that has changed in its place comes directly above what it has become.
    fn change(&mut self, old: Range<usize>, mut new: Range<usize>) {
        for at in old {
            let Some(partner) = self.partners[at].filter(|partner| new.contains(partner)) else {
                if self.before[at].is_label() && !self.before[at].text.is_empty() {
                    self.write_lead(b"\n", Presence::Before);
                }
                self.remove(at);
                continue;
            };
            (new.start..partner).for_each(|above| self.add_with_lead(above));
            new.start = partner + 1;
            self.write_lead(self.after[partner].lead, Presence::Both);
            self.remove(at);
            self.add(partner);
        }
        new.for_each(|at| self.add_with_lead(at));
    }

    fn remove(&mut self, old: usize) {
        let line = &self.before[old];
        if line.is_label() {
            self.open[0] = self.add_block(line, &self.respelt[old], Presence::Before);
        }
        let margin = Span::new(0, line.code.start).of(line.text);
        let marks = self.marks(old).map(|[marks, _]| marks).unwrap_or_default();
        let marks = marks.into_iter().map(|mark| mark.shifted(line.code.start)).collect();
        self.write([margin, &self.respelt[old]].concat(), Presence::Before, marks);
    }

    /// A blank line comes with its block. A comment is no change.
    fn add_with_lead(&mut self, new: usize) {
        let lead = self.after[new].lead;
        self.write_lead(lead, if lead.trim_ascii().is_empty() { Presence::After } else { Presence::Both });
        self.add(new);
    }

    fn add(&mut self, new: usize) {
        let line = &self.after[new];
        if line.is_label() {
            let presence = if self.origins[new].is_some() { Presence::Both } else { Presence::After };
            self.open[1] = self.add_block(line, line.code(), presence);
        }
        let marks = self.origins[new].and_then(|old| self.marks(old)).map(|[_, marks]| marks).unwrap_or_default();
        let marks = marks.into_iter().map(|mark| mark.shifted(line.code.start)).collect();
        self.write(line.text.to_vec(), Presence::After, marks);
    }

    fn marks(&self, old: usize) -> Option<[Vec<Span>; 2]> {
        Some(differences(&self.respelt[old], self.after[self.partners[old]?].code()))
    }

    fn add_block(&mut self, label: &Listed<'_>, code: &[u8], presence: Presence) -> Option<usize> {
        let unwritten = || label.definitions().next().map(|name| name.spelling()).unwrap_or_default();
        let written = code.split(|&byte| byte == b' ' && !code.starts_with(b"\"")).next().unwrap_or_default();
        let name = if code.is_empty() { unwritten() } else { written.strip_suffix(b":").unwrap_or(written).to_vec() };
        self.diff.blocks.push(DiffBlock { name: printable(&name), presence, is_changed: false });
        Some(self.diff.blocks.len() - 1)
    }

    fn write_lead(&mut self, lead: &[u8], presence: Presence) {
        let texts = lines(lead, Span::from(0..lead.len())).map(|line| line.of(lead).trim_ascii_end().to_vec());
        self.diff.lines.extend(texts.map(|text| DiffLine { presence, text, marks: Vec::new(), block: None }));
    }

    fn write(&mut self, text: Vec<u8>, presence: Presence, marks: Vec<Span>) {
        let block = self.open[usize::from(presence != Presence::Before)];
        if let Some(block) = block {
            self.diff.blocks[block].is_changed |= presence != Presence::Both;
        }
        if !text.is_empty() {
            self.diff.lines.push(DiffLine { presence, text, marks, block });
        }
    }
}
