//! The parts of a document that stand alone.

use crate::text::Span;

/// A module, one dump of a pass log, one file of a `split-file` test, or text between those.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Region {
    pub span: Span,
    /// The banner of a dump, or the name of a part.
    pub title: Option<String>,
    pub kind: RegionKind,
    pub host: Host,
}

impl Region {
    pub fn whole(text: &[u8], kind: RegionKind) -> Region {
        Region { span: Span::from(0..text.len()), title: None, kind, host: Host::Source }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RegionKind {
    Module,
    /// Taken out of a module, so that names may be defined elsewhere.
    Fragment,
    /// Not in this dialect. It has no chunks.
    Foreign,
}

/// The kind of text in which a region lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Host {
    Source,
    /// What a tool printed. It is evidence, so nothing changes it unasked.
    Log,
    /// YAML, whose indentation has a meaning, and whose machine IR names the module's values.
    MachineIr,
}
