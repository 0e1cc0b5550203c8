//! The text of a document that is passed over, so that "no errors" can say what it leaves out.

use std::collections::BTreeMap;

use crate::ir::{Form, Host, Region, RegionKind};
use crate::rules::wording::counted;
use crate::text::lines;

/// How many lines of each kind are not checked, and how many fragments there are. Headings, comments and blank lines do not count.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Unchecked(BTreeMap<Kind, usize>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Dump,
    Output,
    Part,
    MachineIr,
    /// Checked, but for the names that it lacks.
    Fragment,
    /// Checked line by line.
    Loop,
}

impl Unchecked {
    pub fn of<'a>(text: &[u8], regions: impl Iterator<Item = &'a Region>) -> Unchecked {
        let mut unchecked = Unchecked::default();
        for region in regions.filter(|region| region.kind != RegionKind::Module) {
            let kind = match region.host {
                _ if region.form == Form::Loop => Kind::Loop,
                _ if region.kind == RegionKind::Fragment => Kind::Fragment,
                Host::Log if region.title.is_some() => Kind::Dump,
                Host::Log => Kind::Output,
                Host::Source => Kind::Part,
                Host::MachineIr => Kind::MachineIr,
            };
            let mut lines = lines(text, region.span).filter(|line| says_something(region, line.of(text)));
            let count = if matches!(kind, Kind::Fragment | Kind::Loop) {
                usize::from(lines.next().is_some())
            } else {
                lines.count()
            };
            if count > 0 {
                *unchecked.0.entry(kind).or_default() += count;
            }
        }
        unchecked
    }

    pub fn add(&mut self, other: &Unchecked) {
        other.0.iter().for_each(|(&kind, count)| *self.0.entry(kind).or_default() += count);
    }

    /// `3 lines of machine IR, 1 line of other output`, or `None` if everything was checked.
    pub fn describe(&self) -> Option<String> {
        let phrase = |(kind, &count): (&Kind, &usize)| {
            let what = match kind {
                Kind::Dump => "in dumps of machine code or garbled patches",
                Kind::Output => "of other output in logs",
                Kind::Part => "in `split-file` parts that are not IR",
                Kind::MachineIr => "of machine IR",
                Kind::Fragment => return format!("undefined globals in {}", counted(count, "fragment")),
                Kind::Loop => return format!("control flow in {}", counted(count, "loop dump")),
            };
            format!("{} {what}", counted(count, "line"))
        };
        (!self.0.is_empty()).then(|| self.0.iter().map(phrase).collect::<Vec<_>>().join("; "))
    }
}

fn says_something(region: &Region, line: &[u8]) -> bool {
    let line = line.trim_ascii();
    !line.is_empty() && !region.silent_lines.iter().any(|start| line.starts_with(start.as_bytes()))
}
